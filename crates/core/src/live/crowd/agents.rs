//! The state of each unit. A [`Unit`] is the caller's handle to an `Agent`.

use serde::{Deserialize, Serialize};

use super::flight::FleeFields;
use super::goals::Goal;
use super::guides::{Guide, Path};
use super::jams::Progress;
use super::maps::UnitMap;
use super::shared_fields::SharedFields;
use super::track::{EPSILON, Track, footprint};
use super::{Flight, Pursuit, Subject, Target, Unit, UnitState};
use crate::live::Reach;
use crate::{Cell, Graph, Rect};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    Gone,
    Stay,
    Hold,
    Go(Target, Reach),
    /// The stop that it is heading for comes first.
    Patrol(Vec<Cell>),
    Steer(Cell),
    Flee(Vec<Subject>, Box<Flight>),
    /// Those with the same number are a squad.
    Chase(Subject, Box<Pursuit>, u64),
}

/// How soon a unit is to plan again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Due {
    #[default]
    No,
    /// Its plan still works, but an edit may have made a better one.
    Later,
    Now,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Agent {
    pub unit: Unit,
    pub speed: f64,
    pub team: u8,
    pub size: i32,
    /// The index of its [`Class`](super::maps::Class), and of the map that it plans on.
    pub class: usize,
    pub track: Track,
    /// The ticks since it last moved.
    pub still_for: u32,
    /// Whether any order has named it, so that removing any other unit need not look through the orders.
    pub is_subject: bool,
    pub task: Task,
    pub state: UnitState,
    pub plan: Plan,
}

/// How a unit is carrying out its order. A new order starts it afresh.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Plan {
    pub goal: Goal,
    pub guide: Guide,
    pub due: Due,
    pub planned_at: u64,
    /// Where the target of a chase was then.
    pub planned_for: Option<Cell>,
    /// A way round other units or out of a wall, which overrides the guide; and the tick from which it may seek another.
    pub detour: Path,
    pub detour_at: u64,
    /// The cell that it will end on. No two units have the same.
    pub assigned: Option<Cell>,
    /// Whether it has come to rest there, after which it moves only if it is pushed; and who did that.
    pub is_settled: bool,
    pub pushed_by: Option<usize>,
    /// Whether the game has been told so.
    pub has_arrived: bool,
    /// Whether it flees, and is as well placed as those ahead of it allow.
    pub rests: bool,
    /// The ticks since it was at its goal, and how far it then had to go. The longest wait chooses first, and of equals
    /// the shortest way.
    pub waited: u32,
    pub initial_distance: f64,
    /// Where a joint plan has it go in this move.
    pub planned_move: Option<Cell>,
    pub progress: Progress,
}

impl Agent {
    pub fn cell(&self) -> Cell {
        self.track.cell
    }

    pub fn footprint(&self) -> Rect {
        footprint(self.track.cell, self.size)
    }

    pub fn restart(&mut self) {
        let is_idle = matches!(self.task, Task::Stay | Task::Hold);
        self.state = if is_idle { UnitState::Idle } else { UnitState::Moving };
        self.plan = Plan { due: Due::Now, planned_at: self.plan.planned_at, ..Plan::default() };
    }

    /// Whether it can begin a move in this tick.
    pub fn is_ready(&self) -> bool {
        self.speed > 0.0 && self.track.end() < 1.0 - EPSILON
    }

    pub fn is_on_assigned_cell(&self) -> bool {
        self.plan.assigned == Some(self.cell())
    }

    /// The target of an order that has one, and how near to it counts.
    pub fn target(&self) -> Option<(Target, Reach)> {
        match &self.task {
            Task::Go(target, reach) => Some((*target, *reach)),
            Task::Patrol(stops) => Some((Target::Cell(stops[0]), Reach::default())),
            Task::Chase(target, pursuit, _) => {
                Some(((*target).into(), Reach::default().within(pursuit.radius.unwrap_or_default())))
            }
            _ => None,
        }
    }

    /// What it flees or chases, and so never pushes.
    pub fn subjects(&self) -> &[Subject] {
        match &self.task {
            Task::Flee(threats, _) => threats,
            Task::Chase(target, ..) => std::slice::from_ref(target),
            _ => &[],
        }
    }
}

/// The agents by slot, with all that their preferences are read from.
#[derive(Clone, Debug, Default)]
pub(super) struct Agents {
    pub all: Vec<Agent>,
    /// One for each class.
    pub maps: Vec<UnitMap>,
    pub fields: SharedFields,
    pub flee_fields: FleeFields,
}

impl Agents {
    pub fn get(&self, unit: Unit) -> Option<&Agent> {
        self.all.get(unit.slot()).filter(|agent| agent.unit == unit && agent.task != Task::Gone)
    }

    pub fn slots(&self) -> Vec<usize> {
        (0..self.all.len()).filter(|&slot| self.all[slot].task != Task::Gone).collect()
    }

    pub fn graph(&self, slot: usize) -> &Graph {
        self.maps[self.all[slot].class].world.graph()
    }

    /// The cells of a target, unless it is a unit that has been removed.
    pub fn locate(&self, target: Target) -> Option<Rect> {
        match target {
            Target::Cell(cell) => Some(Rect::of(cell)),
            Target::Area(area) => Some(area),
            Target::Unit(unit) => self.get(unit).map(Agent::footprint),
        }
    }

    /// Whether nothing moves it. One that holds does step out of a wall.
    pub fn is_fixed(&self, slot: usize) -> bool {
        let agent = &self.all[slot];
        agent.speed == 0.0 || agent.task == Task::Hold && agent.plan.detour.is_empty()
    }

    /// Whether one unit may ever push another.
    pub fn yields_to(&self, slot: usize, pusher: usize) -> bool {
        let (agent, pusher) = (&self.all[slot], &self.all[pusher]);
        agent.team == pusher.team
            && !self.is_fixed(slot)
            && !pusher.subjects().contains(&Subject::Unit(agent.unit))
    }
}
