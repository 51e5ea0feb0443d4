//! Graph searches that can pause after any expansion.
//!
//! Read [`astar::advance`] first: it is the one loop, generic over a [`Space`], an [`Estimate`], an [`OpenList`]
//! and a [`Tree`]. Each [`Algorithm`] is a choice of those parts for a grid, and [`Search`] drives one from
//! waypoint to waypoint. [`shortest_route`] uses the same loop on anything else.
//!
//! On a grid, unless the options say otherwise, of the open cells with the lowest priority the one added last is expanded first. Neighbours are
//! added east, south, west, north, then south-east and on clockwise.

mod algorithms;
pub mod astar;
mod audit;
mod buckets;
mod distances;
mod explored;
mod frontier;
mod heuristic;
mod insight;
mod labels;
mod landmarks;
mod leg;
pub(crate) mod lines;
mod log;
mod options;
mod order;
mod outcome;
mod own_estimate;
mod parts;
mod place;
mod plain;
mod range;
mod solver;
mod spaces;
mod status;
mod step;
mod stepper;
mod trace;

pub use algorithms::Algorithm;
pub use audit::{Audit, Inconsistency, Overestimate, Verdict, check_estimate};
pub(crate) use distances::Distances;
pub use explored::{CellRuns, Explored};
pub use heuristic::Heuristic;
pub(crate) use heuristic::Noise;
pub use insight::Node;
pub use options::{Query, RouteOptions, SearchOptions};
pub use order::{Direction, Ties};
pub use outcome::{Outcome, Waypoint};
pub use own_estimate::HEURISTIC_NAMES;
pub use parts::{CellState, Estimate, Observer, OpenList, Space, Tree, Way};
pub use plain::{HashTree, Heap, shortest_route};
pub use solver::Search;
pub use status::Status;
pub(crate) use step::Step;
pub use step::{Fate, Relaxation, Restart};
pub use trace::Expansion;
