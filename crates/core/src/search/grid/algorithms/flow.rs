//! A flow field: Dijkstra's search backwards from the goals, until nothing is open.
//!
//! This is a game's [`FlowField`](crate::live::FlowField), built a step at a time in a node pool that can be inspected.
//! Both take each cell's move from [`best_move`].

use super::prelude::*;
use crate::search::grid::distance_field::best_move;
use crate::search::grid::pool::NodeRecord;

#[derive(Clone, Debug, Default)]
pub(super) struct Flow {
    /// The start or, if that is a wall, the best cell to step out to; `None` until the field reaches it.
    first: Option<Cell>,
}

fn onward(frontier: &Frontier, leg: &Leg, view: GraphView, cell: Cell) -> Option<Cell> {
    let cost = |next| frontier.pool.get(view.graph.grid().index(next)).map_or(f64::INFINITY, |it| it.g);
    best_move(view, cell, &leg.order, cost).map(|(next, _)| next)
}

impl Stepper for Flow {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, typical_rise(view));
        leg.goals
            .iter()
            .for_each(|&goal| frontier.push_start(NodeId::root(view.graph.grid(), goal), 0.0, 0.0));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let everywhere =
            Neighbours { view: view.reversed(), leg: &Leg { order: leg.order, ..Leg::default() } };
        let (grid, mut status) = (view.graph.grid(), Status::Running);
        for _ in 0..steps {
            status = frontier.run(&everywhere, &|_| 0.0, LowestF, Revisit::WhileOpen, 1);
            // Once a cell is closed, so are all that it could best move to, and the choice among equals can be made.
            if let Some(node) = frontier.pool.current
                && let Some(record) = frontier.pool.get(node.index())
                && let Some(next) = onward(frontier, leg, view, node.cell())
                && frontier.pool.get(grid.index(next)).is_some_and(|it| it.g < record.g)
            {
                frontier.pool.set(node.key, NodeRecord { parent: grid.index(next) as u32, ..record });
            }
            if status != Status::Running {
                break;
            }
        }
        self.first = match view.graph.is_passable(leg.start) {
            true => frontier.pool.get(grid.index(leg.start)).map(|_| leg.start),
            false => onward(frontier, leg, view, leg.start),
        };
        Status::after(status == Status::Running, self.first.is_some())
    }

    fn route(&self, Frontier { pool, .. }: &Frontier, leg: &Leg) -> Vec<Cell> {
        let first = self.first.unwrap_or(leg.start);
        let onward =
            pool.key_of(first).into_iter().flat_map(|key| pool.ancestry(key)).map(|key| pool.cell(key));
        (first != leg.start).then_some(leg.start).into_iter().chain(onward).collect()
    }

    fn is_backward(&self) -> bool {
        true
    }
}
