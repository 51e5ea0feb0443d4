use super::Neighbours;
use crate::map::opposite;
use crate::search::grid::node_id::{GridEdge, NodeId};
use crate::search::{NodePool, Space};

/// A node's key is `index << HEADING_BITS | direction`.
pub const HEADING_BITS: u32 = 3;

/// A node is a cell and the direction that it was entered in, so that a turn can have a price.
pub(crate) struct Turns<'a> {
    pub cells: Neighbours<'a>,
    pub penalty: f64,
}

impl Space for Turns<'_> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.cells.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        // Going straight back can pay only at a waypoint.
        let back = (node.cell() != self.cells.leg.start).then(|| opposite(node.direction()));
        self.cells.successors(NodeId { key: node.key >> HEADING_BITS, ..node }, |next, cost| {
            if Some(next.direction()) != back {
                visit(NodeId { key: next.key << HEADING_BITS | u32::from(next.direction()), ..next }, cost);
            }
        });
    }

    /// The penalty is added here, since it depends on the direction of arrival as well as on the move.
    #[inline(always)]
    fn adjust(&self, edge: GridEdge, next: NodeId, _: &impl NodePool<NodeId>) -> GridEdge {
        let straight = [next.direction(), NodeId::NO_DIRECTION].contains(&edge.parent.direction());
        GridEdge { g: edge.g + if straight { 0.0 } else { self.penalty }, ..edge }
    }
}
