use crate::GraphView;
use crate::map::{directions, length_of};
use crate::search::Space;
use crate::search::grid::leg::Leg;
use crate::search::grid::node_id::NodeId;

/// A node is a cell, and its successors are its neighbours and the far ends of its arcs.
pub(crate) struct Neighbours<'a> {
    pub view: GraphView<'a>,
    pub leg: &'a Leg,
}

impl Space for Neighbours<'_> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.leg.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        for direction in self.leg.order.of(self.view.exits(node.index())) {
            let next = node.step(self.view.graph, direction);
            visit(next, self.view.move_cost(node.index(), next.index(), direction));
        }
        if self.view.graph.has_arcs() {
            let (grid, mut arcs) = (self.view.graph.grid(), self.view.arcs(node.index()));
            if self.leg.reverses_arcs {
                arcs.reverse();
            }
            for (next, cost) in arcs {
                visit(NodeId::root(grid, grid.cell(next)), cost);
            }
        }
    }
}

/// The same in the usual order, where there are no arcs. On `PLAIN` ground every move costs its length, which saves looking up costs.
pub(crate) struct DefaultOrder<'a, const PLAIN: bool>(pub Neighbours<'a>);

impl<const PLAIN: bool> Space for DefaultOrder<'_, PLAIN> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.0.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        let view = self.0.view;
        for direction in directions(view.exits(node.index())) {
            let next = node.step(view.graph, direction);
            let cost = if PLAIN {
                length_of(direction)
            } else {
                view.move_cost(node.index(), next.index(), direction)
            };
            visit(next, cost);
        }
    }
}

/// The same on a graph, where every move is an arc.
pub(crate) struct Arcs<'a>(pub Neighbours<'a>);

impl Space for Arcs<'_> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.0.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, f64)) {
        self.0.view.visit_arcs(node.index(), |next, cell, cost| {
            visit(NodeId::new(next, cell, NodeId::NO_DIRECTION), cost)
        });
    }
}
