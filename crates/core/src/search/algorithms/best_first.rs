//! A*, and Dijkstra's search, which is A* with an estimate of 0.

use super::prelude::*;
use crate::search::heuristic::{Noise, Octile};
use crate::search::spaces::{PlainNeighbours, Pruned};

pub(super) fn stepper(query: &Query, field: Field) -> Box<dyn Stepper> {
    match query.route.turn_penalty {
        0.0 => Box::new(BestFirst { prunes: query.prunes(field) }),
        penalty => super::turning::stepper(penalty),
    }
}

#[derive(Clone, Debug)]
struct BestFirst {
    prunes: bool,
}

/// The lowest f, with noise to choose among equals.
struct Scattered(Noise);

impl Priority for Scattered {
    #[inline(always)]
    fn of(&self, place: Place, g: f64, h: f64, _: u32) -> f64 {
        g + h + self.0.at(place.index())
    }
}

impl Stepper for BestFirst {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        let (neighbours, pruned) = (Neighbours { field, leg }, Pruned { graph: field.graph, leg });
        let prunes = self.prunes && leg.noise.is_silent();
        // The first two arms are the algorithm. The rest give the same result sooner, where they apply.
        match (frontier.log.listening, prunes, Octile::of(leg.estimator, &leg.goals)) {
            (true, true, _) => frontier.run(&pruned, leg, LowestF, Revisit::WhileOpen, steps),
            (true, false, _) => {
                frontier.run(&neighbours, leg, Scattered(leg.noise), Revisit::WhileOpen, steps)
            }
            (_, true, Some(octile)) => frontier.run_unobserved(&pruned, &octile, LowestF, steps),
            (_, true, None) => frontier.run_unobserved(&pruned, leg, LowestF, steps),
            _ if field.is_plain() && leg.noise.is_silent() => {
                frontier.run_unobserved(&PlainNeighbours(neighbours), leg, LowestF, steps)
            }
            _ => frontier.run_unobserved(&neighbours, leg, Scattered(leg.noise), steps),
        }
    }
}
