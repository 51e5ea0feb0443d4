//! Jump point search (Harabor and Grastien), without the intermediate jump points.
//!
//! A *sweep* runs diagonally, or up or down with 4 moves, and scans to both sides of itself at each cell.
//! So every jump is some moves of a sweep and then some straight ones.

use super::Status;
use super::leg::Leg;
use super::open_list::Entry;
use crate::map::{Jumps, OFFSETS, directions, length_of};
use crate::{Cell, Field};

/// What is told of the lines that an expansion looks along.
pub(super) trait Watcher {
    /// A jump point or a goal: where it is, how far along the jump, and the direction of the last move.
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8);

    const WANTS_SCANS: bool = false;

    fn scanned(&mut self, _from: Cell, _to: Cell) {}
}

pub(super) struct Scanner<'a> {
    pub field: Field<'a>,
    pub jumps: &'a Jumps,
    pub goals: &'a [Cell],
}

#[inline(always)]
fn ahead(cell: Cell, direction: u8, moves: i32) -> Cell {
    let (x, y) = OFFSETS[usize::from(direction & 7)];
    Cell::new(cell.x + moves * x, cell.y + moves * y)
}

impl Scanner<'_> {
    #[inline(always)]
    fn scan<W: Watcher>(&self, index: usize, from: Cell, direction: u8, length: f64, watcher: &mut W) {
        let (graph, (x, y)) = (self.field.graph, OFFSETS[usize::from(direction & 3)]);
        let (mut moves, mut found) =
            (self.jumps.reach(graph, index, direction), self.jumps.finds_point(index, direction));
        for goal in self.goals {
            let (across, down) = (goal.x - from.x, goal.y - from.y);
            if across * y == down * x && (1..=moves).contains(&(across * x + down * y)) {
                (moves, found) = (across * x + down * y, true);
            }
        }
        watcher.scanned(from, ahead(from, direction, moves));
        if found {
            watcher.point(
                graph.ahead(index, direction, moves),
                ahead(from, direction, moves),
                length + f64::from(moves),
                direction,
            );
        }
    }

    #[inline(always)]
    fn sweep<W: Watcher>(&self, mut index: usize, from: Cell, direction: u8, watcher: &mut W) {
        let (graph, (x, y)) = (self.field.graph, OFFSETS[usize::from(direction & 7)]);
        let sides = if direction < 4 { [0, 2] } else { [direction & 3, (direction + 1) & 3] };
        // A goal can only be seen from where the sweep first comes level with it.
        let level_with = |goal: &Cell| {
            if x == 0 { (goal.y - from.y) * y } else { ((goal.x - from.x) * x).min((goal.y - from.y) * y) }
        };
        let next_level =
            |after: i32| self.goals.iter().map(level_with).filter(|&moves| moves > after).min().unwrap_or(0);
        let (mut moves, mut level, mut exits) = (0, next_level(0), graph.exits(index));
        while exits >> direction & 1 == 1 {
            (index, moves) = (graph.neighbour(index, direction), moves + 1);
            exits = graph.exits(index);
            let (here, length) = (ahead(from, direction, moves), f64::from(moves) * length_of(direction));
            let looks = moves == level || W::WANTS_SCANS;
            if looks && self.goals.contains(&here)
                || graph.pruning().cuts_corners && graph.pruning().forced(direction, 0, exits) != 0
            {
                watcher.point(index, here, length, direction);
                break;
            }
            for side in sides {
                if looks || self.jumps.finds_point(index, side) {
                    self.scan(index, here, side, length, watcher);
                }
            }
            if looks {
                level = next_level(moves);
            }
        }
        watcher.scanned(from, ahead(from, direction, moves));
    }

    #[inline(always)]
    pub fn expand(&self, entry: Entry, watcher: &mut impl Watcher) {
        let (index, arrival, graph) = (entry.node as usize, entry.direction(), self.field.graph);
        let sweeps: u8 = if self.field.has_diagonals() { 0xf0 } else { 0b1010 };
        let onward = graph.canonical_exits(index, arrival) & self.field.exits(index);
        directions(onward & !sweeps).for_each(
            #[inline(always)]
            |direction| self.scan(index, entry.cell(), direction, 0.0, watcher),
        );
        directions(onward & sweeps).for_each(
            #[inline(always)]
            |direction| self.sweep(index, entry.cell(), direction, watcher),
        );
    }
}

struct Opener<'a> {
    leg: &'a mut Leg,
    parent: u32,
    so_far: f64,
    unit_cost: f64,
}

impl Watcher for Opener<'_> {
    #[inline(always)]
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8) {
        let cost = self.so_far + length * self.unit_cost;
        if self.leg.frontier.improves(index, cost) {
            self.leg.frontier.reach(
                Entry::new(cost + self.leg.estimate(cell), index, cell, direction),
                self.parent,
                cost,
            );
        }
    }
}

impl Watcher for Vec<[Cell; 2]> {
    const WANTS_SCANS: bool = true;

    fn point(&mut self, _: usize, _: Cell, _: f64, _: u8) {}

    fn scanned(&mut self, from: Cell, to: Cell) {
        self.extend((from != to).then_some([from, to]));
    }
}

pub(super) fn advance(leg: &mut Leg, field: Field, until: u32) -> Status {
    let (goals, unit_cost) = (leg.goals.clone(), field.graph.cheapest());
    let scanner = Scanner { field, jumps: field.graph.jumps(), goals: &goals };
    leg.run(until, |leg, entry| {
        let so_far = leg.frontier.cost(entry.node as usize);
        scanner.expand(entry, &mut Opener { leg, parent: entry.node, so_far, unit_cost });
    })
}

/// Adds the cells of a jump, from the end of `path`.
pub(super) fn extend(path: &mut Vec<Cell>, mut here: Cell, to: Cell, diagonals: bool) {
    while here != to {
        let (across, down) = ((to.x - here.x).signum(), (to.y - here.y).signum());
        here = Cell::new(here.x + if diagonals || down == 0 { across } else { 0 }, here.y + down);
        path.push(here);
    }
}
