//! One search from a cell to the nearest of some goals: the state and the loop that every algorithm shares.

use super::Status;
use super::frontier::Frontier;
use super::heuristic::Estimator;
use super::open_list::Entry;
use crate::Cell;

#[derive(Clone, Debug, Default)]
pub(super) struct Leg {
    pub frontier: Frontier,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub estimator: Estimator,
    pub bucket_width: f64,
    /// The entry that was expanded last.
    pub current: Option<Entry>,
    /// Over all of a query's legs.
    pub expanded: u32,
    /// How many nodes were planted since the last reset.
    pub roots: u32,
    /// Counts the resets, so that an onlooker can tell that there was one.
    pub resets: u32,
}

impl Leg {
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> f64 {
        self.estimator.nearest_of(cell, &self.goals)
    }

    pub fn reset(&mut self, nodes: usize) {
        self.frontier.reset(nodes, self.bucket_width);
        (self.roots, self.resets) = (0, self.resets.wrapping_add(1));
    }

    pub fn plant(&mut self, priority: f64, node: usize, cell: Cell) {
        self.plant_entry(Entry::new(priority, node, cell, Entry::NO_DIRECTION), 0.0);
    }

    pub fn plant_entry(&mut self, entry: Entry, cost: f64) {
        self.frontier.reach(entry, entry.node, cost);
        self.roots += 1;
    }

    /// Closes the best open node and has `expand` open its successors, until `until` expansions are done.
    #[inline(always)]
    pub fn run(&mut self, until: u32, mut expand: impl FnMut(&mut Self, Entry)) -> Status {
        while self.expanded < until {
            let Some(entry) = self.frontier.close_next() else { return Status::NoRoute };
            (self.current, self.expanded) = (Some(entry), self.expanded + 1);
            if self.goals.contains(&entry.cell()) {
                return Status::Found;
            }
            expand(self, entry);
            if self.frontier.open == 0 {
                return Status::NoRoute;
            }
        }
        Status::Running
    }
}
