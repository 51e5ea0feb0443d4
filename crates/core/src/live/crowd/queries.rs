//! What a game reads from a crowd.

use super::agents::{Agent, Task};
use super::guides::Guide;
use super::track::footprint;
use super::{Crowd, Unit, UnitOptions, UnitState};
use crate::error::check_range;
use crate::{Cell, Result};

impl Crowd {
    fn agent(&self, unit: Unit) -> Result<&Agent> {
        self.slot(unit).map(|slot| &self.agents.all[slot])
    }

    /// The cell under a unit, which changes halfway through a move. That of a large unit is its upper left one.
    pub fn cell(&self, unit: Unit) -> Result<Cell> {
        self.agent(unit).map(|agent| agent.track.cell_at(1.0))
    }

    /// Where a unit is, in the coordinates of its cell. On hexagons too it is those that change evenly along a move.
    pub fn position(&self, unit: Unit) -> Result<[f64; 2]> {
        self.position_at(unit, 1.0)
    }

    /// Where a unit was at some fraction of the last tick, from 0 to 1, for drawing between ticks.
    pub fn position_at(&self, unit: Unit, fraction: f64) -> Result<[f64; 2]> {
        check_range("the fraction of a tick", fraction, 0.0..=1.0)?;
        self.agent(unit).map(|agent| agent.track.position_at(fraction))
    }

    /// The same for every unit, in the order of the [`roster`](Self::roster).
    pub fn positions(&self, fraction: f64) -> Result<Vec<[f64; 2]>> {
        check_range("the fraction of a tick", fraction, 0.0..=1.0)?;
        Ok(self.roster().map(|unit| self.agents.all[unit.slot()].track.position_at(fraction)).collect())
    }

    /// Whether a unit went through a portal in the last tick, so that its position jumped.
    pub fn has_jumped(&self, unit: Unit) -> Result<bool> {
        let track = &self.agent(unit)?.track;
        Ok(track
            .moves
            .iter()
            .any(|it| it.jumps && (0.0..1.0).contains(&(it.middle() + super::track::EPSILON))))
    }

    /// The direction of a unit's last step, in degrees clockwise from east, as a watcher's facing is.
    pub fn heading(&self, unit: Unit) -> Result<f64> {
        self.agent(unit).map(|agent| agent.track.heading())
    }

    /// Up to `count` cells that a unit means to walk through, after its own. Others may yet make it change its mind.
    pub fn ahead(&self, unit: Unit, count: usize) -> Result<Vec<Cell>> {
        let (slot, agent) = (self.slot(unit)?, self.agent(unit)?);
        let mut cells = Vec::from_iter(Some(agent.cell()).filter(|&cell| cell != agent.track.cell_at(1.0)));
        match &agent.plan.guide {
            _ if self.agents.is_fixed(slot) => {}
            Guide::Path(path) => cells.extend(path.cells()),
            _ => {
                cells.extend(agent.plan.detour.cells());
                let from = cells.last().copied().unwrap_or(agent.cell());
                let onward = std::iter::successors(Some(from), |&cell| self.best_step(slot, cell));
                cells.extend(onward.skip(1).take(count));
            }
        }
        cells.truncate(count);
        Ok(cells)
    }

    /// How it stands, as of the last tick or order.
    pub fn state(&self, unit: Unit) -> Result<UnitState> {
        self.agent(unit).map(|agent| agent.state)
    }

    pub fn options(&self, unit: Unit) -> Result<UnitOptions> {
        let agent = self.agent(unit)?;
        let class = &self.agents.maps[agent.class].class;
        let kind = self.shared.kinds.iter().position(|kind| *kind == class.kind).unwrap_or_default();
        Ok(UnitOptions { speed: agent.speed, team: agent.team, size: Some(class.size), kind: kind as u32 })
    }

    /// The units that stand on a cell of the map, or are moving onto it or off it.
    pub(super) fn units_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let is_leaving = move |&slot: &usize| {
            let Agent { track, size, .. } = &self.agents.all[slot];
            track.moves.last().is_some_and(|it| it.end > 1.0 && footprint(it.from, *size).contains(cell))
        };
        self.pibt.occupants.get(cell).into_iter().chain(self.movers.at(cell).filter(is_leaving))
    }

    /// Who stands on a cell, or else is moving onto it or off it. If nobody is, a unit can be put there.
    pub fn unit_at(&self, cell: Cell) -> Option<Unit> {
        let agents =
            self.bounds.contains(cell).then(|| self.units_at(cell))?.map(|slot| &self.agents.all[slot]);
        agents.min_by_key(|it| !footprint(it.track.cell_at(1.0), it.size).contains(cell)).map(|it| it.unit)
    }

    /// Every unit with its cell and state, by slot.
    pub fn units(&self) -> impl Iterator<Item = (Unit, Cell, UnitState)> {
        let present = self.agents.all.iter().filter(|agent| agent.task != Task::Gone);
        present.map(|agent| (agent.unit, agent.track.cell_at(1.0), agent.state))
    }

    /// Every unit, in the order in which they were added.
    pub fn roster(&self) -> impl Iterator<Item = Unit> {
        self.shared.roster.iter().copied().filter(|&unit| self.agents.get(unit).is_some())
    }

    /// Whether any unit has moved in the last tick, and has further to go.
    pub(in crate::live) fn is_anyone_walking(&self) -> bool {
        let walks = |it: &Agent| !it.track.moves.is_empty() && (it.track.end() > 1.0 || !it.plan.is_settled);
        self.agents.all.iter().any(|agent| agent.plan.goal.shortfall.is_some() && walks(agent))
    }

    pub fn ticks(&self) -> u64 {
        self.shared.ticks
    }
}
