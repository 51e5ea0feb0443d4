//! What the playground needs and a game does not. It uses only the public API of `trilha-core`.
//!
//! A [`Scenario`] is a map and all that is to be done on it. A [`run::Stage`] plays one, back and forward, and describes
//! each step. An [`experiment::Plan`] runs many and sums them up.

#[macro_use]
extern crate trilha_core;

pub mod coursework;
mod descriptions;
pub mod experiment;
pub mod lesson;
pub mod run;
pub mod scenario;
pub mod timeline;

pub use descriptions::{Capability, Described, Description, Technique, capabilities, remark, words_for};
pub use scenario::{Method, Scenario, Settings};
