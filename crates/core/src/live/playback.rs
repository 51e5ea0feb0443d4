//! A crowd that plays a scenario's orders and timed edits, and can go to any tick of it.

use super::crowd::Saved;
use super::{Crowd, Events, Flight, Kind, Pursuit, Reach, Subject, Target, Unit, UnitOptions, World};
use crate::behaviours::{Command, Errand, Planner, Tactics, Timeline};
use crate::checkpoints::Checkpoints;
use crate::{Cell, Error, Graph, Rect, Result};

/// A tick, with the crowd and the agents' units as they were after it.
type Checkpoint = (u32, Saved, Vec<Option<Unit>>);

/// The engine of a [`Chase`](crate::tactics::Chase) and of a [`March`](super::March). It makes only the calls that a game
/// would.
pub struct Playback {
    world: World,
    crowd: Crowd,
    /// One for each agent. In a chase, one that starts on a cell which is taken joins once that is free.
    units: Vec<Option<Unit>>,
    evader: Option<Unit>,
    tactics: Tactics,
    timeline: Timeline,
    tick: u32,
    /// The last tick that has ever been played.
    latest: u32,
    checkpoints: Checkpoints<Checkpoint>,
}

impl Playback {
    /// It is a chase if there is an evader. `graph` is the map once every timed change has been made.
    pub(super) fn new(graph: &Graph, evader: Option<Cell>, tactics: &Tactics) -> Result<Self> {
        tactics.validate()?;
        let (mut world, mut timeline) = (World::new(graph.clone()), Timeline::new(graph));
        timeline.wind(&mut world, &tactics.chase, 0)?;
        let (mut crowd, mut units) = (world.crowd()?, Vec::new());
        let Tactics { agents, chase, .. } = tactics;
        if evader.is_some() || agents.is_empty() || tactics.crowd.units.is_empty() {
            tactics.check_agents(world.graph())?;
        }
        for (place, &cell) in agents.iter().enumerate() {
            let own = tactics.crowd.units.get(place).copied().unwrap_or_default();
            let kind = crowd.kind(Kind::default().flies(own.flies && evader.is_none()))?;
            let options = UnitOptions::default().speed(own.speed).team(own.team).size(own.size).kind(kind);
            let size = world.graph().movement().side();
            let block = |cell| Rect { width: size, height: size, ..Rect::of(cell) };
            units.push(match evader {
                Some(evader) if block(evader).meets(block(cell)) => None,
                Some(_) => crowd.add(&world, cell, UnitOptions::default().speed(chase.pursuer_speed)).ok(),
                None => Some(crowd.add(&world, cell, options).map_err(|error| in_agent(place, &error))?),
            });
        }
        evader.map_or(Ok(()), |cell| world.graph().check_passable("the target", cell))?;
        let options = UnitOptions::default().speed(chase.evader_speed).team(1);
        let evader = evader.map(|cell| crowd.add(&world, cell, options)).transpose()?;
        let checkpoints = Checkpoints::new((0, crowd.save(&world), Vec::new()));
        let tactics = tactics.clone();
        let mut playback =
            Self { world, crowd, units, evader, tactics, timeline, tick: 0, latest: 0, checkpoints };
        playback.give_orders()?;
        playback.checkpoints =
            Checkpoints::new((0, playback.crowd.save(&playback.world), playback.units.clone()));
        Ok(playback)
    }

    /// The map as of the present tick.
    pub fn graph(&self) -> &Graph {
        self.world.graph()
    }

    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// Each agent's unit, once it has joined.
    pub fn units(&self) -> &[Option<Unit>] {
        &self.units
    }

    pub fn evader(&self) -> Option<Unit> {
        self.evader
    }

    pub fn tactics(&self) -> &Tactics {
        &self.tactics
    }

    /// The ticks that have been played, as it now stands.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The cell of each agent.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let cell = |(unit, &start): (&Option<Unit>, &Cell)| {
            unit.and_then(|it| self.crowd.cell(it).ok()).unwrap_or(start)
        };
        self.units.iter().zip(&self.tactics.agents).map(cell)
    }

    /// The planner of the pursuers in the last tick, if any of them planned.
    pub fn planner(&self) -> Option<&Planner> {
        self.crowd.last_planner()
    }

    /// The same to step through, with its graph and the agent of each of its tasks.
    pub fn pursuit(&mut self) -> Option<(&mut Planner, &Graph, Vec<usize>)> {
        let (planner, graph, units) = self.crowd.last_pursuit()?;
        let agents =
            units.iter().filter_map(|&unit| self.units.iter().position(|&it| it == Some(unit))).collect();
        Some((planner, graph, agents))
    }

    /// Goes a tick nearer to one, or back to a checkpoint before it. It fails as [`Chase::tick`](crate::tactics::Chase::tick)
    /// does.
    pub fn approach(&mut self, tick: u32) -> Result<()> {
        if let Some((then, saved, units)) =
            self.checkpoints.shortcut(self.tick, tick).filter(|_| tick != self.tick)
        {
            self.timeline.wind(&mut self.world, &self.tactics.chase, *then)?;
            self.crowd.load(&self.world, saved.clone())?;
            (self.tick, self.units) = (*then, units.clone());
        }
        if self.tick < tick { self.play().map(drop) } else { Ok(()) }
    }

    pub(super) fn seek(&mut self, tick: u32) -> Result<()> {
        while self.tick != tick {
            self.approach(tick)?;
        }
        Ok(())
    }

    pub(super) fn play(&mut self) -> Result<Events> {
        let events = self.crowd.step(&self.world)?;
        self.tick += 1;
        self.timeline.wind(&mut self.world, &self.tactics.chase, self.tick)?;
        self.give_orders()?;
        if self.tick > self.latest {
            self.latest = self.tick;
            let checkpoint = || (self.tick, self.crowd.save(&self.world), self.units.clone());
            self.checkpoints.offer(self.tick, Saved::bytes(self.units.len() + 1), checkpoint);
        }
        Ok(events)
    }

    fn give_orders(&mut self) -> Result<()> {
        match self.evader {
            Some(evader) => self.order_chase(evader),
            None => {
                let due = self.tactics.crowd.errands.iter().filter(|errand| errand.tick == self.tick);
                due.into_iter().try_for_each(|errand| give(&mut self.crowd, &self.units, errand))
            }
        }
    }

    fn order_chase(&mut self, evader: Unit) -> Result<()> {
        let (crowd, world, tactics, mut is_new) = (&mut self.crowd, &self.world, &self.tactics, false);
        for (unit, &cell) in self.units.iter_mut().zip(&tactics.agents).filter(|it| it.0.is_none()) {
            *unit = crowd.add(world, cell, UnitOptions::default().speed(tactics.chase.pursuer_speed)).ok();
            is_new |= unit.is_some();
        }
        if is_new || self.tick == 0 {
            let pursuers = Vec::from_iter(self.units.iter().flatten().copied());
            crowd.chase(&pursuers, Subject::Unit(evader), Pursuit::from(tactics))?;
            if tactics.chase.orders.first().is_none_or(|order| order.tick > self.tick) {
                let flight = Flight::from(&tactics.clone().behaviour(crate::behaviours::Behaviour::Chase));
                crowd.evade(evader, &Vec::from_iter(pursuers.into_iter().map(Subject::Unit)), flight)?;
            }
        }
        for order in tactics.chase.orders.iter().filter(|order| order.tick == self.tick) {
            match order.heading {
                Some(step) => crowd.steer(evader, step),
                None => crowd.go_to(evader, super::reach::clamp(order.to, world.graph().grid().bounds())),
            }?;
        }
        Ok(())
    }
}

fn in_agent(place: usize, error: &Error) -> Error {
    Error::invalid(format!("agent {}: {error}", place + 1))
}

fn give(crowd: &mut Crowd, units: &[Option<Unit>], errand: &Errand) -> Result<()> {
    let Errand { to, corner, within, sight, .. } = *errand;
    let unit_of = |&place: &u32| {
        let unknown =
            || Error::invalid(format!("an errand names unit {place}, but they are 0 to {}", units.len() - 1));
        units.get(place as usize).copied().flatten().ok_or_else(unknown)
    };
    let subject = errand.target.as_ref().map(unit_of).transpose()?.map_or(Subject::Cell(to), Subject::Unit);
    let mut members = errand.units.iter().map(unit_of).collect::<Result<Vec<_>>>()?;
    members.retain(|&unit| subject != Subject::Unit(unit));
    let target = match (subject, corner) {
        (Subject::Cell(_), Some(corner)) => Target::Area(Rect::of(to).union(Rect::of(corner))),
        _ => subject.into(),
    };
    if errand.command == Command::Chase {
        return crowd.chase(&members, subject, Pursuit::default().radius((within >= 1.0).then_some(within)));
    }
    members.into_iter().try_for_each(|unit| match errand.command {
        Command::Patrol => crowd.patrol(unit, &[&[to], &errand.via[..]].concat()),
        Command::Hold => crowd.hold(unit),
        Command::Stop => crowd.stop(unit),
        Command::Flee => {
            crowd.flee(unit, &[subject], if within > 0.0 { within } else { Flight::default().safe_distance })
        }
        Command::Go | Command::Chase => {
            crowd.go_near(unit, target, Reach::default().within(within).sight(sight))
        }
    })
}
