use std::collections::HashSet;

use super::{Query, RouteOptions, Search, Status, Tree};
use crate::{Cell, Error, Field, Result};

impl Search {
    /// Every cell that `start` can reach for at most `budget`, with its cost, the cheapest first.
    pub fn within<'a>(
        &mut self,
        field: impl Into<Field<'a>>,
        start: Cell,
        budget: f64,
    ) -> Result<Vec<(Cell, f64)>> {
        self.flood_up_to(field.into(), start, budget, RouteOptions::default())
    }

    /// As [`within`](Self::within), for a query's start, budget and turn penalty; `None` if it has no budget.
    pub fn within_budget<'a>(
        &mut self,
        field: impl Into<Field<'a>>,
        Query { start, route, .. }: &Query,
    ) -> Result<Option<Vec<(Cell, f64)>>> {
        route
            .budget
            .map(|budget| {
                self.flood_up_to(
                    field.into(),
                    *start,
                    budget,
                    RouteOptions::default().turn_penalty(route.turn_penalty).leave_wall(route.leave_wall),
                )
            })
            .transpose()
    }

    fn flood_up_to(
        &mut self,
        field: Field,
        start: Cell,
        budget: f64,
        route: RouteOptions,
    ) -> Result<Vec<(Cell, f64)>> {
        let (mut cells, mut listed, mut status) = (Vec::new(), HashSet::new(), Status::Running);
        let penalty = route.turn_penalty;
        if budget.is_nan() {
            return Err(Error::invalid("the budget is not a number"));
        }
        self.begin_flood_along(field, start, route)?;
        while status == Status::Running {
            status = self.advance(field, 1);
            let labels = &self.frontier.labels;
            let reached = labels.current.map(|place| (place.cell(), labels.g(place)));
            // The slack covers the rounding of √2.
            let Some((cell, cost)) = reached.filter(|&(_, cost)| cost <= budget * (1.0 + 1e-9)) else {
                break;
            };
            // With a penalty, a cell comes up once for each way of facing.
            if penalty == 0.0 || listed.insert(cell) {
                cells.push((cell, cost));
            }
        }
        Ok(cells)
    }
}
