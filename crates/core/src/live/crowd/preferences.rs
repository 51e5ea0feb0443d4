//! Where each unit can go and where it wants to, as PIBT asks.

use super::agents::{Agents, Task};
use super::guides::Guide;
use super::pibt::{Moves, Preferences};
use crate::map::directions;
use crate::{Cell, GraphView};

impl Agents {
    /// How far a unit would be from its goal on a cell, by its guide alone. With no guide and no cell, it is content.
    pub fn guided_distance(&self, slot: usize, cell: Cell) -> f64 {
        let (agent, graph) = (&self.all[slot], self.graph(slot));
        match (&agent.plan.guide, agent.plan.assigned) {
            _ if !graph.is_passable(cell) => f64::INFINITY,
            (_, Some(assigned)) if assigned == cell => 0.0,
            (Guide::Route(route), _) => route.distance(cell),
            (&Guide::Field(field), _) => self.fields.distance(field, cell),
            (&Guide::Danger(field), _) => self.flee_fields.distance(field, cell),
            (Guide::Path(path), _) => path.distance(graph, agent.cell(), cell),
            (Guide::None, Some(assigned)) => {
                graph.cheapest() * GraphView::from(graph).open_length(cell, assigned)
            }
            (Guide::None, None) => 0.0,
        }
    }

    /// The moves from a cell that bring a unit nearer by its guide, each with its cost and the rest of the way.
    pub fn gains(&self, slot: usize, from: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let own = self.guided_distance(slot, from);
        self.moves(slot, from).into_iter().filter_map(move |(cell, cost)| {
            let distance = self.guided_distance(slot, cell);
            (distance < own).then(|| (cell, distance + self.guided_cost(slot, cell, cost)))
        })
    }

    /// What a move that costs so much on the map costs by a unit's guide.
    fn guided_cost(&self, slot: usize, to: Cell, cost: f64) -> f64 {
        match self.all[slot].plan.guide {
            Guide::Path(_) => 0.0,
            Guide::Danger(field) => cost * (1.0 + self.flee_fields.danger(field, to)),
            _ => cost,
        }
    }

    /// What a move costs, if it is legal.
    pub fn cost_of_move(&self, slot: usize, from: Cell, to: Cell) -> Option<f64> {
        self.moves(slot, from).into_iter().filter(|it| it.0 == to).map(|it| it.1).reduce(f64::min)
    }

    /// Whether a unit is heading for cells by a guide that knows the way from anywhere near.
    pub fn has_destination(&self, slot: usize) -> bool {
        let plan = &self.all[slot].plan;
        plan.assigned.is_some()
            || match plan.guide {
                Guide::Route(_) => true,
                Guide::Field(field) => self.fields.is_ready(field),
                _ => false,
            }
    }
}

impl Preferences for Agents {
    fn moves(&self, unit: usize, from: Cell) -> Moves {
        let (graph, agent, mut moves) = (self.graph(unit), &self.all[unit], Moves::default());
        let (view, index) = (GraphView::from(graph), graph.grid().index(from));
        for direction in directions(view.exits(index)) {
            moves.push((
                from.step(direction),
                graph.move_cost(index, graph.neighbour(index, direction), graph.length_of(direction)),
            ));
        }
        if graph.has_arcs() {
            view.visit_arcs(index, |_, cell, cost| moves.push((cell, cost)));
        }
        // Under a building, the way out leads through more of it.
        if !graph.is_passable(from)
            && from == agent.cell()
            && let Some(next) = agent.plan.detour.next().filter(|&next| !graph.is_passable(next))
        {
            moves.push((next, graph.cheapest()));
        }
        moves
    }

    fn can_stay(&self, unit: usize, cell: Cell) -> bool {
        self.graph(unit).is_passable(cell)
    }

    fn distance(&self, unit: usize, cell: Cell) -> f64 {
        let agent = &self.all[unit];
        match agent.plan.planned_move {
            Some(next) if cell == next => 0.0,
            Some(_) if cell == agent.cell() => 1.0,
            Some(_) => 2.0,
            None if agent.plan.detour.is_empty() => self.guided_distance(unit, cell),
            None => agent.plan.detour.distance(self.graph(unit), agent.cell(), cell),
        }
    }

    fn move_cost(&self, unit: usize, to: Cell, cost: f64) -> f64 {
        let plan = &self.all[unit].plan;
        if plan.planned_move.is_some() || !plan.detour.is_empty() {
            0.0
        } else {
            self.guided_cost(unit, to, cost)
        }
    }

    fn is_ready(&self, unit: usize) -> bool {
        self.all[unit].is_ready()
    }

    fn may_push(&self, first: usize, unit: usize) -> bool {
        let (pusher, pushed) = (&self.all[first], &self.all[unit]);
        let is_passive = pusher.plan.progress.is_jammed && pusher.plan.planned_move.is_none();
        let is_ahead_in_flight = pushed.plan.rests && matches!(pusher.task, Task::Flee(..));
        self.yields_to(unit, first) && !is_passive && !is_ahead_in_flight
    }

    fn can_swap(&self, unit: usize, with: usize) -> bool {
        let plan = &self.all[unit].plan;
        plan.planned_move.is_none()
            && plan.detour.is_empty()
            && !plan.progress.is_jammed
            && self.has_destination(unit)
            && self.yields_to(unit, with)
    }
}
