//! The node pool of a tree search, whose nodes are paths. A cell can be the end of any number of them.

use std::collections::{BTreeSet, HashMap};

use super::{GridPool, NodeRecord};
use crate::search::grid::node_id::{GridEdge, NodeId};
use crate::search::{CellState, NodePool};

/// The key of the first path. The keys of cells and of their headings are all lower.
pub(crate) const FIRST_PATH: u32 = 1 << 29;

#[derive(Clone, Debug, Default)]
pub(crate) struct Paths {
    /// In the order in which they were generated, each with the index of its last cell.
    all: Vec<(u32, NodeRecord)>,
    /// Those that are open, as their cell, the bits of their g, and their key.
    open: BTreeSet<(u32, u64, u32)>,
    /// For each cell, the path to it that was expanded last.
    expanded: HashMap<u32, u32>,
}

impl Paths {
    pub fn count(&self) -> u32 {
        self.all.len() as u32
    }

    /// A path's last cell and its record; `None` for a key that is not a path's.
    #[inline]
    pub fn get(&self, key: u32) -> Option<(u32, NodeRecord)> {
        self.all.get(key.checked_sub(FIRST_PATH)? as usize).copied()
    }

    /// Of the paths with a key below `before`, the one that stands for a cell: its cheapest open one, or else the one
    /// that was expanded last.
    pub fn standing_for(&self, cell: u32, before: u32) -> Option<(u32, NodeRecord)> {
        let mut open = self.open.range((cell, 0, 0)..(cell + 1, 0, 0)).map(|&(_, _, key)| key);
        let key = open.find(|&key| key < before).or_else(|| self.expanded.get(&cell).copied())?;
        Some((key, self.get(key)?.1))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + self.open.len() * size_of::<(u32, u64, u32)>()
    }
}

/// Keeps the paths, and has each cell of the grid's pool show the path that stands for it.
pub(crate) struct PathPool<'a>(pub &'a mut GridPool);

impl PathPool<'_> {
    fn show(&mut self, cell: u32) {
        if let Some((_, record)) = self.0.paths.standing_for(cell, u32::MAX) {
            self.0.set(cell, record);
        }
    }
}

impl NodePool<NodeId> for PathPool<'_> {
    fn g(&self, node: NodeId) -> f64 {
        self.0.paths.get(node.key).map_or(f64::INFINITY, |(_, record)| record.g)
    }

    fn state(&self, node: NodeId) -> CellState {
        self.0.paths.get(node.key).map_or(CellState::Unseen, |(_, record)| record.state())
    }

    fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.0.parent(node)
    }

    /// Paths are opened once each, in the order of their keys.
    fn open(&mut self, node: NodeId, edge: GridEdge) {
        let Some(cell) = self.0.key_of(node.cell()) else { return };
        let record = NodeRecord { g: edge.g, parent: edge.parent.key, closed: false, backward: false };
        self.0.paths.all.push((cell, record));
        self.0.paths.open.insert((cell, edge.g.to_bits(), node.key));
        self.0.open += 1;
        self.show(cell);
    }

    fn close(&mut self, node: NodeId) {
        let pool = &mut *self.0;
        let (cell, record) = &mut pool.paths.all[(node.key - FIRST_PATH) as usize];
        let cell = *cell;
        record.closed = true;
        pool.paths.open.remove(&(cell, record.g.to_bits(), node.key));
        pool.paths.expanded.insert(cell, node.key);
        (pool.open, pool.expanded, pool.current) = (pool.open - 1, pool.expanded + 1, Some(node));
        self.show(cell);
    }

    fn has_open(&self) -> bool {
        self.0.has_open()
    }
}
