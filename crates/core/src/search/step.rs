//! One expansion, and an account of what it did.

use super::{CellState, Search, Status};
use crate::Field;

choice! {
    /// Why a search forgets its open and closed sets, and begins again.
    Restart {
        /// The leg to a waypoint is done.
        Waypoint = "waypoint",
        /// A search that deepens has tried everything within its bound.
        Round = "round",
        /// What it was heading for is cut off, so it heads for the nearest cell.
        Nearest = "nearest",
    }
}

/// What an expansion did.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Step {
    pub opened: u32,
    pub improved: u32,
    /// Why it began from fresh sets, if it did.
    pub restarted: Option<Restart>,
    /// Why the next one will.
    pub restarts: Option<Restart>,
}

impl Search {
    /// Does one expansion.
    pub(crate) fn step(&mut self, field: Field) -> Step {
        let resets = self.frontier.resets;
        let (passed, substitute, due) = (self.finished.len(), self.substitute, self.due_restart());
        self.frontier.log.weighed.clear();
        self.frontier.log.listening = true;
        self.advance(field, 1);
        self.frontier.log.listening = false;
        // A leg can also end for want of anything to expand, and then the next begins within this step.
        let restarted = (self.frontier.resets != resets).then_some(match due {
            _ if self.finished.len() > passed => Restart::Waypoint,
            _ if self.substitute != substitute => Restart::Nearest,
            due => due.unwrap_or(Restart::Round),
        });
        let taken = || self.frontier.log.weighed.iter().filter(|way| way.taken);
        let improved = taken().filter(|way| way.state == CellState::Open).count() as u32;
        Step { opened: taken().count() as u32 - improved, improved, restarted, restarts: self.due_restart() }
    }

    fn due_restart(&self) -> Option<Restart> {
        match self.substitute {
            _ if self.status() != Status::Running => None,
            Some(_) if self.between_legs => Some(Restart::Nearest),
            None if self.between_legs => Some(Restart::Waypoint),
            _ => (self.bound().is_some() && self.open() == 0).then_some(Restart::Round),
        }
    }

    /// From both ends: how many cells the start's side and the goal's had open before the last expansion.
    pub(crate) fn sides(&self) -> Option<[u32; 2]> {
        self.stepper.sides()
    }

    /// How many waypoints lie behind the leg that is being searched.
    pub(crate) fn waypoints_passed(&self) -> u32 {
        self.finished.len() as u32
    }
}
