use super::SharedObjectives;
use crate::genetic::context::Context;
use crate::genetic::operators::Improve;
use crate::genetic::routes::walk_detour;

/// The chance that a child's first detour is kept whatever it does, which lets it leave a local optimum.
const BLIND: f64 = 0.5;
const TRIES: usize = 6;

/// Sends stretches of a route other ways, by random walks. Each child draws its own balance of the two objectives,
/// and keeps a detour that is no worse by it.
pub(in crate::genetic) struct Detours(pub SharedObjectives);

impl Improve<Context<'_>> for Detours {
    fn improve(&self, genes: &mut Vec<u8>, context: &mut Context) {
        let mut own = self.0.of(context.graph, genes);
        let balance = context.random.fraction();
        // Each objective counts by its share of what it is now, so that their units do not matter.
        let weights = [(1.0 - balance) / own[0], balance / own[1].abs().max(1e-9)];
        let worth = |point: [f64; 2]| weights[0] * point[0] + weights[1] * point[1];
        for attempt in 0..TRIES {
            let blind = attempt == 0 && context.random.chance(BLIND);
            let graph = context.graph;
            context.pay_for_try();
            if !walk_detour(genes, blind, |from, to| self.0.aversion(graph, from, to), context) {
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
