//! A flow field: Dijkstra's search backwards from the goals, until nothing is open.

use super::prelude::*;
use crate::map::directions;

pub(super) fn stepper(_: &Query, _: Field) -> Box<dyn Stepper> {
    Box::new(Flow { first: None })
}

#[derive(Clone, Debug)]
struct Flow {
    /// The first cell of the route that the field reaches.
    first: Option<Cell>,
}

/// The start or, if that is a wall, the best cell to step out to. `None` if the field does not reach it.
fn first_on_field(frontier: &Frontier, leg: &Leg, field: Field) -> Option<Cell> {
    let (graph, start) = (field.graph, field.graph.grid().index(leg.start));
    if graph.is_passable(leg.start) {
        return frontier.labels.get(start).map(|_| leg.start);
    }
    let onward = directions(field.exits(start)).filter_map(|direction| {
        let next = graph.neighbour(start, direction);
        Some((
            frontier.labels.get(next)?.g + field.move_cost(start, next, direction),
            leg.start.step(direction),
        ))
    });
    onward.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}

impl Stepper for Flow {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        frontier.reset(field, 0, usual_rise(field));
        leg.goals.iter().for_each(|&goal| frontier.plant(Place::root(field.graph.grid(), goal), 0.0, 0.0));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        let everywhere =
            Neighbours { field: field.reversed(), leg: &Leg { order: leg.order, ..Leg::default() } };
        let status = frontier.run(&everywhere, &|_| 0.0, LowestF, Revisit::WhileOpen, steps);
        self.first = first_on_field(frontier, leg, field);
        Status::after(status == Status::Running, self.first.is_some())
    }

    fn route(&self, frontier: &Frontier, leg: &Leg, graph: &Graph) -> Vec<Cell> {
        let first = self.first.unwrap_or(leg.start);
        let onward =
            frontier.labels.ancestry(graph.grid().index(first) as u32).map(|key| frontier.labels.cell(key));
        (first != leg.start).then_some(leg.start).into_iter().chain(onward).collect()
    }

    fn is_backward(&self) -> bool {
        true
    }
}
