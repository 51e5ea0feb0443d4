//! What most steppers need.

pub(super) use crate::search::astar::Revisit;
pub(super) use crate::search::frontier::{Frontier, LowestF, NewestFirst, Priority, usual_rise};
pub(super) use crate::search::leg::Leg;
pub(super) use crate::search::place::Place;
pub(super) use crate::search::spaces::Neighbours;
pub(super) use crate::search::stepper::Stepper;
pub(super) use crate::search::{Query, Status};
pub(super) use crate::{Cell, Field, Graph};
