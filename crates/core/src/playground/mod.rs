//! What the playground needs and a game does not: scenarios, runs that describe themselves, and experiments.

pub mod experiment;
pub mod run;
pub mod scenario;
