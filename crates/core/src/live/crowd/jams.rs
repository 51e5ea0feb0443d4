//! Detects units that make no progress, and executes the joint plans that LaCAM finds for them.

use super::lacam::{self, Solution};
use super::pibt::Preferences;
use super::{Crowd, UnitState};
use crate::live::World;
use crate::{Cell, Rect};

/// So many moves without a gain, by a unit or by any in touch with it, call for LaCAM.
const STALL_LIMIT: f64 = 12.0;
/// How many units each attempt plans for. After the last, the unit is jammed.
const GROUP_SIZES: [usize; 3] = [8, 16, 32];
/// A joint plan is to bring each of its units this many moves nearer than it has ever been.
const GAIN: f64 = 8.0;
const LONGEST_PAUSE: u64 = 512;

/// How a unit has been getting on.
#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    /// The least distance that it has had, unless it has just changed course.
    best: Option<f64>,
    /// Its cell and distance after the last tick.
    last: Option<(Cell, f64)>,
    /// The moves that it could have made, away from its assigned cell, since its last gain; and since anyone near it gained.
    stalled: f64,
    checked: f64,
    content_for: u32,
    gained_at: u64,
    attempts: usize,
    /// Once it is jammed: the events and edits that it knows of, when it may try again, and the pause after that.
    retry: (u64, u64, u64),
}

impl Progress {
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
        } else if f64::from(self.content_for) > 4.0 * STALL_LIMIT {
            (self.stalled, self.checked, self.attempts) = (0.0, 0.0, 0);
        } else if distance > 0.0 {
            self.stalled += speed.min(1.0);
        }
        has_gained
    }
}

/// The moves of a joint plan that are still to come, the next last. Each has a cell for every member.
#[derive(Clone, Debug)]
pub(super) struct JointPlan {
    pub members: Vec<usize>,
    steps: Vec<Vec<Cell>>,
    /// How many moves in a row it has had to wait.
    delays: u32,
}

impl Crowd {
    /// Gives each member of a joint plan its next cell. A joint plan that others have upset is dropped.
    pub(super) fn follow_plans(&mut self) {
        let (pibt, all) = (&self.pibt, &mut self.agents.all);
        self.plans.retain_mut(|JointPlan { members, steps, delays }| {
            let stands =
                |step: &[Cell]| members.iter().zip(step).all(|(&slot, &cell)| pibt.cell(slot) == cell);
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
                all[slot].planned_move = Some((from, if is_ready { to } else { from }));
            }
            true
        });
    }

    fn has_plan(&self, slot: usize) -> bool {
        self.plans.iter().any(|plan| plan.members.contains(&slot))
    }

    /// Looks for at most one joint plan in a tick.
    pub(super) fn resolve_jams(&mut self, world: &World) {
        let (changes, mut stuck) = (self.events + world.revision(), None);
        for position in 0..self.order.len() {
            let slot = self.order[position];
            let agent = &self.agents.all[slot];
            if agent.destination().is_none() || agent.state == UnitState::CutOff {
                continue;
            }
            self.allow_for_edits(world, slot);
            let agent = &self.agents.all[slot];
            let Progress { stalled, checked, retry: (known, due, _), .. } = agent.progress;
            let is_due = match agent.state {
                UnitState::Jammed => known != changes && self.ticks >= due,
                state => state == UnitState::Moving && stalled - checked >= STALL_LIMIT,
            };
            if is_due
                && stuck.is_none()
                && !self.has_plan(slot)
                && (agent.state == UnitState::Jammed || self.is_deadlocked(world, slot))
            {
                stuck = Some(slot);
            }
        }
        stuck.inspect(|&slot| self.run_lacam(world, slot, changes));
    }

    /// A door that makes the way longer or shorter is neither a loss nor a gain.
    fn allow_for_edits(&mut self, world: &World, slot: usize) {
        let Progress { best: Some(best), last: Some((cell, then)), .. } = self.agents.all[slot].progress
        else {
            return;
        };
        let now = self.agents.on(world).distance(slot, cell);
        if now != then {
            self.agents.all[slot].progress.best = now.is_finite().then(|| (best + now - then).max(0.0));
        }
    }

    /// Whether nobody in touch with a unit has gained of late. If somebody has, it is only a queue, unless it lasts.
    fn is_deadlocked(&mut self, world: &World, slot: usize) -> bool {
        let (mut touching, mut done, mut is_listed) = (vec![slot], 0, vec![false; self.agents.all.len()]);
        is_listed[slot] = true;
        while let Some(&unit) = touching.get(done) {
            let near = Rect::of(self.pibt.cell(unit)).grown(2).clipped(world.graph().grid().bounds());
            let others = near.cells().filter_map(|cell| self.pibt.occupant(cell));
            touching.extend(others.filter(|&other| !std::mem::replace(&mut is_listed[other], true)));
            done += 1;
        }
        let is_progressing = |&unit: &usize| {
            let agent = &self.agents.all[unit];
            let lately = (self.ticks - agent.progress.gained_at) as f64 * agent.speed.min(1.0) < STALL_LIMIT;
            lately && agent.progress.gained_at > 0 && agent.destination().is_some() || self.has_plan(unit)
        };
        if !touching.iter().any(is_progressing)
            || self.agents.all[slot].progress.stalled > STALL_LIMIT * (4.0 + touching.len() as f64)
        {
            return true;
        }
        for unit in touching {
            let progress = &mut self.agents.all[unit].progress;
            progress.checked = progress.stalled - STALL_LIMIT / 2.0;
        }
        false
    }

    /// The units nearest to one that are heading for some cell, each with the distance that would be a gain.
    fn group(&mut self, world: &World, slot: usize, size: usize) -> Vec<(usize, f64)> {
        let graph = world.graph();
        self.flood.limit = Some(32 * size);
        self.flood.spread(graph, &[self.pibt.cell(slot)], |_, _| true);
        let near = self.flood.reached().filter_map(|index| self.pibt.occupant(graph.grid().cell(index)));
        let is_able = |&unit: &usize| {
            let agent = &self.agents.all[unit];
            agent.speed > 0.0
                && agent.destination().is_some()
                && agent.state != UnitState::CutOff
                && !self.has_plan(unit)
        };
        let members = Vec::from_iter(near.filter(is_able).take(size));
        let goal = |unit: usize| self.agents.all[unit].destination();
        let wanted = members.iter().enumerate().map(|(position, &unit)| {
            let agent = &self.agents.all[unit];
            let best = agent.progress.best.unwrap_or(f64::INFINITY);
            // Of those that share a goal, only one can be asked to get there.
            let is_shared = agent.assigned.is_none()
                && members.iter().enumerate().any(|(rank, &other)| {
                    goal(other) == goal(unit)
                        && (rank < position || self.agents.all[other].assigned.is_some())
                });
            let gained = match (is_shared, unit == slot) {
                (true, true) => best * (1.0 - 1e-6),
                (true, false) => f64::INFINITY,
                // One that is jammed must not doom the others' joint plans.
                _ if agent.state == UnitState::Jammed && unit != slot => f64::INFINITY,
                _ => (best - GAIN * graph.cheapest()).max(0.0),
            };
            (unit, gained)
        });
        wanted.collect()
    }

    fn run_lacam(&mut self, world: &World, slot: usize, changes: u64) {
        let attempt = self.agents.all[slot].progress.attempts;
        let size = GROUP_SIZES[attempt.min(GROUP_SIZES.len() - 1)];
        let group = self.group(world, slot, size);
        let members = Vec::from_iter(group.iter().map(|member| member.0));
        let is_jammed = self.agents.all[slot].state == UnitState::Jammed;

        // The rest can be pushed aside when the time comes, so LaCAM plans without them.
        let removed = self.order.iter().filter(|&&other| self.agents.all[other].speed > 0.0);
        let removed = Vec::from_iter(removed.map(|&other| (other, self.pibt.cell(other))));
        let start = Vec::from_iter(members.iter().map(|&member| self.pibt.cell(member)));
        let fixed =
            Vec::from_iter(self.order.iter().copied().filter(|&other| self.agents.all[other].speed == 0.0));
        removed.iter().for_each(|&(other, _)| self.pibt.remove(other));
        let may_try = members.first() == Some(&slot) && (attempt < 2 * GROUP_SIZES.len() || is_jammed);
        let solution = match may_try {
            true => lacam::search(
                world.graph(),
                &mut self.pibt,
                &mut self.agents.on(world),
                &group,
                start,
                &fixed,
            ),
            false => Solution::Impossible,
        };
        removed.into_iter().for_each(|(other, cell)| self.pibt.insert(other, cell));

        let agent = &mut self.agents.all[slot];
        (agent.progress.attempts, agent.progress.checked) = (attempt + 1, agent.progress.stalled);
        let pause = (2 * agent.progress.retry.2).clamp(8, LONGEST_PAUSE);
        match solution {
            Solution::Found(steps) => {
                agent.progress.retry = (0, self.ticks + pause, pause);
                self.plans.push(JointPlan { members, steps, delays: 0 });
            }
            Solution::Unknown if attempt + 1 < GROUP_SIZES.len() => {
                agent.progress.checked -= STALL_LIMIT / 2.0
            }
            _ => {
                (agent.state, agent.progress.retry) =
                    (UnitState::Jammed, (changes, self.ticks + pause, pause))
            }
        }
    }
}
