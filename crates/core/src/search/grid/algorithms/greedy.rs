//! Greedy best-first search: the lowest h first, and a cell keeps the first path to it.

use super::prelude::*;
use crate::search::grid::heuristic::Noise;

#[derive(Clone, Debug)]
pub(super) struct Greedy;

struct LowestH(Noise);

impl Priority for LowestH {
    fn of(&self, node: NodeId, _: f64, h: f64, _: u32) -> f64 {
        h + self.0.at(node.index())
    }
}

impl Stepper for Greedy {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        frontier.run(&Neighbours { view, leg }, leg, LowestH(leg.noise), Revisit::Never, steps)
    }
}
