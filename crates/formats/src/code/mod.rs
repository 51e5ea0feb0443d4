//! A scenario as a program that gets the same result from the library.

mod rust;
mod typescript;

pub use rust::to_rust;
use serde_json::Value;
use trilha_core::scenario::{Pane, View};
use trilha_core::tactics::{Behaviour, Tactics};
use trilha_core::terrain::{Profile, ProfileName};
use trilha_core::{Algorithm, Grid, Method, Scenario};
pub use typescript::to_typescript;

use crate::link::defaults::{difference, to_value};

/// Something that the open view runs.
struct Job {
    /// What its result is called.
    name: &'static str,
    /// Who crosses the terrain, if that is not the profile in use.
    profile: Option<Profile>,
    task: Task,
}

enum Task {
    Route(Box<Pane>),
    /// The options' own behaviour is left at its default, since the call names it.
    Tactic(Behaviour, Box<Tactics>),
}

/// One for each result on screen.
fn jobs(Scenario { grid, settings, .. }: &Scenario) -> Vec<Job> {
    let (terrain, tactics) = (&settings.terrain, &settings.tactics);
    let job = |name, task| Job { name, profile: None, task };
    let tactic = |name, strategy| {
        let mut options = tactics.clone().behaviour(Tactics::default().behaviour);
        (options.chase.strategy, options.chase.rival) = (strategy, None);
        // On a small map the evader sees all of it either way.
        let usual = Tactics::default().chase.lookout;
        if tactics.behaviour != Behaviour::Chase || usual.is_some_and(|cells| grid.area() <= cells as usize) {
            options.chase.lookout = options.chase.lookout.or(usual);
        }
        job(name, Task::Tactic(tactics.behaviour, options.into()))
    };
    match (settings.view, tactics.behaviour, tactics.chase.rival) {
        (View::Terrain, ..) if !terrain.tactic => {
            let a_star = || Task::Route(Pane::default().method(Method::Search(Algorithm::AStar)).into());
            let compared = ProfileName::ALL
                .iter()
                .filter(|&name| *name != terrain.profile && terrain.compared.contains(name));
            let others = compared.map(|&name| Job {
                profile: grid.heights().map(|_| terrain.profiles.get(name)),
                ..job(name.name(), a_star())
            });
            [job(terrain.profile.name(), a_star())].into_iter().chain(others).collect()
        }
        (View::Tactics, Behaviour::Chase, Some(rival)) => {
            vec![tactic("left", tactics.chase.strategy), tactic("right", rival)]
        }
        (View::Terrain | View::Tactics, ..) => vec![tactic("result", tactics.chase.strategy)],
        _ => vec![
            job("left", Task::Route(settings.left.clone().into())),
            job("right", Task::Route(settings.right.clone().into())),
        ],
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
