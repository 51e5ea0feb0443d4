use crate::GraphView;
use crate::map::length_of;
use crate::search::Space;
use crate::search::grid::leg::Leg;
use crate::search::grid::node_id::NodeId;

/// Plain ground with 8 moves, less each move that another order of the same moves would match.
pub(crate) struct Pruned<'a> {
    pub view: GraphView<'a>,
    pub leg: &'a Leg,
}

impl Space for Pruned<'_> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.leg.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        let arrival = node.direction();
        let moves = self.view.canonical_exits(node.index(), arrival);
        // Nine cells in ten only lead straight on. As a branch, that can start before `moves` has loaded.
        if u32::from(moves) == 1 << arrival {
            return visit(node.step(self.view.graph, arrival), length_of(arrival));
        }
        for direction in self.leg.order.of(moves) {
            visit(node.step(self.view.graph, direction), length_of(direction));
        }
    }
}
