//! Detects units that make no progress, and executes the joint plans that LaCAM finds for them.

use serde::{Deserialize, Serialize};

use super::Crowd;
use super::guides::Path;
use super::lacam::{self, Solution};
use super::pibt::Preferences;
use crate::Cell;

/// So many moves without a gain, by a unit or by any in touch with it, call for LaCAM.
pub(super) const STALL_LIMIT: f64 = 12.0;
/// How many units each attempt plans for. After the last, the unit is jammed.
const GROUP_SIZES: [usize; 3] = [8, 16, 32];
/// A joint plan is to bring each of its units this many moves nearer than it has ever been.
const GAIN: f64 = 8.0;
const LONGEST_PAUSE: u64 = 512;
/// One unit's move in LaCAM counts for so many expansions.
const MOVE: usize = 3;

/// How a unit has been getting on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The least distance that it has had, unless it has just changed course.
    best: Option<f64>,
    /// Its cell and distance after the last tick.
    last: Option<(Cell, f64)>,
    /// The moves that it could have made, away from its assigned cell, since its last gain; and since anyone near it gained.
    pub stalled: f64,
    checked: f64,
    content_for: u32,
    gained_at: u64,
    attempts: usize,
    /// It then pushes nobody, until a joint plan is found.
    pub is_jammed: bool,
    /// Once it is jammed: the changes that it knows of, when it may try again, and the pause after that.
    retry: (u64, u64, u64),
}

impl Progress {
    pub fn change_course(&mut self) {
        (self.best, self.last) = (None, None);
    }

    pub fn gain(&mut self, tick: u64) {
        (self.stalled, self.checked, self.attempts, self.gained_at) = (0.0, 0.0, 0, tick);
        (self.is_jammed, self.retry) = (false, (0, 0, 0));
    }

    /// Notes a unit's distance after a tick in which it could have made so many `moves`.
    pub fn observe(&mut self, cell: Cell, distance: f64, moves: f64, tick: u64) {
        if distance.is_infinite() {
            return self.change_course();
        }
        let has_gained = self.best.is_some_and(|best| distance < best - 1e-9 * best);
        (self.last, self.best) =
            (Some((cell, distance)), Some(self.best.map_or(distance, |it| it.min(distance))));
        self.content_for = if distance == 0.0 { self.content_for.saturating_add(1) } else { 0 };
        self.is_jammed &= distance > 0.0;
        if has_gained {
            self.gain(tick);
        } else if f64::from(self.content_for) > 4.0 * STALL_LIMIT {
            (self.stalled, self.checked, self.attempts) = (0.0, 0.0, 0);
        } else if distance > 0.0 {
            self.stalled += moves;
        }
    }
}

/// The moves of a joint plan that are still to come, the next last. Each has a cell for every member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct JointPlan {
    pub members: Vec<usize>,
    steps: Vec<Vec<Cell>>,
    /// How many times in a row its members were all ready, and did not complete a step.
    delays: u32,
}

impl Crowd {
    /// Gives each member of a joint plan its next cell. Nobody goes on until all have made a step, and a joint plan that
    /// others have upset is dropped.
    pub(super) fn follow_plans(&mut self) {
        let all = &mut self.agents.all;
        self.shared.plans.retain_mut(|JointPlan { members, steps, delays }| {
            members.iter().for_each(|&slot| all[slot].plan.planned_move = None);
            *delays += u32::from(members.iter().all(|&slot| all[slot].is_ready()));
            if let [.., next, _] = &steps[..]
                && members.iter().zip(next).all(|(&slot, &cell)| all[slot].cell() == cell)
            {
                steps.pop();
                *delays = 0;
            }
            let [.., next, now] = &steps[..] else { return false };
            let is_on_course = |place: usize| [now[place], next[place]].contains(&all[members[place]].cell());
            let is_kept = *delays <= 8 && (0..members.len()).all(is_on_course);
            for (&slot, &cell) in members.iter().zip(next).filter(|_| is_kept) {
                all[slot].plan.planned_move = Some(cell);
            }
            is_kept
        });
    }

    pub(super) fn leave_joint_plan(&mut self, slot: usize) {
        for plan in self.shared.plans.extract_if(.., |plan| plan.members.contains(&slot)) {
            plan.members.iter().for_each(|&member| self.agents.all[member].plan.planned_move = None);
        }
    }

    fn has_joint_plan(&self, slot: usize) -> bool {
        self.agents.all[slot].plan.planned_move.is_some()
    }

    fn can_join_plan(&self, slot: usize) -> bool {
        self.agents.has_destination(slot)
            && !self.agents.is_fixed(slot)
            && !self.has_joint_plan(slot)
            && self.agents.can_stay(slot, self.pibt.cell(slot))
    }

    /// A unit that cannot get to its place round a goal takes a nearer one. For any other that is stuck, it looks for at
    /// most one joint plan in a tick, and only if half of the budget is left.
    pub(super) fn resolve_jams(&mut self, slots: &[usize]) {
        for &slot in slots {
            if self.agents.all[slot].plan.progress.stalled >= STALL_LIMIT / 2.0 && self.gather_here(slot) {
                self.leave_joint_plan(slot);
                self.agents.all[slot].plan.progress.gain(self.shared.ticks);
            }
        }
        let Some(stuck) = slots.iter().copied().find(|&slot| self.is_stuck(slot)) else { return };
        self.run_lacam(stuck);
    }

    fn is_stuck(&mut self, slot: usize) -> bool {
        let Progress { stalled, checked, is_jammed, retry: (known, due, _), .. } =
            self.agents.all[slot].plan.progress;
        let is_due = match is_jammed {
            true => known != self.shared.changes && self.shared.ticks >= due,
            false => stalled - checked >= STALL_LIMIT && !self.agents.all[slot].is_on_assigned_cell(),
        };
        let is_affordable =
            self.spent <= self.shared.budget as usize / 2 || stalled - checked >= 4.0 * STALL_LIMIT;
        is_due && is_affordable && self.can_join_plan(slot) && (is_jammed || self.is_deadlocked(slot))
    }

    /// A door or a new window that makes the way longer or shorter is neither a loss nor a gain.
    pub(super) fn allow_for_new_distances(&mut self, slot: usize) {
        let Progress { best: Some(best), last: Some((cell, then)), .. } = self.agents.all[slot].plan.progress
        else {
            return;
        };
        let (now, progress) =
            (self.agents.guided_distance(slot, cell), &mut self.agents.all[slot].plan.progress);
        if now != then && now.is_finite() {
            (progress.best, progress.last) = (Some((best + now - then).max(0.0)), Some((cell, now)));
        }
    }

    /// Whether nobody in touch with a unit has gained of late. If somebody has, it is only a queue, unless it lasts.
    fn is_deadlocked(&mut self, slot: usize) -> bool {
        let (mut touching, mut done, mut is_listed) = (vec![slot], 0, vec![false; self.agents.all.len()]);
        is_listed[slot] = true;
        while let Some(&unit) = touching.get(done) {
            let near = self.agents.all[unit].footprint().grown(2).clipped(self.bounds);
            let others = near.cells().filter_map(|cell| self.pibt.occupants.get(cell));
            touching.extend(others.filter(|&other| !std::mem::replace(&mut is_listed[other], true)));
            done += 1;
        }
        let is_progressing = |&unit: &usize| {
            let agent = &self.agents.all[unit];
            let since = (self.shared.ticks - agent.plan.progress.gained_at) as f64;
            let lately = agent.plan.progress.gained_at > 0 && since * agent.speed.min(1.0) < STALL_LIMIT;
            lately && self.agents.has_destination(unit)
                || self.has_joint_plan(unit)
                || agent.track.end() > 1.0
        };
        let stalled = self.agents.all[slot].plan.progress.stalled;
        if !touching.iter().any(is_progressing) || stalled > STALL_LIMIT * (4.0 + touching.len() as f64) {
            return true;
        }
        for unit in touching {
            let progress = &mut self.agents.all[unit].plan.progress;
            progress.checked = progress.stalled - STALL_LIMIT / 2.0;
        }
        false
    }

    /// A unit and those nearest to it that it could plan with. They all get wide windows.
    fn members(&mut self, slot: usize, size: usize) -> Vec<usize> {
        let (graph, side) = (self.agents.graph(slot), self.agents.all[slot].size as usize);
        self.flood.limit = Some(32 * size * side);
        self.flood.spread(graph, &[self.pibt.cell(slot)], |_, _| true);
        let mut members = vec![slot];
        for other in
            self.flood.reached().filter_map(|index| self.pibt.blocker(slot, graph.grid().cell(index)))
        {
            let is_able = self.agents.yields_to(other, slot) && self.can_join_plan(other);
            members.extend((is_able && members.len() < size && !members.contains(&other)).then_some(other));
        }
        for &member in &members {
            self.agents.all[member].plan.detour = Path::default();
            self.renew_window(member, true);
            self.allow_for_new_distances(member);
        }
        members.retain(|&member| self.can_join_plan(member));
        members
    }

    /// The distance that would be a gain for one member of a group, whose first is stuck.
    fn wanted_distance(&self, members: &[usize], place: usize) -> f64 {
        let plan = |unit: usize| &self.agents.all[unit].plan;
        let (unit, own) = (members[place], plan(members[place]));
        let best =
            own.progress.best.unwrap_or_else(|| self.agents.guided_distance(unit, self.pibt.cell(unit)));
        // Of those that share a goal, only one can be asked to get there.
        let is_shared = own.assigned.is_none()
            && members.iter().enumerate().any(|(rank, &other)| {
                plan(other).goal.cells == own.goal.cells && (rank < place || plan(other).assigned.is_some())
            });
        match (is_shared, place == 0) {
            (true, true) => best * (1.0 - 1e-6),
            (true, false) => f64::INFINITY,
            // One that is jammed must not doom the others' joint plans.
            (_, false) if own.progress.is_jammed => f64::INFINITY,
            _ => (best - GAIN * self.agents.graph(unit).cheapest()).max(0.0),
        }
    }

    fn run_lacam(&mut self, slot: usize) {
        let Progress { attempts: attempt, is_jammed, .. } = self.agents.all[slot].plan.progress;
        let members = self.members(slot, GROUP_SIZES[attempt.min(GROUP_SIZES.len() - 1)]);
        let group =
            Vec::from_iter((0..members.len()).map(|it| (members[it], self.wanted_distance(&members, it))));
        let mut solution = Solution::Impossible;
        if members.first() == Some(&slot) && (attempt < 2 * GROUP_SIZES.len() || is_jammed) {
            // The rest can be pushed aside when the time comes, so LaCAM plans without them.
            let mut moved = self.agents.slots();
            moved.retain(|&other| self.agents.yields_to(other, slot) || other == slot);
            moved.iter().filter(|it| !members.contains(it)).for_each(|&other| self.pibt.remove(other));
            solution =
                lacam::search(&mut self.pibt, &self.agents, &group, self.shared.budget as usize / MOVE);
            moved.iter().for_each(|&other| self.pibt.relocate(other, self.agents.all[other].cell()));
        }

        let progress = &mut self.agents.all[slot].plan.progress;
        (progress.attempts, progress.checked) = (attempt + 1, progress.stalled);
        let pause = (2 * progress.retry.2).clamp(8, LONGEST_PAUSE);
        match solution {
            Solution::Found(steps) => {
                progress.retry = (0, self.shared.ticks + pause, pause);
                self.shared.plans.push(JointPlan { members, steps, delays: 0 });
            }
            Solution::Unknown if attempt + 1 < GROUP_SIZES.len() => progress.checked -= STALL_LIMIT / 2.0,
            _ => {
                (progress.is_jammed, progress.retry) =
                    (true, (self.shared.changes, self.shared.ticks + pause, pause))
            }
        }
    }
}
