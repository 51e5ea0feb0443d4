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

/// Reads a cost for each cell. Under a wall, a number that is no cost, such as 0 or -1, counts as 1.
pub(crate) fn read_costs(text: &str, grid: Grid) -> Result<Grid> {
    let (width, height) = (grid.width(), grid.height());
    let mut table = Table::read(text, Some((width, height)))?;
    if (table.width, table.lines.len()) != (width, height) {
        let found = format!("{} × {}", table.width, table.lines.len());
        return Err(Error::invalid(format!("the costs are {found}, but the map is {width} × {height}")));
    }
    for (index, &wall) in grid.walls().iter().enumerate() {
        let cost = table.values[index];
        if !(MIN_COST..=MAX_COST).contains(&cost) {
            if !wall {
                return Err(
                    table.fault(index, &format!("is {cost}; a cost must be from {MIN_COST} to {MAX_COST}"))
                );
            }
            table.values[index] = 1.0;
        }
    }
    grid.with_costs(table.values)
}
