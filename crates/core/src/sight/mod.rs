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

mod line;
mod shadowcast;
mod watcher;

use crate::capability::{Feature, those};
use crate::error::check_range;
use crate::map::MAX_COST;
use crate::{Error, Grid, Result};

pub use line::{EYE_HEIGHT, in_sight};
pub(crate) use watcher::check_map;
pub use watcher::{MAX_RANGE, Watcher};

pub const MAX_WATCHERS: usize = 256;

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

/// How many of the watchers see each cell, row by row, with 0 for a wall. It fails on too many watchers, or one that
/// [`Watcher::validate`] refuses.
pub fn exposure(grid: &Grid, watchers: &[Watcher]) -> Result<Vec<f64>> {
    check_range("the number of watchers", watchers.len(), 0..=MAX_WATCHERS)?;
    watchers.iter().try_for_each(|watcher| watcher.validate(grid))?;
    let mut counts = vec![0.0; grid.area()];
    for cell in watchers.iter().flat_map(|watcher| watcher.view(grid)) {
        counts[grid.index(cell)] += 1.0;
    }
    Ok(counts)
}
