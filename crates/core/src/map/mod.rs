//! Maps, and the moves that they allow.

mod bits;
mod cell;
mod clearance;
mod edges;
mod field;
mod filter;
mod flood;
mod generate;
mod graph;
mod grid;
mod jumps;
mod landmarks;
mod min_max;
mod movement;
mod pages;
mod patch;
mod pruning;
mod region;
mod sweeps;
pub(crate) mod terrain;

pub use cell::{Cell, Rect};
pub(crate) use clearance::clearances;
pub(crate) use edges::fenced_sides;
pub use field::Field;
pub(crate) use filter::QueryFilter;
pub(crate) use flood::{Flood, Moves};
pub use generate::{Generator, Layout};
pub use graph::Graph;
pub use grid::{Grid, MAX_COST, MAX_SIDE, MIN_COST};
pub(crate) use jumps::Jumps;
pub(crate) use landmarks::{Landmarks, Row, TABLES};
pub(crate) use min_max::MinMax;
pub use movement::{Corners, Movement};
pub(crate) use movement::{
    DIAGONAL, OFFSETS, STRAIGHT_MOVES, direction_between, directions, length_of, opposite,
};
pub(crate) use pages::Pages;
pub use patch::Patch;
use pruning::Pruning;
pub use region::{Region, far_apart_cells};
pub(crate) use sweeps::{Stretch, Sweeps, sides_of, swept_directions};
