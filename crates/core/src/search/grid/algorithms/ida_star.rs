//! IDA* (Korf): depth first under a rising bound on cost plus heuristic.

use super::deepening::Rounds;
use super::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct IdaStar(pub Rounds);

impl Stepper for IdaStar {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        self.0.begin(frontier, leg, view, leg.h(leg.start));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let f = |node: NodeId, g| g + leg.h(node.cell());
        self.0.advance(frontier, leg, view, Neighbours { view, leg }, f, steps)
    }

    fn bound(&self) -> Option<f64> {
        Some(self.0.bound)
    }
}
