//! What most steppers need.

pub(super) use crate::search::Status;
pub(super) use crate::search::generic::astar::Revisit;
pub(super) use crate::search::grid::frontier::{Frontier, LowestF, NewestFirst, Priority, typical_rise};
pub(super) use crate::search::grid::leg::Leg;
pub(super) use crate::search::grid::node_id::NodeId;
pub(super) use crate::search::grid::spaces::Neighbours;
pub(super) use crate::search::grid::stepper::Stepper;
pub(super) use crate::{Cell, GraphView};
