use super::track::WalkBias;
use super::{any_scale, retrace};
use crate::genetic::context::Context;
use crate::genetic::initialisation::Initialiser;

/// A walk to the goal may take this many steps for each column and row of the map.
const STEPS_A_SIDE: usize = 12;

/// Random walks that lean towards the goal.
pub struct RandomWalks;

impl Initialiser for RandomWalks {
    fn genome(&mut self, _: usize, context: &mut Context) -> Vec<u8> {
        retrace(&[], context);
        walk_on(context);
        context.track.moves.clone()
    }
}

/// Lengthens the track towards the goal, half the time by way of a random point.
pub(super) fn walk_on(Context { graph, goal, track, random, .. }: &mut Context) {
    let grid = graph.grid();
    let sides = grid.width() + grid.height();
    let bias = WalkBias { pull: 0.5 * any_scale(40.0, random), steps: STEPS_A_SIDE * sides };
    if random.chance(0.5) {
        let steps = random.below(sides);
        track.wander(graph, grid.cell(random.below(grid.area())), WalkBias { steps, ..bias }, random);
    }
    track.wander(graph, *goal, bias, random);
}
