//! Results on a graph, with names for cells.

use serde::Serialize;
use serde_json::Value;
use trilha_core::{Cell, Grid};
use trilha_playground::Scenario;

use crate::output::warn;

/// The members of a result that hold cells, and no other pair of whole numbers.
const HOLD_CELLS: [&str; 9] =
    ["cell", "corners", "inconsistent", "nearest", "ours", "overestimates", "path", "reachable", "theirs"];

/// A result as it is printed.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Named<T> {
    Cells(T),
    Nodes(Value),
}

/// On a graph, each cell becomes its node's name, and each member called `cell` becomes `node`.
pub fn named<T: Serialize>(grid: &Grid, result: T) -> serde_json::Result<Named<T>> {
    Ok(match grid.named() {
        Some(_) => Named::Nodes(renamed(grid, serde_json::to_value(result)?, false)),
        None => Named::Cells(result),
    })
}

fn renamed(grid: &Grid, value: Value, holds_cells: bool) -> Value {
    let member = |(key, value): (String, Value)| {
        let value = renamed(grid, value, HOLD_CELLS.contains(&&*key));
        (if key == "cell" { "node".into() } else { key }, value)
    };
    match value {
        Value::Object(members) => members.into_iter().map(member).collect(),
        Value::Array(items) => match Vec::from_iter(items.iter().take(3).map(Value::as_i64))[..] {
            [Some(x), Some(y)] if holds_cells => grid.name_of(Cell::new(x as i32, y as i32)).into(),
            _ => items.into_iter().map(|item| renamed(grid, item, holds_cells)).collect(),
        },
        other => other,
    }
}

/// What the map is made of, for a sentence.
pub fn noun(grid: &Grid) -> &'static str {
    if grid.named().is_some() { "node" } else { "cell" }
}

/// Warns if a graph has a table of h, but for another goal.
pub fn warn_of_unused_table(Scenario { grid, settings, .. }: &Scenario) {
    let table = grid.named().and_then(|graph| graph.h_goal()).map(|node| grid.cell(node));
    if let Some(table) = table.filter(|&table| table != settings.goal) {
        let [table, goal] = [table, settings.goal].map(|cell| grid.name_of(cell));
        warn(&format!(
            "the table of h is for the goal {table}, so it is not used towards {goal}, where h is 0"
        ));
    }
}
