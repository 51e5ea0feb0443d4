//! Where to run to.

use super::Thoroughfares;
use crate::map::Flood;
use crate::{Cell, Graph, Grid};

/// How many ticks before any pursuer an evader must reach a cell, for it to be safe.
const HEAD_START: f64 = 2.0;

/// A whole number in proportion to the square of the distance, so that equal distances tie.
fn square_distance(grid: &Grid, one: Cell, other: Cell) -> i64 {
    let (one, other, stretch) = match grid.hex() {
        Some(hex) => (hex.doubled(one), hex.doubled(other), 3),
        None => (one.into(), other.into(), 1),
    };
    i64::from(one.0 - other.0).pow(2) + stretch * i64::from(one.1 - other.1).pow(2)
}

/// What an evader knows: how soon it, and how soon its pursuers, can be anywhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct ArrivalTimes {
    theirs: Flood,
    own: Flood,
    /// Counts its work.
    pub cells_reached: usize,
}

impl ArrivalTimes {
    /// It will look at so many of the cells nearest to each side.
    pub fn set_lookout(&mut self, lookout: Option<u32>) {
        [self.theirs.limit, self.own.limit] = [lookout.map(|cells| cells as usize); 2];
    }

    /// The reachable cell farthest in a straight line from its nearest pursuer; of several, the nearest.
    pub fn farthest(&mut self, graph: &Graph, from: Cell, pursuers: &[Cell]) -> Cell {
        self.own.spread(graph, &[from], |_, _| true);
        self.cells_reached += self.own.reached().len();
        let square = |cell: Cell, pursuer: &Cell| square_distance(graph.grid(), cell, *pursuer);
        let cells = self.own.reached().rev().map(|index| graph.grid().cell(index));
        cells.max_by_key(|&cell| pursuers.iter().map(|pursuer| square(cell, pursuer)).min()).unwrap_or(from)
    }

    /// The cunning choice, among the `preferred` cells if any will do. The speeds are its own and theirs.
    pub fn refuge(
        &mut self,
        graph: &Graph,
        from: Cell,
        pursuers: &[Cell],
        [own, theirs]: [f64; 2],
        preferred: &Thoroughfares,
    ) -> Option<Cell> {
        self.theirs.spread(graph, pursuers, |_, _| true);
        let their_moves = |index| f64::from(self.theirs.moves(index));
        self.own.spread(graph, &[from], |index, moves| {
            (f64::from(moves) / own + HEAD_START) * theirs <= their_moves(index)
        });
        self.cells_reached += self.theirs.reached().len() + self.own.reached().len();
        let way_out = self.safest(graph, &|index| preferred.contains(graph.grid().cell(index)));
        let safe = way_out.filter(|&cell| cell != from).or_else(|| self.safest(graph, &|_| true))?;
        if safe != from {
            return Some(safe);
        }
        // Too near for a head start, it still gains by any cell that it reaches first and they reach later.
        self.own.spread(graph, &[from], |index, moves| f64::from(moves) / own * theirs < their_moves(index));
        let here = their_moves(graph.grid().index(from));
        self.safest(graph, &|index| their_moves(index) > here).or(Some(from))
    }

    /// Of the safe cells that `wanted` lets through, the farthest by route; of several, the most distant.
    fn safest(&self, graph: &Graph, wanted: &dyn Fn(usize) -> bool) -> Option<Cell> {
        let here = self.own.reached().next()?;
        if self.theirs.moves(here) == Flood::UNREACHED {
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
