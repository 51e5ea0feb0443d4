//! Notices units that get nowhere, and plays out the rescues that are found for them.

use super::board::Wishes;
use super::rescue::{self, Verdict};
use super::{Crowd, UnitState};
use crate::live::World;
use crate::{Cell, Rect};

/// So many moves without a gain, by a unit or by any in touch with it, call for a rescue.
const PATIENCE: f64 = 12.0;
/// How many units each attempt shuffles. After the last, the unit is jammed.
const PARTIES: [usize; 3] = [8, 16, 32];
/// A rescue is to bring each of its units this many moves nearer than it has ever been.
const GAIN: f64 = 8.0;
const LONGEST_PAUSE: u64 = 512;

/// How a unit has been getting on.
#[derive(Clone, Debug, Default)]
pub(super) struct Patience {
    /// The least distance that it has had, unless it has just changed course.
    best: Option<f64>,
    /// Its cell and distance after the last tick.
    last: Option<(Cell, f64)>,
    /// The moves that it could have made, away from home, since its last gain; and since anyone near it gained.
    stalled: f64,
    checked: f64,
    content_for: u32,
    gained_at: u64,
    attempts: usize,
    /// Once it is jammed: the events and edits that it knows of, when it may try again, and the pause after that.
    retry: (u64, u64, u64),
}

impl Patience {
    pub fn change_course(&mut self) {
        (self.best, self.last) = (None, None);
    }

    pub fn gain(&mut self, tick: u64) {
        (self.stalled, self.checked, self.attempts, self.gained_at, self.retry) =
            (0.0, 0.0, 0, tick, (0, 0, 0));
    }

    /// Tells whether the unit is nearer than it has ever been.
    pub fn observe(&mut self, cell: Cell, distance: f64, speed: f64, tick: u64) -> bool {
        self.last = Some((cell, distance));
        if distance.is_infinite() {
            *self = Self::default();
            return false;
        }
        let has_gained = self.best.is_some_and(|best| distance < best - 1e-9 * best);
        self.best = Some(self.best.map_or(distance, |best| best.min(distance)));
        self.content_for = if distance == 0.0 { self.content_for.saturating_add(1) } else { 0 };
        if has_gained {
            self.gain(tick);
        } else if f64::from(self.content_for) > 4.0 * PATIENCE {
            (self.stalled, self.checked, self.attempts) = (0.0, 0.0, 0);
        } else if distance > 0.0 {
            self.stalled += speed.min(1.0);
        }
        has_gained
    }
}

/// The moves of a rescue that are still to come, the next last. Each has a cell for every member.
#[derive(Clone, Debug)]
pub(super) struct Script {
    pub members: Vec<usize>,
    steps: Vec<Vec<Cell>>,
    /// How many moves in a row it has had to wait.
    delays: u32,
}

impl Crowd {
    /// Gives each member of a rescue its next cell. A rescue that others have upset is dropped.
    pub(super) fn cue_scripts(&mut self) {
        let (board, all) = (&self.board, &mut self.minds.all);
        self.scripts.retain_mut(|Script { members, steps, delays }| {
            let stands =
                |step: &[Cell]| members.iter().zip(step).all(|(&slot, &cell)| board.cell(slot) == cell);
            let is_ready = members.iter().all(|&slot| all[slot].can_move());
            *delays += u32::from(is_ready);
            if steps.len() > 1 && stands(&steps[steps.len() - 2]) {
                steps.pop();
                *delays = 0;
            }
            let [.., next, now] = &steps[..] else { return false };
            if !stands(now) || *delays > 8 {
                return false;
            }
            for ((&slot, &from), &to) in members.iter().zip(now).zip(next) {
                all[slot].cue = Some((from, if is_ready { to } else { from }));
            }
            true
        });
    }

    fn is_scripted(&self, slot: usize) -> bool {
        self.scripts.iter().any(|script| script.members.contains(&slot))
    }

    /// Looks for at most one rescue in a tick.
    pub(super) fn free_jams(&mut self, world: &World) {
        let (news, mut stuck) = (self.events + world.revision(), None);
        for place in 0..self.order.len() {
            let slot = self.order[place];
            if self.minds.all[slot].destination().is_none() || self.minds.all[slot].state == UnitState::CutOff
            {
                continue;
            }
            self.allow_for_edits(world, slot);
            let mind = &self.minds.all[slot];
            let Patience { stalled, checked, retry: (known, due, _), .. } = mind.patience;
            let is_due = match mind.state {
                UnitState::Jammed => known != news && self.ticks >= due,
                state => state == UnitState::Moving && stalled - checked >= PATIENCE,
            };
            if is_due
                && stuck.is_none()
                && !self.is_scripted(slot)
                && (mind.state == UnitState::Jammed || self.is_hopeless(world, slot))
            {
                stuck = Some(slot);
            }
        }
        stuck.inspect(|&slot| self.attempt_rescue(world, slot, news));
    }

    /// A door that makes the way longer or shorter is neither a loss nor a gain.
    fn allow_for_edits(&mut self, world: &World, slot: usize) {
        let Patience { best: Some(best), last: Some((cell, then)), .. } = self.minds.all[slot].patience
        else {
            return;
        };
        let now = self.minds.on(world).distance(slot, cell);
        if now != then {
            self.minds.all[slot].patience.best = now.is_finite().then(|| (best + now - then).max(0.0));
        }
    }

    /// Whether nobody in touch with a unit has gained of late. If somebody has, it is only a queue, unless it lasts.
    fn is_hopeless(&mut self, world: &World, slot: usize) -> bool {
        let (mut touching, mut done, mut is_listed) = (vec![slot], 0, vec![false; self.minds.all.len()]);
        is_listed[slot] = true;
        while let Some(&unit) = touching.get(done) {
            let near = Rect::of(self.board.cell(unit)).grown(2).clipped(world.graph().grid().bounds());
            touching.extend(
                near.cells()
                    .filter_map(|cell| self.board.occupant(cell))
                    .filter(|&other| !std::mem::replace(&mut is_listed[other], true)),
            );
            done += 1;
        }
        let is_lively = |&unit: &usize| {
            let mind = &self.minds.all[unit];
            let lately = (self.ticks - mind.patience.gained_at) as f64 * mind.speed.min(1.0) < PATIENCE;
            lately && mind.patience.gained_at > 0 && mind.destination().is_some() || self.is_scripted(unit)
        };
        if !touching.iter().any(is_lively)
            || self.minds.all[slot].patience.stalled > PATIENCE * (4.0 + touching.len() as f64)
        {
            return true;
        }
        for unit in touching {
            let patience = &mut self.minds.all[unit].patience;
            patience.checked = patience.stalled - PATIENCE / 2.0;
        }
        false
    }

    /// The units nearest to one that are heading for some cell, each with the distance that would be a gain.
    fn party(&mut self, world: &World, slot: usize, size: usize) -> Vec<(usize, f64)> {
        let graph = world.graph();
        self.flood.limit = Some(32 * size);
        self.flood.spread(graph, &[self.board.cell(slot)], |_, _| true);
        let near = self.flood.reached().filter_map(|index| self.board.occupant(graph.grid().cell(index)));
        let is_able = |&unit: &usize| {
            let mind = &self.minds.all[unit];
            mind.speed > 0.0
                && mind.destination().is_some()
                && mind.state != UnitState::CutOff
                && !self.is_scripted(unit)
        };
        let members = Vec::from_iter(near.filter(is_able).take(size));
        let goal = |unit: usize| self.minds.all[unit].destination();
        let wanted = members.iter().enumerate().map(|(place, &unit)| {
            let mind = &self.minds.all[unit];
            let best = mind.patience.best.unwrap_or(f64::INFINITY);
            // Of those that share a goal, only one can be asked to get there.
            let is_shared = mind.home.is_none()
                && members.iter().enumerate().any(|(rank, &other)| {
                    goal(other) == goal(unit) && (rank < place || self.minds.all[other].home.is_some())
                });
            let gained = match (is_shared, unit == slot) {
                (true, true) => best * (1.0 - 1e-6),
                (true, false) => f64::INFINITY,
                // One that is jammed must not doom the others' rescues.
                _ if mind.state == UnitState::Jammed && unit != slot => f64::INFINITY,
                _ => (best - GAIN * graph.cheapest()).max(0.0),
            };
            (unit, gained)
        });
        wanted.collect()
    }

    fn attempt_rescue(&mut self, world: &World, slot: usize, news: u64) {
        let attempt = self.minds.all[slot].patience.attempts;
        let size = PARTIES[attempt.min(PARTIES.len() - 1)];
        let party = self.party(world, slot, size);
        let members = Vec::from_iter(party.iter().map(|member| member.0));
        let is_jammed = self.minds.all[slot].state == UnitState::Jammed;

        // The rest can be pushed aside when the time comes, so the search has the board to itself.
        let lifted = self.order.iter().filter(|&&other| self.minds.all[other].speed > 0.0);
        let lifted = Vec::from_iter(lifted.map(|&other| (other, self.board.cell(other))));
        let start = Vec::from_iter(members.iter().map(|&member| self.board.cell(member)));
        let fixed =
            Vec::from_iter(self.order.iter().copied().filter(|&other| self.minds.all[other].speed == 0.0));
        lifted.iter().for_each(|&(other, _)| self.board.lift(other));
        let verdict = match members.first() == Some(&slot) && (attempt < 2 * PARTIES.len() || is_jammed) {
            true => rescue::search(
                world.graph(),
                &mut self.board,
                &mut self.minds.on(world),
                &party,
                start,
                &fixed,
            ),
            false => Verdict::Impossible,
        };
        lifted.into_iter().for_each(|(other, cell)| self.board.put(other, cell));

        let mind = &mut self.minds.all[slot];
        (mind.patience.attempts, mind.patience.checked) = (attempt + 1, mind.patience.stalled);
        let pause = (2 * mind.patience.retry.2).clamp(8, LONGEST_PAUSE);
        match verdict {
            Verdict::Found(steps) => {
                mind.patience.retry = (0, self.ticks + pause, pause);
                self.scripts.push(Script { members, steps, delays: 0 });
            }
            Verdict::Unknown if attempt + 1 < PARTIES.len() => mind.patience.checked -= PATIENCE / 2.0,
            _ => (mind.state, mind.patience.retry) = (UnitState::Jammed, (news, self.ticks + pause, pause)),
        }
    }
}
