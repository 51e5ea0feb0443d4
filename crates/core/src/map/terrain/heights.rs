use std::sync::Arc;

use super::Landscape;
use crate::error::check_range;
use crate::{Error, Result};

const MAX_LEVEL: f64 = 1_000_000_000.0;

/// A level for each cell, and the scale that turns levels into heights in cell widths.
#[derive(Clone, Debug)]
pub struct Heights {
    pub(crate) levels: Arc<Vec<f64>>,
    white: f64,
    relief: f64,
    /// The recipe that these began from, if any. It only lets a link leave out what the recipe would draw.
    pub origin: Option<Landscape>,
}

impl PartialEq for Heights {
    fn eq(&self, other: &Self) -> bool {
        (&self.levels, self.white, self.relief) == (&other.levels, other.white, other.relief)
    }
}

impl Heights {
    /// Heights in cell widths, row by row. The one farthest from 0 counts as white. It fails on one that is out of
    /// range, or not a number.
    pub fn new(heights: Vec<f64>) -> Result<Self> {
        let farthest = heights.iter().fold(0.0, |farthest: f64, height| farthest.max(height.abs()));
        let white = if farthest < 1e-6 { 1.0 } else { farthest };
        Self::scaled(heights, white, white)
    }

    /// Levels row by row, of which `white` is `relief` cell widths high. It fails if any of these is out of range, or
    /// not a number.
    pub fn scaled(levels: Vec<f64>, white: f64, relief: f64) -> Result<Self> {
        Self::check(&levels)?;
        check_range("the level of white", white, 1e-6..=MAX_LEVEL)?;
        Self { levels: Arc::new(levels), white, relief, origin: None }.with_relief(relief)
    }

    pub(crate) fn check(levels: &[f64]) -> Result<()> {
        match levels.iter().find(|level| !(-MAX_LEVEL..=MAX_LEVEL).contains(*level)) {
            Some(level) => {
                Err(Error::invalid(format!("a height must be a number within {MAX_LEVEL} of 0, not {level}")))
            }
            None => Ok(()),
        }
    }

    /// The same levels, with white this many cell widths high. It fails on a relief out of range.
    pub fn with_relief(self, relief: f64) -> Result<Self> {
        check_range("the relief", relief, 0.0..=MAX_LEVEL)?;
        Ok(Self { relief, ..self })
    }

    /// The levels, row by row.
    pub fn levels(&self) -> &[f64] {
        &self.levels
    }

    /// The level that an image shows as white.
    pub fn white(&self) -> f64 {
        self.white
    }

    /// The height of white, in cell widths.
    pub fn relief(&self) -> f64 {
        self.relief
    }

    /// The height at a row-by-row index, in cell widths.
    #[inline]
    pub fn at(&self, index: usize) -> f64 {
        self.levels[index] * (self.relief / self.white)
    }
}
