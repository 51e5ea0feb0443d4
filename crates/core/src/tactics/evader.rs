//! Where to run to.

use crate::map::Ripple;
use crate::{Cell, Graph};

/// How many ticks before any pursuer an evader must reach a cell, for it to be safe.
const HEAD_START: f64 = 2.0;

/// What an evader knows: how soon it, and how soon its pursuers, can be anywhere.
#[derive(Default)]
pub(super) struct Lookout {
    theirs: Ripple,
    own: Ripple,
}

impl Lookout {
    /// The reachable cell farthest in a straight line from its nearest pursuer; of several, the nearest.
    pub fn farthest(&mut self, graph: &Graph, from: Cell, pursuers: &[Cell]) -> Cell {
        self.own.spread(graph, &[from], |_, _| true);
        let square = |a: Cell, b: &Cell| (a.x - b.x).pow(2) + (a.y - b.y).pow(2);
        let cells = self.own.reached().rev().map(|index| graph.grid().cell(index));
        cells.max_by_key(|&cell| pursuers.iter().map(|pursuer| square(cell, pursuer)).min()).unwrap_or(from)
    }

    /// Finds the safe cells. The speeds are its own and theirs.
    pub fn survey(&mut self, graph: &Graph, from: Cell, pursuers: &[Cell], speeds: [f64; 2]) {
        self.theirs.spread(graph, pursuers, |_, _| true);
        let in_time = |index, moves| {
            (f64::from(moves) / speeds[0] + HEAD_START) * speeds[1] <= f64::from(self.theirs.moves(index))
        };
        self.own.spread(graph, &[from], in_time);
    }

    /// Of the safe cells that `wanted` lets through, the farthest by route; of several, the most distant.
    pub fn safest(&self, graph: &Graph, wanted: impl Fn(usize) -> bool) -> Option<Cell> {
        let here = self.own.reached().next()?;
        if self.theirs.moves(here) == Ripple::UNREACHED {
            return Some(graph.grid().cell(here));
        }
        let no_worse = |&index: &usize| wanted(index) && self.theirs.moves(index) >= self.theirs.moves(here);
        let best = self.own.reached().filter(no_worse).max_by_key(|&index| self.theirs.moves(index))?;
        Some(graph.grid().cell(best))
    }

    /// The way to a safe cell, through safe cells.
    pub fn way_to(&self, graph: &Graph, cell: Cell) -> Vec<Cell> {
        self.own.route(graph, cell)
    }
}
