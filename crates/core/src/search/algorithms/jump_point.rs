//! Jump point search: A* in a space whose nodes are the few cells where a shortest route may turn.

use super::prelude::*;
use crate::search::heuristic::Octile;
use crate::search::landmarks::Guided;
use crate::search::spaces::{BoundedJumps, JumpPoints};

pub(super) fn stepper(_: &Query, field: Field) -> Box<dyn Stepper> {
    Box::new(JumpPoint { diagonals: field.has_diagonals() })
}

#[derive(Clone, Debug)]
struct JumpPoint {
    diagonals: bool,
}

/// A jump raises the priority by far more than a move does.
const RISE: f64 = 128.0;

impl Stepper for JumpPoint {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        frontier.reset(field, 0, RISE * field.graph.cheapest());
        frontier.plant(Place::root(field.graph.grid(), leg.start), 0.0, leg.estimate(leg.start));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        if field.has_blocked_cells() {
            return frontier.run(&BoundedJumps { field, leg }, leg, LowestF, Revisit::WhileOpen, steps);
        }
        let space = JumpPoints::new(field, &leg.goals[..]);
        if !frontier.is_unobserved() {
            return frontier.run(&space, leg, LowestF, Revisit::WhileOpen, steps);
        }
        // With the number of goals known to be one, the loops over them vanish.
        let single = || JumpPoints::new(field, [leg.goals[0]]);
        match (Guided::of(field, leg), Octile::of(leg.estimator, &leg.goals)) {
            (Some(guided), _) => guided.run(frontier, &single(), steps),
            (_, Some(octile)) => frontier.run_unobserved(&single(), &octile, LowestF, steps),
            _ => frontier.run_unobserved(&space, leg, LowestF, steps),
        }
    }

    /// Fills in each jump: its sweep first, and then its straight moves.
    fn trail(&self, frontier: &Frontier, graph: &Graph) -> Vec<Cell> {
        let Some((last, label)) = frontier.labels.current.zip(self.current(frontier)) else {
            return Vec::new();
        };
        let points = frontier.labels.way_to(last.key);
        let (mut path, mut here) = (Vec::with_capacity((label.g / graph.cheapest()) as usize + 2), points[0]);
        path.push(here);
        for &to in &points[1..] {
            while here != to {
                let (across, down) =
                    (if self.diagonals || to.y == here.y { to.x - here.x } else { 0 }, to.y - here.y);
                let moves = if across == 0 || down == 0 {
                    (across + down).abs()
                } else {
                    across.abs().min(down.abs())
                };
                let after = move |moves: i32| {
                    Cell::new(here.x + moves * across.signum(), here.y + moves * down.signum())
                };
                path.extend((1..moves + 1).map(after));
                here = after(moves);
            }
        }
        path
    }

    fn scans(&self, frontier: &Frontier, leg: &Leg, field: Field) -> Vec<[Cell; 2]> {
        frontier
            .labels
            .current
            .map(|place| JumpPoints::new(field, &leg.goals[..]).scans(place))
            .unwrap_or_default()
    }
}
