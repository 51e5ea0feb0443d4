//! A crowd's whole story, from a list of errands.

use super::{Playback, UnitState};
use crate::behaviours::{Behaviour, Command, Tactics};
use crate::capability::Feature;
use crate::{Cell, Graph, Result};

/// How long it may go on after its last errand or door.
const MOST_TICKS_AFTER: u32 = 2000;
/// The same if anyone has been sent on patrol, which has no end.
const PATROL_TICKS: u32 = 300;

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
    /// The crowd that plays it. Taking that back to an earlier tick changes nothing of the record.
    pub playback: Playback,
    /// One that is cut off may still be going as near as it can.
    is_anyone_walking: bool,
    /// What has happened so far.
    pub record: Marched,
}

impl March {
    /// Puts the agents on the map.
    ///
    /// It fails on an option out of range, on agents that cannot stand where they are or share a cell, and on a map
    /// that crowds do not support.
    pub fn new(graph: &Graph, tactics: &Tactics) -> Result<Self> {
        let mut ignored = tactics.ignored_by(Behaviour::Crowd);
        // A crowd's doors are kept with a chase's options.
        let usual = Tactics::default().chase;
        let rules = tactics.chase.clone().rival(None).solid(false).lookout(usual.lookout);
        let rules = rules.wall_changes(Vec::new()).ground_changes(Vec::new());
        ignored.retain(|&feature| feature != Feature::Chase || rules != usual);
        let paths = tactics.agents.iter().map(|&cell| vec![cell]).collect();
        let record = Marched { ticks: 0, paths, states: Vec::new(), ignored };
        let mut march =
            Self { playback: Playback::new(graph, None, tactics)?, is_anyone_walking: false, record };
        march.note_states().map(|()| march)
    }

    fn note_states(&mut self) -> Result<()> {
        let units = self.playback.units().iter().flatten();
        self.record.states = units.map(|&unit| self.playback.crowd().state(unit)).collect::<Result<_>>()?;
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        let Tactics { chase, crowd, .. } = self.playback.tactics();
        let changes =
            [chase.wall_changes.last().map(|it| it.tick), chase.ground_changes.last().map(|it| it.tick)];
        // One tick more, for a unit that a door has shut on or set free.
        let changes = changes.map(|tick| tick.map(|tick| tick.min(10_000) + 1));
        let last =
            changes.into_iter().chain([crowd.errands.last().map(|it| it.tick)]).flatten().max().unwrap_or(0);
        let is_busy = self.record.states.contains(&UnitState::Moving) || self.is_anyone_walking;
        let patrols = crowd.errands.iter().any(|errand| errand.command == Command::Patrol);
        self.record.ticks
            >= last
                + if !is_busy {
                    0
                } else if patrols {
                    PATROL_TICKS
                } else {
                    MOST_TICKS_AFTER
                }
    }

    /// Plays one tick. It fails if a change that is due cannot be made to the map, or an errand makes no sense.
    pub fn tick(&mut self) -> Result<()> {
        self.playback.seek(self.record.ticks)?;
        self.playback.play()?;
        self.record.ticks += 1;
        self.is_anyone_walking = self.playback.crowd().is_anyone_walking();
        self.record.paths.iter_mut().zip(self.playback.cells()).for_each(|(path, cell)| path.push(cell));
        self.note_states()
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
