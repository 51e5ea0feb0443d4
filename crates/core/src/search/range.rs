use std::collections::HashSet;

use super::{Query, Search, Status, Tree};
use crate::{Cell, Field, Result};

impl Search {
    /// Every cell that `start` can reach for at most `budget`, with its cost, the cheapest first.
    pub fn within<'a>(
        &mut self,
        field: impl Into<Field<'a>>,
        start: Cell,
        budget: f64,
    ) -> Result<Vec<(Cell, f64)>> {
        self.flood_up_to(field.into(), start, budget, 0.0)
    }

    /// As [`within`](Self::within), for a query's start, budget and turn penalty; `None` if it has no budget.
    pub fn within_budget<'a>(
        &mut self,
        field: impl Into<Field<'a>>,
        Query { start, route, .. }: &Query,
    ) -> Result<Option<Vec<(Cell, f64)>>> {
        route
            .budget
            .map(|budget| self.flood_up_to(field.into(), *start, budget, route.turn_penalty))
            .transpose()
    }

    fn flood_up_to(
        &mut self,
        field: Field,
        start: Cell,
        budget: f64,
        penalty: f64,
    ) -> Result<Vec<(Cell, f64)>> {
        let (mut cells, mut listed, mut status) = (Vec::new(), HashSet::new(), Status::Running);
        self.begin_flood_with_turns(field, start, penalty)?;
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
