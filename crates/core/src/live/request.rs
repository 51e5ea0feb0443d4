use std::borrow::Cow;

use super::reach::{Reach, clamp, entrances};
use crate::error::check_range;
use crate::map::{ChunkedGrid, MAX_COST, QueryFilter, check_count};
use crate::{Cell, Error, Graph, GraphView, Grid, Query, Rect, Result};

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
        /// A block, any cell of which will do, in place of the query's goal.
        area: Option<Rect> = None,
        /// How near to a goal is near enough.
        reach: Reach = Reach::default(),
    }
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self { query, ..Self::default() }
    }
}

impl Request {
    /// Whether its route ends on a goal itself.
    pub(super) fn is_exact(&self) -> bool {
        self.area.is_none() && self.reach == Reach::default()
    }

    /// The query, with a goal on each cell at which a route can come within reach. Where there is none, its goal is the
    /// target's nearest cell, which is then refused or approached as any other that is cut off.
    pub(super) fn aimed(&self, view: GraphView) -> Result<Cow<'_, Query>> {
        if self.is_exact() {
            return Ok(Cow::Borrowed(&self.query));
        }
        let (grid, mut query) = (view.graph.grid(), self.query.clone());
        if view.graph.nodes.is_some() {
            return Err(Error::unsupported(
                "a graph has no distances or lines of sight, so a route ends on its goal",
            ));
        }
        self.reach.validate().and(query.route.validate())?;
        let from = query.route.waypoints.last().copied().unwrap_or(query.start);
        if let Some(area) = self.area {
            Reach::check_area(grid.bounds(), area)?;
            query.goal = clamp(from, area);
        }
        let mut cells = Vec::new();
        for (place, &goal) in [query.goal].iter().chain(&query.route.goals).enumerate() {
            grid.check_inside("the goal", goal)?;
            let target = self.area.filter(|_| place == 0).unwrap_or(Rect::of(goal));
            cells.extend(self.reach.cells(view, grid, target));
        }
        cells.sort();
        cells.dedup();
        let mut goals = if cells.contains(&from) { vec![from] } else { entrances(view, &cells) };
        // From a wall, or in a place that nothing enters, any of them may be the first.
        if goals.is_empty() || !view.is_passable(from) {
            goals = cells;
        }
        if let Some(goal) = goals.pop() {
            (query.goal, query.route.goals) = (goal, goals);
        }
        Ok(Cow::Owned(query))
    }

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
        let ends = [start].into_iter().chain(self.is_exact().then_some(goal)).chain(&route.waypoints);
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
