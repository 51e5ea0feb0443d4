//! The node pool of a search on a grid, as flat arrays: at most 13 bytes a node.

mod paths;

use std::collections::BTreeSet;

use paths::Paths;
pub(crate) use paths::{FIRST_PATH, PathPool};

use super::node_id::NodeId;
use crate::search::{CandidateEdge, CellState, NodePool};
use crate::{Cell, Grid, Rect};

/// What a search knows of a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeRecord {
    pub g: f64,
    /// The parent's key.
    pub parent: u32,
    pub closed: bool,
    /// In a search from both ends, whether it was reached from the goal's.
    pub backward: bool,
}

impl NodeRecord {
    pub fn state(self) -> CellState {
        if self.closed { CellState::Closed } else { CellState::Open }
    }
}

/// The state that stands for a cell: its cheapest.
#[inline]
pub(crate) fn representative(records: impl Iterator<Item = (u32, NodeRecord)>) -> Option<(u32, NodeRecord)> {
    records.min_by(|(_, a), (_, b)| a.g.total_cmp(&b.g))
}

const BACKWARD: u32 = 1 << 30;

/// A g, stored so that infinity is all zeros. The system then hands out a blank pool without touching it.
struct StoredG;

impl StoredG {
    const UNSEEN: u64 = 0;
    /// No g is negative, so its sign is free. A node's state is then one read from memory.
    const CLOSED: u64 = 1 << 63;

    #[inline(always)]
    fn pack(g: f64) -> u64 {
        g.to_bits() ^ f64::INFINITY.to_bits()
    }

    #[inline(always)]
    fn unpack(stored: u64) -> f64 {
        f64::from_bits(stored ^ f64::INFINITY.to_bits()).abs()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GridPool {
    g: Vec<u64>,
    /// With the flag `BACKWARD`.
    parents: Vec<u32>,
    /// The nodes that were given a record, so that a reset clears only those. It is a ring, of a power of two.
    touched: Vec<u32>,
    touches: usize,
    pub bounds: Rect,
    /// The low bits of a key that tell one cell's nodes apart.
    pub heading_bits: u32,
    /// The size of the open set.
    pub open: u32,
    /// The node that was closed last.
    pub current: Option<NodeId>,
    /// How many times a node was closed. A reset leaves it, so it counts over all of a query's legs.
    pub expanded: u32,
    /// How many times a closed node has opened again, since the last reset.
    pub reopened: u32,
    /// The nodes of a tree search. There are none in any other.
    pub paths: Paths,
}

impl GridPool {
    pub fn reset(&mut self, grid: &Grid, heading_bits: u32) {
        let nodes = grid.area() << heading_bits;
        if self.g.len() < nodes {
            (self.g, self.parents, self.touched) =
                (vec![StoredG::UNSEEN; nodes], vec![0; nodes], vec![0; (nodes / 8).next_power_of_two()]);
        } else if let Some(touched) = self.touched.get(..self.touches) {
            touched.iter().for_each(|&key| self.g[key as usize] = StoredG::UNSEEN);
        } else {
            self.g.fill(StoredG::UNSEEN);
        }
        (self.bounds, self.heading_bits) = (grid.bounds(), heading_bits);
        (self.open, self.reopened, self.touches, self.current) = (0, 0, 0, None);
        if self.paths.count() > 0 {
            self.paths = Paths::default();
        }
    }

    #[inline]
    pub fn get(&self, key: usize) -> Option<NodeRecord> {
        let Some(&stored) = self.g.get(key) else { return self.paths.get(key as u32).map(|path| path.1) };
        if stored == StoredG::UNSEEN {
            return None;
        }
        let flagged = self.parents[key];
        Some(NodeRecord {
            g: StoredG::unpack(stored),
            parent: flagged % BACKWARD,
            closed: stored & StoredG::CLOSED != 0,
            backward: flagged & BACKWARD != 0,
        })
    }

    #[inline(always)]
    pub fn set(&mut self, key: u32, record: NodeRecord) {
        self.g[key as usize] = StoredG::pack(record.g) | (StoredG::CLOSED * u64::from(record.closed));
        self.parents[key as usize] = record.parent | (BACKWARD * u32::from(record.backward));
        let slot = self.touches & (self.touched.len() - 1);
        (self.touched[slot], self.touches) = (key, self.touches + 1);
    }

    /// Makes an open node unseen, and gives the record that it had.
    pub fn forget(&mut self, node: NodeId) -> Option<NodeRecord> {
        let record = self.get(node.index())?;
        (self.g[node.index()], self.open) = (StoredG::UNSEEN, self.open - 1);
        Some(record)
    }

    /// A cell's records, with their keys.
    #[inline]
    pub fn of_cell(&self, index: u32) -> impl Iterator<Item = (u32, NodeRecord)> {
        let keys = index << self.heading_bits..(index + 1) << self.heading_bits;
        keys.filter_map(|key| Some((key, self.get(key as usize)?)))
    }

    #[inline]
    pub fn cell(&self, key: u32) -> Cell {
        let index = self.paths.get(key).map_or(key >> self.heading_bits, |path| path.0);
        let width = self.bounds.width as u32;
        Cell::new((index % width) as i32, (index / width) as i32)
    }

    /// The row-by-row index of a cell, if it is on the map.
    #[inline]
    pub fn key_of(&self, cell: Cell) -> Option<u32> {
        self.bounds.contains(cell).then(|| (cell.y * self.bounds.width + cell.x) as u32)
    }

    /// The cells that have a record, row by row, unless there are more than `most`.
    pub fn cells(&self, most: usize) -> Option<Vec<Cell>> {
        let everywhere = if self.touches > self.touched.len() { 0..self.g.len() as u32 } else { 0..0 };
        let keys = self.touched.iter().take(self.touches).copied().chain(everywhere);
        let mut indices = BTreeSet::new();
        for key in keys.filter(|&key| self.get(key as usize).is_some()) {
            if indices.insert(key >> self.heading_bits) && indices.len() > most {
                return None;
            }
        }
        Some(indices.into_iter().map(|index| self.cell(index << self.heading_bits)).collect())
    }

    /// Visits the cells that have a record, as runs of indices that are all closed or all open. A cell may come twice.
    pub fn runs(&self, mut visit: impl FnMut(u32, u32, bool)) {
        let mut visit_one = |key: u32| {
            let index = key >> self.heading_bits;
            representative(self.of_cell(index)).into_iter().for_each(|(_, it)| visit(index, 1, it.closed));
        };
        if let Some(touched) = self.touched.get(..self.touches) {
            return touched.iter().copied().for_each(visit_one);
        }
        if self.heading_bits > 0 {
            return (0..self.g.len() as u32).step_by(1 << self.heading_bits).for_each(&mut visit_one);
        }
        // Read as a signed number, a stored g is negative if closed, zero if unseen, and positive if open.
        let mut first = 0;
        while let [stored, ..] = self.g[first..] {
            let rest = self.g[first..].iter().map(|&stored| stored as i64);
            let length = match stored as i64 {
                ..0 => rest.take_while(|&it| it < 0).count(),
                0 => rest.take_while(|&it| it == 0).count(),
                1.. => rest.take_while(|&it| it > 0).count(),
            };
            if stored != StoredG::UNSEEN {
                visit(first as u32, length as u32, stored & StoredG::CLOSED != 0);
            }
            first += length;
        }
    }

    /// The keys of a node and its ancestors, back to the root.
    pub fn ancestry(&self, key: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(key), |&key| {
            let parent = match self.parents.get(key as usize) {
                Some(flagged) => flagged % BACKWARD,
                None => self.paths.get(key)?.1.parent,
            };
            (parent != key).then_some(parent)
        })
    }

    /// The cells from a root to a node.
    pub fn path_to(&self, key: u32) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.ancestry(key).map(|key| self.cell(key)));
        cells.reverse();
        cells
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.g[..])
            + size_of_val(&self.parents[..])
            + size_of_val(&self.touched[..])
            + self.paths.bytes()
    }
}

impl NodePool<NodeId> for GridPool {
    #[inline(always)]
    fn g(&self, node: NodeId) -> f64 {
        StoredG::unpack(self.g[node.index()])
    }

    #[inline(always)]
    fn state(&self, node: NodeId) -> CellState {
        match self.g[node.index()] {
            StoredG::UNSEEN => CellState::Unseen,
            stored if stored & StoredG::CLOSED != 0 => CellState::Closed,
            _ => CellState::Open,
        }
    }

    #[inline]
    fn parent(&self, node: NodeId) -> Option<NodeId> {
        let key = self.ancestry(node.key).nth(1)?;
        Some(NodeId::new(key as usize, self.cell(key), NodeId::NO_DIRECTION))
    }

    #[inline(always)]
    fn open(&mut self, node: NodeId, edge: CandidateEdge<NodeId>) {
        self.reopened += u32::from(self.state(node) == CellState::Closed);
        self.open += u32::from(self.state(node) != CellState::Open);
        self.set(node.key, NodeRecord { g: edge.g, parent: edge.parent.key, closed: false, backward: false });
    }

    #[inline(always)]
    fn close(&mut self, node: NodeId) {
        self.g[node.index()] |= StoredG::CLOSED;
        (self.open, self.expanded, self.current) = (self.open - 1, self.expanded + 1, Some(node));
    }

    #[inline(always)]
    fn has_open(&self) -> bool {
        self.open > 0
    }
}
