//! The ways of seeing a grid as nodes and moves.

mod any_angle;
mod bounded;
mod bounded_jumps;
mod jump_points;
mod neighbours;
mod pruned;
mod tolerant;
mod turns;

pub(super) use any_angle::AnyAngle;
pub(super) use bounded::Bounded;
pub(super) use bounded_jumps::BoundedJumps;
pub(super) use jump_points::JumpPoints;
pub(super) use neighbours::{Neighbours, UsualNeighbours};
pub(super) use pruned::Pruned;
pub(super) use tolerant::Tolerant;
pub(super) use turns::{HEADING_BITS, Turns};
