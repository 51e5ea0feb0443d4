//! Theta*: A* in a space where a parent may be any cell in sight.

use super::prelude::*;
use crate::search::grid::spaces::AnyAngle;

#[derive(Clone, Debug)]
pub(super) struct Theta;

impl Stepper for Theta {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        frontier.run(&AnyAngle(Neighbours { view, leg }), leg, LowestF, Revisit::WhileOpen, steps)
    }

    fn is_any_angle(&self) -> bool {
        true
    }
}
