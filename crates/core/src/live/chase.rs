//! A whole chase, as a crowd plays it.

use super::Playback;
use crate::behaviours::{Behaviour, Tactics};
use crate::capability::Feature;
use crate::{Cell, Graph, Result};

report! {
    /// How a chase went.
    pub struct Chased {
        /// Whether the evader was caught: a pursuer stood beside it, with time to spare.
        pub captured: bool,
        /// The ticks played.
        pub ticks: u32,
        /// Each pursuer's cell at the beginning, and after every tick.
        pub paths: Vec<Vec<Cell>>,
        /// The evader's, likewise.
        pub evader: Vec<Cell>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

/// A chase in progress. Each tick the evader moves, and then the pursuers.
pub struct Chase {
    /// The crowd that plays it. Taking that back to an earlier tick changes nothing of the chase.
    pub playback: Playback,
    /// The chase so far.
    pub record: Chased,
}

impl Chase {
    /// Puts the agents and the evader on the map. It fails on an option out of range, or if one of them cannot stand on
    /// its cell.
    pub fn new(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Chase.metadata().check_map(graph)?;
        let record = Chased {
            captured: tactics.agents.contains(&evader),
            ticks: 0,
            paths: tactics.agents.iter().map(|&agent| vec![agent]).collect(),
            evader: vec![evader],
            ignored: tactics.ignored_by(Behaviour::Chase),
        };
        Ok(Self { playback: Playback::new(graph, Some(evader), tactics)?, record })
    }

    /// The chase so far.
    pub fn record(&self) -> &Chased {
        &self.record
    }

    /// Whether the evader is caught, or time is up.
    pub fn is_over(&self) -> bool {
        self.record.captured || self.record.ticks >= self.playback.tactics().chase.ticks
    }

    /// Plays one tick, unless the chase is over. It fails if a change that is due cannot be made to the map.
    pub fn tick(&mut self) -> Result<()> {
        if !self.is_over() {
            let Self { playback, record } = self;
            playback.seek(record.ticks)?;
            record.captured = !playback.play()?.caught.is_empty();
            record.evader.extend(playback.evader().map(|unit| playback.crowd().cell(unit)).transpose()?);
            record.paths.iter_mut().zip(playback.cells()).for_each(|(path, cell)| path.push(cell));
            record.ticks += 1;
        }
        Ok(())
    }
}

/// Plays a chase to its end. It fails as [`Chase::new`] and [`Chase::tick`] do.
pub fn chase(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Chased> {
    let mut chase = Chase::new(graph, evader, tactics)?;
    while !chase.is_over() {
        chase.tick()?;
    }
    Ok(chase.record)
}
