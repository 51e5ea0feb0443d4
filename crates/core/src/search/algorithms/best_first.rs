//! A*, and Dijkstra's search, which is A* with an estimate of 0.

use super::prelude::*;
use crate::search::heuristic::{Noise, Octile};
use crate::search::landmarks::Guided;
use crate::search::spaces::{Pruned, Tolerant, UsualNeighbours};

pub(super) fn stepper(query: &Query, field: Field) -> Box<dyn Stepper> {
    let revisit = if query.reopens() { Revisit::Reopen } else { Revisit::WhileOpen };
    match query.route.turn_penalty {
        0.0 => Box::new(BestFirst { prunes: query.prunes(field), revisit }),
        penalty => super::turning::stepper(penalty, revisit),
    }
}

#[derive(Clone, Debug)]
struct BestFirst {
    prunes: bool,
    revisit: Revisit,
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
        let (neighbours, pruned) = (Neighbours { field, leg }, Pruned { field, leg });
        let prunes = self.prunes && leg.noise.is_silent();
        // A formula or an order brings a rule for ties, so an unobserved run has neither.
        let (estimator, goals) = (leg.estimator, &leg.goals[..]);
        let built_in = move |place: Place| estimator.nearest_of(place.cell(), goals);
        if let Some(guided) =
            Guided::of(field, leg).filter(|_| frontier.is_unobserved() && leg.noise.is_silent())
        {
            return match prunes {
                true => guided.run(frontier, &pruned, steps),
                false => guided.run(frontier, &UsualNeighbours::<false>(neighbours), steps),
            };
        }
        // The first two arms are the algorithm. The rest give the same result sooner, where they apply.
        match (!frontier.is_unobserved(), prunes, Octile::of(leg.estimator, &leg.goals)) {
            (true, true, _) => frontier.run(&pruned, leg, LowestF, self.revisit, steps),
            (true, false, _) => {
                let space = Tolerant { space: neighbours, on: frontier.queue.rule.is_some() };
                frontier.run(&space, leg, Scattered(leg.noise), self.revisit, steps)
            }
            (_, true, Some(octile)) => frontier.run_unobserved(&pruned, &octile, LowestF, steps),
            (_, true, None) => frontier.run_unobserved(&pruned, &built_in, LowestF, steps),
            _ if field.is_plain() && leg.noise.is_silent() => {
                frontier.run_unobserved(&UsualNeighbours::<true>(neighbours), &built_in, LowestF, steps)
            }
            _ => frontier.run_unobserved(
                &UsualNeighbours::<false>(neighbours),
                &built_in,
                Scattered(leg.noise),
                steps,
            ),
        }
    }
}
