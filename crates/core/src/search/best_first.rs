//! A*, Dijkstra, breadth-first and greedy search, which differ only in a cell's priority.

use super::heuristic::octile;
use super::leg::Leg;
use super::open_list::Entry;
use super::{Algorithm, CellState, Noise, Status};
use crate::map::{directions, length_of};
use crate::{Cell, Field};

/// Each use is a function of its own, which leaves the registers to its loop.
#[inline(never)]
fn run<const PRUNED: bool>(
    leg: &mut Leg,
    field: Field,
    until: u32,
    moves: impl Fn(Entry) -> u8,
    price: impl Fn(&Leg, usize, usize, u8) -> Option<f64>,
    priority: impl Fn(&Leg, f64, usize, Cell) -> f64,
) -> Status {
    leg.run(
        until,
        #[inline(always)]
        |leg, entry| {
            let (node, here) = (entry.node as usize, entry.cell());
            let so_far = leg.frontier.cost(node);
            // A closure takes an attribute only as an argument.
            let mut relax = std::convert::identity(
                #[inline(always)]
                |direction| {
                    let next = field.graph.neighbour(node, direction);
                    if let Some(cost) = price(leg, node, next, direction).map(|price| so_far + price)
                        && leg.frontier.improves(next, cost)
                    {
                        let cell = here.step(direction);
                        let reached = Entry::new(priority(leg, cost, next, cell), next, cell, direction);
                        leg.frontier.reach(reached, entry.node, cost);
                    }
                },
            );
            let (moves, arrival) = (moves(entry), entry.direction());
            // Nine pruned cells in ten only lead straight on. As a branch, that can start before `moves` has loaded.
            if PRUNED && u32::from(moves) == 1 << arrival {
                return relax(arrival);
            }
            for direction in directions(moves) {
                relax(direction);
            }
        },
    )
}

pub(super) fn advance(
    leg: &mut Leg,
    field: Field,
    algorithm: Algorithm,
    noise: Noise,
    prunes: bool,
    until: u32,
) -> Status {
    let all = |entry: Entry| field.exits(entry.node as usize);
    let price = |_: &Leg, from, to, direction| Some(field.move_cost(from, to, direction));
    // These two keep the first way in that they find.
    let first_price = |leg: &Leg, from, to, direction| {
        (leg.frontier.state(to) == CellState::Unseen).then(|| field.move_cost(from, to, direction))
    };
    let length = |_: &Leg, _, _, direction| Some(length_of(direction));
    let estimated = |leg: &Leg, cost: f64, _, cell| cost + leg.estimate(cell);
    match algorithm {
        Algorithm::BreadthFirst => run::<false>(leg, field, until, all, first_price, |leg, _, _, _| {
            f64::from(leg.frontier.queue.pushes)
        }),
        Algorithm::Greedy => run::<false>(leg, field, until, all, first_price, |leg, _, node, cell| {
            leg.estimate(cell) + noise.at(node)
        }),
        _ if prunes && noise.is_silent() => {
            let onward = |entry: Entry| field.graph.canonical_exits(entry.node as usize, entry.direction());
            match leg.goals[..] {
                [goal] if leg.estimator.is_octile() => {
                    run::<true>(leg, field, until, onward, length, move |_, cost, _, cell| {
                        cost + octile(cell, goal)
                    })
                }
                _ => run::<true>(leg, field, until, onward, length, estimated),
            }
        }
        _ if field.is_plain() && noise.is_silent() => run::<false>(leg, field, until, all, length, estimated),
        _ => run::<false>(leg, field, until, all, price, |leg, cost, node, cell| {
            cost + leg.estimate(cell) + noise.at(node)
        }),
    }
}
