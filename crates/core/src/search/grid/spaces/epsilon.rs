use crate::search::grid::node_id::{GridEdge, NodeId};
use crate::search::{NodePool, Space};

/// A space in which, if it is `on`, a path that is cheaper only by rounding is no cheaper, as on paper.
pub(crate) struct Epsilon<S> {
    pub space: S,
    pub on: bool,
}

impl<S: Space<Node = NodeId>> Space for Epsilon<S> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.space.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, f64)) {
        self.space.successors(node, visit);
    }

    #[inline(always)]
    fn adjust(&self, edge: GridEdge, next: NodeId, pool: &impl NodePool<NodeId>) -> GridEdge {
        let (edge, known) = (self.space.adjust(edge, next, pool), pool.g(next));
        if self.on && (known - edge.g).abs() < 1e-12 * edge.g { GridEdge { g: known, ..edge } } else { edge }
    }
}
