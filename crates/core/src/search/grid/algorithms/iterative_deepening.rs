//! Iterative deepening: depth first under a rising limit on the number of moves, which is what g counts here.

use std::cell::Cell as Shared;

use super::deepening::Rounds;
use super::prelude::*;
use crate::search::Space;

#[derive(Clone, Debug)]
pub(super) struct IterativeDeepening {
    pub rounds: Rounds,
    /// The least depth at which any round has reached each cell; 0 until one has.
    pub depths: Vec<u32>,
}

/// Every move costs 1. No cell is entered deeper than it has been before, so a round visits each about once.
struct Moves<'a>(Neighbours<'a>, &'a [Shared<u32>]);

impl Space for Moves<'_> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.0.is_goal(node)
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.0.successors(node, |next, _| visit(next, 1.0));
    }

    fn admits(&self, node: NodeId, g: f64) -> bool {
        let (least, depth) = (&self.1[node.index()], g as u32);
        let shallow_enough = least.get() == 0 || depth <= least.get();
        if shallow_enough {
            least.set(depth);
        }
        shallow_enough
    }
}

impl Stepper for IterativeDeepening {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        self.depths = vec![0; view.graph.grid().area()];
        self.rounds.begin(frontier, leg, view, 0.0);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let moves =
            Moves(Neighbours { view, leg }, Shared::from_mut(&mut self.depths[..]).as_slice_of_cells());
        self.rounds.advance(frontier, leg, view, moves, |_, depth| depth, steps)
    }

    fn bound(&self) -> Option<f64> {
        Some(self.rounds.bound)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.depths[..])
    }
}
