use super::SharedObjectives;
use crate::Cell;
use crate::genetic::context::Context;
use crate::genetic::local_search::LocalSearch;
use crate::genetic::routes::{WalkBias, any_scale, end_of};

/// The chance that a child's first detour is kept whatever it does, which lets it leave a local optimum.
const BLIND: f64 = 0.5;
const TRIES: usize = 6;

/// Sends stretches of a route other ways, by random walks. Each child draws its own balance of the two objectives,
/// and keeps a detour that is no worse by it.
pub(in crate::genetic) struct Detours(pub SharedObjectives);

impl LocalSearch for Detours {
    fn improve(&self, genes: &mut Vec<u8>, context: &mut Context) {
        let mut own = self.0.of(context.graph, genes);
        let balance = context.random.fraction();
        // Each objective counts by its share of what it is now, so that their units do not matter.
        let weights = [(1.0 - balance) / own[0], balance / own[1].abs().max(1e-9)];
        let worth = |point: [f64; 2]| weights[0] * point[0] + weights[1] * point[1];
        for attempt in 0..TRIES {
            let blind = attempt == 0 && context.random.chance(BLIND);
            if genes.is_empty() || !self.lay_detour(genes, blind, context) {
                continue;
            }
            let changed = self.0.of(context.graph, &context.track.moves);
            if blind || worth(changed) <= worth(own) {
                genes.clone_from(&context.track.moves);
                own = changed;
            }
        }
    }
}

impl Detours {
    /// Lays the route on the track with one stretch walked anew, and tells whether the walk got to its end.
    fn lay_detour(&self, genes: &[u8], astray: bool, context: &mut Context) -> bool {
        let start = context.start_index();
        let Context { graph, track, random, .. } = context;
        let length = ((3.0 * any_scale(genes.len() as f64 / 3.0 + 1.0, random)) as usize).min(genes.len());
        let first =
            random.below(genes.len() + length - 1).saturating_sub(length / 2).min(genes.len() - length);
        let (head, rest) = genes.split_at(first);
        let (stretch, tail) = rest.split_at(length);
        let from = end_of(graph, start, head);
        let cell_after = |moves| graph.grid().cell(end_of(graph, from, moves));
        let bias = WalkBias { pull: 20.0 * any_scale(500.0, random), steps: 2 * length + 4 };
        let fear = graph.cheapest() * (any_scale(100.0, random) - 1.0);
        let aversion = |from, to| fear * self.0.aversion(graph, from, to);
        track.begin(graph, start);
        track.follow(graph, head);
        if astray || random.chance(0.3) {
            let (middle, reach) = (cell_after(&stretch[..length / 2]), length as i32 / 2 + 1);
            let via =
                Cell::new(middle.x + random.between(-reach, reach), middle.y + random.between(-reach, reach));
            track.wander_warily(graph, via, WalkBias { steps: length, ..bias }, random, aversion);
        }
        let arrived = track.wander_warily(graph, cell_after(stretch), bias, random, aversion);
        if arrived {
            track.follow(graph, tail);
        }
        arrived
    }
}
