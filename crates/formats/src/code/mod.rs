//! A scenario as a program that gets the same result from the library.

mod rust;
mod typescript;

pub use rust::to_rust;
use serde_json::Value;
use trilha_core::scenario::{Pane, View};
use trilha_core::tactics::Behaviour;
use trilha_core::{Algorithm, Grid, Method, Settings};
pub use typescript::to_typescript;

use crate::link::defaults::{difference, to_value};

/// Something that the open view runs.
enum Job {
    /// With the name of its pane.
    Pane(&'static str, Pane),
    Tactic(Behaviour),
}

fn jobs(settings: &Settings) -> Vec<Job> {
    match settings.view {
        View::Terrain if !settings.terrain.tactic => {
            vec![Job::Pane("left", Pane::default().method(Method::Search(Algorithm::AStar)))]
        }
        View::Terrain | View::Tactics => vec![Job::Tactic(settings.tactics.behaviour)],
        _ => vec![Job::Pane("left", settings.left.clone()), Job::Pane("right", settings.right.clone())],
    }
}

/// Just the options that are not the library's defaults.
fn changes<T: serde::Serialize + Default>(options: &T) -> Value {
    difference(to_value(options), Some(&to_value(&T::default()))).unwrap_or_else(|| serde_json::json!({}))
}

fn quoted_rows(grid: &Grid, indent: &str) -> String {
    let row = |row: &[bool]| {
        format!("{indent}\"{}\",\n", String::from_iter(row.iter().map(|&wall| if wall { '#' } else { '.' })))
    };
    grid.walls().chunks(grid.width()).map(row).collect()
}
