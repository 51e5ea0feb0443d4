//! The small change that leads from a route to one like it.

use super::mutation::regrow;
use super::track::WalkBias;
use super::{any_scale, end_of};
use crate::Cell;
use crate::genetic::context::Context;
use crate::random::Random;

/// The chance that a detour goes by way of a random point, and not straight for its end.
const ASTRAY: f64 = 0.3;
/// The most detours for one child. Each takes as long as its whole route.
const MOST_DETOURS: usize = 32;

/// Puts a route on the track with one stretch walked anew, and tells whether the walk got to its end. The walker
/// shuns a move between two cells by its `aversion`, where 1 is typical.
pub fn walk_detour(
    genes: &[u8],
    astray: bool,
    aversion: impl Fn(usize, usize) -> f64,
    context: &mut Context,
) -> bool {
    if genes.is_empty() {
        return false;
    }
    let start = context.start_index();
    let Context { graph, track, random, .. } = context;
    let length = ((3.0 * any_scale(genes.len() as f64 / 3.0 + 1.0, random)) as usize).min(genes.len());
    let first = random.below(genes.len() + length - 1).saturating_sub(length / 2).min(genes.len() - length);
    let (head, rest) = genes.split_at(first);
    let (stretch, tail) = rest.split_at(length);
    let from = end_of(graph, start, head);
    let cell_after = |moves| graph.grid().cell(end_of(graph, from, moves));

    let bias = WalkBias { pull: 20.0 * any_scale(500.0, random), steps: 2 * length + 4 };
    let fear = graph.cheapest() * (any_scale(100.0, random) - 1.0);
    let aversion = |from, to| fear * aversion(from, to);
    track.begin(graph, start);
    track.follow(graph, head);
    if astray || random.chance(ASTRAY) {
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

/// The route with one detour, or as it was if the walk got lost.
pub fn with_detour(genes: &[u8], context: &mut Context) -> Vec<u8> {
    if walk_detour(genes, false, |_, _| 0.0, context) { up_to_goal(context) } else { genes.to_vec() }
}

/// A route like this one: with a detour if it arrives, and else with a new tail.
pub fn neighbour(genes: &[u8], arrives: bool, context: &mut Context) -> Vec<u8> {
    if arrives {
        return with_detour(genes, context);
    }
    regrow(genes, context);
    up_to_goal(context)
}

fn up_to_goal(Context { graph, goal, track, .. }: &Context) -> Vec<u8> {
    track.moves[..track.place_of(graph.grid().index(*goal)).unwrap_or(track.moves.len())].to_vec()
}

/// How many detours a route gets, if one begins at each gene with this chance.
pub fn detours_for(genes: &[u8], rate: f64, random: &mut Random) -> usize {
    let places = std::iter::successors(Some(random.failures(rate)), |index| {
        Some(index.saturating_add(1).saturating_add(random.failures(rate)))
    });
    places.take_while(|&index| index < genes.len()).take(MOST_DETOURS).count()
}
