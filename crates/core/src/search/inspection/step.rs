//! One expansion, and an account of what it did.

use super::log::Relaxed;
use super::nodes::TIE_SLACK;
use crate::map::directions;
use crate::search::grid::pool::{FIRST_PATH, NodeRecord, representative};
use crate::search::{CellState, Direction, Node, Search, Status};
use crate::{Cell, GraphView, Result};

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

choice! {
    /// What came of a way to a successor.
    Fate {
        /// It is the first, so the cell opens.
        Opened = "opened",
        /// It is cheaper than the way that an open cell had.
        Improved = "improved",
        /// It is cheaper than the way that a closed cell had, which opens again.
        Reopened = "reopened",
        /// It is no cheaper than the known way.
        NoBetter = "no-better",
        /// It is cheaper, but this search does not go back on such a cell.
        TooLate = "too-late",
        /// It lies beyond the round's bound.
        Beyond = "beyond",
    }
}

report! {
    /// A successor that an expansion weighed.
    #[derive(Copy)]
    pub struct Relaxation {
        pub cell: Cell,
        /// Its heading, with a turn penalty.
        pub heading: Option<Direction>,
        /// In a tree search, the number of the path that it ends.
        pub path: Option<u32>,
        /// With a turn penalty or in a tree search, the node that stood for its cell before, unless that was unseen.
        pub cell_was: Option<Node>,
        /// With a turn penalty, whether this is now the cheapest state of its cell.
        pub is_cheapest: bool,
        /// What it was before.
        pub was: CellState,
        /// Its g before, unless it was unseen.
        pub old_g: Option<f64>,
        /// Its priority then.
        pub old_priority: Option<f64>,
        /// Its parent before, unless it had none.
        pub old_parent: Option<Cell>,
        pub old_parent_heading: Option<Direction>,
        /// Where the new way comes from: the cell expanded or, at any angle, that cell's parent.
        pub from: Cell,
        /// The new way's cost.
        pub g: f64,
        pub h: f64,
        pub fate: Fate,
    }
}

/// What an expansion did.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// Each successor that it looked at.
    pub relaxations: Vec<Relaxation>,
    /// The neighbours that are not closed, and that pruning passed over.
    pub pruned: Vec<Cell>,
    /// The open nodes that beam search then dropped, if it ended a level.
    pub dropped: Vec<Node>,
    /// How many other open nodes had the same priority as the one expanded.
    pub tied: u32,
    /// Why it began from fresh sets, if it did.
    pub restarted: Option<Restart>,
    /// Why the next one will.
    pub restarts: Option<Restart>,
}

impl Step {
    /// How many relaxations ended in any of these ways.
    pub fn count(&self, fates: &[Fate]) -> u32 {
        self.relaxations.iter().filter(|relaxation| fates.contains(&relaxation.fate)).count() as u32
    }
}

impl Search {
    /// Does one expansion, and tells what it did. It fails as [`advance`](Self::advance) does.
    pub fn step(&mut self, view: GraphView) -> Result<Step> {
        let (resets, passed, substitute) = (self.frontier.resets, self.finished.len(), self.substitute);
        let (due, equals) = (self.due_restart(), self.equals(0.0).len() as u32);
        self.frontier.log.relaxed.clear();
        self.frontier.log.listening = true;
        let status = self.advance(view, 1);
        self.frontier.log.listening = false;
        // A leg can also end for want of anything to expand, and then the next begins within this step.
        let restarted = (self.frontier.resets != resets).then_some(match due {
            _ if self.finished.len() > passed => Restart::Waypoint,
            _ if self.substitute != substitute => Restart::Nearest,
            due => due.unwrap_or(Restart::Round),
        });
        status.map(|_| Step {
            relaxations: self.frontier.log.relaxed.iter().map(|&relaxed| self.judge(relaxed)).collect(),
            pruned: self.pruned(view),
            dropped: self
                .stepper
                .dropped()
                .iter()
                .map(|&(node, record)| self.describe(node.key, record))
                .collect(),
            tied: if restarted.is_some() { 0 } else { equals.saturating_sub(1) },
            restarted,
            restarts: self.due_restart(),
        })
    }

    fn judge(&self, Relaxed { node, edge, state, known, parent, taken }: Relaxed) -> Relaxation {
        let backward = self.stepper.current(&self.frontier).is_some_and(|record| record.backward);
        let (h, pool) = (self.h(node.cell(), backward), &self.frontier.pool);
        let fate = match (taken, state, self.bound()) {
            (true, CellState::Unseen, _) => Fate::Opened,
            (true, CellState::Open, _) => Fate::Improved,
            (true, CellState::Closed, _) => Fate::Reopened,
            _ if edge.g >= known => Fate::NoBetter,
            (_, _, Some(bound)) if edge.g + h > bound => Fate::Beyond,
            (_, _, Some(_)) => Fate::NoBetter,
            _ => Fate::TooLate,
        };
        let (old_g, old_parent) = (known.is_finite().then_some(known), parent.map(|parent| parent.cell()));
        let old_record = old_g.map(|g| NodeRecord {
            g,
            parent: parent.unwrap_or(node).key,
            closed: state == CellState::Closed,
            backward,
        });
        Relaxation {
            cell: node.cell(),
            heading: self.heading(node.key),
            path: node.key.checked_sub(FIRST_PATH),
            cell_was: self.cell_before(node.key, old_record),
            is_cheapest: representative(pool.of_cell(node.key >> pool.heading_bits))
                .is_some_and(|it| it.0 == node.key),
            old_parent_heading: parent.and_then(|parent| self.heading(parent.key)),
            was: state,
            old_g,
            old_priority: old_g.map(|g| self.priority(node.cell(), g, backward)),
            old_parent,
            from: edge.parent.cell(),
            g: edge.g,
            h,
            fate,
        }
    }

    /// What stood for a state's cell while that state had its old label. An expansion changes no other there.
    fn cell_before(&self, key: u32, old: Option<NodeRecord>) -> Option<Node> {
        let pool = &self.frontier.pool;
        if let Some((cell, _)) = pool.paths.get(key) {
            return pool.paths.standing_for(cell, key).map(|(key, record)| self.describe(key, record));
        }
        let pool = self.has_headings().then_some(pool)?;
        let others = pool.of_cell(key >> pool.heading_bits).filter(|&(other, _)| other != key);
        let mut before = Vec::from_iter(others.chain(old.map(|record| (key, record))));
        before.sort_unstable_by_key(|&(key, _)| key);
        representative(before.into_iter()).map(|(key, record)| self.describe(key, record))
    }

    fn pruned(&self, view: GraphView) -> Vec<Cell> {
        let expanded =
            self.frontier.pool.current.filter(|&node| self.query.prunes(view) && !self.leg.is_goal(node));
        let Some(node) = expanded else { return Vec::new() };
        let relaxed = |cell| self.frontier.log.relaxed.iter().any(|relaxed| relaxed.node.cell() == cell);
        let neighbours = directions(view.exits(node.index())).map(|direction| node.cell().step(direction));
        neighbours.filter(|&cell| !relaxed(cell) && self.state(cell) != CellState::Closed).collect()
    }

    /// The open cells that could be expanded next if ties were free, beginning with the one that will be.
    /// It is empty where the next step begins from fresh sets.
    pub fn candidates(&self) -> Vec<Node> {
        let running = self.status() == Status::Running && self.due_restart().is_none();
        let equals = if running { self.equals(TIE_SLACK) } else { Vec::new() };
        equals.into_iter().map(|(node, record)| self.describe(node.key, record)).collect()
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
    pub fn sides(&self) -> Option<[u32; 2]> {
        self.stepper.sides()
    }

    /// How many waypoints lie behind the leg that is being searched.
    pub fn waypoints_passed(&self) -> u32 {
        self.finished.len() as u32
    }
}
