use crate::error::check_range;
use crate::map::{MAX_COST, Patch};
use crate::{Cell, ErrorKind, Field, Graph, Grid, Query, Result};

options! {
    /// What some cells cost besides, for one search. It steers the route, and is no part of the route's `cost`.
    Surcharge {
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
        /// Cells that count as walls. The start, goals and waypoints never do, so the list can be of everyone's cells.
        blocked: Vec<Cell> = Vec::new(),
        /// Extra costs.
        layers: Vec<Surcharge> = Vec::new(),
    }
}

impl From<Query> for Request {
    fn from(query: Query) -> Self {
        Self { query, blocked: Vec::new(), layers: Vec::new() }
    }
}

impl Request {
    /// The sum of the layers, row by row; empty if there are none.
    pub(super) fn surcharge(&self, grid: &Grid) -> Result<Vec<f64>> {
        let mut total = vec![0.0; if self.layers.is_empty() { 0 } else { grid.area() }];
        for Surcharge { values, cells, weight } in &self.layers {
            check_range("a layer's weight", *weight, 0.0..=MAX_COST)?;
            if !values.is_empty() && values.len() != grid.area() {
                let (what, count, width, height) =
                    ("values in a layer".into(), values.len(), grid.width(), grid.height());
                return Err(ErrorKind::WrongCount { what, count, width, height }.into());
            }
            for (cell, value) in
                grid.bounds().cells().zip(values.iter().copied()).chain(cells.iter().copied())
            {
                if !(grid.bounds().contains(cell) && (0.0..=MAX_COST).contains(&value)) {
                    grid.check_inside("a layer's cell", cell)?;
                    check_range(&format!("a layer's value at {cell}"), value, 0.0..=MAX_COST)?;
                }
                total[grid.index(cell)] += weight * value;
            }
        }
        Ok(total)
    }

    /// Does some work on the map as this request sees it, and then puts the map back.
    pub(super) fn on<T>(
        &self,
        graph: &mut Graph,
        surcharge: &[f64],
        work: impl FnOnce(Field) -> T,
    ) -> Result<T> {
        self.blocked.iter().try_for_each(|&cell| graph.grid().check_inside("the blocked cell", cell))?;
        let Query { start, goal, route, .. } = &self.query;
        let is_spared = |cell| {
            [start, goal].contains(&cell) || route.waypoints.contains(cell) || route.goals.contains(cell)
        };
        let shut = Vec::from_iter(
            self.blocked.iter().filter(|&cell| !is_spared(cell) && !graph.grid().is_wall(*cell)),
        );
        let set = |graph: &mut Graph, wall| {
            shut.iter().try_for_each(|&&cell| graph.apply(&Patch::wall(cell, wall)).map(drop))
        };
        set(graph, true)?;
        let field = Field::from(&*graph);
        let result = work(if surcharge.is_empty() { field } else { field.surcharged(surcharge) });
        set(graph, false).map(|()| result)
    }
}
