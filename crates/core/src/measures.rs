//! What can be said of a route in numbers, for the formulas that judge one.

use crate::formula::Formula;
use crate::map::{clearances, length_of};
use crate::sight::Watch;
use crate::{Cell, Graph, GraphView, Result};

/// What a route's formula may name.
pub(crate) const NAMES: [&str; 10] = [
    "cost",
    "steps",
    "turns",
    "arrived",
    "distance",
    "invalid",
    "exposure",
    "longest_exposure",
    "clearance",
    "climb",
];
/// Indices into the names.
pub(crate) const COST: usize = 0;
pub(crate) const EXPOSURE: usize = 6;
const LONGEST_EXPOSURE: usize = 7;
const CLEARANCE: usize = 8;

/// A value for each of the names.
pub(crate) type Measures = [f64; NAMES.len()];

pub(crate) fn parse(text: &str) -> Result<Formula> {
    Formula::parse(text, &NAMES)
}

pub(crate) fn uses_watchers(formula: &Formula) -> bool {
    formula.uses(EXPOSURE) || formula.uses(LONGEST_EXPOSURE)
}

/// How much higher one cell is than another, if it is.
pub(crate) fn climb(graph: &Graph, from: usize, to: usize) -> f64 {
    graph.grid().heights().map_or(0.0, |heights| (heights.at(to) - heights.at(from)).max(0.0))
}

/// Measures routes from one start towards one goal.
pub(crate) struct RouteMeasurer {
    pub start: Cell,
    pub goal: Cell,
    /// Of each cell, row by row. These two are empty if nothing asks for them.
    pub exposure: Vec<f64>,
    clearances: Vec<f64>,
}

impl RouteMeasurer {
    pub fn new(
        graph: &Graph,
        [start, goal]: [Cell; 2],
        formula: &Formula,
        watch: Option<&Watch>,
    ) -> Result<Self> {
        let exposure = watch.map_or(Ok(Vec::new()), |watch| watch.on(graph.grid()))?;
        let clearances = if formula.uses(CLEARANCE) { clearances(graph.grid()) } else { Vec::new() };
        Ok(Self { start, goal, exposure, clearances })
    }

    /// Of some legal moves, and so many `invalid` ones that came to nothing.
    pub fn measure(&self, view: GraphView, moves: &[u8], invalid: usize) -> Measures {
        let (graph, grid) = (view.graph, view.graph.grid());
        let (mut here, goal) = (grid.index(self.start), grid.index(self.goal));
        let (mut cost, mut climbed, mut exposure, mut seen_for, mut longest) = (0.0, 0.0, 0.0, 0u32, 0);
        let mut tightest = None;
        for &direction in moves {
            let next = graph.neighbour(here, direction);
            let seen = self.exposure.get(next).copied().unwrap_or_default();
            cost += graph.move_cost(here, next, length_of(direction));
            climbed += climb(graph, here, next);
            exposure += seen;
            seen_for = if seen > 0.0 { seen_for + 1 } else { 0 };
            // Every route has the same ends, so a tight spot there would hide all the others.
            if let Some(&room) = self.clearances.get(next).filter(|_| next != goal) {
                tightest = Some(tightest.map_or(room, |least: f64| least.min(room)));
            }
            (longest, here) = (longest.max(seen_for), next);
        }
        let turns = moves.windows(2).filter(|pair| pair[0] != pair[1]).count();
        [
            cost,
            moves.len() as f64,
            turns as f64,
            f64::from(here == goal),
            view.open_length(grid.cell(here), self.goal),
            invalid as f64,
            exposure,
            longest.into(),
            tightest.or(self.clearances.get(here).copied()).unwrap_or_default(),
            climbed,
        ]
    }
}
