use std::sync::OnceLock;

use crate::formula::Formula;
use crate::{Cell, Error, ErrorKind, Result};

/// What a heuristic's formula may name: the cell, the goal, and the distance between them along each axis.
pub const HEURISTIC_NAMES: [&str; 6] = ["x", "y", "gx", "gy", "dx", "dy"];

/// A heuristic that the user wrote. It is not scaled by the map's cheapest cell.
#[derive(Clone, Debug)]
pub(crate) struct FormulaHeuristic {
    formula: Formula,
    weight: f64,
    /// The first cell for which it was not a number.
    undefined: OnceLock<Cell>,
}

impl FormulaHeuristic {
    pub fn new(text: &str, weight: f64) -> Result<Self> {
        Ok(Self { formula: Formula::parse(text, &HEURISTIC_NAMES)?, weight, undefined: OnceLock::new() })
    }

    /// Its lowest value for any of the goals. Where it has none this is 0, and `check` then fails.
    #[inline(never)]
    pub fn nearest_of(&self, cell: Cell, goals: &[Cell]) -> f64 {
        let towards = |&goal: &Cell| {
            let (dx, dy) = cell.span(goal);
            let h = self.weight
                * self.formula.value(&[cell.x.into(), cell.y.into(), goal.x.into(), goal.y.into(), dx, dy]);
            if h.is_finite() {
                return h;
            }
            self.undefined.get_or_init(|| cell);
            0.0
        };
        goals.iter().map(towards).reduce(f64::min).unwrap_or_default()
    }

    pub fn check(&self) -> Result<()> {
        self.undefined
            .get()
            .map_or(Ok(()), |&cell| Err(Error::from(ErrorKind::NotANumber { cell: cell.into() })))
    }
}
