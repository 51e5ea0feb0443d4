//! One tick of a crowd.

use super::agents::Task;
use super::guides::Guide;
use super::pibt::Preferences;
use super::turns::Turn;
use super::{Crowd, Events};
use crate::live::World;
use crate::random::Random;
use crate::{Rect, Result};

impl Crowd {
    /// Plays one tick, on the map as the world now has it. It fails if that is not the crowd's world.
    pub fn step(&mut self, world: &World) -> Result<Events> {
        world.check_is(&self.world)?;
        self.shared.ticks += 1;
        (self.spent, self.pibt.random) = (0, Random::new(self.shared.ticks));
        self.shared.roster.retain(|&unit| self.agents.get(unit).is_some());
        let slots = self.agents.slots();
        slots.iter().for_each(|&slot| self.agents.all[slot].track.begin_tick());
        self.list_movers();
        self.follow_edits(world, &slots)?;
        for &slot in &slots {
            self.revise_move(slot);
            self.plan_way_out(world, slot);
        }

        self.plan(world, &slots)?;
        self.guide_flights(world, &slots);
        self.resolve_jams(&slots);
        self.make_moves(self.chased(&slots));
        self.plan_pursuits(world, &slots)?;
        self.make_moves(slots.clone());

        let events = self.update_states(&slots);
        let guides = self.agents.all.iter().map(|agent| &agent.plan.guide);
        self.agents.fields.keep_only(
            guides.filter_map(|it| if let &Guide::Field(field) = it { Some(field) } else { None }),
        );
        Ok(events)
    }

    pub(super) fn list_movers(&mut self) {
        self.movers.clear();
        for (slot, agent) in self.agents.all.iter().enumerate() {
            agent.track.moves.iter().for_each(|it| self.movers.add(slot, agent.size, it));
        }
    }

    /// Brings each class's map up to date, with the world's edits and with the units that have stopped or set off.
    fn follow_edits(&mut self, world: &World, slots: &[usize]) -> Result<()> {
        let edits = self.unseen_edits(world);
        (self.revision, self.shared.unseen) = (world.revision(), Vec::new());
        let mut by_class = Vec::new();
        for class in 0..self.agents.maps.len() {
            let obstacles = self.agents.obstacles_for(world, self.agents.maps[class].class.team);
            let changed =
                obstacles.symmetric_difference(&self.shared.obstacles[class]).map(|&cell| Rect::of(cell));
            // A large unit is affected from farther off, since its position is its corner.
            let margin = i32::from(self.agents.maps[class].class.size);
            by_class
                .push(Vec::from_iter(edits.iter().copied().chain(changed).map(|edit| edit.grown(margin))));
            self.agents.maps[class].follow(world)?;
            self.agents.maps[class].set_obstacles(world, &obstacles)?;
            self.shared.obstacles[class] = obstacles;
        }
        self.shared.changes += u64::from(by_class.iter().any(|edits| !edits.is_empty()));
        for &slot in slots {
            let edits = &by_class[self.agents.all[slot].class];
            if !edits.is_empty() && self.agents.all[slot].task != Task::Hold {
                self.review_edits(world, slot, edits)?;
            }
        }
        Ok(())
    }

    /// Moves some units, and any that they push, for as long as the tick has time for another move.
    fn make_moves(&mut self, mut slots: Vec<usize>) {
        while !slots.is_empty() {
            self.assign_goals(&slots);
            self.follow_plans();
            let mut turns = Vec::new();
            for slot in slots {
                turns.extend(self.turn_of(slot));
            }
            for plan in &self.shared.plans {
                for &slot in &plan.members {
                    if self.agents.all[slot].plan.planned_move == Some(self.pibt.cell(slot)) {
                        self.pibt.reserve(slot, self.pibt.cell(slot));
                    }
                }
            }
            for Turn { slot, .. } in Turn::in_order(turns) {
                self.pibt.plan_move(&self.agents, slot);
            }
            slots = self.schedule_moves();
            slots.iter().for_each(|&slot| self.note_move(slot));
            self.pibt.undo();
            slots.retain(|&slot| self.agents.all[slot].is_ready());
        }
    }

    /// A unit's priority, if it can move and wants to: first those in walls, then those of joint plans, then the rest.
    fn turn_of(&mut self, slot: usize) -> Option<Turn> {
        let agent = &self.agents.all[slot];
        if agent.plan.is_settled
            && agent.is_on_assigned_cell()
            && agent.plan.planned_move.is_none()
            && agent.plan.detour.is_empty()
        {
            return None;
        }
        self.allow_for_new_distances(slot);
        if !self.agents.all[slot].is_ready() || self.agents.is_fixed(slot) {
            return None;
        }
        if self.agents.all[slot].plan.planned_move.is_none() {
            self.plan_detour(slot);
        }
        let here = self.pibt.cell(slot);
        let (distance, can_stay) = (self.agents.distance(slot, here), self.agents.can_stay(slot, here));
        let plan = &mut self.agents.all[slot].plan;
        if plan.waited == 0 {
            plan.initial_distance = distance;
        }
        let group = u8::from(can_stay) + u8::from(can_stay && plan.planned_move.is_none());
        (distance > 0.0)
            .then(|| Turn { tie: plan.initial_distance, ..Turn::of(slot, group, -f64::from(plan.waited)) })
    }

    fn note_move(&mut self, slot: usize) {
        let first = self.pibt.first_pusher(slot);
        let pusher = self.agents.all[first].plan.pushed_by.unwrap_or(first);
        let in_plan =
            self.shared.plans.iter().find(|plan| plan.members.contains(&first)).map(|plan| plan.members[0]);
        let agent = &mut self.agents.all[slot];
        let (graph, to) = (self.agents.maps[agent.class].world.graph(), agent.cell());
        agent.plan.detour.advance(graph, to);
        if let Guide::Path(path) = &mut agent.plan.guide {
            path.advance(graph, to);
        }
        if agent.plan.is_settled {
            agent.plan.pushed_by =
                Some(in_plan.unwrap_or(pusher)).filter(|&it| it != slot).or(agent.plan.pushed_by);
        }
    }
}
