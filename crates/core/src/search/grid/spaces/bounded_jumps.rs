use crate::GraphView;
use crate::map::{directions, length_of, sides_of, swept_directions};
use crate::search::Space;
use crate::search::grid::leg::Leg;
use crate::search::grid::node_id::NodeId;

/// No jump is longer, or one expansion on open ground would scan the whole map.
const MOST_MOVES: u32 = 8;

/// Bounded jump point search (Sturtevant and Rabin), which scans cell by cell. It serves where cells are blocked,
/// since the map's tables of scans know nothing of those.
pub(crate) struct BoundedJumps<'a> {
    pub view: GraphView<'a>,
    pub leg: &'a Leg,
}

impl BoundedJumps<'_> {
    /// The moves that carry on from a move in open ground: a sweep scans to both of its sides.
    fn natural(&self, direction: u8) -> u8 {
        let [first, second] = sides_of(direction);
        let is_sweep = swept_directions(self.view.has_diagonals()) >> direction & 1 == 1;
        1 << direction | if is_sweep { 1 << first | 1 << second } else { 0 }
    }

    fn onward(&self, node: NodeId) -> u8 {
        let (index, arrival) = (node.index(), node.direction());
        let natural = if arrival == NodeId::NO_DIRECTION { 0 } else { self.natural(arrival) };
        self.view.exits(index) & (natural | self.view.canonical_exits(index, arrival))
    }

    fn jump(&self, from: NodeId, onward: u8, moves: u32, length: f64, visit: &mut impl FnMut(NodeId, f64)) {
        for direction in directions(onward) {
            let (next, length) = (from.step(self.view.graph, direction), length + length_of(direction));
            let onward = self.onward(next);
            if moves == MOST_MOVES || self.is_goal(next) || onward & !self.natural(direction) != 0 {
                visit(next, length * self.view.graph.cheapest());
            } else {
                self.jump(next, onward, moves + 1, length, visit);
            }
        }
    }
}

impl Space for BoundedJumps<'_> {
    type Node = NodeId;

    fn is_goal(&self, node: NodeId) -> bool {
        self.leg.is_goal(node)
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.jump(node, self.onward(node), 1, 0.0, &mut visit);
    }
}
