use super::Neighbours;
use crate::search::grid::lines::{passes_edges, sees};
use crate::search::grid::node_id::{GridEdge, NodeId};
use crate::search::{CellState, NodePool, Space};

/// Theta*'s (Nash and others): a cell may take its neighbour's parent for its own, if it can see it.
pub(crate) struct AnyAngle<'a>(pub Neighbours<'a>);

impl AnyAngle<'_> {
    fn line_cost(&self, from: NodeId, to: NodeId) -> f64 {
        self.0.view.graph.cheapest() * from.cell().distance(to.cell())
    }
}

impl Space for AnyAngle<'_> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.0.is_goal(node)
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.0.successors(node, |next, _| visit(next, self.line_cost(node, next)));
    }

    fn adjust(&self, edge: GridEdge, next: NodeId, pool: &impl NodePool<NodeId>) -> GridEdge {
        let Some(parent) = pool.parent(edge.parent) else { return edge };
        let (graph, g) = (self.0.view.graph, pool.g(parent) + self.line_cost(parent, next));
        // Looking along the line is the slow part, so it is done only where it could matter.
        let wanted = g < pool.g(next) && pool.state(next) != CellState::Closed;
        let grazes = graph.movement().cuts_corners();
        if wanted
            && sees(parent.cell(), next.cell(), grazes, |cell| self.0.view.is_passable(cell))
            && passes_edges(graph, parent.cell(), next.cell())
        {
            GridEdge { parent, g }
        } else {
            edge
        }
    }
}
