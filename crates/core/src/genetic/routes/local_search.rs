use super::detour::{detours_for, with_detour};
use super::fitness::travel;
use super::track::WalkBias;
use super::{any_scale, end_of, retrace};
use crate::genetic::context::Context;
use crate::genetic::operators::Improve;

/// The most cells in the stretches that one child has walked again, in multiples of its own length.
const MOST_REWALKED: usize = 6;

/// Walks stretches of a route again, and keeps each new way that costs no more.
pub struct Rewalk {
    /// The chance that a stretch begins at a gene.
    pub rate: f64,
}

impl Improve<Context<'_>> for Rewalk {
    fn improve(&self, genes: &mut Vec<u8>, context: &mut Context) {
        let (graph, mut index, mut here) = (context.graph, 0usize, context.start_index());
        let (mut allowance, mut changed) = (MOST_REWALKED * genes.len(), false);
        loop {
            let next = index.saturating_add(context.random.failures(self.rate));
            if next >= genes.len() || allowance == 0 || !context.can_try() {
                break;
            }
            here = end_of(graph, here, &genes[index..next]);
            let length = 3.0 * any_scale(genes.len() as f64 / 4.0 + 1.0, context.random);
            let stretch = next..genes.len().min(next + length as usize);
            allowance = allowance.saturating_sub(stretch.len());
            context.pay_for_try();
            if finds_no_costlier_way(&genes[stretch.clone()], here, context) {
                changed |= genes[stretch.clone()] != context.track.moves;
                genes.splice(stretch, context.track.moves.iter().copied());
            }
            // An earlier stretch may have left a loop, which walking again makes vanish.
            let Some(&gene) = genes.get(next) else { break };
            (index, here) = (next + 1, graph.after(here, gene));
        }
        if changed {
            retrace(&[genes], context);
            genes.clone_from(&context.track.moves);
        }
    }
}

/// Puts a random walk on the track from where a stretch begins, and tells whether it can take the stretch's place.
fn finds_no_costlier_way(stretch: &[u8], from: usize, context: &mut Context) -> bool {
    let Context { graph, track, random, .. } = context;
    let bias = WalkBias { pull: 4.0 * any_scale(500.0, random), steps: 2 * stretch.len() + 4 };
    track.begin(graph, from);
    track.wander(graph, graph.grid().cell(end_of(graph, from, stretch)), bias, random)
        && travel(graph, from, &track.moves).0 <= travel(graph, from, stretch).0
}

/// For a fitness that can judge only a whole route: tries detours, and keeps each that is no worse.
pub struct Refine {
    /// The chance that one begins at a gene.
    pub rate: f64,
}

impl Improve<Context<'_>> for Refine {
    fn improve(&self, genes: &mut Vec<u8>, context: &mut Context) {
        let tries = detours_for(genes, self.rate, context.random);
        if tries == 0 || !context.can_try() {
            return;
        }
        let mut own = context.score(genes).fitness;
        for _ in 0..tries {
            if !context.can_try() {
                break;
            }
            let tried = with_detour(genes, context);
            let fitness = context.score(&tried).fitness;
            if fitness >= own {
                (*genes, own) = (tried, fitness);
            }
        }
    }
}
