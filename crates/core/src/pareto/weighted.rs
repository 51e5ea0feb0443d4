//! A* on weighted sums of the two objectives.
//!
//! Between two routes that it has found, it tries the weights under which they are equal (Aneja and Nair, 1979).
//! That finds every corner of the front's convex hull, with about two searches for each.

use super::is_below;
use super::moves::{Moves, State};
use crate::search::{Space, shortest_route};

/// At each end of the sweep, what the other objective counts for: enough to break ties, and no more.
const TIE_BREAK: f64 = 1e-7;

struct Weighted<'a> {
    moves: &'a Moves<'a>,
    weights: [f64; 2],
}

impl Weighted<'_> {
    fn sum(&self, point: [f64; 2]) -> f64 {
        self.weights[0] * point[0] + self.weights[1] * point[1]
    }

    /// The best route's objectives and moves.
    fn solve(&self) -> ([f64; 2], Vec<u8>) {
        let heuristic = |state| self.sum(self.moves.bound(state));
        let (states, _) = shortest_route(self, &heuristic, self.moves.start).unwrap_or_default();
        let taken = states.windows(2).filter_map(|pair| {
            // A portal may join two cells that a step joins too.
            self.moves.from(pair[0]).filter(|it| it.1 == pair[1]).min_by(|a, b| a.2[0].total_cmp(&b.2[0]))
        });
        taken.fold(([0.0; 2], Vec::new()), |(point, mut moves), (direction, _, costs)| {
            moves.push(direction);
            ([point[0] + costs[0], point[1] + costs[1]], moves)
        })
    }
}

impl Space for Weighted<'_> {
    type Node = State;

    fn is_goal(&self, state: State) -> bool {
        self.moves.is_goal(state)
    }

    fn successors(&self, state: State, mut visit: impl FnMut(State, f64)) {
        self.moves.from(state).for_each(|(_, next, costs)| visit(next, self.sum(costs)));
    }
}

/// The moves of each route, the two ends of the front first.
pub(super) fn sweep(moves: &Moves) -> Vec<Vec<u8>> {
    let [(cheapest, first), (least, last)] =
        [[1.0, TIE_BREAK], [TIE_BREAK, 1.0]].map(|weights| Weighted { moves, weights }.solve());
    let (mut routes, mut gaps) = (vec![first, last], vec![(cheapest, least)]);
    while let Some((left, right)) = gaps.pop() {
        if !is_below(left[0], right[0]) || !is_below(right[1], left[1]) {
            continue;
        }
        let search = Weighted { moves, weights: [left[1] - right[1], right[0] - left[0]] };
        let (between, route) = search.solve();
        if is_below(search.sum(between), search.sum(left)) {
            routes.push(route);
            gaps.extend([(left, between), (between, right)]);
        }
    }
    routes
}
