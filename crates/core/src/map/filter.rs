//! What holds for one query and not for the map, as in Detour's query filter.

use super::bits::BitGrid;
use super::{Cell, ChunkedGrid, Graph, Grid, Rect};

/// Blocked cells and extra costs, which a search applies to a map without editing it. Filling one takes time in
/// proportion to what is put in.
#[derive(Clone, Debug, Default)]
pub(crate) struct QueryFilter {
    /// What entering each cell costs besides, for each unit of length.
    pub extra_costs: Option<ChunkedGrid>,
    /// Set where the unit would stand on a blocked cell.
    overlaps: BitGrid,
    /// The blocks that are set in `overlaps`, so that clearing costs no more than setting did.
    marked: Vec<Rect>,
}

impl QueryFilter {
    /// Takes away all extra costs, and gives the blank layer to write new ones in.
    pub fn reset_costs(&mut self, grid: &Grid) -> &mut ChunkedGrid {
        let costs = self.extra_costs.get_or_insert_default();
        costs.reset(grid, 0.0);
        costs
    }

    #[inline]
    pub fn extra_cost(&self, cell: Cell) -> f64 {
        self.extra_costs.as_ref().map_or(0.0, |costs| costs.get(cell))
    }

    /// Makes these cells of the map the blocked ones. Give every call the same graph.
    pub fn block(&mut self, graph: &Graph, cells: impl Iterator<Item = Cell>) {
        self.marked.drain(..).for_each(|block| self.overlaps.set_block(block, false));
        let (bounds, size) = (graph.grid().bounds(), graph.movement().side());
        // A unit's position is its upper left cell.
        let covering = |at: i32, length: i32| {
            let first = (at - size + 1).max(0);
            (first, (at.min(length - size) + 1 - first).max(0))
        };
        self.marked.extend(cells.map(|cell| {
            let ((x, width), (y, height)) = (covering(cell.x, bounds.width), covering(cell.y, bounds.height));
            Rect { x, y, width, height }
        }));
        if self.overlaps.is_unallocated() && !self.marked.is_empty() {
            self.overlaps = BitGrid::new(graph.grid().width(), graph.grid().height());
        }
        self.marked.iter().for_each(|&block| self.overlaps.set_block(block, true));
    }

    /// The positions that are ruled out, unless nothing is blocked.
    pub(super) fn blocked(&self) -> Option<&BitGrid> {
        (!self.marked.is_empty()).then_some(&self.overlaps)
    }
}
