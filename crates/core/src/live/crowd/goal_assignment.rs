//! Which cell each unit ends on. Units with one goal are assigned the free cells nearest to it as they come. Until they
//! have settled they swap those, so that nobody has to get through the rest (as in TSWAP: Okumura and Défago, 2022).

use super::Crowd;
use super::agents::Task;
use super::guides::Guide;
use super::track::footprint;
use crate::Cell;
use crate::map::Moves;

impl Crowd {
    pub(super) fn reassign(&mut self, slot: usize, assigned: Option<Cell>) {
        let agent = &mut self.agents.all[slot];
        let plan = &mut agent.plan;
        let old = std::mem::replace(&mut plan.assigned, assigned);
        old.inspect(|&cell| self.assignments.release(footprint(cell, agent.size), slot));
        assigned.inspect(|&cell| self.assignments.set(footprint(cell, agent.size), slot));
        // A guide to a goal of one cell also leads to that cell once it is assigned.
        if old.is_some() || assigned.is_some_and(|cell| plan.goal.cells != [cell]) {
            plan.guide = Guide::None;
            plan.progress.change_course();
        }
        if assigned.is_none() && old.is_some() {
            plan.due = super::agents::Due::Now;
        }
        (plan.is_settled, plan.pushed_by) = (false, None);
    }

    /// Another unit that is assigned any of the cells which this one would fill.
    fn assignee(&self, slot: usize, cell: Cell) -> Option<usize> {
        self.assignments.find(footprint(cell, self.agents.all[slot].size), |other| other != slot)
    }

    /// Whether it is all the same which of two units ends on which one's cell.
    fn are_peers(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.agents.all[one], &self.agents.all[other]);
        let (own, theirs) = (&one.plan.goal, &other.plan.goal);
        one.class == other.class
            && !own.cells.is_empty()
            && (own.cells == theirs.cells || own.shortfall.is_some() && theirs.shortfall.is_some())
    }

    /// Whether a unit is assigned the very cell that it was sent to.
    fn has_its_goal(&self, slot: usize) -> bool {
        let plan = &self.agents.all[slot].plan;
        plan.goal.is_exact && plan.assigned == plan.goal.cells.first().copied()
    }

    /// Of the cells fewest moves from some origins that are assigned to nobody, an empty one if any is, nearest to the
    /// unit. Past a one-way edge it might never get there, so it looks that way only if it must.
    fn vacancy(&mut self, slot: usize, origins: &[Cell]) -> Option<Cell> {
        let beyond = if origins == [self.pibt.cell(slot)] { Moves::Out } else { Moves::In };
        self.vacancy_by(Moves::TwoWay, slot, origins).or_else(|| self.vacancy_by(beyond, slot, origins))
    }

    fn vacancy_by(&mut self, along: Moves, slot: usize, origins: &[Cell]) -> Option<Cell> {
        let mut flood = std::mem::take(&mut self.flood);
        let (agent, graph) = (&self.agents.all[slot], self.agents.graph(slot));
        let (grid, target) = (graph.grid(), self.keeps_off_target(slot).then_some(agent.plan.goal.target));
        let is_target = |index| target.is_some_and(|it| footprint(grid.cell(index), agent.size).meets(it));
        let is_vacant = |index| self.assignee(slot, grid.cell(index)).is_none() && !is_target(index);
        let is_origin_vacant =
            origins.iter().any(|&cell| graph.is_passable(cell) && is_vacant(grid.index(cell)));
        let found = std::cell::Cell::new(if is_origin_vacant { 0 } else { u32::MAX });
        flood.limit = None;
        flood.spread_by(along, graph, origins, &|index, moves| {
            found.set(found.get().min(if is_vacant(index) { moves } else { u32::MAX }));
            moves <= found.get() && !is_target(index)
        });
        let nearest = flood.reached().rev().take_while(|&index| flood.moves(index) == found.get());
        let rank = |&cell: &Cell| {
            (self.pibt.blocker(slot, cell).is_some(), (grid.distance(cell, agent.cell()) * 64.0) as u32)
        };
        let vacancy =
            nearest.filter(|&index| is_vacant(index)).map(|index| grid.cell(index)).min_by_key(rank);
        self.spent += flood.reached().len() / 2;
        self.flood = flood;
        vacancy
    }

    /// Has a unit that is only gathering end on the free cell nearest to it, and tells whether that is a change.
    pub(super) fn gather_here(&mut self, slot: usize) -> bool {
        let agent = &self.agents.all[slot];
        let (here, old) = (agent.cell(), agent.plan.assigned);
        // One that has room in range, or at its goal, keeps trying for that.
        let is_gathering =
            old.is_some_and(|cell| !agent.plan.goal.contains(cell) || self.keeps_off_target(slot));
        let vacancy = if is_gathering && !agent.plan.is_settled { self.vacancy(slot, &[here]) } else { old };
        vacancy != old && vacancy.is_some() && {
            self.reassign(slot, vacancy);
            true
        }
    }

    /// For a unit that finds no way to its assigned cell.
    pub(super) fn give_up_assignment(&mut self, slot: usize) {
        let plan = &self.agents.all[slot].plan;
        if plan.assigned.is_some() {
            let is_gathering = !self.has_its_goal(slot);
            let vacancy = is_gathering.then(|| self.vacancy(slot, &[self.pibt.cell(slot)])).flatten();
            self.reassign(slot, vacancy);
        }
    }

    fn assign_goal(&mut self, slot: usize) {
        let agent = &self.agents.all[slot];
        let (here, plan) = (agent.cell(), &agent.plan);
        if !self.agents.graph(slot).is_passable(here) || self.has_its_goal(slot) {
            return;
        }
        let vacancy = match agent.task {
            Task::Stay if plan.assigned.is_none() => self.vacancy(slot, &[here]),
            Task::Go(..) | Task::Chase(..) if !plan.goal.cells.is_empty() => {
                if plan.assigned.is_some() {
                    // When the unit on its goal leaves, one that has gathered round takes its place.
                    let goal = plan.goal.cells[0];
                    if plan.goal.is_exact && self.assignee(slot, goal).is_none() {
                        self.reassign(slot, Some(goal));
                    }
                    return;
                }
                let ahead = self.best_step(slot, here).unwrap_or(here);
                let is_there = |&cell: &Cell| {
                    plan.goal.contains(cell)
                        || self.assignee(slot, cell).is_some_and(|it| self.are_peers(slot, it))
                };
                let Some(cell) = [here, ahead].into_iter().find(is_there) else { return };
                let (goals, is_exact) = (plan.goal.cells.clone(), plan.goal.is_exact);
                while let Some(other) =
                    self.assignee(slot, goals[0]).filter(|&it| is_exact && !self.has_its_goal(it))
                {
                    self.reassign(other, None);
                }
                // A cell that a peer is still far from goes to whoever gets there first.
                let is_far = |&other: &usize| {
                    self.are_peers(slot, other) && self.pibt.cell(other).distance(cell) > 2.0
                };
                if let Some(other) =
                    self.assignee(slot, cell).filter(|it| goals.contains(&cell) && is_far(it))
                {
                    self.reassign(other, None);
                }
                self.agents.all[slot].plan.progress.gain(self.shared.ticks);
                let is_free = goals.contains(&cell) && self.assignee(slot, cell).is_none();
                if is_free { Some(cell) } else { self.vacancy(slot, &goals) }
            }
            _ => return,
        };
        self.reassign(slot, vacancy);
    }

    /// The peer that is assigned a cell, unless either of the two has settled and is still in its place.
    fn unsettled_peer_at(&self, slot: usize, cell: Cell) -> Option<usize> {
        self.assignments.get(cell).filter(|&other| {
            let (own, theirs) = (&self.agents.all[slot], &self.agents.all[other]);
            other != slot
                && own.plan.assigned.is_some()
                && theirs.plan.assigned == Some(cell)
                && [own, theirs].iter().all(|it| !(it.plan.is_settled && it.is_on_assigned_cell()))
                && theirs.speed > 0.0
                && self.are_peers(slot, other)
        })
    }

    fn swap_assignments(&mut self, one: usize, other: usize) {
        let Ok([first, second]) = self.agents.all.get_disjoint_mut([one, other]) else { return };
        std::mem::swap(&mut first.plan.assigned, &mut second.plan.assigned);
        std::mem::swap(&mut first.plan.guide, &mut second.plan.guide);
        for (slot, agent) in [(one, first), (other, second)] {
            agent.plan.assigned.inspect(|&cell| self.assignments.set(footprint(cell, agent.size), slot));
            agent.plan.progress.change_course();
            agent.plan.detour = Default::default();
        }
    }

    /// Assigns cells to those of some units that have got near their goals, and leaves each with a way there.
    pub(super) fn assign_goals(&mut self, slots: &[usize]) {
        for &slot in slots {
            self.assign_goal(slot);
            if let Some(peer) = self.unsettled_peer_at(slot, self.pibt.cell(slot)) {
                self.swap_assignments(slot, peer);
            }
        }
        // A unit whose way lies through a peer on its assigned cell swaps with it, and the peer moves up.
        for mut slot in slots.iter().copied() {
            self.renew_window(slot, false);
            while self.agents.all[slot].plan.assigned.is_some_and(|cell| cell != self.pibt.cell(slot))
                && let Some(ahead) = self.best_step(slot, self.pibt.cell(slot))
                && let Some(peer) =
                    self.unsettled_peer_at(slot, ahead).filter(|&it| self.pibt.cell(it) == ahead)
            {
                self.swap_assignments(slot, peer);
                slot = peer;
            }
        }
    }
}
