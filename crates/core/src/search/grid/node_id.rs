use crate::map::OFFSETS;
use crate::search::CandidateEdge;
use crate::{Cell, Graph, Grid};

/// A node of a search on a grid.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NodeId {
    /// Its number: the cell's index, unless the space has several nodes for a cell.
    pub key: u32,
    /// Its column, row and direction of arrival, which saves dividing to find them.
    pub packed: u32,
}

pub(crate) type GridEdge = CandidateEdge<NodeId>;

const CELL_BITS: u32 = (1 << 24) - 1;

/// What a move in each direction adds to a packed cell.
const MOVES: [u32; 8] = {
    let (mut moves, mut direction) = ([0; 8], 0);
    while direction < 8 {
        let (x, y) = OFFSETS[direction];
        moves[direction] = (x + (y << 12) + ((direction as i32) << 24)) as u32;
        direction += 1;
    }
    moves
};

impl NodeId {
    /// The direction of a node that was not arrived at.
    pub const NO_DIRECTION: u8 = 8;

    #[inline(always)]
    pub fn new(key: usize, cell: Cell, direction: u8) -> Self {
        Self { key: key as u32, packed: cell.x as u32 | (cell.y as u32) << 12 | u32::from(direction) << 24 }
    }

    pub fn root(grid: &Grid, cell: Cell) -> Self {
        Self::new(grid.index(cell), cell, Self::NO_DIRECTION)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.key as usize
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new((self.packed & 0xfff) as i32, (self.packed >> 12 & 0xfff) as i32)
    }

    #[inline(always)]
    pub fn direction(self) -> u8 {
        (self.packed >> 24) as u8
    }

    /// Orders cells row by row, which on a graph is by name.
    pub fn reading_order(self) -> u32 {
        self.packed & CELL_BITS
    }

    /// The node one legal move on.
    #[inline(always)]
    pub fn step(self, graph: &Graph, direction: u8) -> Self {
        Self {
            key: graph.neighbour(self.index(), direction) as u32,
            packed: (self.packed & CELL_BITS).wrapping_add(MOVES[usize::from(direction & 7)]),
        }
    }
}
