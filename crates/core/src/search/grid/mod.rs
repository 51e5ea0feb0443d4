//! Searches on a map of square cells.

mod algorithms;
mod any_heuristic;
mod bucket_queue;
mod distance_field;
mod formula_heuristic;
mod frontier;
mod heuristic;
mod landmarks;
mod leg;
pub(crate) mod lines;
pub(super) mod node_id;
mod options;
mod order;
mod outcome;
pub(super) mod pool;
mod range;
mod solver;
mod spaces;
mod status;
mod stepper;

pub use algorithms::Algorithm;
pub(crate) use distance_field::DistanceField;
pub use formula_heuristic::HEURISTIC_NAMES;
pub use heuristic::Heuristic;
pub(crate) use heuristic::Noise;
pub(crate) use options::MAX_GOALS;
pub use options::{Query, RouteOptions, SearchOptions};
pub use order::{Direction, GoalTest, Ties};
pub use outcome::{Outcome, Waypoint};
pub use solver::Search;
pub use status::{Limit, Status};
