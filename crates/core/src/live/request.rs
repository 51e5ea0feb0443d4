use crate::error::check_range;
use crate::map::{ChunkedGrid, MAX_COST, QueryFilter, check_count};
use crate::{Cell, Graph, Grid, Query, Result};

/// Extra costs count for a hair more than the map's. Of two routes that would tie, every search then takes the one
/// that avoids them, so a route and a range agree on what a cell costs.
const TIE_BREAK: f64 = 1.0 + 1.0 / (1u64 << 30) as f64;

options! {
    /// What some cells cost besides, for one search. It steers the route, and is no part of the route's `cost`.
    ExtraCosts {
        /// A value for every cell, row by row; or none.
        values: Vec<f64> = Vec::new(),
        /// Values for just some cells.
        cells: Vec<(Cell, f64)> = Vec::new(),
        /// Multiplies them all.
        weight: f64 = 1.0,
    }
}

options! {
    /// A query, and what holds for it alone.
    Request {
        /// The route to find.
        query: Query = Query::default(),
        /// Cells that count as walls, so that any of the other goals on them is skipped. Those under the unit at its
        /// start, its goal and its waypoints never do, so the list can be of everyone's cells.
        blocked: Vec<Cell> = Vec::new(),
        layers: Vec<ExtraCosts> = Vec::new(),
    }
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self { query, blocked: Vec::new(), layers: Vec::new() }
    }
}

impl Request {
    /// Makes a filter that of this request.
    pub(super) fn fill(&self, graph: &Graph, filter: &mut QueryFilter) -> Result<()> {
        let (grid, Query { start, goal, route, .. }) = (graph.grid(), &self.query);
        if let Some(&stray) = self.blocked.iter().find(|&&cell| !grid.bounds().contains(cell)) {
            return grid.check_inside("the blocked cell", stray);
        }
        let size = graph.movement().side();
        let is_under = |cell: Cell, corner: &Cell| {
            let is_within = |at: i32, first: i32| (0..size).contains(&at.wrapping_sub(first));
            is_within(cell.x, corner.x) && is_within(cell.y, corner.y)
        };
        let ends = [start, goal].into_iter().chain(&route.waypoints);
        let is_own = |cell| ends.clone().any(|end| is_under(cell, end));
        filter.block(graph, self.blocked.iter().copied().filter(|&cell| !is_own(cell)));
        filter.extra_costs = None;
        if !self.layers.is_empty() {
            let total = filter.reset_costs(grid);
            self.layers.iter().try_for_each(|layer| layer.add_to(grid, total))?;
        }
        Ok(())
    }
}

impl ExtraCosts {
    fn add_to(&self, grid: &Grid, total: &mut ChunkedGrid) -> Result<()> {
        let Self { values, cells, weight } = self;
        check_range("a layer's weight", *weight, 0.0..=MAX_COST)?;
        if !values.is_empty() {
            check_count("values in a layer", values.len(), grid.width(), grid.height())?;
        }
        for (cell, value) in grid.bounds().cells().zip(values.iter().copied()).chain(cells.iter().copied()) {
            if !(grid.bounds().contains(cell) && (0.0..=MAX_COST).contains(&value)) {
                grid.check_inside("a layer's cell", cell)?;
                check_range(&format!("a layer's value at {cell}"), value, 0.0..=MAX_COST)?;
            }
            if value > 0.0 {
                total.set(cell, total.get(cell) + TIE_BREAK * weight * value);
            }
        }
        Ok(())
    }
}
