//! Depth-first search: the open list is a stack, and a cell keeps the first path to it.

use super::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct DepthFirst;

impl Stepper for DepthFirst {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        frontier.run(&Neighbours { view, leg }, &|_| 0.0, NewestFirst, Revisit::Never, steps)
    }
}
