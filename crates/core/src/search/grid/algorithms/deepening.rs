//! Depth first, round after round, under a bound that rises.

use super::prelude::*;
use crate::search::grid::spaces::Bounded;
use crate::search::{Query, Space};

#[derive(Clone, Debug)]
pub(super) struct Rounds {
    pub bound: f64,
    next_bound: f64,
    max_steps: u32,
}

impl Rounds {
    pub fn new(query: &Query) -> Self {
        Self { bound: 0.0, next_bound: 0.0, max_steps: query.options.max_steps }
    }

    pub fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, bound: f64) {
        (self.bound, self.next_bound) = (bound, f64::INFINITY);
        frontier.reset(view, 0, 1.0);
        frontier.push_start(NodeId::root(view.graph.grid(), leg.start), 0.0, 0.0);
    }

    /// Searches a space as far as `measure` stays within the bound.
    pub fn advance(
        &mut self,
        frontier: &mut Frontier,
        leg: &Leg,
        view: GraphView,
        space: impl Space<Node = NodeId>,
        measure: impl Fn(NodeId, f64) -> f64,
        steps: u32,
    ) -> Status {
        let until = frontier.pool.expanded.saturating_add(steps).min(self.max_steps);
        let mut round = Bounded { space, measure, bound: self.bound, next_bound: self.next_bound.into() };
        while let Some(steps @ 1..) = until.checked_sub(frontier.pool.expanded) {
            if frontier.pool.open == 0 {
                self.begin(frontier, leg, view, self.next_bound);
                (round.bound, round.next_bound) = (self.bound, self.next_bound.into());
            }
            // Within a round each cell keeps its best g, without which a grid's equal routes would swamp it.
            let status = frontier.run(&round, &|_| 0.0, NewestFirst, Revisit::Reopen, steps);
            self.next_bound = round.next_bound.get();
            if status == Status::Found || status == Status::NoRoute && self.next_bound.is_infinite() {
                return status;
            }
        }
        if frontier.pool.expanded >= self.max_steps { Status::GaveUp } else { Status::Running }
    }
}
