//! One expansion, and an account of what it did.

use super::{Algorithm, Search, Status};
use crate::Field;

choice! {
    /// Why a search forgets its open and closed sets, and begins again.
    Restart {
        /// The leg to a waypoint is done.
        Waypoint = "waypoint",
        /// IDA* has tried everything within its bound.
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
        let (resets, open, offers) = (self.leg.resets, self.open(), self.offers());
        let (passed, substitute, due) = (self.finished.len(), self.substitute, self.due_restart());
        self.advance(field, 1);
        // A leg can also end for want of anything to expand, and then the next begins within this step.
        let restarted = (self.leg.resets != resets).then_some(match due {
            _ if self.finished.len() > passed => Restart::Waypoint,
            _ if self.substitute != substitute => Restart::Nearest,
            due => due.unwrap_or(Restart::Round),
        });
        let (open, offers) =
            if restarted.is_some() { (self.leg.roots, self.leg.roots) } else { (open, offers) };
        let opened = (self.open() + 1).saturating_sub(open);
        Step {
            opened,
            improved: self.offers().wrapping_sub(offers).saturating_sub(opened),
            restarted,
            restarts: self.due_restart(),
        }
    }

    fn due_restart(&self) -> Option<Restart> {
        match self.substitute {
            _ if self.status() != Status::Running => None,
            Some(_) if self.between_legs => Some(Restart::Nearest),
            None if self.between_legs => Some(Restart::Waypoint),
            _ => (self.query.algorithm == Algorithm::IdaStar && self.open() == 0).then_some(Restart::Round),
        }
    }

    /// How many times a cell has been opened or given a better way in, since this leg or round began.
    fn offers(&self) -> u32 {
        if self.is_bidirectional() {
            self.sides.queues.iter().map(|queue| queue.pushes).sum()
        } else {
            self.leg.frontier.queue.pushes
        }
    }

    /// From both ends: how many cells the start's side and the goal's had open before the last expansion.
    pub(crate) fn sides(&self) -> Option<[u32; 2]> {
        (self.is_bidirectional() && self.expanded() > 0).then_some(self.sides.chosen_from)
    }

    /// How many waypoints lie behind the leg that is being searched.
    pub(crate) fn waypoints_passed(&self) -> u32 {
        self.finished.len() as u32
    }
}
