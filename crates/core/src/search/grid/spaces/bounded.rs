use std::cell::Cell;

use crate::search::Space;
use crate::search::grid::node_id::NodeId;

/// The part of a space that lies within a bound: one round of a search that deepens.
pub(crate) struct Bounded<S, Measure> {
    pub space: S,
    /// What is held to the bound, given a node and its g.
    pub measure: Measure,
    pub bound: f64,
    /// The lowest measure that was refused, which is the next round's bound.
    pub next_bound: Cell<f64>,
}

impl<S: Space<Node = NodeId>, Measure: Fn(NodeId, f64) -> f64> Space for Bounded<S, Measure> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.space.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, f64)) {
        self.space.successors(node, visit);
    }

    #[inline(always)]
    fn admits(&self, node: NodeId, g: f64) -> bool {
        if !self.space.admits(node, g) {
            return false;
        }
        let measure = (self.measure)(node, g);
        // The slack keeps rounding from splitting one bound into many.
        let within = measure <= self.bound + self.bound.abs() * 1e-12;
        if !within {
            self.next_bound.set(self.next_bound.get().min(measure));
        }
        within
    }
}
