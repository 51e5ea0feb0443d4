//! A*, and Dijkstra's search, which is A* with a heuristic of 0.

use super::prelude::*;
use crate::search::grid::heuristic::{Noise, Octile};
use crate::search::grid::landmarks::AltHeuristic;
use crate::search::grid::spaces::{Arcs, DefaultOrder, Epsilon, Pruned};

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    pub prunes: bool,
    pub revisit: Revisit,
}

/// The lowest f, with noise to choose among equals.
struct RandomTieBreak(Noise);

impl Priority for RandomTieBreak {
    #[inline(always)]
    fn of(&self, node: NodeId, g: f64, h: f64, _: u32) -> f64 {
        g + h + self.0.at(node.index())
    }
}

impl Stepper for BestFirst {
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let (neighbours, pruned) = (Neighbours { view, leg }, Pruned { view, leg });
        let (prunes, noisy) = (self.prunes && leg.noise.is_silent(), RandomTieBreak(leg.noise));
        // A formula or an order brings a rule for ties, so an unobserved run has neither.
        let (built_in, goals) = (leg.built_in, &leg.goals[..]);
        let built_in = move |node: NodeId| built_in.nearest_of(node.cell(), goals);
        if let Some(alt) =
            AltHeuristic::of(view, leg).filter(|_| frontier.is_unobserved() && leg.noise.is_silent())
        {
            return match prunes {
                true => alt.run(frontier, &pruned, steps),
                false => alt.run(frontier, &DefaultOrder::<false>(neighbours), steps),
            };
        }
        // The first two arms are the algorithm. The rest give the same result sooner, where they apply.
        match (!frontier.is_unobserved(), prunes, Octile::of(leg.built_in, &leg.goals)) {
            (true, true, _) => frontier.run(&pruned, leg, LowestF, self.revisit, steps),
            (true, false, _) => {
                let space = Epsilon { space: neighbours, on: frontier.queue.rule.is_some() };
                frontier.run(&space, leg, noisy, self.revisit, steps)
            }
            _ if let (Some(nodes), &[goal], true) = (&view.graph.nodes, goals, leg.noise.is_silent()) => {
                let (goal, weight) = (view.graph.grid().index(goal), leg.weight);
                let table = |node: NodeId| weight * nodes.topology.heuristic(node.index(), goal);
                frontier.run_unobserved(&Arcs(neighbours), &table, LowestF, steps)
            }
            _ if !view.graph.is_square_lattice() => {
                frontier.run_unobserved(&neighbours, leg, RandomTieBreak(leg.noise), steps)
            }
            (_, true, Some(octile)) => frontier.run_unobserved(&pruned, &octile, LowestF, steps),
            (_, true, None) => frontier.run_unobserved(&pruned, &built_in, LowestF, steps),
            _ if view.is_plain() && leg.noise.is_silent() => {
                frontier.run_unobserved(&DefaultOrder::<true>(neighbours), &built_in, LowestF, steps)
            }
            _ => frontier.run_unobserved(&DefaultOrder::<false>(neighbours), &built_in, noisy, steps),
        }
    }
}
