//! The observer that explains a search on a grid.

use std::collections::HashSet;

use crate::Cell;
use crate::search::grid::node_id::{GridEdge, NodeId};
use crate::search::{CellState, NodePool, Observer};

/// An edge to a successor that an expansion weighed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relaxed {
    pub node: NodeId,
    pub edge: GridEdge,
    /// What the successor was before, with its g and its parent.
    pub state: CellState,
    pub known: f64,
    pub parent: Option<NodeId>,
    pub taken: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub listening: bool,
    /// By the last expansion, if it was listening.
    pub relaxed: Vec<Relaxed>,
    /// How many times a closed node has opened again, where that was asked for.
    pub reopenings: Option<u32>,
    /// The cells that did so in this leg.
    pub reopened: HashSet<Cell>,
}

impl Observer<NodeId> for Log {
    #[inline(always)]
    fn popped(&mut self, _: NodeId, _: f64) {
        self.relaxed.clear();
    }

    #[inline(always)]
    fn relaxed(&mut self, node: NodeId, edge: GridEdge, taken: bool, pool: &impl NodePool<NodeId>) {
        if self.listening || taken && self.reopenings.is_some() {
            self.note(node, edge, taken, pool);
        }
    }
}

impl Log {
    #[inline(never)]
    fn note(&mut self, node: NodeId, edge: GridEdge, taken: bool, pool: &impl NodePool<NodeId>) {
        let state = pool.state(node);
        if let Some(count) = self.reopenings.as_mut().filter(|_| taken && state == CellState::Closed) {
            *count += 1;
            self.reopened.insert(node.cell());
        }
        if self.listening {
            let parent = (state != CellState::Unseen).then(|| pool.parent(node)).flatten();
            self.relaxed.push(Relaxed { node, edge, state, known: pool.g(node), parent, taken });
        }
    }
}
