//! PIBT, priority inheritance with backtracking (Okumura and others, 2022): one move of every unit, with no collision.
//!
//! Units choose in order of priority. One that wants an occupied cell pushes its occupant, which inherits the priority
//! and chooses next; if that one cannot move, the pusher backtracks to its next candidate. Two units that must pass in a
//! corridor use the swap operation (Okumura, 2023).

use crate::map::directions;
use crate::random::Random;
use crate::{Cell, Graph, Grid};

/// A longer chain of pushes fails, which bounds the stack.
const LONGEST_CHAIN: u32 = 200;
const LONGEST_CORRIDOR: usize = 4096;

/// What the units want. A unit is known by its slot.
pub(super) trait Preferences {
    /// How far a unit would be from its goal on a cell: 0 where it wants to be, and infinity where it is lost.
    fn distance(&mut self, unit: usize, cell: Cell) -> f64;

    /// What a move costs it, for choosing between two that both bring it nearer.
    fn move_cost(&mut self, unit: usize, from: Cell, direction: u8) -> f64;

    /// Whether the unit that began a chain of pushes may have this one pushed.
    fn may_push(&self, first: usize, unit: usize) -> bool;

    /// Whether it backs out of a corridor to let another by.
    fn can_swap(&self, unit: usize) -> bool;
}

/// A unit or none for each cell.
#[derive(Clone, Debug)]
pub(super) struct CellOwners {
    units: Vec<u16>,
    width: usize,
}

impl CellOwners {
    pub fn new(grid: &Grid) -> Self {
        Self { units: vec![0; grid.area()], width: grid.width() }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        usize::from(self.units[cell.y as usize * self.width + cell.x as usize]).checked_sub(1)
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, unit: Option<usize>) {
        self.units[cell.y as usize * self.width + cell.x as usize] = unit.map_or(0, |unit| unit as u16 + 1);
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Placement {
    /// Where it stood when the tick began, where it stands, and where it has decided to go.
    origin: Cell,
    now: Cell,
    next: Option<Cell>,
}

#[derive(Clone, Debug)]
pub(super) struct Pibt {
    placements: Vec<Placement>,
    origins: CellOwners,
    occupants: CellOwners,
    reserved: CellOwners,
    random: Random,
}

/// A unit's possible cells, the best first.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidates {
    ranked: [((u8, f64, u32), Cell); 9],
    count: usize,
}

impl Candidates {
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.ranked[..self.count].iter().map(|candidate| candidate.1)
    }

    fn insert(&mut self, rank: (u8, f64, u32), cell: Cell) {
        let index = self.ranked[..self.count].partition_point(|other| other.0 <= rank);
        self.ranked.copy_within(index..self.count, index + 1);
        (self.ranked[index], self.count) = ((rank, cell), self.count + 1);
    }
}

/// Who is asking a unit to move.
#[derive(Clone, Copy)]
struct Push {
    first: usize,
    last: Option<usize>,
    depth: u32,
}

impl Pibt {
    pub fn new(grid: &Grid) -> Self {
        let owners = || CellOwners::new(grid);
        Self {
            placements: Vec::new(),
            origins: owners(),
            occupants: owners(),
            reserved: owners(),
            random: Random::new(1),
        }
    }

    pub fn cell(&self, unit: usize) -> Cell {
        self.placements[unit].now
    }

    pub fn occupant(&self, cell: Cell) -> Option<usize> {
        self.occupants.get(cell)
    }

    /// Puts a unit that has no cell on a free cell. This and `remove` are for between ticks.
    pub fn insert(&mut self, unit: usize, cell: Cell) {
        self.placements.resize(self.placements.len().max(unit + 1), Placement::default());
        self.placements[unit] = Placement { origin: cell, now: cell, next: None };
        self.origins.set(cell, Some(unit));
        self.occupants.set(cell, Some(unit));
    }

    pub fn remove(&mut self, unit: usize) {
        self.origins.set(self.placements[unit].origin, None);
        self.occupants.set(self.placements[unit].now, None);
    }

    /// Fixes a unit's move, unless that collides with one already fixed. Whoever stands there must yet be moved.
    pub fn reserve(&mut self, unit: usize, cell: Cell) -> bool {
        let is_free =
            self.reserved.get(cell).is_none() && (cell == self.cell(unit) || !self.would_cross(unit, cell));
        if is_free {
            self.set_next(unit, cell);
        }
        is_free
    }

    fn set_next(&mut self, unit: usize, cell: Cell) {
        self.reserved.set(cell, Some(unit));
        self.placements[unit].next = Some(cell);
    }

    /// Whether a move swaps a unit with another, or crosses another's diagonal. A quick unit moves several times in a
    /// tick, so that is also asked of the tick as a whole, which is all that a game sees.
    fn would_cross(&self, unit: usize, to: Cell) -> bool {
        let crosses = |from: Cell, owners: &CellOwners| {
            let goes = |start: Cell, end: Cell| {
                let other =
                    owners.get(start).filter(|&other| other != unit).map(|other| self.placements[other]);
                other.is_some_and(|other| other.next == Some(end) || other.now == end)
            };
            let (one, other) = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
            goes(to, from) || from.span(to) == (1.0, 1.0) && (goes(one, other) || goes(other, one))
        };
        let Placement { origin, now, .. } = self.placements[unit];
        crosses(now, &self.occupants) || crosses(origin, &self.origins)
    }

    /// Those that bring it nearer, then its own, then the rest. Of equals it takes one that is out of its pusher's
    /// way, then one that is free, and then any.
    pub fn candidates(
        &mut self,
        graph: &Graph,
        preferences: &mut dyn Preferences,
        unit: usize,
        pusher: Option<usize>,
    ) -> Candidates {
        let (here, mut candidates) = (self.cell(unit), Candidates::default());
        let own = preferences.distance(unit, here);
        let theirs = pusher.map(|pusher| (pusher, preferences.distance(pusher, here)));
        for direction in directions(graph.exits(graph.grid().index(here))) {
            let cell = here.step(direction);
            let distance = preferences.distance(unit, cell);
            // Nobody gives way over a ledge from which there is no way back.
            let is_one_way = graph.entries(graph.grid().index(here)) >> direction & 1 == 0;
            if is_one_way && distance.is_infinite() && own.is_finite() {
                continue;
            }
            let is_in_the_way = theirs.is_some_and(|(pusher, own)| preferences.distance(pusher, cell) < own);
            let tie = u32::from(is_in_the_way) << 17
                | u32::from(self.occupant(cell).is_some()) << 16
                | self.random.below(1 << 16) as u32;
            let rank = if distance < own {
                (0, distance + preferences.move_cost(unit, here, direction), tie)
            } else {
                (2, distance, tie)
            };
            candidates.insert(rank, cell);
        }
        candidates.insert((if graph.is_passable(here) { 1 } else { 3 }, own, 0), here);
        candidates
    }

    /// Decides a unit's move, unless it is decided, and tells whether it could be.
    pub fn plan_move(&mut self, graph: &Graph, preferences: &mut dyn Preferences, unit: usize) -> bool {
        let here = self.cell(unit);
        // Most of a crowd is at its goal, most of the time.
        self.placements[unit].next.is_some()
            || preferences.distance(unit, here) == 0.0 && graph.is_passable(here) && self.reserve(unit, here)
            || self.push(graph, preferences, unit, Push { first: unit, last: None, depth: 0 })
    }

    fn push(&mut self, graph: &Graph, preferences: &mut dyn Preferences, unit: usize, by: Push) -> bool {
        let (here, mut candidates) = (self.cell(unit), self.candidates(graph, preferences, unit, by.last));
        let swap_partner = self.swap_partner(graph, preferences, unit, candidates.ranked[0].1);
        if swap_partner.is_some() {
            candidates.ranked[..candidates.count].reverse();
        }
        for (index, cell) in candidates.cells().enumerate() {
            let other =
                self.occupant(cell).filter(|&other| other != unit && self.placements[other].next.is_none());
            if other.is_some_and(|other| by.depth >= LONGEST_CHAIN || !preferences.may_push(by.first, other))
                || !self.reserve(unit, cell)
            {
                continue;
            }
            if other.is_some_and(|other| {
                !self.push(graph, preferences, other, Push { last: Some(unit), depth: by.depth + 1, ..by })
            }) {
                continue;
            }
            let can_follow = |other: &usize| {
                self.placements[*other].next.is_none()
                    && graph.neighbours(self.cell(*other)).any(|it| it == here)
            };
            if let Some(swap_partner) = swap_partner.filter(|_| index == 0).filter(can_follow) {
                self.reserve(swap_partner, here);
            }
            return true;
        }
        self.set_next(unit, here);
        false
    }

    /// The unit that must get past this one in a corridor, if there is one and a junction lies behind. This one
    /// then backs out to the junction, and the other follows.
    fn swap_partner(
        &self,
        graph: &Graph,
        preferences: &mut dyn Preferences,
        unit: usize,
        ahead: Cell,
    ) -> Option<usize> {
        let here = self.cell(unit);
        if ahead == here
            || !preferences.can_swap(unit)
            || self.branches(graph, preferences, here, ahead).0 > 1
        {
            return None;
        }
        let facing = self.occupant(ahead).filter(|&other| self.placements[other].next.is_none());
        let behind =
            graph.neighbours(here).filter(|&cell| cell != ahead).filter_map(|cell| self.occupant(cell));
        let pairs = facing
            .map(|other| (other, unit, other))
            .into_iter()
            .chain(behind.map(|other| (other, other, unit)));
        for (other, back, front) in pairs {
            if preferences.can_swap(other)
                && self.is_swap_required(graph, preferences, [back, front], here, ahead)
            {
                return self.is_swap_possible(graph, preferences, ahead, here).then_some(other);
            }
        }
        None
    }

    /// How many moves lead on from a cell, besides back, and the last of them. A niche whose occupant is at its goal is none.
    fn branches(
        &self,
        graph: &Graph,
        preferences: &mut dyn Preferences,
        back: Cell,
        cell: Cell,
    ) -> (usize, Cell) {
        let mut is_taken_niche = |next: Cell| {
            graph.exits(graph.grid().index(next)).count_ones() == 1
                && self.occupant(next).is_some_and(|unit| preferences.distance(unit, next) == 0.0)
        };
        let onward = graph.neighbours(cell).filter(|&next| next != back && !is_taken_niche(next));
        onward.fold((0, cell), |(count, _), next| (count + 1, next))
    }

    /// Whether pushing `front` along the corridor would leave it still needing to get by `back`.
    fn is_swap_required(
        &self,
        graph: &Graph,
        preferences: &mut dyn Preferences,
        [back, front]: [usize; 2],
        mut behind: Cell,
        mut ahead: Cell,
    ) -> bool {
        while preferences.distance(back, ahead) < preferences.distance(back, behind) {
            match self.branches(graph, preferences, behind, ahead) {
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
        graph: &Graph,
        preferences: &mut dyn Preferences,
        from: Cell,
        mut cell: Cell,
    ) -> bool {
        let mut behind = from;
        for _ in 0..LONGEST_CORRIDOR {
            match self.branches(graph, preferences, behind, cell) {
                (1, next) if next != from => (behind, cell) = (cell, next),
                (count, _) => return count > 1,
            }
        }
        false
    }

    /// Forgets the moves that were decided for these units.
    pub fn undo(&mut self, units: &[usize]) {
        for &unit in units {
            if let Some(cell) = self.placements[unit].next.take() {
                self.reserved.set(cell, None);
            }
        }
    }

    /// Makes the moves that were decided. `units` are all that may have one.
    pub fn advance(&mut self, units: &[usize]) {
        units.iter().for_each(|&unit| self.occupants.set(self.placements[unit].now, None));
        for &unit in units {
            let placement = &mut self.placements[unit];
            placement.now = placement.next.unwrap_or(placement.now);
            self.occupants.set(placement.now, Some(unit));
        }
        self.undo(units);
    }

    pub fn end_tick(&mut self, units: &[usize]) {
        units.iter().for_each(|&unit| self.origins.set(self.placements[unit].origin, None));
        units.iter().for_each(|&unit| self.insert(unit, self.cell(unit)));
    }
}
