use std::cell::Cell as Shared;

use crate::search::Space;
use crate::search::grid::node_id::NodeId;

/// A space that, if it is `on`, tests each successor as it is generated, and generates none after a goal.
pub(crate) struct EarlyGoal<S> {
    space: S,
    on: bool,
    /// The goal that was generated.
    pub found: Shared<Option<NodeId>>,
}

impl<S> EarlyGoal<S> {
    pub fn new(space: S, on: bool) -> Self {
        Self { space, on, found: Shared::new(None) }
    }
}

impl<S: Space<Node = NodeId>> Space for EarlyGoal<S> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.space.is_goal(node)
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.space.successors(node, |next, cost| {
            if self.found.get().is_none() {
                visit(next, cost);
                self.found.set(Some(next).filter(|&next| self.on && self.is_goal(next)));
            }
        });
    }
}
