//! The space of jump point search (Harabor and Grastien), without the intermediate jump points.
//!
//! A *sweep* runs diagonally, or up or down with 4 moves, and scans to both sides of itself at each cell.
//! So every jump is some moves of a sweep and then some straight ones.

use crate::map::{Jumps, OFFSETS, directions, length_of};
use crate::search::Space;
use crate::search::place::Place;
use crate::{Cell, Field};

/// What is told of the lines that an expansion looks along.
trait Watcher {
    /// A jump point or a goal: where it is, how far along the jump, and the direction of the last move.
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8);

    const WANTS_SCANS: bool = false;

    fn scanned(&mut self, _from: Cell, _to: Cell) {}
}

pub(in crate::search) struct JumpPoints<'a, Goals> {
    field: Field<'a>,
    /// How far each straight scan goes, so that a scan is one look-up.
    jumps: &'a Jumps,
    goals: Goals,
    unit_cost: f64,
}

#[inline(always)]
fn ahead(cell: Cell, direction: u8, moves: i32) -> Cell {
    let (x, y) = OFFSETS[usize::from(direction & 7)];
    Cell::new(cell.x + moves * x, cell.y + moves * y)
}

impl<'a, Goals: AsRef<[Cell]>> JumpPoints<'a, Goals> {
    pub fn new(field: Field<'a>, goals: Goals) -> Self {
        Self { field, jumps: field.graph.jumps(), goals, unit_cost: field.graph.cheapest() }
    }

    /// The lines that an expansion looks along, each as its two ends.
    pub fn scans(&self, place: Place) -> Vec<[Cell; 2]> {
        let mut scans = Vec::new();
        self.expand(place, &mut scans);
        scans
    }

    #[inline(always)]
    fn scan<W: Watcher>(&self, index: usize, from: Cell, direction: u8, length: f64, watcher: &mut W) {
        let (graph, (x, y)) = (self.field.graph, OFFSETS[usize::from(direction & 3)]);
        let (mut moves, mut found) =
            (self.jumps.reach(graph, index, direction), self.jumps.finds_point(index, direction));
        for goal in self.goals.as_ref() {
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
        let next_level = |after: i32| {
            self.goals.as_ref().iter().map(level_with).filter(|&moves| moves > after).min().unwrap_or(0)
        };
        let (mut moves, mut level, mut exits) = (0, next_level(0), graph.exits(index));
        while exits >> direction & 1 == 1 {
            (index, moves) = (graph.neighbour(index, direction), moves + 1);
            exits = graph.exits(index);
            let (here, length) = (ahead(from, direction, moves), f64::from(moves) * length_of(direction));
            let looks = moves == level || W::WANTS_SCANS;
            if looks && self.goals.as_ref().contains(&here)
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
    fn expand(&self, place: Place, watcher: &mut impl Watcher) {
        let (index, arrival, graph) = (place.index(), place.direction(), self.field.graph);
        let sweeps: u8 = if self.field.has_diagonals() { 0xf0 } else { 0b1010 };
        let onward = graph.canonical_exits(index, arrival) & self.field.exits(index);
        directions(onward & !sweeps).for_each(
            #[inline(always)]
            |direction| self.scan(index, place.cell(), direction, 0.0, watcher),
        );
        directions(onward & sweeps).for_each(
            #[inline(always)]
            |direction| self.sweep(index, place.cell(), direction, watcher),
        );
    }
}

impl<Goals: AsRef<[Cell]>> Space for JumpPoints<'_, Goals> {
    type Node = Place;

    #[inline(always)]
    fn is_goal(&self, place: Place) -> bool {
        self.goals.as_ref().contains(&place.cell())
    }

    #[inline(always)]
    fn successors(&self, place: Place, visit: impl FnMut(Place, f64)) {
        self.expand(place, &mut Visitor { visit, unit_cost: self.unit_cost });
    }
}

struct Visitor<Visit> {
    visit: Visit,
    unit_cost: f64,
}

impl<Visit: FnMut(Place, f64)> Watcher for Visitor<Visit> {
    #[inline(always)]
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8) {
        (self.visit)(Place::new(index, cell, direction), length * self.unit_cost);
    }
}

impl Watcher for Vec<[Cell; 2]> {
    const WANTS_SCANS: bool = true;

    fn point(&mut self, _: usize, _: Cell, _: f64, _: u8) {}

    fn scanned(&mut self, from: Cell, to: Cell) {
        self.extend((from != to).then_some([from, to]));
    }
}
