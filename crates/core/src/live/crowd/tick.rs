//! One tick of a crowd.

use super::agents::{Agent, Task};
use super::pibt::Preferences;
use super::{Crowd, Subject, UnitState};
use crate::Result;
use crate::behaviours::Behaviour;
use crate::live::World;

/// Fractions of a move that add up to one must make one, whatever their rounding.
const WHOLE_MOVE: f64 = 1.0 - 1e-9;

impl Agent {
    pub(super) fn can_move(&self) -> bool {
        self.moves >= WHOLE_MOVE && self.speed > 0.0
    }
}

impl Crowd {
    /// Plays one tick, on the map as the world now has it. It fails if that is not the crowd's world, or it
    /// has been given a portal.
    pub fn step(&mut self, world: &World) -> Result<()> {
        world.check_is(&self.world)?;
        Behaviour::Crowd.metadata().check_map(world.graph())?;
        self.ticks += 1;
        self.track_subjects(world);
        self.assign_goals(world);
        self.resolve_jams(world);
        for agent in &mut self.agents.all {
            agent.moves += agent.speed;
        }
        while self.order.iter().any(|&slot| self.agents.all[slot].can_move()) && self.make_a_move(world) {
            if self.order.iter().any(|&slot| self.agents.all[slot].can_move()) {
                self.assign_goals(world);
            }
        }
        self.pibt.end_tick(&self.order);
        for index in 0..self.order.len() {
            self.update_state(world, self.order[index]);
        }
        self.agents.goal_fields.end_tick();
        Ok(())
    }

    /// Tells those who flee and chase where everyone is.
    fn track_subjects(&mut self, world: &World) {
        let (all, pibt) = (&self.agents.all, &self.pibt);
        let locate = |subject| match subject {
            Subject::Cell(cell) => Some(cell),
            Subject::Unit(unit) => (all[unit.slot()].unit == unit && all[unit.slot()].task != Task::Gone)
                .then(|| pibt.cell(unit.slot())),
        };
        self.agents.flee_fields.track_subjects(locate);
        self.agents.squads.plan(world, pibt, &mut self.flood, self.ticks, locate);
    }

    /// Moves every unit that has a move saved up, and tells whether any left its cell.
    fn make_a_move(&mut self, world: &World) -> bool {
        let graph = world.graph();
        self.follow_plans();
        for &slot in &self.order {
            if self.agents.all[slot].waited == 0 {
                self.agents.all[slot].initial_distance =
                    self.agents.on(world).distance(slot, self.pibt.cell(slot));
            }
        }
        let (all, pibt) = (&self.agents.all, &self.pibt);
        let priority = |slot: usize| {
            let Agent { planned_move, initial_distance, waited, .. } = all[slot];
            (!graph.is_passable(pibt.cell(slot)), planned_move.is_some(), initial_distance > 0.0, waited)
        };
        self.order.sort_by(|&a, &b| {
            priority(b)
                .cmp(&priority(a))
                .then(all[a].initial_distance.total_cmp(&all[b].initial_distance))
                .then(a.cmp(&b))
        });

        let before = Vec::from_iter(self.order.iter().map(|&slot| self.pibt.cell(slot)));
        for (&slot, &cell) in self.order.iter().zip(&before) {
            let agent = &self.agents.all[slot];
            if !agent.can_move() || agent.planned_move == Some((cell, cell)) {
                self.pibt.reserve(slot, cell);
            }
        }
        for &slot in &self.order {
            self.pibt.plan_move(graph, &mut self.agents.on(world), slot);
        }
        self.pibt.advance(&self.order);

        let mut has_moved = false;
        for (&slot, cell) in self.order.iter().zip(before) {
            let agent = &mut self.agents.all[slot];
            agent.planned_move = None;
            if self.pibt.cell(slot) != cell {
                (agent.moves, has_moved) = (agent.moves - 1.0, true);
            } else if agent.can_move() {
                // A slow unit that waits stays ready, and a quick one loses the move.
                agent.moves = (agent.moves - 1.0).max(1.0 - agent.speed.min(1.0));
            }
        }
        has_moved
    }

    fn update_state(&mut self, world: &World, slot: usize) {
        let (here, task) = (self.pibt.cell(slot), self.agents.all[slot].task);
        let mut preferences = self.agents.on(world);
        let distance = preferences.distance(slot, here);
        let rests = matches!(task, Task::Flee(_) | Task::Chase(_)) && distance.is_finite() && {
            let mut is_closed = |cell| {
                let holder = self.pibt.occupant(cell);
                preferences.distance(slot, cell) >= distance
                    || holder.is_some_and(|other| {
                        preferences.flees_or_chases(slot, other)
                            || preferences.agents.all[other].rests
                                && preferences.agents.all[other].task == task
                    })
            };
            distance == 0.0 || world.graph().neighbours(here).all(&mut is_closed)
        };
        let is_cornered = matches!(task, Task::Flee(flee_field) if self.agents.flee_fields.is_cornered(flee_field, distance));
        let can_leave = !world.graph().is_passable(here) && world.graph().neighbours(here).next().is_some();

        let agent = &mut self.agents.all[slot];
        // One that is safe must still make room for those behind it.
        agent.rests = rests && (matches!(task, Task::Chase(_)) || distance > 0.0);
        let most_saved = 1.0 - if agent.speed < 1.0 { agent.speed } else { 1.0 - agent.moves.fract() };
        agent.moves = agent.moves.min(most_saved).max(0.0);
        agent.waited = if distance == 0.0 || rests { 0 } else { agent.waited.saturating_add(1) };
        let has_gained = agent.progress.observe(here, distance, agent.speed, self.ticks);
        agent.state = match task {
            Task::Stay if distance == 0.0 => UnitState::Idle,
            _ if distance == 0.0 => UnitState::Arrived,
            _ if distance.is_infinite() && !can_leave || rests && is_cornered => UnitState::CutOff,
            Task::Chase(_) if rests => UnitState::Arrived,
            Task::Flee(_) if rests => UnitState::Jammed,
            Task::Go(_) | Task::Stay if agent.state == UnitState::Jammed && !has_gained => UnitState::Jammed,
            _ => UnitState::Moving,
        };
    }
}
