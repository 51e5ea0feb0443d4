//! What can be said of a route in numbers, for the formulas that judge one.

use crate::formula::Formula;
use crate::map::length_of;
use crate::{Cell, Graph, Result};

/// What a route's formula may name, in the order of [`Gauge::measure`].
pub(crate) const NAMES: [&str; 6] = ["cost", "steps", "turns", "climb", "exposure", "longest_exposure"];

/// Measures routes from one start.
pub(crate) struct Gauge {
    pub start: Cell,
    /// Of each cell, row by row.
    pub exposure: Vec<f64>,
}

/// How much higher one cell is than another, if it is.
pub(crate) fn climb(graph: &Graph, from: usize, to: usize) -> f64 {
    graph.grid().heights().map_or(0.0, |heights| (heights.at(to) - heights.at(from)).max(0.0))
}

impl Gauge {
    pub fn parse(text: &str) -> Result<Formula> {
        Formula::parse(text, &NAMES)
    }

    /// A value for each of [`NAMES`], of some legal moves.
    pub fn measure(&self, graph: &Graph, moves: &[u8]) -> [f64; NAMES.len()] {
        let (mut here, mut cost, mut climbed, mut exposure) = (graph.grid().index(self.start), 0.0, 0.0, 0.0);
        let (mut seen_for, mut longest) = (0u32, 0);
        for &direction in moves {
            let next = graph.neighbour(here, direction);
            cost += graph.move_cost(here, next, length_of(direction));
            climbed += climb(graph, here, next);
            exposure += self.exposure[next];
            seen_for = if self.exposure[next] > 0.0 { seen_for + 1 } else { 0 };
            (longest, here) = (longest.max(seen_for), next);
        }
        let turns = moves.windows(2).filter(|pair| pair[0] != pair[1]).count();
        [cost, moves.len() as f64, turns as f64, climbed, exposure, longest.into()]
    }
}
