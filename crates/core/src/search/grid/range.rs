//! Range queries: every cell within a movement budget.

use std::collections::{HashMap, HashSet};

use super::node_id::NodeId;
use crate::map::direction_between;
use crate::search::{NodePool, Query, RouteOptions, Search, Status};
use crate::{Cell, Error, GraphView, Result, Topology};

impl Search {
    /// Every cell that a query's start can reach for its budget, with its cost, the cheapest first; `None` if it has no
    /// budget.
    ///
    /// Extra costs count as they do for a route: they steer the path to each cell, and are no part of its cost. It
    /// fails if no unit can stand on the start, or the budget is out of range.
    pub fn within_budget<'a>(
        &mut self,
        view: impl Into<GraphView<'a>>,
        Query { start, route, .. }: &Query,
    ) -> Result<Option<Vec<(Cell, f64)>>> {
        let (view, Some(budget)) = (view.into(), route.budget) else { return Ok(None) };
        if budget.is_nan() {
            return Err(Error::invalid("the budget is not a number"));
        }
        // The slack covers the rounding of √2.
        let budget = budget * (1.0 + 1e-9);
        let mut steered = Steered {
            view,
            budget,
            penalty: route.turn_penalty,
            facing: route.facing.map(|facing| facing as u8),
            horizon: budget,
            paths: HashMap::new(),
        };
        let (mut cells, mut listed, mut status) = (Vec::new(), HashSet::new(), Status::Running);
        let along = RouteOptions::default()
            .turn_penalty(route.turn_penalty)
            .facing(route.facing)
            .leave_wall(route.leave_wall);
        self.begin_flood(view, *start, along)?;
        while status == Status::Running {
            status = self.advance(view, 1)?;
            let pool = &self.frontier.pool;
            let Some(node) = pool.current.filter(|&node| pool.g(node) <= steered.horizon) else {
                break;
            };
            let cost = match view.has_extra_costs() {
                true => steered.cost(node, pool.parent(node), pool.g(node)),
                false => Some(pool.g(node)),
            };
            // With a penalty, a cell comes up once for each way of facing.
            if steered.penalty == 0.0 || listed.insert(node.cell()) {
                cells.extend(cost.map(|cost| (node.cell(), cost)));
            }
        }
        cells.sort_by(|a, b| a.1.total_cmp(&b.1));
        Ok(Some(cells))
    }
}

/// Follows Dijkstra's search where its g includes extra costs, and works out what each path costs without them.
struct Steered<'a> {
    view: GraphView<'a>,
    budget: f64,
    penalty: f64,
    /// At the start.
    facing: Option<u8>,
    /// No node with a higher g is within the budget.
    horizon: f64,
    /// For each closed node that is: its cost, and the direction in which it was entered.
    paths: HashMap<u32, (f64, Option<u8>)>,
}

impl Steered<'_> {
    /// The cost of the node that was just closed, if that is within the budget.
    fn cost(&mut self, node: NodeId, parent: Option<NodeId>, g: f64) -> Option<f64> {
        let (graph, plain) = (self.view.graph, self.view.without_extra_costs());
        let (index, mut cost, mut heading) = (graph.grid().index(node.cell()), 0.0, self.facing);
        if let Some(parent) = parent {
            let (before, facing) = *self.paths.get(&parent.key)?;
            let direction = *heading.insert(direction_between(parent.cell(), node.cell()));
            let turn = if facing.is_some_and(|facing| facing != direction) { self.penalty } else { 0.0 };
            cost = before + plain.cost_between(graph.grid().index(parent.cell()), index)? + turn;
        }
        if cost > self.budget {
            return None;
        }
        self.view.successors(index, &mut |next, steered| {
            if plain.cost_between(index, next).is_some_and(|step| cost + step <= self.budget) {
                self.horizon = self.horizon.max(g + steered + self.penalty);
            }
        });
        self.paths.insert(node.key, (cost, heading));
        Some(cost)
    }
}
