use crate::genetic::scoring::{Fitness, Score};
use crate::map::length_of;
use crate::{Cell, Graph, GraphView};

/// Rewards coming near the goal and, once there, having come cheaply.
pub struct RouteFitness {
    pub start: Cell,
    pub goal: Cell,
}

/// What some moves cost, and the index of the cell where they end.
pub(super) fn travel(graph: &Graph, from: usize, moves: &[u8]) -> (f64, usize) {
    moves.iter().fold((0.0, from), |(cost, here), &direction| {
        let next = graph.neighbour(here, direction);
        (cost + graph.move_cost(here, next, length_of(direction)), next)
    })
}

impl RouteFitness {
    pub const NEARNESS: f64 = 100.0;
    pub const ECONOMY: f64 = 1000.0;

    /// The two terms of the fitness. Only an arrival earns the second, so every arrival ranks first.
    pub fn terms(&self, graph: &Graph, genes: &[u8]) -> [f64; 2] {
        let (cost, end) = travel(graph, graph.grid().index(self.start), genes);
        let (whole, left) = (self.start.distance(self.goal), graph.grid().cell(end).distance(self.goal));
        match (left > 0.0, cost > 0.0) {
            (true, _) => [Self::NEARNESS * whole / (whole + left), 0.0],
            (false, true) => [Self::NEARNESS, Self::ECONOMY * (self.ideal(graph) / cost)],
            (false, false) => [Self::NEARNESS, Self::ECONOMY],
        }
    }

    /// What the route would cost with no walls, on the cheapest ground.
    pub fn ideal(&self, graph: &Graph) -> f64 {
        graph.cheapest() * GraphView::from(graph).open_length(self.start, self.goal)
    }
}

impl Fitness for RouteFitness {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let [nearness, economy] = self.terms(graph, genes);
        Score { fitness: nearness + economy, arrived: economy > 0.0 }
    }
}
