//! Graph searches that can pause after any expansion.
//!
//! Ties break by one rule: of the open cells with the lowest priority, the one added last is expanded
//! first. Neighbours are added east, south, west, north, then south-east and on clockwise.

mod frontier;
mod heuristic;
mod open_list;
mod options;
mod solver;

pub use frontier::CellState;
pub use heuristic::Heuristic;
pub(crate) use heuristic::Noise;
pub use options::{Algorithm, Query, SearchOptions};
pub use solver::{Outcome, Search, Status};
