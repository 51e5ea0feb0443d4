//! Gives each move that PIBT has decided its time: the earliest at which it keeps clear of all the moves before it.
//!
//! A unit sets off after those whose cells it takes, as in an action dependency graph (Hönig and others, 2019). A move
//! that cannot begin in this tick is dropped, and so are those that depend on it.

use super::Crowd;
use super::track::{Move, footprint, keep_apart};
use crate::{Cell, Grid, Rect};

/// A delay is found to within 2⁻⁸ of a tick.
const BISECTIONS: u32 = 8;
const LATEST: f64 = 1.0 - 1.0 / 256.0;

/// The units that move onto or off each cell in this tick, as a linked list for each.
#[derive(Clone, Debug)]
pub(super) struct Movers {
    /// Places in `entries`, counted from 1.
    heads: Vec<u32>,
    /// A cell's index, a slot, and the place of the next.
    entries: Vec<[u32; 3]>,
    width: i32,
}

impl Movers {
    pub fn new(grid: &Grid) -> Self {
        Self { heads: vec![0; grid.area()], entries: Vec::new(), width: grid.width() as i32 }
    }

    pub fn clear(&mut self) {
        self.entries.drain(..).for_each(|[index, ..]| self.heads[index as usize] = 0);
    }

    pub fn add(&mut self, slot: usize, size: i32, it: &Move) {
        for cell in [it.from, it.to].into_iter().flat_map(|end| footprint(end, size).cells()) {
            let index = (cell.y * self.width + cell.x) as usize;
            self.entries.push([index as u32, slot as u32, self.heads[index]]);
            self.heads[index] = self.entries.len() as u32;
        }
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let entry = |place: u32| self.entries.get((place as usize).checked_sub(1)?);
        let first = entry(self.heads[(cell.y * self.width + cell.x) as usize]);
        std::iter::successors(first, move |last| entry(last[2])).map(|it| it[1] as usize)
    }
}

impl Crowd {
    /// Whether a unit's last move keeps clear of everyone. Only those that move through the same cells can meet it.
    fn is_safe(&self, slot: usize) -> bool {
        let (agent, grid) = (&self.agents.all[slot], self.agents.graph(slot).grid());
        let Some(last) = agent.track.moves.last() else { return true };
        let [from, to] = [last.from, last.to].map(|end| footprint(end, agent.size));
        let swept = if last.jumps { [from, to] } else { [from.union(to), Rect::default()] };
        let mut checked = slot;
        swept.into_iter().flat_map(Rect::cells).flat_map(|cell| self.movers.at(cell)).all(|other| {
            let theirs = &self.agents.all[other];
            other == slot
                || std::mem::replace(&mut checked, other) == other
                || keep_apart(grid, (&agent.track, agent.size), (&theirs.track, theirs.size))
        })
    }

    /// Adds a move to a unit's track, to begin as soon as its last has ended.
    fn append(&mut self, slot: usize, to: Cell) -> Move {
        let (agent, grid) = (&self.agents.all[slot], self.agents.graph(slot).grid());
        let (from, speed) = (agent.cell(), agent.speed);
        let cost = self.agents.cost_of_move(slot, from, to).unwrap_or(1.0);
        let jumps = grid.portals.at(from, false).any(|portal| portal == (to, cost));
        let heading = grid.bearing(from, to).to_degrees();
        let mut new = Move { from, to, start: 0.0, end: 0.0, cost, speed, jumps, heading };
        new.set_times(agent.track.end(), new.duration());
        let track = &mut self.agents.all[slot].track;
        track.moves.push(new);
        track.cell = to;
        new
    }

    fn retract(&mut self, slot: usize) {
        let track = &mut self.agents.all[slot].track;
        track.cell = track.moves.pop().map_or(track.cell, |last| last.from);
    }

    fn retime(&mut self, slot: usize, start: f64, duration: f64) {
        self.agents.all[slot].track.moves.last_mut().into_iter().for_each(|it| it.set_times(start, duration));
    }

    /// Schedules a move onto free cells, unless it cannot begin in this tick.
    fn schedule(&mut self, slot: usize, to: Cell) -> bool {
        let new = self.append(slot, to);
        let is_safe_from = |crowd: &mut Self, start| {
            crowd.retime(slot, start, new.duration());
            crowd.is_safe(slot)
        };
        if !self.is_safe(slot) {
            let (mut early, mut late) = (new.start, LATEST);
            if early >= late || !is_safe_from(self, late) {
                self.retract(slot);
                return false;
            }
            for _ in 0..BISECTIONS {
                let start = early.midpoint(late);
                if is_safe_from(self, start) { late = start } else { early = start }
            }
            self.retime(slot, late, new.duration());
        }
        self.movers.add(slot, self.agents.all[slot].size, &new);
        self.pibt.relocate(slot, to);
        true
    }

    /// The units that each take the next one's cell, if they come round to this one.
    fn ring_through(&self, slot: usize) -> Option<Vec<usize>> {
        let onward = |&unit: &usize| self.pibt.blocker(unit, self.intended(unit)?);
        let mut ring = vec![slot];
        while let next = onward(ring.last()?)?
            && next != slot
        {
            (ring.len() < self.pibt.decided().len() && self.agents.all[next].size == 1)
                .then(|| ring.push(next))?;
        }
        (self.agents.all[slot].size == 1).then_some(ring)
    }

    /// Schedules a ring, whose members must move together, at the pace of the slowest.
    fn rotate(&mut self, ring: &[usize]) -> bool {
        let cells = Vec::from_iter(ring.iter().filter_map(|&slot| self.intended(slot)));
        let moves = Vec::from_iter(ring.iter().zip(&cells).map(|(&slot, &to)| self.append(slot, to)));
        let (start, duration) = moves
            .iter()
            .fold((0.0, 0.0), |(start, longest), it| (it.start.max(start), it.duration().max(longest)));
        for (&slot, new) in ring.iter().zip(&moves) {
            self.retime(slot, start, duration);
            self.movers.add(slot, 1, new);
        }
        let is_safe = ring.iter().all(|&slot| self.is_safe(slot));
        for (&slot, to) in ring.iter().zip(cells) {
            if is_safe { self.pibt.relocate(slot, to) } else { self.retract(slot) }
        }
        is_safe
    }

    /// The cell that PIBT has a unit move to, until that move is scheduled.
    fn intended(&self, slot: usize) -> Option<Cell> {
        self.pibt.next(slot).filter(|&next| next != self.pibt.cell(slot))
    }

    /// Schedules what PIBT has decided, and gives the units that move.
    pub(super) fn schedule_moves(&mut self) -> Vec<usize> {
        let (mut waiting, mut moved) = (self.pibt.decided().to_vec(), Vec::new());
        waiting.reverse();
        while let Some(slot) = waiting.pop() {
            let left = self.agents.all[slot].footprint();
            if let Some(to) = self.intended(slot)
                && self.pibt.blocker(slot, to).is_none()
                && self.schedule(slot, to)
            {
                moved.push(slot);
                waiting.extend(left.cells().filter_map(|cell| self.pibt.reserved.get(cell)));
            }
        }
        for slot in self.pibt.decided().to_vec() {
            if self.pibt.first_pusher(slot) == slot
                && let Some(ring) = self.ring_through(slot)
                && self.rotate(&ring)
            {
                moved.extend(ring);
            }
        }
        moved
    }

    /// Changes the rest of a move that an earlier tick began, if its unit's speed has changed or a wall has been built
    /// ahead of it. Where that would meet another unit, it goes on as it was.
    pub(super) fn revise_move(&mut self, slot: usize) {
        let agent = &self.agents.all[slot];
        let &[old] = &agent.track.moves[..] else { return };
        let (graph, mut new, mut progress) = (self.agents.graph(slot), old, old.progress(0.0));
        let turns_back = progress <= 0.5
            && !self.agents.is_fixed(slot)
            && !graph.is_passable(old.to)
            && graph.is_passable(old.from)
            && self.pibt.blocker(slot, old.from).is_none();
        if turns_back {
            let heading = graph.grid().bearing(old.to, old.from).to_degrees();
            (new, progress) = (Move { from: old.to, to: old.from, heading, ..old }, 1.0 - progress);
            // Through a portal it has not yet gone, and must not now seem to be at the far end.
            progress = if old.jumps { progress.max(0.75) } else { progress };
        } else if agent.speed == old.speed || agent.speed == 0.0 {
            return;
        }
        new.speed = if agent.speed > 0.0 { agent.speed } else { old.speed };
        new.set_times(-progress * new.duration(), new.duration());
        for choice in [new, old] {
            let track = &mut self.agents.all[slot].track;
            (track.moves[0], track.cell) = (choice, choice.to);
            if self.is_safe(slot) {
                break;
            }
        }
        self.pibt.relocate(slot, self.agents.all[slot].cell());
    }
}
