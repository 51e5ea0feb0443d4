//! A scenario as a program that gets the same result from the library.

mod game;
mod game_rust;
mod game_typescript;
mod rust;
mod typescript;

pub use rust::to_rust;
use serde_json::Value;
use trilha_core::tactics::{Behaviour, Tactics};
use trilha_core::terrain::Profile;
use trilha_core::{Algorithm, GeneticOptions, Grid, Preset};
use trilha_playground::scenario::{Pane, View};
use trilha_playground::{Method, Scenario};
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
    /// The one that is chosen in a pane's population.
    Individual(Preset, Box<GeneticOptions>, Choice),
    /// The options' own behaviour is left at its default, since the call names it.
    Tactic(Behaviour, Box<Tactics>),
}

#[derive(Clone, Copy)]
struct Choice {
    generation: u32,
    rank: u32,
}

impl Choice {
    fn comment(self) -> String {
        let (number, generation) = (self.rank + 1, self.generation);
        format!("// Individual #{number} of generation {generation}, as chosen in the playground.")
    }
}

fn pane_task(pane: &Pane, step: u32, chosen: Option<u32>) -> Task {
    let (Method::Genetic(preset), Some(rank)) = (pane.method, chosen) else {
        return Task::Route(pane.clone().into());
    };
    let options = &pane.genetic;
    // How long a budget of evaluations lasts is known only by running, and seeking stops there by itself.
    let generation = if options.evaluations.is_some() { step } else { step.min(options.last_generation()) };
    Task::Individual(preset, options.clone().into(), Choice { generation, rank })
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
            let others = terrain.others().map(|(name, profile)| Job {
                profile: grid.heights().map(|_| profile),
                ..job(name.name(), a_star())
            });
            [job(terrain.profile.name(), a_star())].into_iter().chain(others).collect()
        }
        (View::Tactics, Behaviour::Chase, Some(rival)) => {
            vec![tactic("left", tactics.chase.strategy), tactic("right", rival)]
        }
        (View::Terrain | View::Tactics, ..) => vec![tactic("result", tactics.chase.strategy)],
        _ => vec![
            job("left", pane_task(&settings.left, settings.position.left, settings.chosen.left)),
            job("right", pane_task(&settings.right, settings.position.right, settings.chosen.right)),
        ],
    }
}

/// Just the options that are not the library's defaults.
fn changes<T: serde::Serialize + Default>(options: &T) -> Value {
    difference(to_value(options), Some(&to_value(&T::default()))).unwrap_or_else(|| serde_json::json!({}))
}

fn quoted_rows(grid: &Grid, indent: &str) -> String {
    crate::json::quoted_rows(grid).map(|row| format!("{indent}{row},\n")).collect()
}
