//! The ways of seeing a grid as nodes and moves.

mod any_angle;
mod bounded;
mod bounded_jumps;
mod epsilon;
mod jump_points;
mod neighbours;
mod pruned;
mod turns;

pub(crate) use any_angle::AnyAngle;
pub(crate) use bounded::Bounded;
pub(crate) use bounded_jumps::BoundedJumps;
pub(crate) use epsilon::Epsilon;
pub(crate) use jump_points::JumpPoints;
pub(crate) use neighbours::{DefaultOrder, Neighbours};
pub(crate) use pruned::Pruned;
pub(crate) use turns::{HEADING_BITS, Turns};
