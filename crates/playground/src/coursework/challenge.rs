//! Judges a challenge on the scenario as it now stands, against the one that its step opened.

use trilha_core::map::Patch;
use trilha_core::search::Status;
use trilha_core::{Cell, Error, Family, Grid, Result};

use super::Mark;
use super::figures::{count, listed, number, percent};
use crate::lesson::{Challenge, PaneSide, Task, WallChallenge};
use crate::run::{Detail, Focus, Report, Stage};
use crate::scenario::{END, Pane};
use crate::{Scenario, Settings};

report! {
    /// Whether a challenge is met.
    pub struct Judgement {
        pub met: bool,
        /// How things stand.
        pub text: String,
        /// Whether something was changed that the challenge does not allow.
        pub strayed: bool,
    }
}

fn judged(met: bool, text: impl Into<String>) -> Judgement {
    Judgement { met, text: text.into(), strayed: false }
}

impl From<Judgement> for Mark {
    fn from(Judgement { met, text, strayed }: Judgement) -> Self {
        match met {
            true => Self::right(text),
            false => {
                Self::wrong(if strayed { "Changed the problem" } else { "Did not meet the challenge" }, text)
            }
        }
    }
}

/// The pane as it was set, with what the student may change taken from theirs.
fn allowed_pane(task: &Task, set: &Pane, own: &Pane) -> Pane {
    let pane = own.clone().method(set.method).picks(set.picks.clone());
    match task {
        Task::Generations(_) | Task::Evaluations(_) => {
            pane.genetic(own.genetic.clone().seed(set.genetic.seed))
        }
        Task::Formula(_) => pane
            .search(set.search.clone().formula(own.search.formula.clone()).heuristic(own.search.heuristic)),
        _ => pane.search(set.search.clone()),
    }
}

fn walls_only_on<'a>(a: &'a Grid, b: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    a.bounds().cells().filter(|&cell| a.is_wall(cell) && !b.is_wall(cell))
}

fn map_changes(task: &Task, set: &Grid, own: &Grid) -> Vec<String> {
    let edges = |grid: &Grid| {
        grid.named().map(|it| it.data().clone()).map(|mut data| {
            data.nodes.iter_mut().filter(|_| data.metric.is_none()).for_each(|node| node.position = None);
            data
        })
    };
    if edges(set) != edges(own) {
        return vec!["changed the graph".into()];
    } else if set.bounds() != own.bounds() {
        return vec!["resized the map".into()];
    }
    let differ = |of: fn(&Grid, Cell) -> f64| set.bounds().cells().any(|cell| of(set, cell) != of(own, cell));
    let opacity = |grid: &Grid, index: usize| grid.opacity().and_then(|cells| cells[index]);
    let (erased, drawn) = (walls_only_on(set, own).count(), walls_only_on(own, set).count());
    let changes = [
        (erased > 0, format!("erased {}", count(erased, "wall"))),
        (drawn > 0 && !matches!(task, Task::Walls(_)), format!("drawn {}", count(drawn, "wall"))),
        (differ(Grid::cost) || differ(Grid::height_at), "changed the ground's costs or heights".into()),
        (differ(|grid, cell| grid.edges_at(cell).into()), "changed the fences".into()),
        (
            (0..set.area()).any(|it| opacity(set, it) != opacity(own, it)),
            "changed the smoke or windows".into(),
        ),
        (set.hex() != own.hex(), "changed the shape of the cells".into()),
        (!set.portals().eq(own.portals()), "changed the portals".into()),
    ];
    changes.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect()
}

/// The search's options that are set in one pane and not in the other, or to another value.
fn changed_options(own: &Pane, set: &Pane) -> Vec<&'static str> {
    let setting = |pane: &Pane, feature| {
        pane.search.asked().any(|it| it == feature).then(|| pane.setting(feature, &Default::default()))
    };
    let features = Family::Search.features().into_iter();
    features.filter(|&it| setting(own, it) != setting(set, it)).map(|it| it.name()).collect()
}

/// What the student has done that would make it another problem.
fn shortcuts(task: &Task, Scenario { grid, settings: set }: &Scenario, own: &Scenario) -> Vec<String> {
    let (map_changes, own, side) = (map_changes(task, grid, &own.grid), &own.settings, task.pane());
    let (pane, allowed) = (side.pane(own), allowed_pane(task, side.pane(set), side.pane(own)));
    let options = changed_options(pane, &allowed).join(", ");
    let changes = [
        (set.start != own.start, "moved the start"),
        (set.goal != own.goal, "moved the goal"),
        (set.watch != own.watch, "changed the watchers"),
        (set.movement != own.movement, "changed how the unit moves"),
        (set.route != own.route, "changed the route's waypoints, goals or options"),
        (set.terrain.chosen() != own.terrain.chosen(), "changed the terrain's profile"),
        (pane.method != allowed.method, "switched the algorithm"),
        (pane.search != allowed.search, &format!("changed the search's options ({options})")),
        (pane.picks != allowed.picks, "broken ties by hand"),
        (pane.genetic.seed != allowed.genetic.seed, "changed the seed"),
    ];
    map_changes.into_iter().chain(changes.into_iter().filter(|it| it.0).map(|it| it.1.into())).collect()
}

/// The problem as it was set, with the student's own work on it kept. It fails if their other pane cannot run on it.
pub fn restored(task: &Task, set: &Scenario, own: &Scenario) -> Result<Scenario> {
    let (side, mut grid) = (task.pane(), set.grid.clone());
    let mut settings = set.settings.clone().left(own.settings.left.clone()).right(own.settings.right.clone());
    *side.of(&mut settings.left, &mut settings.right) =
        allowed_pane(task, side.pane(&set.settings), side.pane(&own.settings));
    if matches!(task, Task::Walls(_)) && grid.bounds() == own.grid.bounds() {
        let Settings { start, goal, route, .. } = &settings;
        let spared = [&[*start, *goal][..], &route.waypoints, &route.goals].concat();
        for cell in walls_only_on(&own.grid, &set.grid).filter(|cell| !spared.contains(cell)) {
            grid.edit(&Patch::wall(cell, true))?;
        }
    }
    Scenario::new(grid, settings)
}

pub(super) fn report_at(stage: &mut Stage, pane: PaneSide, step: u32) -> Result<Report> {
    Ok(stage.frame(pane.into(), step, &Focus::default())?.report)
}

const NO_ROUTE: &str = "No route reaches the goal.";

/// Plays the run only as far as the budget goes, since a large population takes long to finish.
fn judge_evaluations(&Challenge { pane, most }: &Challenge, stage: &mut Stage) -> Result<Judgement> {
    let mut generation = 0;
    loop {
        let Report { detail, status, .. } = report_at(stage, pane, generation)?;
        let Detail::Genetic(detail) = detail else { return Ok(judged(false, NO_ROUTE)) };
        let Some(spent) = detail.history.last().map(|stats| stats.evaluations) else {
            return Ok(judged(false, NO_ROUTE));
        };
        let evaluations = |many| count(many, "evaluation");
        return Ok(match detail.first_arrival.filter(|it| it.evaluations <= most.into()) {
            Some(arrival) => {
                let (generation, spent) =
                    (number(arrival.generation.into()), evaluations(arrival.evaluations));
                judged(true, format!("A route arrives in generation {generation}, after {spent}."))
            }
            _ if spent > most.into() && generation == 0 => {
                judged(false, format!("Generation 0 alone takes {}.", evaluations(spent)))
            }
            _ if spent > most.into() => {
                judged(false, format!("No route has arrived within {}.", evaluations(most.into())))
            }
            _ if status != Status::Running => {
                judged(false, format!("The run ends with no arrival, after {}.", evaluations(spent)))
            }
            _ => {
                generation = 2 * generation + 1;
                continue;
            }
        });
    }
}

fn judge_generations(&Challenge { pane, most }: &Challenge, stage: &mut Stage) -> Result<Judgement> {
    let Report { detail, step, .. } = report_at(stage, pane, most)?;
    let arrival = if let Detail::Genetic(detail) = detail { detail.first_arrival } else { None };
    Ok(match arrival {
        Some(arrival) => {
            judged(true, format!("A route arrives in generation {}.", number(arrival.generation.into())))
        }
        None => judged(false, format!("No route has arrived by generation {}.", number(step.into()))),
    })
}

fn judge_walls(
    &WallChallenge { most, excess, .. }: &WallChallenge,
    drawn: usize,
    cost: f64,
    best: f64,
) -> Judgement {
    let surplus = drawn.saturating_sub(most as usize);
    let too_many =
        if surplus > 0 { format!(", which is {} too many", number(surplus as f64)) } else { String::new() };
    let is_over = cost - best >= 1e-9 * best.max(1.0);
    let gap = if is_over { format!("+{}", percent((cost / best - 1.0).max(0.001))) } else { "0%".into() };
    let (walls, [own, least]) = (count(drawn, "wall"), [cost, best].map(number));
    let text = format!("{walls} drawn{too_many}. The route costs {own} and the optimum {least}: {gap}.");
    judged(surplus == 0 && is_over && cost >= best * (1.0 + excess) - 1e-9, text)
}

/// It fails if the task is no challenge, or the student's run cannot be played.
pub fn judge(task: &Task, set: &Scenario, own: &Scenario) -> Result<Judgement> {
    let changes = shortcuts(task, set, own);
    if !changes.is_empty() {
        let text = format!("You have {}, so this is another problem.", listed(&changes));
        return Ok(Judgement { met: false, text, strayed: true });
    }
    let stage = &mut Stage::new(own.clone());
    match task {
        Task::Evaluations(terms) => return judge_evaluations(terms, stage),
        Task::Generations(terms) => return judge_generations(terms, stage),
        Task::Formula(terms) if terms.pane.pane(&own.settings).search.formula.is_none() => {
            return Ok(judged(false, "There is no formula yet."));
        }
        _ => {}
    }
    let Report { detail, step, status, .. } = report_at(stage, task.pane(), END)?;
    let Detail::Search(detail) = detail else {
        return Err(Error::unsupported("its challenge needs a search"));
    };
    let Some(cost) = detail.cost.filter(|_| status == Status::Found && detail.nearest.is_none()) else {
        return Ok(judged(false, if status == Status::GaveUp { "The search gives up." } else { NO_ROUTE }));
    };
    let expanded = format!("{} expanded", count(step, "cell"));
    Ok(match (task, detail.admissibility.map_or(0, |it| it.overestimates)) {
        (Task::Walls(terms), _) => judge_walls(
            terms,
            walls_only_on(&own.grid, &set.grid).count(),
            cost,
            detail.optimal.unwrap_or(cost),
        ),
        (Task::Formula(terms), 0) => {
            judged(step <= terms.most, format!("The formula is admissible, with {expanded}."))
        }
        (Task::Formula(_), cells) => judged(
            false,
            format!(
                "The formula is not admissible: it overestimates at {}. {expanded}.",
                count(cells, "cell")
            ),
        ),
        _ => return Err(Error::invalid("this task is no challenge")),
    })
}
