//! Who can see whom, and how exposed that leaves each cell.
//!
//! ```
//! use trilha_core::sight::{Watcher, exposure};
//! use trilha_core::{Cell, Grid};
//!
//! let watcher = Watcher::default().cell(Cell::new(0, 0));
//! assert_eq!(exposure(&Grid::from_rows(&["..#."])?, &[watcher])?, [1.0, 1.0, 0.0, 0.0]);
//! # Ok::<(), trilha_core::Error>(())
//! ```

use crate::capability::{Feature, those};
use crate::error::check_range;
use crate::map::MAX_COST;
use crate::search::lines;
use crate::{Cell, Error, Grid, Rect, Result};

/// How high above the ground an eye is, and what it looks for, in cell widths.
pub const EYE_HEIGHT: f64 = 0.5;
pub const MAX_WATCHERS: usize = 256;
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

options! {
    /// Who is looking, or else how exposed each cell is.
    Watch {
        watchers: Vec<Watcher> = Vec::new(),
        /// Each cell's exposure, row by row, in place of watchers.
        exposure: Option<Vec<f64>> = None,
    }
}

impl Watch {
    /// Refuses what makes no sense on any map. Where watchers stand is checked when they look.
    pub fn validate(&self) -> Result<()> {
        check_range("the number of watchers", self.watchers.len(), 0..=MAX_WATCHERS)?;
        if self.exposure.is_some() && !self.watchers.is_empty() {
            return Err(Error::invalid("give watchers or a matrix of exposure, not both"));
        }
        self.watchers.iter().try_for_each(Watcher::check_view)
    }

    /// Each cell's exposure, row by row. It fails on what [`validate`](Self::validate) refuses, a watcher off the map
    /// or on a wall, and a matrix of the wrong size or with a value out of range.
    pub fn on(&self, grid: &Grid) -> Result<Vec<f64>> {
        self.validate()?;
        let Some(given) = &self.exposure else { return exposure(grid, &self.watchers) };
        if given.len() != grid.area() {
            let (given, cells) = (given.len(), grid.area());
            return Err(Error::invalid(format!(
                "the exposure has {given} values, but the map has {cells} cells"
            )));
        }
        if let Some(index) = given.iter().position(|value| !(0.0..=MAX_COST).contains(value)) {
            check_range(&format!("the exposure of {}", grid.cell(index)), given[index], 0.0..=MAX_COST)?;
        }
        Ok(given.clone())
    }

    /// Its feature, unless nobody looks.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        those([(Feature::Watchers, !self.watchers.is_empty() || self.exposure.is_some())])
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

/// Whether two cells of the map are in sight of each other. Walls and hills between them block it, and so does a
/// corner or a side where two walls meet. A wall neither sees nor is seen.
pub fn in_sight(grid: &Grid, one: Cell, other: Cell) -> bool {
    if let Some(hex) = grid.hex() {
        return !grid.is_wall(one) && lines::sees_on_hexagons(hex, one, other, |cell| !grid.is_wall(cell));
    }
    // Always looking the same way makes even the rounding symmetric.
    let (from, to) = (one.min(other), one.max(other));
    let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let (low, rise) = (grid.height_at(from) + EYE_HEIGHT, grid.height_at(to) - grid.height_at(from));
    let is_below_the_line = |cell: Cell| {
        let along = f64::from(cell.x - from.x) * across + f64::from(cell.y - from.y) * down;
        grid.height_at(cell) <= low + rise * along / (across * across + down * down)
    };
    let is_clear = |cell| !grid.is_wall(cell) && (grid.heights().is_none() || is_below_the_line(cell));
    !grid.is_wall(from) && lines::sees(from, to, true, is_clear)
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

    /// The cells that it sees, row by row.
    pub fn view(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let within_range = Rect::of(self.cell).grown(grid.lines_within(self.range)).clipped(grid.bounds());
        within_range.cells().filter(move |&cell| self.sees(grid, cell))
    }

    fn faces(&self, grid: &Grid, cell: Cell) -> bool {
        let bearing = grid.bearing(self.cell, cell).to_degrees();
        cell == self.cell || libm::remainder(bearing - self.facing, 360.0).abs() <= self.angle / 2.0 + 1e-9
    }
}

/// How many of the watchers see each cell, row by row. It fails on too many watchers, or one that [`Watcher::validate`]
/// refuses.
pub fn exposure(grid: &Grid, watchers: &[Watcher]) -> Result<Vec<f64>> {
    check_range("the number of watchers", watchers.len(), 0..=MAX_WATCHERS)?;
    watchers.iter().try_for_each(|watcher| watcher.validate(grid))?;
    let mut counts = vec![0.0; grid.area()];
    for cell in watchers.iter().flat_map(|watcher| watcher.view(grid)) {
        counts[grid.index(cell)] += 1.0;
    }
    Ok(counts)
}
