//! Checks a heuristic against the true costs of a map.

use crate::search::{Algorithm, Query, RouteOptions, Search, Status};
use crate::{Cell, Graph, Result, Topology};

report! {
    /// Whether a heuristic can be trusted on one map, towards one query's goals.
    pub struct Verdict {
        /// Whether it is never above the true cost.
        pub admissible: bool,
        /// Whether it never falls by more than a move costs.
        pub consistent: bool,
        /// The cells where it is above the true cost, row by row. One that cannot reach a goal never is.
        pub overestimates: Vec<Cell>,
        /// The moves along which it falls by too much, each as the cell left and the cell entered.
        pub inconsistent: Vec<(Cell, Cell)>,
    }

    /// A cell whose h is above its true cost.
    #[derive(Copy)]
    pub struct Overestimate {
        pub cell: Cell,
        pub h: f64,
        /// What the cheapest route from it costs.
        pub cost: f64,
    }

    /// A move along which the heuristic falls by more than the move costs.
    #[derive(Copy)]
    pub struct Inconsistency {
        pub from: Cell,
        pub to: Cell,
        /// The heuristic before the move.
        pub before: f64,
        /// The heuristic after it.
        pub after: f64,
        pub cost: f64,
    }
}

/// A query's heuristic, and the true cost to its goals from every cell. Waypoints and turn penalties play no part.
#[derive(Clone, Debug)]
pub struct AdmissibilityCheck {
    /// Row by row; NaN where no unit can stand.
    values: Vec<f64>,
    flood: Search,
}

/// Whether one value is above another by more than rounding could explain.
fn exceeds(graph: &Graph, value: f64, limit: f64) -> bool {
    value > limit + 1e-9 * (value.abs() + graph.cheapest())
}

impl AdmissibilityCheck {
    /// Works out h for every cell, or names a cell where there is none. Call `advance` until the costs are known too.
    /// It fails where [`Search::begin`] would, too.
    pub fn begin(graph: &Graph, query: &Query) -> Result<Self> {
        let route =
            RouteOptions::default().goals(query.route.goals.clone()).or_nearest(query.route.or_nearest);
        let mut flood = Search::new();
        flood.begin(graph, &query.clone().route(route.clone()))?;
        let h = |cell| if graph.is_passable(cell) { flood.leg.h(cell) } else { f64::NAN };
        let values = graph.grid().bounds().cells().map(h).collect();
        flood.advance(graph, 0)?;
        flood.begin(graph, &Query::new(query.start, query.goal).algorithm(Algorithm::Flow).route(route))?;
        // A goal that is cut off must stay the goal.
        flood.query.route.or_nearest = false;
        Ok(Self { values, flood })
    }

    /// Finds the true cost of up to `steps` more cells, and tells whether all are known. It fails on another graph.
    pub fn advance(&mut self, graph: &Graph, steps: u32) -> Result<bool> {
        Ok(self.flood.advance(graph, steps)? != Status::Running)
    }

    /// The h of a cell of the map, if a unit can stand there.
    pub fn h(&self, graph: &Graph, cell: Cell) -> Option<f64> {
        Some(self.values[graph.grid().index(cell)]).filter(|h| !h.is_nan())
    }

    /// What the cheapest route from a cell to a goal costs, if there is one.
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        self.flood.cost_to(cell)
    }

    /// A cell of the map, if its h is too high.
    pub fn overestimate(&self, graph: &Graph, cell: Cell) -> Option<Overestimate> {
        let (h, cost) = (self.h(graph, cell)?, self.cost(cell)?);
        exceeds(graph, h, cost).then_some(Overestimate { cell, h, cost })
    }

    /// The moves from a cell of the map along which the heuristic falls by too much.
    pub fn inconsistencies(&self, graph: &Graph, from: Cell) -> impl Iterator<Item = Inconsistency> {
        let (index, mut found) = (graph.grid().index(from), Vec::new());
        graph.successors(index, &mut |next, cost| {
            let (to, before, after) = (graph.grid().cell(next), self.values[index], self.values[next]);
            found.extend(exceeds(graph, before, cost + after).then_some(Inconsistency {
                from,
                to,
                before,
                after,
                cost,
            }));
        });
        found.into_iter()
    }
}

/// Judges a query's heuristic, built in or a formula, on a map. It fails where [`Search::begin`] would, and if a
/// formula has no value for a cell.
pub fn check_heuristic(graph: &Graph, query: &Query) -> Result<Verdict> {
    let mut check = AdmissibilityCheck::begin(graph, query)?;
    check.advance(graph, u32::MAX)?;
    let cells = graph.grid().bounds().cells();
    let overestimates =
        Vec::from_iter(cells.clone().filter(|&cell| check.overestimate(graph, cell).is_some()));
    let inconsistent =
        Vec::from_iter(cells.flat_map(|cell| check.inconsistencies(graph, cell)).map(|it| (it.from, it.to)));
    let (admissible, consistent) = (overestimates.is_empty(), inconsistent.is_empty());
    Ok(Verdict { admissible, consistent, overestimates, inconsistent })
}
