//! The state of each unit, and its preferences as PIBT asks for them. A [`Unit`] is the caller's handle to an `Agent`.

use super::flee_fields::FleeFields;
use super::goal_fields::GoalFields;
use super::jams::Progress;
use super::pibt::Preferences;
use super::squads::Squads;
use super::{Subject, Unit, UnitState};
use crate::live::World;
use crate::map::direction_between;
use crate::search::DistanceField;
use crate::{Cell, GraphView};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    Gone,
    Stay,
    Go(Cell),
    /// These two hold an index into the flee fields, and into the squads.
    Flee(usize),
    Chase(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Agent {
    pub unit: Unit,
    pub task: Task,
    pub state: UnitState,
    pub speed: f64,
    /// The moves that it has saved up.
    pub moves: f64,
    /// The cell that it will end on, once that is settled. No two units have the same.
    pub assigned: Option<Cell>,
    /// The ticks since it was at its goal, and how far it then had to go. The longest wait chooses first, and of equals the
    /// shortest way.
    pub waited: u32,
    pub initial_distance: f64,
    /// Whether it flees or chases, and is as well placed as those of its kind ahead of it allow.
    pub rests: bool,
    /// Where a joint plan has it go in this move.
    pub planned_move: Option<(Cell, Cell)>,
    pub progress: Progress,
    /// Where its goal field was last found.
    goal_field: usize,
}

impl Agent {
    pub fn new(unit: Unit, speed: f64) -> Self {
        Self {
            unit,
            task: Task::Stay,
            state: UnitState::Idle,
            speed,
            moves: 0.0,
            assigned: None,
            waited: 0,
            initial_distance: 0.0,
            rests: false,
            planned_move: None,
            progress: Progress::default(),
            goal_field: 0,
        }
    }

    pub fn reset(&mut self) {
        let state = if self.task == Task::Stay { UnitState::Idle } else { UnitState::Moving };
        *self = Self { task: self.task, state, moves: self.moves, ..Self::new(self.unit, self.speed) };
    }

    /// The cell that it is heading for, if it is heading for one.
    pub fn destination(&self) -> Option<Cell> {
        self.assigned.or(if let Task::Go(goal) = self.task { Some(goal) } else { None })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Agents {
    pub all: Vec<Agent>,
    pub goal_fields: GoalFields,
    pub flee_fields: FleeFields,
    pub squads: Squads,
}

impl Agents {
    pub fn on<'a>(&'a mut self, world: &'a World) -> AgentPreferences<'a> {
        AgentPreferences { agents: self, world }
    }
}

pub(super) struct AgentPreferences<'a> {
    pub agents: &'a mut Agents,
    world: &'a World,
}

impl AgentPreferences<'_> {
    /// `cell` is where the field is first wanted, should it have to be begun.
    fn field(&mut self, unit: usize, cell: Cell) -> Option<&mut DistanceField> {
        let Agents { all, goal_fields, flee_fields, squads } = &mut *self.agents;
        let agent = &mut all[unit];
        match agent.task {
            Task::Flee(flee_field) => flee_fields.field(flee_field, self.world, cell),
            Task::Chase(squad) => squads.field(squad, unit, self.world),
            _ => agent
                .destination()
                .map(|goal| goal_fields.towards(self.world, goal, cell, &mut agent.goal_field)),
        }
    }

    /// The neighbour that brings a unit nearest, if any brings it nearer.
    pub fn best_step(&mut self, unit: usize, from: Cell) -> Option<Cell> {
        let (own, mut best) = (self.distance(unit, from), (f64::INFINITY, None));
        for cell in self.world.graph().neighbours(from) {
            let distance = self.distance(unit, cell);
            if distance < own {
                let sum = distance + self.move_cost(unit, from, direction_between(from, cell));
                best = if sum < best.0 { (sum, Some(cell)) } else { best };
            }
        }
        best.1
    }

    /// Whether one unit flees or chases the other, and so never pushes it.
    pub fn flees_or_chases(&self, unit: usize, other: usize) -> bool {
        let subject = Subject::Unit(self.agents.all[other].unit);
        match self.agents.all[unit].task {
            Task::Flee(flee_field) => self.agents.flee_fields.is_of(flee_field, subject),
            Task::Chase(squad) => self.agents.squads.target(squad) == subject,
            _ => false,
        }
    }
}

impl Preferences for AgentPreferences<'_> {
    fn distance(&mut self, unit: usize, cell: Cell) -> f64 {
        let (graph, agent) = (self.world.graph(), &self.agents.all[unit]);
        match (agent.planned_move, agent.destination()) {
            (Some((_, to)), _) if cell == to => 0.0,
            (Some((from, _)), _) if cell == from => 1.0,
            (Some(_), _) => 2.0,
            _ if !graph.is_passable(cell) => f64::INFINITY,
            (_, Some(goal)) if goal == cell => 0.0,
            _ => self.field(unit, cell).map_or(0.0, |field| field.at(graph, cell)),
        }
    }

    fn move_cost(&mut self, unit: usize, from: Cell, direction: u8) -> f64 {
        let graph = self.world.graph();
        match self.agents.all[unit].task {
            _ if self.agents.all[unit].planned_move.is_some() => 0.0,
            Task::Flee(_) | Task::Chase(_) => {
                self.field(unit, from).map_or(0.0, |field| field.move_cost(graph, from, direction))
            }
            _ => {
                let index = graph.grid().index(from);
                GraphView::from(graph).move_cost(index, graph.neighbour(index, direction), direction)
            }
        }
    }

    fn may_push(&self, first: usize, unit: usize) -> bool {
        let (pusher, pushed) = (&self.agents.all[first], &self.agents.all[unit]);
        let is_passive = pusher.state == UnitState::Jammed && pusher.planned_move.is_none();
        !(is_passive || self.flees_or_chases(first, unit) || pushed.rests && pushed.task == pusher.task)
    }

    fn can_swap(&self, unit: usize) -> bool {
        let agent = &self.agents.all[unit];
        agent.planned_move.is_none()
            && agent.speed > 0.0
            && agent.state != UnitState::Jammed
            && agent.destination().is_some()
    }
}
