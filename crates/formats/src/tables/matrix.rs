//! A matrix with a measure for each cell of a map: its cost, or its exposure.

use trilha_core::Grid;
use trilha_core::map::{MAX_COST, MIN_COST, Patch};

use crate::diagnostics::Diagnostics;
use crate::legend::Tokens;
use crate::open::tokens_of;
use crate::text::counted;
use crate::{Error, Result};

fn read(bytes: &[u8], grid: &Grid, all: &str, diagnostics: &mut Diagnostics) -> Result<(Tokens, Vec<f64>)> {
    let (width, height) = (grid.width(), grid.height());
    let tokens = tokens_of(bytes, Some((width, height)), diagnostics)?;
    let values = tokens.numbers()?;
    if (tokens.width, tokens.height()) != (width, height) {
        let found = format!("{} × {}", tokens.width, tokens.height());
        return Err(Error::invalid(format!("{all} {found}, but the map is {width} × {height}")));
    }
    Ok((tokens, values))
}

/// Under a wall, a value that is out of range, such as -1, counts as `usual`.
fn in_range(
    tokens: &Tokens,
    mut values: Vec<f64>,
    grid: &Grid,
    one: &str,
    least: f64,
    usual: f64,
) -> Result<Vec<f64>> {
    let strays = values.iter_mut().enumerate().filter(|(_, value)| !(least..=MAX_COST).contains(&**value));
    for (index, value) in strays {
        if !grid.walls()[index] {
            return Err(tokens.fault(index, &format!("is {value}; {one} must be from {least} to {MAX_COST}")));
        }
        *value = usual;
    }
    Ok(values)
}

pub(crate) fn read_exposure(bytes: &[u8], grid: &Grid, diagnostics: &mut Diagnostics) -> Result<Vec<f64>> {
    let (tokens, values) = read(bytes, grid, "the exposure is", diagnostics)?;
    in_range(&tokens, values, grid, "an exposure", 0.0, 0.0)
}

pub(crate) fn read_costs(bytes: &[u8], mut grid: Grid, diagnostics: &mut Diagnostics) -> Result<Grid> {
    let (tokens, costs) = read(bytes, &grid, "the costs are", diagnostics)?;
    let added = add_walls(&mut grid, costs.iter().map(|&cost| cost == f64::INFINITY))?;
    if added > 0 {
        diagnostics.say(format!("{} made a wall by an infinite cost", counted(added, "cell")));
    }
    let costs = in_range(&tokens, costs, &grid, "a cost", MIN_COST, 1.0)?;
    Ok(grid.with_costs(costs)?)
}

/// Makes walls of some more cells, given row by row, and tells how many.
pub(crate) fn add_walls(grid: &mut Grid, more: impl Iterator<Item = bool>) -> Result<usize> {
    let walls = Vec::from_iter(grid.walls().iter().zip(more).map(|(&old, new)| old || new));
    let added = walls.iter().zip(grid.walls()).filter(|(new, old)| new != old).count();
    if added > 0 {
        let mut patch = Patch::new(grid.bounds());
        patch.walls = Some(walls);
        grid.edit(&patch)?;
    }
    Ok(added)
}
