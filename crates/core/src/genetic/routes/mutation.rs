use super::founding::walk_on;
use super::{any_scale, retrace};
use crate::genetic::context::Context;
use crate::genetic::mutation::Mutation;

/// Ends a route where it meets the goal. One that never does loses a random tail, and walks on from there.
pub struct RegrowTail {
    /// Without this, a route that falls short is left as it is.
    pub enabled: bool,
}

impl Mutation for RegrowTail {
    fn mutate(&self, genes: &mut Vec<u8>, context: &mut Context) {
        if let Some(moves) = moves_to_goal(genes, context) {
            genes.truncate(moves);
        } else if self.enabled {
            let kept = genes.len() + 1 - any_scale(genes.len() as f64 + 1.0, context.random) as usize;
            retrace(&[&genes[..kept]], context);
            walk_on(context);
            genes.clone_from(&context.track.moves);
        }
    }
}

fn moves_to_goal(genes: &[u8], context: &Context) -> Option<usize> {
    let (graph, mut here) = (context.graph, context.start_index());
    let goal = graph.grid().index(context.goal);
    for (moves, &direction) in genes.iter().enumerate() {
        if here == goal {
            return Some(moves);
        }
        here = graph.neighbour(here, direction);
    }
    (here == goal).then_some(genes.len())
}
