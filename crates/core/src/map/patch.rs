use super::{Cell, Grid, Rect, STRAIGHT_MOVES, directions};
use crate::{Error, Result};

/// New contents for a block of a map, row by row. A layer that is `None` stays as it is.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Patch {
    pub area: Rect,
    pub walls: Option<Vec<bool>>,
    pub costs: Option<Vec<f64>>,
    /// Its levels, on a map that has heights.
    pub levels: Option<Vec<f64>>,
    /// The moves that are shut out of each cell, as in [`Grid::with_edges`].
    pub edges: Option<Vec<u8>>,
    /// Whether each cell blocks sight, as in [`Grid::with_opacity`].
    pub opacity: Option<Vec<Option<bool>>>,
}

impl Patch {
    /// A patch that changes nothing yet.
    pub fn new(area: Rect) -> Self {
        Self { area, ..Self::default() }
    }

    /// A patch that builds or removes one wall.
    pub fn wall(cell: Cell, wall: bool) -> Self {
        Self { walls: Some(vec![wall]), ..Self::new(Rect::of(cell)) }
    }

    /// A patch that opens or shuts the move from a cell of `grid` to one beside it. The move back stays as it is. It
    /// fails if a cell is off the map, or the two share no side.
    pub fn edge(grid: &Grid, from: Cell, to: Cell, open: bool) -> Result<Self> {
        grid.check_inside("the cell", from).and(grid.check_inside("the cell", to))?;
        let side = directions(STRAIGHT_MOVES).find(|&side| from.step(side) == to).ok_or_else(|| {
            Error::invalid(format!("{from} and {to} share no side, so no edge lies between them"))
        })?;
        let edges = grid.edges_at(from) & !(1 << side) | u8::from(!open) << side;
        Ok(Self { edges: Some(vec![edges]), ..Self::new(Rect::of(from)) })
    }
}
