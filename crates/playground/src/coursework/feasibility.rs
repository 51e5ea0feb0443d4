//! Whether a challenge can ever be met. Each bound here is safe: one that passes may still be very hard.

use std::f64::consts::SQRT_2;

use trilha_core::{Algorithm, Result, Search};

use super::figures::{count, percent};
use super::problem_for;
use super::referee::query_of;
use crate::Scenario;
use crate::lesson::{LessonStep, PaneSide, Task, WallChallenge};

/// How many students' problems a drawn challenge is tried on.
const TRIED_NUMBERS: u32 = 6;

/// The most by which a pane's route can exceed the optimum, as a share of it, whatever walls are drawn.
pub fn most_excess(scenario: &Scenario, side: PaneSide) -> f64 {
    let Ok(query) = query_of(scenario, side) else { return f64::INFINITY };
    let (graph, algorithm, movement) = (scenario.graph(), query.algorithm, scenario.settings.movement);
    let is_plain = graph.is_uniform() && !graph.has_arcs() && movement.clearance == 0.0;
    let has_diagonals = movement.moves == 8 && scenario.grid.hex().is_none();
    let factor = match algorithm {
        // These find the fewest moves, and each of those may be the longest kind.
        Algorithm::BreadthFirst | Algorithm::IterativeDeepening if is_plain => {
            if has_diagonals {
                movement.diagonal.unwrap_or(SQRT_2)
            } else {
                1.0
            }
        }
        _ if query.has_formula() => f64::INFINITY,
        // Theta* is A* with shortcuts.
        _ if query.is_exact() || algorithm == Algorithm::Theta => query.inflation(&graph).max(1.0),
        _ => f64::INFINITY,
    };
    factor - 1.0
}

/// How many moves the shortest route takes, if there is one.
pub fn fewest_moves(scenario: &Scenario) -> Result<Option<usize>> {
    let query = scenario.settings.query(Algorithm::BreadthFirst, &Default::default());
    let route = query.route.clone().turn_penalty(0.0).smooth(false).or_nearest(false);
    let outcome = Search::new().solve(&scenario.graph(), &query.route(route))?;
    Ok(outcome.found.then(|| outcome.path.len() - 1))
}

fn why_walls_fail(
    &WallChallenge { pane, most, excess }: &WallChallenge,
    scenario: &Scenario,
) -> Option<String> {
    let (name, bound) = (pane.method(&scenario.settings).title(), most_excess(scenario, pane));
    if bound == 0.0 {
        Some(format!(
            "{name} always finds the cheapest route here, whatever walls are drawn; \
             choose greedy or depth-first search, or A* with a weight"
        ))
    } else if excess > bound + 1e-9 {
        Some(format!("the route of {name} is never more than {} over the optimum here", percent(bound)))
    } else {
        (most == 0).then(|| "it allows no wall to be drawn".into())
    }
}

fn why_challenge_fails(task: &Task, scenario: &Scenario) -> Result<Option<String>> {
    if scenario.grid.named().is_some() && matches!(task, Task::Walls(_) | Task::Formula(_)) {
        return Ok(Some("walls and formulas need a grid, and this map is a graph".into()));
    }
    let Some(moves) = fewest_moves(scenario)? else { return Ok(Some("no route reaches the goal".into())) };
    Ok(match task {
        Task::Walls(terms) => why_walls_fail(terms, scenario),
        Task::Formula(terms) => {
            let spares_goal = query_of(scenario, terms.pane).is_ok_and(|query| query.tests_early());
            let least = moves + usize::from(!spares_goal);
            let reason =
                format!("even a perfect formula expands {} of the shortest route", count(least, "cell"));
            ((terms.most as usize) < least).then_some(reason)
        }
        _ => None,
    })
}

/// Why a step's challenge could never be met on its own scenario, `base`, or on a problem that it draws from that.
pub fn why_impossible(step: &LessonStep, base: &Scenario) -> Result<Option<String>> {
    let Some(task) = step.task.as_ref().filter(|task| task.kind().is_challenge()) else { return Ok(None) };
    let Some(draw) = &step.draw else { return why_challenge_fails(task, base) };
    for number in 1..=TRIED_NUMBERS {
        if let Some(reason) = why_challenge_fails(task, &problem_for(draw, base, &number.to_string())?)? {
            return Ok(Some(format!("for student number {number}, {reason}")));
        }
    }
    Ok(None)
}
