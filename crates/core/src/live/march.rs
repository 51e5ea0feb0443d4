//! A crowd's whole story, from a list of errands.

use super::{Crowd, Unit, UnitOptions, UnitState, World};
use crate::behaviours::{Behaviour, Tactics, Timeline};
use crate::capability::Feature;
use crate::{Cell, Error, Graph, Result};

/// How long it may go on after its last errand or door.
const MOST_TICKS_AFTER: u32 = 2000;

report! {
    /// How a crowd's move orders went.
    pub struct Marched {
        /// The ticks played: until no unit was on its way, and nothing was still to come.
        pub ticks: u32,
        /// Each unit's cell at the beginning, and after every tick.
        pub paths: Vec<Vec<Cell>>,
        /// How each stood at the end.
        pub states: Vec<UnitState>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

/// A crowd that carries out a scenario's move orders, a tick at a time.
pub struct March {
    world: World,
    crowd: Crowd,
    units: Vec<Unit>,
    timeline: Timeline,
    tactics: Tactics,
    /// What has happened so far.
    pub record: Marched,
}

impl March {
    /// Puts the agents on the map.
    ///
    /// It fails on an option out of range, on agents that cannot stand where they are or share a cell, and on a map
    /// that crowds do not support.
    pub fn new(graph: &Graph, tactics: &Tactics) -> Result<Self> {
        tactics.validate()?;
        let (mut world, mut timeline) = (World::new(graph.clone()), Timeline::new(graph));
        timeline.wind(&mut world, &tactics.chase, 0)?;
        let mut crowd = world.crowd()?;
        tactics.check_agents(world.graph())?;
        let add = |&cell| crowd.add(&world, cell, UnitOptions::default());
        let units = tactics.agents.iter().map(add).collect::<Result<_>>()?;
        let mut ignored = tactics.ignored_by(Behaviour::Crowd);
        // A crowd's doors are kept with a chase's options.
        let usual = Tactics::default().chase;
        let rules = tactics.chase.clone().rival(None).lookout(usual.lookout);
        let rules = rules.wall_changes(Vec::new()).ground_changes(Vec::new());
        ignored.retain(|&feature| feature != Feature::Chase || rules != usual);
        let paths = tactics.agents.iter().map(|&cell| vec![cell]).collect();
        let record = Marched { ticks: 0, paths, states: Vec::new(), ignored };
        let mut march = Self { world, crowd, units, timeline, tactics: tactics.clone(), record };
        march.give_orders().map(|()| march)
    }

    fn give_orders(&mut self) -> Result<()> {
        for errand in self.tactics.crowd.errands.iter().filter(|errand| errand.tick == self.record.ticks) {
            for &place in &errand.units {
                let last = self.units.len() - 1;
                let unknown =
                    || Error::invalid(format!("an errand names unit {place}, but they are 0 to {last}"));
                self.crowd.go_to(*self.units.get(place as usize).ok_or_else(unknown)?, errand.to)?;
            }
        }
        self.record.states = self.units.iter().map(|&unit| self.crowd.state(unit)).collect::<Result<_>>()?;
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        let Tactics { chase, crowd, .. } = &self.tactics;
        let changes =
            [chase.wall_changes.last().map(|it| it.tick), chase.ground_changes.last().map(|it| it.tick)];
        // One tick more, for a unit that a door has shut on or set free.
        let changes = changes.map(|tick| tick.map(|tick| tick.min(10_000) + 1));
        let last =
            changes.into_iter().chain([crowd.errands.last().map(|it| it.tick)]).flatten().max().unwrap_or(0);
        let is_busy = self.record.states.contains(&UnitState::Moving);
        self.record.ticks >= last + if is_busy { MOST_TICKS_AFTER } else { 0 }
    }

    /// Plays one tick. It fails if a change that is due cannot be made to the map.
    pub fn tick(&mut self) -> Result<()> {
        self.crowd.step(&self.world)?;
        self.record.ticks += 1;
        for (path, &unit) in self.record.paths.iter_mut().zip(&self.units) {
            path.push(self.crowd.cell(unit)?);
        }
        self.timeline.wind(&mut self.world, &self.tactics.chase, self.record.ticks)?;
        self.give_orders()
    }
}

/// Plays a crowd's move orders to their end. The agents are its units, and `graph` is the map once every door has moved. It
/// fails as [`March::new`] and [`March::tick`] do.
pub fn march(graph: &Graph, tactics: &Tactics) -> Result<Marched> {
    let mut march = March::new(graph, tactics)?;
    while !march.is_over() {
        march.tick()?;
    }
    Ok(march.record)
}
