use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::OFFSETS;
use crate::{Error, Result};

/// A position, counted from 0 at the upper left. It is `[x, y]` in JSON and `X,Y` as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[x: number, y: number]"))]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The straight-line distance to another cell.
    pub fn distance(self, other: Self) -> f64 {
        let (across, down) = self.span(other);
        (across * across + down * down).sqrt()
    }

    /// How far apart two cells are along each axis.
    #[inline]
    pub(crate) fn span(self, other: Self) -> (f64, f64) {
        (f64::from((self.x - other.x).abs()), f64::from((self.y - other.y).abs()))
    }

    #[inline]
    pub(crate) fn step(self, direction: u8) -> Self {
        let (x, y) = OFFSETS[usize::from(direction & 7)];
        Self::new(self.x + x, self.y + y)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.trim_matches(['(', ')', '[', ']', ' ']).split_once(',');
        parts.and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?))).ok_or_else(
            || Error::malformed(format!("expected a cell as X,Y in whole numbers, not \"{text}\"")),
        )
    }
}

/// A block of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The block of just this cell.
    pub fn of(cell: Cell) -> Self {
        Self { x: cell.x, y: cell.y, width: 1, height: 1 }
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.columns().contains(&cell.x) && self.rows().contains(&cell.y)
    }

    /// Whether the two have a cell in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rows().flat_map(move |y| self.columns().map(move |x| Cell::new(x, y)))
    }

    /// The x of each of its columns.
    pub fn columns(self) -> std::ops::Range<i32> {
        self.x..self.x.saturating_add(self.width)
    }

    /// The y of each of its rows.
    pub fn rows(self) -> std::ops::Range<i32> {
        self.y..self.y.saturating_add(self.height)
    }

    pub(crate) fn grown(self, margin: i32) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self { x: self.x - margin, y: self.y - margin, width, height }
    }

    /// The smallest block that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) =
            (self.columns().end.max(other.columns().end), self.rows().end.max(other.rows().end));
        Self { x, y, width: right - x, height: bottom - y }
    }

    /// The part of it that lies in another block.
    #[must_use]
    pub fn clipped(self, to: Self) -> Self {
        let (x, y) = (self.x.max(to.x), self.y.max(to.y));
        let width = self.columns().end.min(to.columns().end).saturating_sub(x).max(0);
        let height = self.rows().end.min(to.rows().end).saturating_sub(y).max(0);
        Self { x, y, width, height }
    }
}
