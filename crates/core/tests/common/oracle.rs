//! The cost model, written again from its definition and searched by the `pathfinding` crate.
//!
//! A move costs its length times the cost of the cell that it enters.

use std::collections::HashSet;

use pathfinding::prelude::{bfs, bfs_reach, dijkstra};
use trilha_core::{Cell, Corners, Grid, Movement};

/// The crate needs costs that are ordered, so they are counted in whole units of this size.
const UNIT: f64 = 1e-12;

pub struct Oracle<'a>(pub &'a Grid, pub Movement);

impl Oracle<'_> {
    /// What one move costs, if it is legal.
    fn price(&self, from: Cell, to: Cell) -> Option<f64> {
        let Self(grid, movement) = self;
        let walls_beside =
            [(from.x, to.y), (to.x, from.y)].into_iter().filter(|&side| grid.is_wall(side.into()));
        let walls_allowed = match movement.corners {
            Corners::Never => 0,
            Corners::OneWall => 1,
            Corners::Always => 2,
        };
        let length = match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
            (0, 1) | (1, 0) => 1.0,
            (1, 1) if movement.moves == 8 && walls_beside.count() <= walls_allowed => 2f64.sqrt(),
            _ => return None,
        };
        let round = |by: Cell| self.is_open(from, by) && self.is_open(by, to);
        let is_clear = round(Cell::new(from.x, to.y)) && round(Cell::new(to.x, from.y));
        (is_clear && !grid.is_wall(from) && !grid.is_wall(to)).then(|| length * grid.cost(to))
    }

    /// Whether no edge shuts the move to a cell beside this one. Standing still is always open.
    pub fn is_open(&self, from: Cell, to: Cell) -> bool {
        let side =
            [(1, 0), (0, 1), (-1, 0), (0, -1)].iter().position(|&it| it == (to.x - from.x, to.y - from.y));
        side.is_none_or(|side| self.0.edges_at(from) & (1 << side) == 0)
    }

    fn moves(&self, from: Cell) -> Vec<(Cell, u64)> {
        let around = (0..9).map(|place| Cell::new(from.x + place % 3 - 1, from.y + place / 3 - 1));
        around.filter_map(|to| Some((to, (self.price(from, to)? / UNIT).round() as u64))).collect()
    }

    pub fn neighbours(&self, from: Cell) -> Vec<Cell> {
        self.moves(from).into_iter().map(|(to, _)| to).collect()
    }

    pub fn cheapest(&self, start: Cell, goal: Cell) -> Option<f64> {
        dijkstra(&start, |&cell| self.moves(cell), |&cell| cell == goal).map(|(_, units)| units as f64 * UNIT)
    }

    /// The cheapest cost when each cell entered also costs `extra` for each unit of length.
    pub fn cheapest_with(&self, start: Cell, goal: Cell, extra: impl Fn(Cell) -> f64) -> Option<f64> {
        let with_extra_cost = |from: Cell, (to, units): (Cell, u64)| {
            (to, u128::from(units) + (from.distance(to) * extra(to) / UNIT) as u128)
        };
        let moves = |&from: &Cell| self.moves(from).into_iter().map(move |step| with_extra_cost(from, step));
        dijkstra(&start, moves, |&cell| cell == goal).map(|(_, units)| units as f64 * UNIT)
    }

    pub fn fewest_cells(&self, start: Cell, goal: Cell) -> Option<usize> {
        bfs(&start, |&cell| self.neighbours(cell), |&cell| cell == goal).map(|route| route.len())
    }

    pub fn reachable(&self, start: Cell) -> HashSet<Cell> {
        bfs_reach(start, |&cell| self.neighbours(cell)).collect()
    }

    /// Asserts that a route joins its ends by legal moves, and gives its cost.
    pub fn check(&self, route: &[Cell], start: Cell, goal: Cell) -> f64 {
        assert_eq!((route.first(), route.last()), (Some(&start), Some(&goal)));
        let price =
            |pair: &[Cell]| self.price(pair[0], pair[1]).unwrap_or_else(|| panic!("illegal: {pair:?}"));
        route.windows(2).map(price).sum()
    }
}
