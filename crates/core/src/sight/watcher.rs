//! One who looks, and the cells within its range and angle.

use super::line::{in_sight, is_opaque_wall};
use super::shadowcast::field_of_view;
use crate::error::check_range;
use crate::{Cell, Error, Grid, Rect, Result};

/// The farthest that one may see.
pub const MAX_RANGE: f64 = 128.0;

options! {
    /// Someone who looks out from a cell.
    #[derive(Copy)]
    Watcher {
        cell: Cell = Cell::new(0, 0),
        /// How far it sees, across the map in a straight line.
        range: f64 = 12.0,
        /// Where it looks, in degrees clockwise from east: 90 is down the map.
        facing: f64 = 0.0,
        /// The whole width of its view, in degrees.
        angle: f64 = 360.0,
    }
}

/// Refuses a map on which nothing can be seen.
pub(crate) fn check_map(grid: &Grid) -> Result<()> {
    match grid.named() {
        Some(_) => Err(Error::unsupported(
            "a graph has no lines of sight; use a map of cells, or remove the watchers",
        )),
        None => Ok(()),
    }
}

impl Watcher {
    /// Refuses one that makes no sense on this map.
    pub fn validate(&self, grid: &Grid) -> Result<()> {
        check_map(grid)?;
        grid.check_open("the watcher", self.cell)?;
        self.check_view()
    }

    pub(crate) fn check_view(&self) -> Result<()> {
        check_range("a watcher's range", self.range, 0.0..=MAX_RANGE)?;
        check_range("a watcher's facing", self.facing, -360.0..=360.0)?;
        check_range("a watcher's angle", self.angle, 0.0..=360.0)
    }

    /// Whether it sees a cell of the map. It sees its own, and those on the very edge of its range and angle.
    pub fn sees(&self, grid: &Grid, cell: Cell) -> bool {
        grid.distance(self.cell, cell) <= self.range
            && self.faces(grid, cell)
            && in_sight(grid, self.cell, cell)
    }

    /// The cells that it sees, row by row, apart from walls.
    pub fn view(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        self.cells_in_view(grid, false).into_iter()
    }

    pub(crate) fn cells_in_view(&self, grid: &Grid, with_walls: bool) -> Vec<Cell> {
        // Shadowcasting does not find the cells that see an opaque wall only by its face.
        let can_cast = grid.hex().is_none()
            && grid.bounds().contains(self.cell)
            && !is_opaque_wall(grid, self.cell)
            && (0.0..=MAX_RANGE).contains(&self.range);
        if !can_cast {
            let block = Rect::of(self.cell).grown(grid.lines_within(self.range)).clipped(grid.bounds());
            let listed = block.cells().filter(|&cell| with_walls || !grid.is_wall(cell));
            return listed.filter(|&cell| self.sees(grid, cell)).collect();
        }
        let mut cells = field_of_view(grid, self.cell, self.range, with_walls);
        if self.angle < 360.0 {
            self.keep_faced(grid, &mut cells);
        }
        cells
    }

    /// A dot product settles all but the cells at the very edge of the angle, and is far quicker than a bearing.
    fn keep_faced(&self, grid: &Grid, cells: &mut Vec<Cell>) {
        let (sine, cosine) = libm::sincos(self.facing.to_radians());
        let least = libm::cos((self.angle / 2.0).to_radians());
        cells.retain(|&cell| {
            let [across, down] = grid.offset(self.cell, cell);
            let margin = across * cosine + down * sine - least * self.cell.distance(cell);
            if margin.abs() > 1e-6 { margin > 0.0 } else { self.faces(grid, cell) }
        });
    }

    fn faces(&self, grid: &Grid, cell: Cell) -> bool {
        let turn = || libm::remainder(grid.bearing(self.cell, cell).to_degrees() - self.facing, 360.0);
        self.angle >= 360.0 || cell == self.cell || turn().abs() <= self.angle / 2.0 + 1e-9
    }
}
