//! Bi-objective A* (Hernández and others, 2020).
//!
//! Labels come out in the order of their first objective, so one is dominated just if an earlier one at its state
//! had no more of the second. That takes one number for each state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::is_below;
use super::moves::{Moves, State};

/// A way to a state.
struct Label {
    state: State,
    g: [f64; 2],
    /// The label before it, and the move from there.
    from: Option<(u32, u8)>,
}

/// The moves of each route on the front, and whether the search stopped short for want of labels.
pub(super) fn search(moves: &Moves, most_labels: usize) -> (Vec<Vec<u8>>, bool) {
    let mut labels = vec![Label { state: moves.start, g: [0.0; 2], from: None }];
    let mut open = BinaryHeap::from([(Reverse([0, 0]), 0u32)]);
    let (mut least, mut least_at_goal) = (vec![f64::INFINITY; moves.slots()], f64::INFINITY);
    let mut routes = Vec::new();
    while let Some((_, number)) = open.pop() {
        let Label { state, g, .. } = labels[number as usize];
        let is_of_use = |least: &[f64], state, second: f64| {
            is_below(second, least[moves.slot(state)])
                && is_below(second + moves.bound(state)[1], least_at_goal)
        };
        if !is_of_use(&least, state, g[1]) {
            continue;
        }
        least[moves.slot(state)] = g[1];
        if moves.is_goal(state) {
            least_at_goal = g[1];
            routes.push(moves_to(&labels, number));
            continue;
        }
        if labels.len() >= most_labels {
            return (routes, true);
        }
        for (direction, next, costs) in moves.from(state) {
            let (g, h) = ([g[0] + costs[0], g[1] + costs[1]], moves.bound(next));
            if is_of_use(&least, next, g[1]) {
                open.push((Reverse([key(g[0] + h[0]), key(g[1] + h[1])]), labels.len() as u32));
                labels.push(Label { state: next, g, from: Some((number, direction)) });
            }
        }
    }
    (routes, false)
}

/// Orders as a sum does. It rounds the last bits away, or each order of adding the same moves would get a label.
fn key(sum: f64) -> u64 {
    (sum.to_bits() + (1 << 15)) >> 16
}

fn moves_to(labels: &[Label], last: u32) -> Vec<u8> {
    let back = std::iter::successors(labels[last as usize].from, |&(before, _)| labels[before as usize].from);
    let mut moves = Vec::from_iter(back.map(|(_, direction)| direction));
    moves.reverse();
    moves
}
