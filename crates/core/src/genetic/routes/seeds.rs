//! The hybrid's first population: greedy best-first search, led astray in a different way each time.

use super::retrace;
use crate::genetic::context::Context;
use crate::genetic::initialisation::Initialiser;
use crate::random::Random;
use crate::search::Noise;
use crate::{Algorithm, Cell, Graph, Query, Search};

const WAYPOINT_TRIES: usize = 20;

pub struct GreedySeeds {
    search: Search,
    /// The route of plain greedy search; empty if there is none.
    plain: Vec<Cell>,
}

impl GreedySeeds {
    pub fn new(graph: &Graph, start: Cell, goal: Cell) -> Self {
        let mut seeds = Self { search: Search::new(), plain: Vec::new() };
        seeds.plain = seeds.greedy(graph, start, goal);
        seeds
    }

    fn greedy(&mut self, graph: &Graph, from: Cell, to: Cell) -> Vec<Cell> {
        let query = Query::new(from, to).algorithm(Algorithm::Greedy);
        self.search.solve(graph, &query).map(|outcome| outcome.path).unwrap_or_default()
    }

    /// Founder 0 is the plain route. The rest have noise in their heuristic, and most go by a waypoint.
    fn route(&mut self, graph: &Graph, index: usize, random: &mut Random) -> Vec<Cell> {
        let (Some(&start), Some(&goal), 1..) = (self.plain.first(), self.plain.last(), index) else {
            return self.plain.clone();
        };
        let reach = (self.plain.len() as f64 * 0.4 * random.fraction()) as i32 + 1;
        let nearby = std::iter::repeat_with(|| {
            if graph.nodes.is_some() {
                return graph.grid().cell(random.below(graph.grid().area()));
            }
            let on_route = self.plain[random.below(self.plain.len())];
            Cell::new(on_route.x + random.between(-reach, reach), on_route.y + random.between(-reach, reach))
        });
        let waypoint = nearby.take(WAYPOINT_TRIES).find(|&cell| index % 8 != 1 && graph.is_passable(cell));
        let waypoint = waypoint.unwrap_or(goal);
        self.search.set_noise(Noise::new(4.0 * graph.cheapest() * random.fraction(), random));
        let mut leg = |from: Cell, to: Cell| {
            // Searching from the far end meets obstacles from their other side. An edge or an arc may be one-way.
            if random.chance(0.5) || graph.grid().edges().is_some() || graph.has_arcs() {
                return self.greedy(graph, from, to);
            }
            self.greedy(graph, to, from).into_iter().rev().collect()
        };
        let first = leg(start, waypoint);
        match first.split_last().map(|(_, head)| (head, leg(waypoint, goal))) {
            Some((head, rest)) if !rest.is_empty() => [head, &rest].concat(),
            _ => leg(start, goal),
        }
    }
}

impl Initialiser for GreedySeeds {
    fn genome(&mut self, index: usize, context: &mut Context) -> Vec<u8> {
        let route = self.route(context.graph, index, context.random);
        let moves = context.graph.moves_along(&route);
        retrace(&[&moves], context);
        context.track.moves.clone()
    }

    fn seed_route(&self) -> Option<&[Cell]> {
        Some(&self.plain)
    }
}
