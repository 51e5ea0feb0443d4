//! How near to a target is near enough, for a query and for a unit's order alike.

use crate::error::check_range;
use crate::map::Moves;
use crate::sight::{MAX_RANGE, in_sight};
use crate::{Cell, Error, GraphView, Grid, Rect, Result};

/// The longest side of a block that is a target.
const LONGEST_SIDE: i32 = 256;

options! {
    /// Where a route may end, short of its target.
    #[derive(Copy)]
    Reach {
        /// How far from the target, in a straight line between the nearest cells of the two.
        within: f64 = 0.0,
        /// Whether it must also be able to see the target from there.
        sight: bool = false,
    }
}

/// The cell of a block that is nearest to another cell.
pub(super) fn clamp(cell: Cell, block: Rect) -> Cell {
    Cell::new(
        cell.x.clamp(block.x, block.x + block.width - 1),
        cell.y.clamp(block.y, block.y + block.height - 1),
    )
}

/// The distance between the nearest cells of two blocks.
pub(super) fn gap(grid: &Grid, one: Rect, other: Rect) -> f64 {
    let theirs = clamp(Cell::new(one.x, one.y), other);
    grid.distance(clamp(theirs, one), theirs)
}

/// Those of some cells, which are in order, that a route from any other can come to first.
pub(super) fn entrances(view: GraphView, cells: &[Cell]) -> Vec<Cell> {
    let grid = view.graph.grid();
    let is_outside = |index| cells.binary_search(&grid.cell(index)).is_err();
    cells.iter().copied().filter(|&cell| Moves::In.from(view, grid.index(cell)).any(is_outside)).collect()
}

impl Reach {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("the distance to stop within", self.within, 0.0..=MAX_RANGE)
    }

    pub(super) fn check_area(bounds: Rect, area: Rect) -> Result<()> {
        check_range("the width of a block to go to", area.width, 1..=LONGEST_SIDE)?;
        check_range("the height of a block to go to", area.height, 1..=LONGEST_SIDE)?;
        match area.clipped(bounds) == area {
            true => Ok(()),
            false => Err(Error::invalid("a block to go to must lie on the map")),
        }
    }

    /// How much of a unit counts. One that is sent to a very cell puts its upper left cell there.
    pub(super) fn side_for(&self, target: Rect, size: i32) -> i32 {
        if self.within == 0.0 && (target.width, target.height) == (1, 1) { 1 } else { size }
    }

    /// The cells, in order, on which a unit can stand and has a target within reach. `opaque` says what blocks sight.
    pub(super) fn cells(&self, view: GraphView, opaque: &Grid, target: Rect) -> Vec<Cell> {
        let (grid, side) = (view.graph.grid(), self.side_for(target, view.graph.movement().side()));
        let lines = grid.lines_within(self.within);
        let reaches = |cell: Cell| {
            let own = Rect { width: side, height: side, ..Rect::of(cell) };
            let is_reached = |aim: Cell| {
                let from = clamp(aim, own);
                grid.distance(from, aim) <= self.within && (!self.sight || in_sight(opaque, from, aim))
            };
            // On hexagons the cell in line is not always the nearest.
            let others = if self.sight { own.grown(lines) } else { Rect::of(clamp(cell, target)).grown(1) };
            is_reached(clamp(cell, target)) || others.clipped(target).cells().any(is_reached)
        };
        let near = target.grown(lines + side - 1).clipped(grid.bounds());
        let by_column = near.columns().flat_map(|x| near.rows().map(move |y| Cell::new(x, y)));
        by_column.filter(|&cell| view.is_passable(cell) && reaches(cell)).collect()
    }
}
