use super::detour::{detours_for, with_detour};
use super::initialiser::walk_on;
use super::{any_scale, retrace};
use crate::genetic::context::Context;
use crate::genetic::operators::Mutate;

/// Ends a route where it meets the goal. One that never does loses a random tail, and walks on from there.
pub struct RegrowTail {
    /// Without this, a route that falls short is left as it is.
    pub enabled: bool,
}

impl Mutate<Context<'_>> for RegrowTail {
    fn mutate(&self, genes: &mut Vec<u8>, context: &mut Context) {
        if let Some(moves) = moves_to_goal(genes, context) {
            genes.truncate(moves);
        } else if self.enabled {
            regrow(genes, context);
            genes.clone_from(&context.track.moves);
        }
    }
}

/// Puts a route on the track without a random tail, and walks on from there.
pub(super) fn regrow(genes: &[u8], context: &mut Context) {
    let kept = genes.len() + 1 - any_scale(genes.len() as f64 + 1.0, context.random) as usize;
    retrace(&[&genes[..kept]], context);
    walk_on(context);
}

/// Sends stretches of a route other ways, and never looks at what that does to it.
pub struct BlindDetours {
    /// The chance that one begins at a gene.
    pub rate: f64,
}

impl Mutate<Context<'_>> for BlindDetours {
    fn mutate(&self, genes: &mut Vec<u8>, context: &mut Context) {
        for _ in 0..detours_for(genes, self.rate, context.random) {
            *genes = with_detour(genes, context);
        }
        RegrowTail { enabled: self.rate > 0.0 }.mutate(genes, context);
    }
}

fn moves_to_goal(genes: &[u8], context: &Context) -> Option<usize> {
    let (graph, mut here) = (context.graph, context.start_index());
    let goal = graph.grid().index(context.goal);
    for (moves, &gene) in genes.iter().enumerate() {
        if here == goal {
            return Some(moves);
        }
        here = graph.after(here, gene);
    }
    (here == goal).then_some(genes.len())
}
