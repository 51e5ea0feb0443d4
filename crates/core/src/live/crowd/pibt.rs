//! PIBT, priority inheritance with backtracking (Okumura and others, 2022): one move of every unit, with no collision.
//!
//! Units choose in order of priority. One that wants an occupied cell pushes its occupant, which inherits the priority
//! and chooses next; if that one cannot move, the pusher backtracks to its next candidate. Two units that must pass in a
//! corridor use the swap operation (Okumura, 2023). A large unit pushes everyone under its next position in turn.

use smallvec::SmallVec;

use super::owners::CellOwners;
use super::track::footprint;
use crate::random::Random;
use crate::{Cell, Grid, Rect};

/// A longer chain of pushes fails, which bounds the stack.
const LONGEST_CHAIN: usize = 200;
const LONGEST_CORRIDOR: usize = 4096;

/// Each cell that one move leads to, with that move's cost.
pub(super) type Moves = SmallVec<[(Cell, f64); 8]>;

/// What the units can do and what they want. A unit is known by its slot.
pub(super) trait Preferences {
    fn moves(&self, unit: usize, from: Cell) -> Moves;

    /// False where a wall has been built on it.
    fn can_stay(&self, unit: usize, cell: Cell) -> bool;

    /// How far a unit would be from its goal on a cell: 0 where it wants to be, and infinity where it is lost.
    fn distance(&self, unit: usize, cell: Cell) -> f64;

    /// What a move of some cost counts for, in choosing between two that both bring it nearer.
    fn move_cost(&self, unit: usize, to: Cell, cost: f64) -> f64;

    /// False while it is still busy with an earlier move.
    fn is_ready(&self, unit: usize) -> bool;

    /// Whether the unit that began a chain of pushes may have this one pushed.
    fn may_push(&self, first: usize, unit: usize) -> bool;

    /// Whether it backs out of a corridor to let another by.
    fn can_swap(&self, unit: usize, with: usize) -> bool;
}

#[derive(Clone, Copy, Debug, Default)]
struct Placement {
    size: i32,
    now: Cell,
    next: Option<Cell>,
    /// The unit that began the chain in which it decided.
    first: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Pibt {
    placements: Vec<Placement>,
    pub occupants: CellOwners,
    pub reserved: CellOwners,
    /// The units that have decided, and those that are deciding, each pushed by the one before.
    decided: Vec<usize>,
    chain: Vec<usize>,
    pub random: Random,
}

impl Pibt {
    pub fn new(grid: &Grid) -> Self {
        Self {
            placements: Vec::new(),
            occupants: CellOwners::new(grid),
            reserved: CellOwners::new(grid),
            decided: Vec::new(),
            chain: Vec::new(),
            random: Random::new(1),
        }
    }

    pub fn cell(&self, unit: usize) -> Cell {
        self.placements[unit].now
    }

    pub fn next(&self, unit: usize) -> Option<Cell> {
        self.placements[unit].next
    }

    pub fn first_pusher(&self, unit: usize) -> usize {
        self.placements[unit].first
    }

    pub fn decided(&self) -> &[usize] {
        &self.decided
    }

    fn footprint(&self, unit: usize, cell: Cell) -> Rect {
        footprint(cell, self.placements[unit].size)
    }

    /// Another unit that one would meet on a cell.
    pub fn blocker(&self, unit: usize, cell: Cell) -> Option<usize> {
        self.blocker_among(unit, cell, |_| true)
    }

    /// The same, of those that pass a test.
    pub fn blocker_among(&self, unit: usize, cell: Cell, test: impl Fn(usize) -> bool) -> Option<usize> {
        self.occupants.find(self.footprint(unit, cell), |other| other != unit && test(other))
    }

    /// Puts a unit that has no cell on a free cell.
    pub fn insert(&mut self, unit: usize, cell: Cell, size: i32) {
        self.placements.resize(self.placements.len().max(unit + 1), Placement::default());
        self.placements[unit] = Placement { size, now: cell, next: None, first: unit };
        self.occupants.set(footprint(cell, size), unit);
    }

    pub fn remove(&mut self, unit: usize) {
        self.occupants.release(self.footprint(unit, self.cell(unit)), unit);
    }

    /// Moves a unit to a cell that is free, or whose occupant is about to be moved too.
    pub fn relocate(&mut self, unit: usize, cell: Cell) {
        self.remove(unit);
        self.placements[unit].now = cell;
        self.occupants.set(self.footprint(unit, cell), unit);
    }

    /// Fixes a unit's move, unless that collides with one already fixed. Whoever stands there must yet be moved.
    pub fn reserve(&mut self, unit: usize, cell: Cell) -> bool {
        let is_free = self.reserved.find(self.footprint(unit, cell), |_| true).is_none()
            && (cell == self.cell(unit) || !self.would_cross(unit, cell));
        if is_free {
            self.set_next(unit, cell);
        }
        is_free
    }

    fn set_next(&mut self, unit: usize, cell: Cell) {
        self.reserved.set(self.footprint(unit, cell), unit);
        self.placements[unit].next = Some(cell);
        self.placements[unit].first = self.chain.first().copied().unwrap_or(unit);
        self.decided.push(unit);
    }

    fn release(&mut self, unit: usize) {
        if let Some(cell) = self.placements[unit].next.take() {
            self.reserved.release(self.footprint(unit, cell), unit);
        }
    }

    /// Whether a unit still has all of the cells that it reserved. One that could not be pushed takes its own back.
    pub fn holds_reservation(&self, unit: usize) -> bool {
        let is_lost = |cell| self.reserved.find(self.footprint(unit, cell), |other| other != unit).is_some();
        !self.next(unit).is_none_or(is_lost)
    }

    /// Whether a move swaps a unit with another, or crosses another's diagonal.
    fn would_cross(&self, unit: usize, to: Cell) -> bool {
        let from = self.cell(unit);
        let enters = |other: usize, block: Rect| {
            other != unit && self.next(other).is_some_and(|next| self.footprint(other, next).meets(block))
        };
        let goes = |start, end| self.occupants.get(start).is_some_and(|other| enters(other, Rect::of(end)));
        let (one, other) = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
        self.occupants
            .find(self.footprint(unit, to), |other| enters(other, self.footprint(unit, from)))
            .is_some()
            || from.span(to) == (1.0, 1.0) && (goes(one, other) || goes(other, one))
    }

    /// Whether the last unit of the chain would close a ring that cannot turn. All of a ring move at once, so they would
    /// touch at an acute corner, and so would large units.
    fn closes_tight_ring(&self, unit: usize, to: Cell) -> bool {
        let is_pusher = |other| other != unit && self.chain.contains(&other);
        self.occupants.find(self.footprint(unit, to), is_pusher).is_some() && {
            let corner = |place: usize| self.cell(self.chain[place % self.chain.len()]);
            (0..self.chain.len()).any(|place| {
                let [before, at, after] = [0, 1, 2].map(|on| corner(place + on));
                let is_acute =
                    (before.x - at.x) * (after.x - at.x) + (before.y - at.y) * (after.y - at.y) > 0;
                is_acute || self.placements[self.chain[place]].size > 1
            })
        }
    }

    /// A unit's possible cells: those that bring it nearer, then its own, then the rest. Of equals it takes one that is
    /// out of its pusher's way, then one that is free, and then any.
    pub fn candidates(
        &mut self,
        preferences: &dyn Preferences,
        unit: usize,
        pusher: Option<usize>,
    ) -> SmallVec<[Cell; 9]> {
        let here = self.cell(unit);
        let own = preferences.distance(unit, here);
        let theirs = pusher.map(|pusher| (pusher, preferences.distance(pusher, here)));
        let mut ranked = SmallVec::<[((u8, f64, u32), Cell); 9]>::new();
        ranked.push(((if preferences.can_stay(unit, here) { 1 } else { 3 }, own, 0), here));
        for (cell, cost) in preferences.moves(unit, here) {
            let distance = preferences.distance(unit, cell);
            // Nobody gives way over a ledge or through a portal from which there may be no way back.
            let is_one_way = || preferences.moves(unit, cell).iter().all(|back| back.0 != here);
            if (distance.is_infinite() && own.is_finite() || own == 0.0) && is_one_way() {
                continue;
            }
            let is_in_the_way = theirs.is_some_and(|(pusher, own)| preferences.distance(pusher, cell) < own);
            let tie = u32::from(is_in_the_way) << 17
                | u32::from(self.blocker(unit, cell).is_some()) << 16
                | self.random.below(1 << 16) as u32;
            let rank = match distance < own {
                true => (0, distance + preferences.move_cost(unit, cell, cost), tie),
                false => (2, distance, tie),
            };
            ranked.insert(ranked.partition_point(|other| other.0 <= rank), (rank, cell));
        }
        ranked.iter().map(|candidate| candidate.1).collect()
    }

    /// Decides a unit's move, unless it is decided, and tells whether it could be.
    pub fn plan_move(&mut self, preferences: &dyn Preferences, unit: usize) -> bool {
        let here = self.cell(unit);
        let is_content = || preferences.distance(unit, here) == 0.0 && preferences.can_stay(unit, here);
        self.next(unit).is_some() || is_content() && self.reserve(unit, here) || self.push(preferences, unit)
    }

    fn push(&mut self, preferences: &dyn Preferences, unit: usize) -> bool {
        let (here, mut candidates) =
            (self.cell(unit), self.candidates(preferences, unit, self.chain.last().copied()));
        let swap_partner = self.swap_partner(preferences, unit, candidates[0]);
        if swap_partner.is_some() {
            candidates.reverse();
        }
        self.chain.push(unit);
        let taken = candidates.iter().position(|&cell| self.take(preferences, unit, cell));
        match (taken, swap_partner) {
            (None, _) => self.set_next(unit, here),
            (Some(0), Some(other))
                if self.next(other).is_none()
                    && preferences.moves(other, self.cell(other)).iter().any(|it| it.0 == here) =>
            {
                self.reserve(other, here);
            }
            _ => {}
        }
        self.chain.pop();
        taken.is_some()
    }

    /// Reserves a cell and pushes its occupants away, or else leaves the unit undecided.
    fn take(&mut self, preferences: &dyn Preferences, unit: usize, cell: Cell) -> bool {
        let (block, first, is_too_long) =
            (self.footprint(unit, cell), self.chain[0], self.chain.len() > LONGEST_CHAIN);
        let stands_firm = |other| {
            other != unit
                && self.next(other).is_none()
                && (is_too_long || !preferences.is_ready(other) || !preferences.may_push(first, other))
        };
        if self.occupants.find(block, stands_firm).is_some()
            || self.closes_tight_ring(unit, cell)
            || !self.reserve(unit, cell)
        {
            return false;
        }
        while let Some(other) = self.occupants.find(block, |other| self.next(other).is_none())
            && self.push(preferences, other)
        {}
        self.holds_reservation(unit) || {
            self.release(unit);
            false
        }
    }

    /// The unit that must get past this one in a corridor, if there is one and a junction lies behind. This one
    /// then backs out to the junction, and the other follows.
    fn swap_partner(&self, preferences: &dyn Preferences, unit: usize, ahead: Cell) -> Option<usize> {
        let here = self.cell(unit);
        if ahead == here
            || self.placements[unit].size > 1
            || self.branches(preferences, unit, here, ahead).0 > 1
        {
            return None;
        }
        let facing = self.occupants.get(ahead).filter(|&other| self.next(other).is_none());
        let behind = preferences.moves(unit, here).into_iter().filter(|it| it.0 != ahead);
        let behind = behind.filter_map(|it| self.occupants.get(it.0));
        let pairs = facing
            .map(|other| (other, unit, other))
            .into_iter()
            .chain(behind.map(|other| (other, other, unit)));
        for (other, back, front) in pairs {
            if preferences.is_ready(other)
                && self.placements[other].size == 1
                && preferences.can_swap(unit, other)
                && preferences.can_swap(other, unit)
                && self.is_swap_required(preferences, [back, front], here, ahead)
            {
                return self.is_swap_possible(preferences, unit, ahead, here).then_some(other);
            }
        }
        None
    }

    /// How many moves lead on from a cell, besides back, and the last of them. A niche whose occupant is at its goal is none.
    fn branches(&self, preferences: &dyn Preferences, unit: usize, back: Cell, cell: Cell) -> (usize, Cell) {
        let is_taken_niche = |next: Cell| {
            self.occupants.get(next).is_some_and(|other| preferences.distance(other, next) == 0.0)
                && preferences.moves(unit, next).len() == 1
        };
        let onward =
            preferences.moves(unit, cell).into_iter().filter(|it| it.0 != back && !is_taken_niche(it.0));
        onward.fold((0, cell), |(count, _), (next, _)| (count + 1, next))
    }

    /// Whether pushing `front` along the corridor would leave it still needing to get by `back`.
    fn is_swap_required(
        &self,
        preferences: &dyn Preferences,
        [back, front]: [usize; 2],
        mut behind: Cell,
        mut ahead: Cell,
    ) -> bool {
        while preferences.distance(back, ahead) < preferences.distance(back, behind) {
            match self.branches(preferences, back, behind, ahead) {
                (0, _) => break,
                (1, next) => (behind, ahead) = (ahead, next),
                _ => return false,
            }
        }
        let left = preferences.distance(back, behind);
        preferences.distance(front, behind) < preferences.distance(front, ahead)
            && (left == 0.0 || preferences.distance(back, ahead) < left)
    }

    fn is_swap_possible(
        &self,
        preferences: &dyn Preferences,
        unit: usize,
        from: Cell,
        mut cell: Cell,
    ) -> bool {
        let mut behind = from;
        for _ in 0..LONGEST_CORRIDOR {
            match self.branches(preferences, unit, behind, cell) {
                (1, next) if next != from => (behind, cell) = (cell, next),
                (count, _) => return count > 1,
            }
        }
        false
    }

    /// Forgets the moves that were decided.
    pub fn undo(&mut self) {
        while let Some(unit) = self.decided.pop() {
            self.release(unit);
        }
    }
}
