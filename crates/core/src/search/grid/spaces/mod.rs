//! The ways of seeing a grid as nodes and moves.

mod any_angle;
mod bounded;
mod bounded_jumps;
mod early_goal;
mod epsilon;
mod jump_points;
mod neighbours;
mod pruned;
mod tree;
mod turns;

pub(crate) use any_angle::AnyAngle;
pub(crate) use bounded::Bounded;
pub(crate) use bounded_jumps::BoundedJumps;
pub(crate) use early_goal::EarlyGoal;
pub(crate) use epsilon::Epsilon;
pub(crate) use jump_points::JumpPoints;
pub(crate) use neighbours::{Arcs, DefaultOrder, Neighbours};
pub(crate) use pruned::Pruned;
pub(crate) use tree::Tree;
pub(crate) use turns::{HEADING_BITS, Turns};
