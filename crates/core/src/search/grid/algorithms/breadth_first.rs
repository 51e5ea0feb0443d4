//! Breadth-first search: the open list is a queue, and a cell keeps the first path to it.

use super::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct BreadthFirst;

struct OldestFirst;

impl Priority for OldestFirst {
    fn of(&self, _: NodeId, _: f64, _: f64, pushes: u32) -> f64 {
        f64::from(pushes)
    }
}

/// About the longest queue, which is how far the priority rises.
const RISE: f64 = 16_384.0;

impl Stepper for BreadthFirst {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, RISE);
        frontier.push_start(NodeId::root(view.graph.grid(), leg.start), 0.0, 0.0);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        frontier.run(&Neighbours { view, leg }, &|_| 0.0, OldestFirst, Revisit::Never, steps)
    }
}
