use std::cell::Cell as Shared;

use super::Neighbours;
use crate::search::Space;
use crate::search::grid::node_id::NodeId;

/// A node is a path, so every successor is one that the search has never seen.
pub(crate) struct Tree<'a> {
    pub cells: Neighbours<'a>,
    /// The key of the next path to be generated.
    pub next_key: Shared<u32>,
}

impl Space for Tree<'_> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.cells.is_goal(node)
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.cells.successors(NodeId::root(self.cells.view.graph.grid(), node.cell()), |next, cost| {
            visit(NodeId { key: self.next_key.replace(self.next_key.get() + 1), ..next }, cost);
        });
    }
}
