use crate::genetic::scoring::{Fitness, Score};
use crate::map::Estimate;
use crate::{Cell, Graph};

/// Rewards coming near the goal and, once there, having come cheaply.
pub struct RouteFitness {
    start: Cell,
    goal: Cell,
    estimate: Estimate,
    /// What the route would cost with no walls, on the cheapest ground. On a graph it is the start's h, or the
    /// cheapest edge if that is more.
    pub ideal: f64,
}

/// What some moves cost, and the index of the cell where they end.
pub(super) fn travel(graph: &Graph, from: usize, moves: &[u8]) -> (f64, usize) {
    moves.iter().fold((0.0, from), |(total, here), &gene| {
        let (next, cost) = graph.take(here, gene);
        (total + cost, next)
    })
}

impl RouteFitness {
    pub const NEARNESS: f64 = 100.0;
    pub const ECONOMY: f64 = 1000.0;

    pub fn new(graph: &Graph, [start, goal]: [Cell; 2]) -> Self {
        let estimate = Estimate::new(graph.into(), goal);
        let whole = estimate.from(graph.into(), start);
        let ideal =
            if graph.nodes.is_some() { whole.max(graph.cheapest()) } else { graph.cheapest() * whole };
        Self { start, goal, estimate, ideal }
    }

    /// The two terms of the fitness. Only an arrival earns the second, so every arrival ranks first.
    pub fn terms(&self, graph: &Graph, genes: &[u8]) -> [f64; 2] {
        let (cost, end) = travel(graph, graph.grid().index(self.start), genes);
        let end = graph.grid().cell(end);
        if end != self.goal {
            let (whole, left) = (self.distance(graph, self.start), self.distance(graph, end));
            return [if whole > 0.0 { Self::NEARNESS * whole / (whole + left) } else { 0.0 }, 0.0];
        }
        // A graph's route may cost 0, or less than its h.
        let divisor = if graph.nodes.is_some() { self.ideal + cost } else { cost };
        [Self::NEARNESS, if divisor > 0.0 { Self::ECONOMY * (self.ideal / divisor) } else { Self::ECONOMY }]
    }

    /// A straight line says little where there are portals, and nothing on a graph.
    fn distance(&self, graph: &Graph, from: Cell) -> f64 {
        if graph.has_arcs() {
            self.estimate.from(graph.into(), from)
        } else {
            graph.grid().distance(from, self.goal)
        }
    }

    pub fn cost(&self, graph: &Graph, genes: &[u8]) -> f64 {
        travel(graph, graph.grid().index(self.start), genes).0
    }
}

impl Fitness for RouteFitness {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let [nearness, economy] = self.terms(graph, genes);
        Score { fitness: nearness + economy, arrived: economy > 0.0 }
    }
}
