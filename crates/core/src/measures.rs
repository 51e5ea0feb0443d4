//! What can be said of a route in numbers, for the formulas that judge one.

use crate::formula::Formula;
use crate::map::{Estimate, clearances};
use crate::sight::Watch;
use crate::{Cell, Error, Graph, GraphView, Result};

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
const TURNS: usize = 2;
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

/// Whether one heading follows another. A portal has none, so going in or out of one is no turn.
pub(crate) fn is_turn(before: Option<u8>, after: Option<u8>) -> bool {
    before.is_some() && after.is_some() && before != after
}

/// Measures routes from one start towards one goal.
pub(crate) struct RouteMeasurer {
    pub start: Cell,
    pub goal: Cell,
    /// Of each cell, row by row. These two are empty if nothing asks for them.
    pub exposure: Vec<f64>,
    clearances: Vec<f64>,
    estimate: Estimate,
}

impl RouteMeasurer {
    pub fn new(
        graph: &Graph,
        [start, goal]: [Cell; 2],
        formula: &Formula,
        watch: Option<&Watch>,
    ) -> Result<Self> {
        let needs_cells = [TURNS, CLEARANCE].into_iter().find(|&name| formula.uses(name));
        if let Some(name) = needs_cells.filter(|_| graph.nodes.is_some()) {
            let name = NAMES[name];
            return Err(Error::unsupported(format!("a route on a graph has no {name}; use cost or steps")));
        }
        let exposure = watch.map_or(Ok(Vec::new()), |watch| watch.on(graph.grid()))?;
        let clearances = if formula.uses(CLEARANCE) { clearances(graph.grid()) } else { Vec::new() };
        Ok(Self { start, goal, exposure, clearances, estimate: Estimate::new(graph.into(), goal) })
    }

    /// Of some legal moves, and so many `invalid` ones that came to nothing.
    pub fn measure(&self, view: GraphView, moves: &[u8], invalid: usize) -> Measures {
        let (graph, grid) = (view.graph, view.graph.grid());
        let (mut here, goal) = (grid.index(self.start), grid.index(self.goal));
        let (mut cost, mut climbed, mut exposure, mut seen_for, mut longest) = (0.0, 0.0, 0.0, 0u32, 0);
        let (mut tightest, mut facing, mut turns) = (None, None, 0u32);
        for &number in moves {
            let ((next, price), heading) = (graph.take(here, number), graph.heading(here, number));
            turns += u32::from(is_turn(std::mem::replace(&mut facing, heading), heading));
            let seen = self.exposure.get(next).copied().unwrap_or_default();
            cost += price;
            climbed += climb(graph, here, next);
            exposure += seen;
            seen_for = if seen > 0.0 { seen_for + 1 } else { 0 };
            // Every route has the same ends, so a tight spot there would hide all the others.
            if let Some(&room) = self.clearances.get(next).filter(|_| next != goal) {
                tightest = Some(tightest.map_or(room, |least: f64| least.min(room)));
            }
            (longest, here) = (longest.max(seen_for), next);
        }
        [
            cost,
            moves.len() as f64,
            turns.into(),
            f64::from(here == goal),
            self.estimate.from(view, grid.cell(here)),
            invalid as f64,
            exposure,
            longest.into(),
            tightest.or(self.clearances.get(here).copied()).unwrap_or_default(),
            climbed,
        ]
    }
}
