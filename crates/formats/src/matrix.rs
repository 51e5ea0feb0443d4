//! A matrix with a measure for each cell of a map: its cost, or its exposure.

use trilha_core::map::{MAX_COST, MIN_COST, Patch};
use trilha_core::{Error, Grid, Result};

use crate::inquiry::Inquiry;
use crate::legend::Tokens;
use crate::text::counted;
use crate::typed;

fn read(text: &str, grid: &Grid, all: &str, inquiry: &mut Inquiry) -> Result<(Tokens, Vec<f64>)> {
    let (width, height) = (grid.width(), grid.height());
    let tokens = typed::read(text, Some((width, height)), inquiry)?;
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
    for (index, value) in
        values.iter_mut().enumerate().filter(|(_, value)| !(least..=MAX_COST).contains(&**value))
    {
        if !grid.walls()[index] {
            return Err(tokens.fault(index, &format!("is {value}; {one} must be from {least} to {MAX_COST}")));
        }
        *value = usual;
    }
    Ok(values)
}

pub(crate) fn read_exposure(text: &str, grid: &Grid, inquiry: &mut Inquiry) -> Result<Vec<f64>> {
    let (tokens, values) = read(text, grid, "the exposure is", inquiry)?;
    in_range(&tokens, values, grid, "an exposure", 0.0, 0.0)
}

pub(crate) fn read_costs(text: &str, mut grid: Grid, inquiry: &mut Inquiry) -> Result<Grid> {
    let (tokens, costs) = read(text, &grid, "the costs are", inquiry)?;
    let walls =
        Vec::from_iter(grid.walls().iter().zip(&costs).map(|(&wall, &cost)| wall || cost == f64::INFINITY));
    let added = walls.iter().zip(grid.walls()).filter(|(new, old)| new != old).count();
    if added > 0 {
        inquiry.say(format!("{} made a wall by an infinite cost", counted(added, "cell")));
        let mut patch = Patch::new(grid.bounds());
        patch.walls = Some(walls);
        grid.edit(&patch)?;
    }
    let costs = in_range(&tokens, costs, &grid, "a cost", MIN_COST, 1.0)?;
    grid.with_costs(costs)
}
