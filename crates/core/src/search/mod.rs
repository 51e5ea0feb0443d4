//! Graph searches that can pause after any expansion.
//!
//! Ties break by one rule: of the open cells with the lowest priority, the one added last is expanded
//! first. Neighbours are added east, south, west, north, then south-east and on clockwise.

mod any_angle;
mod best_first;
mod bidirectional;
mod frontier;
mod heuristic;
mod ida_star;
mod insight;
mod jump_point;
mod leg;
mod open_list;
mod options;
mod range;
mod solver;
mod step;
mod turns;

pub use frontier::CellState;
pub use heuristic::Heuristic;
pub(crate) use heuristic::Noise;
pub use insight::Node;
pub use options::{Algorithm, Query, RouteOptions, SearchOptions};
pub use solver::{Outcome, Search, Status, Waypoint};
pub use step::Restart;
pub(crate) use step::Step;
