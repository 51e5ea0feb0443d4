//! Graph searches that can pause after any expansion.
//!
//! - [`generic`] is A* over any kind of node. Read [`generic::astar::advance`] first.
//! - `grid` gives that loop its parts for a map of square cells. Each [`Algorithm`] is a choice of those parts, and
//!   [`Search`] drives one from waypoint to waypoint.
//! - `inspection` reads a search in progress, for anything that explains it.
//!
//! On a grid, unless the options say otherwise, of the open cells with the lowest priority the one added last is
//! expanded first. Neighbours are tried east, south, west, north, then south-east and on clockwise.

pub mod generic;
mod grid;
mod inspection;

pub use generic::*;
pub use grid::*;
pub use inspection::*;
