//! The orders that a game gives. Each holds until the next, and giving the same one again changes nothing.

use super::agents::Task;
use super::{Crowd, Flight, Pursuit, Subject, Target, Unit, UnitState};
use crate::behaviours::{MAX_AGENTS, check_heading};
use crate::error::check_range;
use crate::live::Reach;
use crate::{Cell, Error, Grid, Result};

impl Crowd {
    fn check_target(&self, what: &str, target: Target) -> Result<()> {
        match target {
            Target::Unit(unit) => self.slot(unit).map(drop),
            Target::Cell(cell) => Grid::check_within(self.bounds, what, cell),
            Target::Area(area) => Reach::check_area(self.bounds, area),
        }
    }

    pub(super) fn assign(&mut self, slot: usize, task: Task) {
        let agent = &mut self.agents.all[slot];
        let is_same = match (&agent.task, &task) {
            (Task::Patrol(old), Task::Patrol(new)) => {
                (0..new.len()).any(|next| new[next..].iter().chain(&new[..next]).eq(old))
            }
            // A target or a threat that has moved is the same order.
            (Task::Flee(_, old), Task::Flee(_, new)) => old == new,
            (Task::Chase(.., old), Task::Chase(.., new)) => old == new,
            // So is a goal that has moved by a cell, for a unit that is still on its way.
            (Task::Go(Target::Cell(old), reach), Task::Go(Target::Cell(new), same))
                if reach == same && old != new =>
            {
                let plan = &agent.plan;
                old.distance(*new) < 1.5
                    && plan.assigned.is_none()
                    && plan.goal.shortfall.is_none()
                    && !plan.has_arrived
            }
            (old, new) => old == new,
        };
        if matches!(task, Task::Chase(..)) && task != agent.task && agent.state == UnitState::Arrived {
            agent.state = UnitState::Moving;
        }
        if !(is_same && matches!(task, Task::Patrol(_))) {
            agent.task = task;
        }
        let targets =
            agent.target().map(|it| it.0).into_iter().chain(agent.subjects().iter().map(|&it| it.into()));
        for target in Vec::from_iter(targets) {
            if let Target::Unit(unit) = target {
                self.agents.all[unit.slot()].is_subject = true;
            }
        }
        if !is_same {
            self.restart(slot);
        }
    }

    pub(super) fn restart(&mut self, slot: usize) {
        self.reassign(slot, None);
        self.leave_joint_plan(slot);
        self.agents.all[slot].restart();
        self.shared.changes += 1;
    }

    /// Sends a unit to a cell, or as near to it as it can get. Those sent to the same one gather round it.
    pub fn go_to(&mut self, unit: Unit, cell: Cell) -> Result<()> {
        self.go_near(unit, Target::Cell(cell), Reach::default())
    }

    /// Sends a unit to within reach of a target. It follows another unit, and ends beside it. It fails if that is itself.
    pub fn go_near(&mut self, unit: Unit, target: Target, reach: Reach) -> Result<()> {
        let slot = self.slot(unit)?;
        reach.validate()?;
        self.check_target("the goal", target)?;
        if target == Target::Unit(unit) {
            return Err(Error::invalid("a unit cannot go to itself"));
        }
        self.assign(slot, Task::Go(target, reach));
        Ok(())
    }

    /// Has a unit walk to each of some stops in turn, and round again for ever. It gets as near to each as it can.
    pub fn patrol(&mut self, unit: Unit, stops: &[Cell]) -> Result<()> {
        check_range("the number of a patrol's stops", stops.len(), 2..=256)?;
        stops.iter().try_for_each(|&stop| Grid::check_within(self.bounds, "the patrol's stop", stop))?;
        self.slot(unit).map(|slot| self.assign(slot, Task::Patrol(stops.into())))
    }

    /// Has a unit repeat a step, such as (1, 0), until something stops it.
    pub fn steer(&mut self, unit: Unit, step: Cell) -> Result<()> {
        check_heading(step)?;
        self.slot(unit).map(|slot| self.assign(slot, Task::Steer(step)))
    }

    /// Has a unit keep at least `safe_distance` from every threat, in a straight line. It fails as [`evade`](Self::evade)
    /// does.
    pub fn flee(&mut self, unit: Unit, threats: &[Subject], safe_distance: f64) -> Result<()> {
        self.evade(unit, threats, Flight::default().safe_distance(safe_distance))
    }

    /// Has a unit flee from some threats in any way. It fails if the unit is one of them.
    pub fn evade(&mut self, unit: Unit, threats: &[Subject], flight: Flight) -> Result<()> {
        let slot = self.slot(unit)?;
        flight.validate()?;
        check_range("the number of threats", threats.len(), 0..=MAX_AGENTS)?;
        threats.iter().try_for_each(|&threat| self.check_target("the threat", threat.into()))?;
        if threats.contains(&Subject::Unit(unit)) {
            return Err(Error::invalid("a unit cannot flee from itself"));
        }
        self.assign(slot, Task::Flee(threats.into(), flight.into()));
        Ok(())
    }

    /// Has some units chase a target together. It fails if the target is one of them.
    pub fn chase(&mut self, units: &[Unit], target: Subject, pursuit: Pursuit) -> Result<()> {
        check_range("the number of pursuers", units.len(), 0..=MAX_AGENTS)?;
        pursuit.validate()?;
        self.check_target("the target", target.into())?;
        let slots = units.iter().map(|&unit| self.slot(unit)).collect::<Result<Vec<_>>>()?;
        if units.iter().any(|&unit| Subject::Unit(unit) == target) {
            return Err(Error::invalid("a unit cannot chase itself"));
        }
        let squad_of = |slot: usize| match &self.agents.all[slot].task {
            Task::Chase(_, old, squad) if **old == pursuit => Some(*squad),
            _ => None,
        };
        let is_whole = |&squad: &u64| {
            (0..self.agents.all.len()).all(|slot| (squad_of(slot) == Some(squad)) == slots.contains(&slot))
        };
        let squad =
            slots.first().and_then(|&slot| squad_of(slot)).filter(is_whole).unwrap_or(self.shared.changes);
        slots.iter().for_each(|&slot| self.assign(slot, Task::Chase(target, pursuit.into(), squad)));
        Ok(())
    }

    /// Makes a unit idle where it stands, once it has ended its move. It steps aside for its team, and returns.
    pub fn stop(&mut self, unit: Unit) -> Result<()> {
        self.slot(unit).map(|slot| self.assign(slot, Task::Stay))
    }

    /// Makes a unit an obstacle where it stands, which others plan round and never push.
    pub fn hold(&mut self, unit: Unit) -> Result<()> {
        self.slot(unit).map(|slot| self.assign(slot, Task::Hold))
    }
}
