//! A chase or a crowd as a game would run it: a first map, some units, and what happens before each tick.

use std::collections::BTreeMap;

use trilha_core::live::march;
use trilha_core::map::{Patch, direction_between};
use trilha_core::tactics::{
    AgentOptions, Behaviour, Command, Editable, Errand, MapLayer, Order, Tactics, Timeline,
};
use trilha_core::{Cell, Grid, Rect};
use trilha_playground::Scenario;

use super::{Job, Task};

/// What an order is about.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Cell(Cell),
    Area(Rect),
    /// Its place among the agents.
    Unit(u32),
}

/// One call that a game makes between two ticks.
pub(super) enum Call {
    SetWall(Cell, bool),
    SetCost(Cell, f64),
    SetEdge {
        from: Cell,
        to: Cell,
        open: bool,
    },
    SteerEvader(Cell),
    SendEvader(Cell),
    /// To the agents at these places.
    Order(Vec<u32>, Instruction),
}

pub(super) enum Instruction {
    Go { to: Aim, within: f64, sight: bool },
    Patrol(Vec<Cell>),
    Hold,
    Stop,
    Flee { from: Aim, safe_distance: f64 },
    Chase { target: Aim, radius: Option<f64> },
}

pub(super) enum Cast {
    Chase { pursuers: Vec<Cell>, pursuer_speed: f64, evader: Cell, evader_speed: f64 },
    Crowd(Vec<(Cell, AgentOptions)>),
}

pub(super) struct Game {
    /// The map before the first tick.
    pub grid: Grid,
    pub cast: Cast,
    /// What is called once so many ticks have been played.
    pub calls: BTreeMap<u32, Vec<Call>>,
    /// How many ticks are played, unless a chase ends sooner.
    pub ticks: u32,
}

/// How the open view is written.
pub(super) enum Form {
    Loop(Box<Game>),
    /// One call for each result, after any comment on why there is no loop.
    Calls(Option<String>),
}

/// A map that notes the calls that would make its edits.
struct Recorder {
    grid: Grid,
    calls: Vec<Call>,
}

impl Editable for Recorder {
    fn cells(&self) -> &Grid {
        &self.grid
    }

    fn edit(&mut self, patch: &Patch) -> trilha_core::Result<()> {
        let read = |grid: &Grid, cell| (grid.is_wall(cell), grid.cost(cell), grid.edges_at(cell));
        let before = Vec::from_iter(patch.area.cells().map(|cell| (cell, read(&self.grid, cell))));
        self.grid.edit(patch)?;
        for (cell, was) in before {
            let (wall, cost, edges) = read(&self.grid, cell);
            self.calls.extend((wall != was.0).then_some(Call::SetWall(cell, wall)));
            self.calls.extend((cost != was.1).then_some(Call::SetCost(cell, cost)));
            for to in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y)) {
                let side = 1 << direction_between(cell, to);
                if (edges ^ was.2) & side != 0 && self.grid.bounds().contains(to) {
                    self.calls.push(Call::SetEdge { from: cell, to, open: edges & side == 0 });
                }
            }
        }
        Ok(())
    }
}

fn evader_call(order: &Order, grid: &Grid) -> Call {
    let Rect { width, height, .. } = grid.bounds();
    let to = Cell::new(order.to.x.clamp(0, width - 1), order.to.y.clamp(0, height - 1));
    order.heading.map_or(Call::SendEvader(to), Call::SteerEvader)
}

fn errand_call(errand: &Errand) -> Option<Call> {
    let &Errand { to, target, corner, within, sight, .. } = errand;
    let aim = target.map_or(Aim::Cell(to), Aim::Unit);
    let instruction = match errand.command {
        Command::Go => {
            let area = corner.filter(|_| target.is_none()).map(|it| Rect::of(to).union(Rect::of(it)));
            Instruction::Go { to: area.map_or(aim, Aim::Area), within, sight }
        }
        Command::Patrol => Instruction::Patrol([&[to], errand.via.as_slice()].concat()),
        Command::Hold => Instruction::Hold,
        Command::Stop => Instruction::Stop,
        Command::Flee => {
            Instruction::Flee { from: aim, safe_distance: if within > 0.0 { within } else { 5.0 } }
        }
        Command::Chase => Instruction::Chase { target: aim, radius: (within >= 1.0).then_some(within) },
    };
    let units = Vec::from_iter(errand.units.iter().copied().filter(|&unit| Some(unit) != target));
    (!units.is_empty()).then_some(Call::Order(units, instruction))
}

/// Whether any two units of this size would overlap.
fn overlap(cells: &[Cell], size: u8) -> bool {
    let meet = |a: &Cell, b: &Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) < size.into();
    cells.iter().enumerate().any(|(place, a)| cells[..place].iter().any(|b| meet(a, b)))
}

impl Game {
    /// It fails with the reason why no loop plays the same.
    fn new(scenario: &Scenario, behaviour: Behaviour, tactics: &Tactics) -> Result<Self, String> {
        let (Tactics { agents, chase, crowd, .. }, graph) = (tactics, scenario.graph());
        let refused = |error: trilha_core::Error| error.to_string();
        if chase.changes(MapLayer::Levels).iter().any(|&(tick, ..)| tick > 0) {
            return Err("the heights change while it plays, which the package has no call for".into());
        }
        let mut recorder = Recorder { grid: scenario.grid.clone(), calls: Vec::new() };
        let mut timeline = Timeline::new(&graph);
        timeline.wind(&mut recorder, chase, 0).map_err(refused)?;
        recorder.calls.clear();
        let (grid, mut calls) = (recorder.grid.clone(), BTreeMap::<u32, Vec<Call>>::new());
        let walls = chase.wall_changes.iter().map(|it| it.tick);
        for tick in walls.chain(chase.ground_changes.iter().map(|it| it.tick)) {
            calls.entry(tick).or_default();
        }
        for (&tick, calls) in &mut calls {
            timeline.wind(&mut recorder, chase, tick).map_err(refused)?;
            calls.append(&mut recorder.calls);
        }
        let (cast, ticks) = if behaviour == Behaviour::Chase {
            let evader = scenario.settings.goal;
            if agents.is_empty() {
                return Err("there are no agents".into());
            }
            if overlap(&[agents.as_slice(), &[evader]].concat(), scenario.settings.movement.size) {
                return Err("some units set off from the same cell, and a crowd adds only one to each".into());
            }
            for order in &chase.orders {
                calls.entry(order.tick).or_default().push(evader_call(order, &grid));
            }
            let (pursuer_speed, evader_speed) = (chase.pursuer_speed, chase.evader_speed);
            (Cast::Chase { pursuers: agents.clone(), pursuer_speed, evader, evader_speed }, chase.ticks)
        } else {
            for errand in &crowd.errands {
                calls.entry(errand.tick).or_default().extend(errand_call(errand));
            }
            let options = crowd.units.iter().copied().chain(std::iter::repeat(AgentOptions::default()));
            let units = agents.iter().copied().zip(options).collect();
            (Cast::Crowd(units), march(&graph, tactics).map_err(refused)?.ticks)
        };
        calls.retain(|_, calls| !calls.is_empty());
        Ok(Self { grid, cast, calls, ticks })
    }
}

impl Form {
    pub fn of(scenario: &Scenario, jobs: &[Job]) -> Self {
        match &jobs[0].task {
            Task::Tactic(behaviour @ (Behaviour::Chase | Behaviour::Crowd), tactics)
                if scenario.grid.named().is_none() =>
            {
                match Game::new(scenario, *behaviour, tactics) {
                    Ok(game) => Self::Loop(game.into()),
                    Err(reason) => Self::Calls(Some(format!("// One call, and no game loop: {reason}."))),
                }
            }
            _ => Self::Calls(None),
        }
    }

    /// The map that the program begins with.
    pub fn grid<'a>(&'a self, scenario: &'a Scenario) -> &'a Grid {
        match self {
            Self::Loop(game) => &game.grid,
            Self::Calls(_) => &scenario.grid,
        }
    }
}

/// The name and the saved settings of each pane's chase, without those that the loop itself spells out.
pub(super) fn chases(jobs: &[Job]) -> impl Iterator<Item = (&'static str, Tactics)> {
    jobs.iter().filter_map(|job| {
        let Task::Tactic(Behaviour::Chase, saved) = &job.task else { return None };
        let usual = Tactics::default().behaviour(Behaviour::Chase).weights(saved.weights);
        let (own, rules) = (&saved.chase, usual.chase.clone());
        let rules = rules.strategy(own.strategy).evader(own.evader).radius(own.radius).lookout(own.lookout);
        Some((job.name, usual.chase(rules)))
    })
}

/// Agents are numbered from 1, as on the page.
pub(super) fn unit_name(place: u32) -> String {
    format!("unit{}", place + 1)
}

pub(super) fn joined(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

pub(super) fn indented(lines: impl IntoIterator<Item = String>, by: &str) -> Vec<String> {
    lines.into_iter().map(|line| if line.is_empty() { line } else { format!("{by}{line}") }).collect()
}
