//! What the numbers in a matrix mean: walls and the two ends, or cell costs.

use trilha_core::map::{MAX_COST, MIN_COST};
use trilha_core::{Error, ErrorKind, Grid, Result};

use crate::table::Table;
use crate::{MapFile, Reading, heightmap};

pub(crate) fn read_map(text: &str, reading: Option<Reading>) -> Result<MapFile> {
    let table = Table::read(text, None)?;
    let walled = |is_wall: fn(f64) -> bool| {
        Grid::from_walls(
            table.width,
            table.lines.len(),
            table.values.iter().map(|&value| is_wall(value)).collect(),
        )
    };
    Ok(match reading {
        None => read_codes(&table)?,
        Some(Reading::Walls) => {
            read_codes(&table).or_else(|_| walled(|value| value != 0.0).map(|grid| MapFile::bare(grid, 4)))?
        }
        Some(Reading::Inverted) => MapFile::bare(walled(|value| value == 0.0)?, 4),
        Some(Reading::Costs) => MapFile::bare(read_costs(text, walled(|value| value <= 0.0)?)?, 4),
        Some(Reading::Heights) => MapFile::bare(heightmap::from_matrix(text, None)?, 8),
    })
}

/// Reads the paper's matrix, in which -1 is a wall, or one in which 1 is.
fn read_codes(table: &Table) -> Result<MapFile> {
    let wall = if table.values.contains(&-1.0) { -1.0 } else { 1.0 };
    if let Some(index) = table.values.iter().position(|value| ![0.0, wall, -9.0, 9.0].contains(value)) {
        let (value, column) = (table.values[index], index % table.width + 1);
        let unknown = Error::from(ErrorKind::UnknownCode { column, value, wall });
        return Err(unknown.at_line(table.lines[index / table.width]));
    }
    let walls = table.values.iter().map(|&value| value == wall).collect();
    let grid = Grid::from_walls(table.width, table.lines.len(), walls)?;
    let only = |mark: f64, what: &str| {
        let mut marked = (0..grid.area()).filter(|&index| table.values[index] == mark);
        match (marked.next(), marked.next()) {
            (_, Some(second)) => Err(table.fault(second, &format!("is a second {what} ({mark})"))),
            (first, None) => Ok(first.map(|index| grid.cell(index))),
        }
    };
    Ok(MapFile {
        start: only(-9.0, "start")?,
        goal: only(9.0, "goal")?,
        remark: (wall == 1.0 && table.values.contains(&1.0))
            .then(|| "1 was read as a wall, and 0 as open ground".into()),
        ..MapFile::bare(grid, 4)
    })
}

/// Reads a value for each cell. Under a wall, one that is out of range, such as -1, counts as `usual`.
fn read_layer(text: &str, grid: &Grid, [all, one]: [&str; 2], least: f64, usual: f64) -> Result<Vec<f64>> {
    let (width, height) = (grid.width(), grid.height());
    let mut table = Table::read(text, Some((width, height)))?;
    if (table.width, table.lines.len()) != (width, height) {
        let found = format!("{} × {}", table.width, table.lines.len());
        return Err(Error::invalid(format!("{all} {found}, but the map is {width} × {height}")));
    }
    for (index, &wall) in grid.walls().iter().enumerate() {
        let value = table.values[index];
        if !(least..=MAX_COST).contains(&value) {
            if !wall {
                return Err(
                    table.fault(index, &format!("is {value}; {one} must be from {least} to {MAX_COST}"))
                );
            }
            table.values[index] = usual;
        }
    }
    Ok(table.values)
}

pub(crate) fn read_exposure(text: &str, grid: &Grid) -> Result<Vec<f64>> {
    read_layer(text, grid, ["the exposure is", "an exposure"], 0.0, 0.0)
}

pub(crate) fn read_costs(text: &str, grid: Grid) -> Result<Grid> {
    let costs = read_layer(text, &grid, ["the costs are", "a cost"], MIN_COST, 1.0)?;
    grid.with_costs(costs)
}
