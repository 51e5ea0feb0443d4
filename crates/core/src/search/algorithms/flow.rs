//! A flow field: Dijkstra's search backwards from the goals, until nothing is open.

use super::prelude::*;

pub(super) fn stepper(_: &Query, _: Field) -> Box<dyn Stepper> {
    Box::new(Flow)
}

#[derive(Clone, Debug)]
struct Flow;

impl Stepper for Flow {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        frontier.reset(field, 0, usual_rise(field));
        leg.goals.iter().for_each(|&goal| frontier.plant(Place::root(field.graph.grid(), goal), 0.0, 0.0));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        let everywhere =
            Neighbours { field: field.reversed(), leg: &Leg { order: leg.order, ..Leg::default() } };
        let status = frontier.run(&everywhere, &|_| 0.0, LowestF, Revisit::WhileOpen, steps);
        Status::after(
            status == Status::Running,
            frontier.labels.get(field.graph.grid().index(leg.start)).is_some(),
        )
    }

    fn route(&self, frontier: &Frontier, leg: &Leg, graph: &Graph) -> Vec<Cell> {
        let onward = frontier.labels.ancestry(graph.grid().index(leg.start) as u32);
        onward.map(|key| frontier.labels.cell(key)).collect()
    }

    fn is_backward(&self) -> bool {
        true
    }
}
