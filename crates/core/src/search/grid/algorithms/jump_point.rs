//! Jump point search: A* in a space whose nodes are the few cells where a shortest route may turn.

use super::prelude::*;
use crate::search::grid::heuristic::Octile;
use crate::search::grid::landmarks::AltHeuristic;
use crate::search::grid::spaces::{BoundedJumps, JumpPoints};

#[derive(Clone, Debug)]
pub(super) struct JumpPoint {
    pub diagonals: bool,
}

/// A jump raises the priority by far more than a move does.
const RISE: f64 = 128.0;

impl Stepper for JumpPoint {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, RISE * view.graph.cheapest());
        frontier.push_start(NodeId::root(view.graph.grid(), leg.start), 0.0, leg.h(leg.start));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        if view.has_blocked_cells() {
            return frontier.run(&BoundedJumps { view, leg }, leg, LowestF, Revisit::WhileOpen, steps);
        }
        let space = JumpPoints::new(view, &leg.goals[..]);
        if !frontier.is_unobserved() {
            return frontier.run(&space, leg, LowestF, Revisit::WhileOpen, steps);
        }
        // With the number of goals known to be one, the loops over them vanish.
        let single = || JumpPoints::new(view, [leg.goals[0]]);
        match (AltHeuristic::of(view, leg), Octile::of(leg.built_in, &leg.goals)) {
            (Some(alt), _) => alt.run(frontier, &single(), steps),
            (_, Some(octile)) => frontier.run_unobserved(&single(), &octile, LowestF, steps),
            _ => frontier.run_unobserved(&space, leg, LowestF, steps),
        }
    }

    /// Fills in each jump: its sweep first, and then its straight moves.
    fn trail(&self, frontier: &Frontier) -> Vec<Cell> {
        let Some(last) = frontier.pool.current else { return Vec::new() };
        let points = frontier.pool.path_to(last.key);
        let spans =
            points.windows(2).map(|ends| (ends[0].x - ends[1].x).abs() + (ends[0].y - ends[1].y).abs());
        let (mut path, mut here) = (Vec::with_capacity(spans.sum::<i32>() as usize + 1), points[0]);
        path.push(here);
        for &to in &points[1..] {
            while here != to {
                let (across, down) =
                    (if self.diagonals || to.y == here.y { to.x - here.x } else { 0 }, to.y - here.y);
                let is_straight = across == 0 || down == 0;
                let moves = if is_straight { (across + down).abs() } else { across.abs().min(down.abs()) };
                let after = move |moves: i32| {
                    Cell::new(here.x + moves * across.signum(), here.y + moves * down.signum())
                };
                path.extend((1..moves + 1).map(after));
                here = after(moves);
            }
        }
        path
    }

    fn scans(&self, frontier: &Frontier, leg: &Leg, view: GraphView) -> Vec<[Cell; 2]> {
        let space = JumpPoints::new(view, &leg.goals[..]);
        frontier.pool.current.map(|node| space.scans(node)).unwrap_or_default()
    }
}
