//! A*, and the parts that it is put together from. Nothing here knows of grids.

pub mod astar;
mod parts;
pub(crate) mod textbook;

pub use parts::{CandidateEdge, CellState, HeuristicFn, NodePool, Observer, OpenList, Space};
pub use textbook::{HashPool, Heap, shortest_route};
