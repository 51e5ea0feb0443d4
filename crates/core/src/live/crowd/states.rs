//! How each unit stands at the end of a tick, and what the game is told.

use std::collections::{BTreeMap, BTreeSet};

use super::agents::{Due, Task};
use super::guides::Guide;
use super::pibt::Preferences;
use super::{Crowd, Events, UnitState};
use crate::Cell;

/// How much a move on a detour counts as a move without a gain.
const DETOUR: f64 = 0.25;

impl Crowd {
    /// The goals at which units are still gathering. Those who are there may yet move up, so they do not settle.
    fn busy_goals(&self, slots: &[usize]) -> BTreeSet<Cell> {
        let (mut gathered, mut busy) = (BTreeMap::new(), BTreeSet::new());
        let goal = |slot: usize| self.agents.all[slot].plan.goal.cells.first().copied();
        for &slot in slots.iter().filter(|&&slot| self.agents.all[slot].plan.assigned.is_some()) {
            goal(slot).into_iter().for_each(|goal| *gathered.entry(goal).or_insert(0.0_f64) += 1.0);
        }
        for &slot in slots {
            let agent = &self.agents.all[slot];
            if let Some(goal) =
                goal(slot).filter(|_| agent.state == UnitState::Moving && !agent.plan.is_settled)
                && let Some(count) = gathered.get(&goal)
                && matches!(agent.task, Task::Go(..))
                && agent.speed > 0.0
                && !agent.is_on_assigned_cell()
            {
                let near = (3.0 + count.sqrt()) * self.agents.graph(slot).cheapest();
                let is_near = || {
                    self.agents.has_destination(slot)
                        && self.agents.guided_distance(slot, agent.cell()) <= near
                };
                busy.extend((agent.plan.assigned.is_some() || is_near()).then_some(goal));
            }
        }
        busy
    }

    fn observe(&mut self, slot: usize) {
        let (agent, is_guided) = (&self.agents.all[slot], self.agents.has_destination(slot));
        let (here, distance) = (agent.cell(), self.agents.guided_distance(slot, agent.cell()));
        let is_closed = |(cell, _)| {
            let is_firm =
                |other: usize| !self.agents.yields_to(other, slot) || self.agents.all[other].plan.rests;
            self.pibt.blocker(slot, cell).is_some_and(is_firm)
        };
        // One that is safe must still make room for those behind it, so it does not rest.
        let rests = matches!(agent.plan.guide, Guide::Danger(_))
            && distance > 0.0
            && self.agents.gains(slot, here).all(is_closed);
        let is_lost = distance.is_infinite() && matches!(agent.plan.guide, Guide::Field(_));
        let agent = &mut self.agents.all[slot];
        let could_move =
            agent.track.has_waited() || agent.track.moves.last().is_some_and(|it| it.start >= 0.0);
        let plan = &mut agent.plan;
        if is_guided {
            let moves = if could_move { agent.speed.min(1.0) } else { 0.0 };
            let moves = if plan.detour.is_empty() { moves } else { DETOUR * moves };
            plan.progress.observe(here, distance, moves, self.shared.ticks);
        }
        plan.due = if is_lost { Due::Now } else { plan.due };
        plan.rests = rests;
        plan.waited = if distance == 0.0 || rests { 0 } else { plan.waited.saturating_add(1) };
        agent.still_for = if agent.track.moves.is_empty() { agent.still_for.saturating_add(1) } else { 0 };
    }

    fn state_of(&self, slot: usize) -> UnitState {
        let agent = &self.agents.all[slot];
        let (plan, is_still) = (&agent.plan, agent.track.end() <= 1.0);
        let distance = self.agents.guided_distance(slot, agent.cell());
        let is_trapped = !self.agents.is_fixed(slot) && !self.agents.can_stay(slot, agent.cell());
        match (&agent.task, plan.goal.shortfall, &plan.guide) {
            _ if is_trapped && plan.detour.is_empty() => UnitState::CutOff,
            _ if plan.progress.is_jammed && plan.goal.shortfall.is_none() => UnitState::Jammed,
            (Task::Stay | Task::Hold, ..)
                if is_still && (agent.is_on_assigned_cell() || self.agents.is_fixed(slot)) =>
            {
                UnitState::Idle
            }
            (Task::Go(..) | Task::Chase(..), Some((state, _)), _) => state,
            (Task::Go(..) | Task::Chase(..), ..)
                if plan.is_settled && agent.is_on_assigned_cell() && is_still =>
            {
                UnitState::Arrived
            }
            (_, _, &Guide::Danger(field)) if plan.rests => {
                match self.agents.flee_fields.is_cornered(field, distance) {
                    true => UnitState::CutOff,
                    false => UnitState::Jammed,
                }
            }
            (Task::Flee(..) | Task::Steer(_), ..) if distance == 0.0 && is_still => UnitState::Arrived,
            _ => UnitState::Moving,
        }
    }

    /// A unit that has arrived stays so while it steps aside. Whoever pushed it arrives only once it is back, so when all
    /// have arrived, all are on their cells.
    pub(super) fn update_states(&mut self, slots: &[usize]) -> Events {
        slots.iter().for_each(|&slot| self.observe(slot));
        let (busy, mut is_awaiting) = (self.busy_goals(slots), vec![false; self.agents.all.len()]);
        for &slot in slots {
            let agent = &mut self.agents.all[slot];
            if agent.is_on_assigned_cell() && agent.track.end() <= 1.0 || agent.plan.progress.is_jammed {
                agent.plan.pushed_by = None;
            }
            agent.plan.pushed_by.inspect(|&pusher| is_awaiting[pusher] = true);
        }
        let (mut events, mut states) = (Events::default(), vec![UnitState::Idle; self.agents.all.len()]);
        for &slot in slots {
            let (has_target_moved, agent) = (self.has_target_moved(slot), &mut self.agents.all[slot]);
            let is_home = agent.is_on_assigned_cell() && agent.track.end() <= 1.0;
            let plan = &mut agent.plan;
            let may_move_up = plan.goal.cells.first().is_some_and(|goal| busy.contains(goal))
                && (plan.goal.cells.len() == 1 || !plan.goal.contains(agent.track.cell));
            let settles =
                is_home && !plan.is_settled && !may_move_up && !is_awaiting[slot] && !has_target_moved;
            plan.is_settled |= settles;
            if plan.is_settled && is_home && plan.planned_move.is_none() {
                plan.guide = Guide::None;
            }
            states[slot] = self.state_of(slot);
            let agent = &mut self.agents.all[slot];
            let is_arrived = states[slot] == UnitState::Arrived;
            events.arrived.extend((is_arrived && !agent.plan.has_arrived).then_some(agent.unit));
            // Only a target that moves, or a threat that does, can be arrived at again.
            let has_left =
                agent.plan.assigned.is_none() && !matches!(agent.task, Task::Go(super::Target::Cell(_), _));
            agent.plan.has_arrived =
                is_arrived || agent.plan.has_arrived && !has_left && agent.plan.goal.shortfall.is_none();
        }
        for &slot in slots {
            let agent = &mut self.agents.all[slot];
            let steps_aside = agent.plan.has_arrived
                && states[slot] == UnitState::Moving
                && agent
                    .plan
                    .pushed_by
                    .is_some_and(|pusher| states[pusher] == UnitState::Moving && pusher != slot);
            let state = if steps_aside { UnitState::Arrived } else { states[slot] };
            match std::mem::replace(&mut agent.state, state) {
                old if old == state => {}
                _ if state == UnitState::CutOff => events.cut_off.push(agent.unit),
                _ if state == UnitState::Jammed => events.jammed.push(agent.unit),
                _ => {}
            }
        }
        let caught =
            BTreeSet::from_iter(slots.iter().filter_map(|&slot| self.catch(slot)).map(|unit| unit.slot()));
        events.caught = caught.into_iter().map(|slot| self.agents.all[slot].unit).collect();
        events
    }
}
