//! Depth-first search: the open list is a stack, and a cell keeps the first path to it.

use super::prelude::*;

pub(super) fn stepper(_: &Query, _: GraphView) -> Box<dyn Stepper> {
    Box::new(DepthFirst)
}

#[derive(Clone, Debug)]
struct DepthFirst;

impl Stepper for DepthFirst {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        frontier.run(&Neighbours { view, leg }, &|_| 0.0, NewestFirst, Revisit::Never, steps)
    }
}
