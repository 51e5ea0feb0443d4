//! What each unit wants, as the board asks it.

use super::board::Wishes;
use super::fears::Fears;
use super::guides::Guides;
use super::jams::Patience;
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
    /// These two hold a place among the fears, and among the squads.
    Flee(usize),
    Chase(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Mind {
    pub unit: Unit,
    pub task: Task,
    pub state: UnitState,
    pub speed: f64,
    /// The moves that it has saved up.
    pub moves: f64,
    /// The cell that it will end on, once that is settled. No two units have the same.
    pub home: Option<Cell>,
    /// The ticks since it was content, and how far it then had to go. The longest wait chooses first, and of equals the
    /// shortest way.
    pub waited: u32,
    pub errand: f64,
    /// Whether it flees or chases, and is as well placed as those of its kind ahead of it allow.
    pub rests: bool,
    /// Where a rescue has it go in this move.
    pub cue: Option<(Cell, Cell)>,
    pub patience: Patience,
    /// Where its guide was last found.
    guide: usize,
}

impl Mind {
    pub fn new(unit: Unit, speed: f64) -> Self {
        Self {
            unit,
            task: Task::Stay,
            state: UnitState::Idle,
            speed,
            moves: 0.0,
            home: None,
            waited: 0,
            errand: 0.0,
            rests: false,
            cue: None,
            patience: Patience::default(),
            guide: 0,
        }
    }

    pub fn start_afresh(&mut self) {
        let state = if self.task == Task::Stay { UnitState::Idle } else { UnitState::Moving };
        *self = Self { task: self.task, state, moves: self.moves, ..Self::new(self.unit, self.speed) };
    }

    /// The cell that it is heading for, if it is heading for one.
    pub fn destination(&self) -> Option<Cell> {
        self.home.or(if let Task::Go(goal) = self.task { Some(goal) } else { None })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Minds {
    pub all: Vec<Mind>,
    pub guides: Guides,
    pub fears: Fears,
    pub squads: Squads,
}

impl Minds {
    pub fn on<'a>(&'a mut self, world: &'a World) -> Aims<'a> {
        Aims { minds: self, world }
    }
}

pub(super) struct Aims<'a> {
    pub minds: &'a mut Minds,
    world: &'a World,
}

impl Aims<'_> {
    /// `cell` is where the field is first wanted, should it have to be begun.
    fn field(&mut self, unit: usize, cell: Cell) -> Option<&mut DistanceField> {
        let Minds { all, guides, fears, squads } = &mut *self.minds;
        let mind = &mut all[unit];
        match mind.task {
            Task::Flee(fear) => fears.field(fear, self.world, cell),
            Task::Chase(squad) => squads.field(squad, unit, self.world),
            _ => mind.destination().map(|goal| guides.towards(self.world, goal, cell, &mut mind.guide)),
        }
    }

    /// The neighbour that brings a unit nearest, if any brings it nearer.
    pub fn best_step(&mut self, unit: usize, from: Cell) -> Option<Cell> {
        let (own, mut best) = (self.distance(unit, from), (f64::INFINITY, None));
        for cell in self.world.graph().neighbours(from) {
            let distance = self.distance(unit, cell);
            let sum = if distance < own {
                distance + self.price(unit, from, direction_between(from, cell))
            } else {
                f64::INFINITY
            };
            best = if sum < best.0 { (sum, Some(cell)) } else { best };
        }
        best.1
    }

    /// Whether one unit flees or chases the other, and so never pushes it.
    pub fn heeds(&self, unit: usize, other: usize) -> bool {
        let subject = Subject::Unit(self.minds.all[other].unit);
        match self.minds.all[unit].task {
            Task::Flee(fear) => self.minds.fears.is_of(fear, subject),
            Task::Chase(squad) => self.minds.squads.target(squad) == subject,
            _ => false,
        }
    }
}

impl Wishes for Aims<'_> {
    fn distance(&mut self, unit: usize, cell: Cell) -> f64 {
        let (graph, mind) = (self.world.graph(), &self.minds.all[unit]);
        match (mind.cue, mind.destination()) {
            (Some((from, to)), _) => {
                if cell == to {
                    0.0
                } else if cell == from {
                    1.0
                } else {
                    2.0
                }
            }
            _ if !graph.is_passable(cell) => f64::INFINITY,
            (_, Some(goal)) if goal == cell => 0.0,
            _ => self.field(unit, cell).map_or(0.0, |field| field.at(graph, cell)),
        }
    }

    fn price(&mut self, unit: usize, from: Cell, direction: u8) -> f64 {
        let graph = self.world.graph();
        match self.minds.all[unit].task {
            _ if self.minds.all[unit].cue.is_some() => 0.0,
            Task::Flee(_) | Task::Chase(_) => {
                self.field(unit, from).map_or(0.0, |field| field.price(graph, from, direction))
            }
            _ => {
                let index = graph.grid().index(from);
                GraphView::from(graph).move_cost(index, graph.neighbour(index, direction), direction)
            }
        }
    }

    fn may_push(&self, first: usize, unit: usize) -> bool {
        let (pusher, pushed) = (&self.minds.all[first], &self.minds.all[unit]);
        let is_passive = pusher.state == UnitState::Jammed && pusher.cue.is_none();
        !(is_passive || self.heeds(first, unit) || pushed.rests && pushed.task == pusher.task)
    }

    fn makes_way(&self, unit: usize) -> bool {
        let mind = &self.minds.all[unit];
        mind.cue.is_none()
            && mind.speed > 0.0
            && mind.state != UnitState::Jammed
            && mind.destination().is_some()
    }
}
