//! Which cell each unit ends on. Units sent to one goal are assigned the free cells nearest to it as they arrive, and swap
//! them so that nobody has to get through the rest (as in TSWAP: Okumura and Défago, 2022).

use super::Crowd;
use super::agents::Task;
use super::pibt::Preferences;
use crate::Cell;
use crate::live::World;
use crate::map::Moves;

impl Crowd {
    pub(super) fn reassign(&mut self, slot: usize, assigned: Option<Cell>) {
        if let Some(old) = std::mem::replace(&mut self.agents.all[slot].assigned, assigned) {
            self.assignments.set(old, None);
        }
        assigned.inspect(|&cell| self.assignments.set(cell, Some(slot)));
        self.agents.all[slot].progress.change_course();
    }

    /// The unit to which a cell is assigned, if that is another that was sent to the same goal.
    pub(super) fn peer_at(&self, slot: usize, cell: Cell) -> Option<usize> {
        let task = self.agents.all[slot].task;
        self.assignments.get(cell).filter(|&other| {
            other != slot && matches!(task, Task::Go(_)) && self.agents.all[other].task == task
        })
    }

    fn swap_assignments(&mut self, one: usize, other: usize) {
        let (own, theirs) = (self.agents.all[one].assigned, self.agents.all[other].assigned);
        self.reassign(other, None);
        self.reassign(one, theirs);
        self.reassign(other, own);
    }

    /// Of the cells fewest moves from `centre` that are assigned to nobody, an empty one if any is, nearest to the unit.
    /// Past a one-way edge it might never get there, so it looks that way only if it must.
    fn vacancy(&mut self, world: &World, slot: usize, centre: Cell) -> Option<Cell> {
        let beyond = if centre == self.pibt.cell(slot) { Moves::Out } else { Moves::In };
        self.vacancy_by(Moves::TwoWay, world, slot, centre).or_else(|| {
            world.graph().grid().edges().and_then(|_| self.vacancy_by(beyond, world, slot, centre))
        })
    }

    fn vacancy_by(&mut self, along: Moves, world: &World, slot: usize, centre: Cell) -> Option<Cell> {
        let (graph, here) = (world.graph(), self.pibt.cell(slot));
        let found = std::cell::Cell::new(u32::MAX);
        let is_vacant = |index| self.assignments.get(graph.grid().cell(index)).is_none();
        self.flood.limit = None;
        self.flood.spread_by(along, graph, &[centre], |index, moves| {
            found.set(found.get().min(if is_vacant(index) { moves } else { u32::MAX }));
            moves <= found.get()
        });
        let nearest = self.flood.reached().rev().take_while(|&index| self.flood.moves(index) == found.get());
        let is_occupied = |cell| self.pibt.occupant(cell).is_some_and(|other| other != slot);
        let rank = |&cell: &Cell| (is_occupied(cell), (graph.grid().distance(cell, here) * 64.0) as u32);
        nearest.filter(|&index| is_vacant(index)).map(|index| graph.grid().cell(index)).min_by_key(rank)
    }

    fn assign_goal(&mut self, world: &World, slot: usize) {
        let (graph, here, agent) = (world.graph(), self.pibt.cell(slot), &self.agents.all[slot]);
        let (task, assigned) = (agent.task, agent.assigned);
        let is_lost = assigned.is_some()
            && (graph.is_passable(here) || task == Task::Stay)
            && self.agents.on(world).distance(slot, here).is_infinite();
        if is_lost {
            self.reassign(slot, None);
        }
        let is_assigned = assigned.is_some() && !is_lost;
        let assigned = match task {
            Task::Stay if is_assigned || !graph.is_passable(here) => return,
            Task::Stay if self.assignments.get(here).is_none() => Some(here),
            Task::Stay => self.vacancy(world, slot, here),
            Task::Go(goal) if graph.is_passable(goal) && assigned != Some(goal) => {
                let is_taken = self.peer_at(slot, goal).is_some();
                if is_assigned && (is_taken || self.assignments.get(goal).is_some()) {
                    return;
                }
                let ahead = self.agents.on(world).best_step(slot, here).unwrap_or(here);
                if !is_assigned
                    && ![here, ahead].iter().any(|&cell| cell == goal || self.peer_at(slot, cell).is_some())
                {
                    return;
                }
                // Whoever merely stood there, or had gathered round another goal, is assigned another cell.
                if let Some(other) = self.assignments.get(goal).filter(|_| !is_taken) {
                    self.reassign(other, None);
                }
                self.agents.all[slot].progress.gain(self.ticks);
                if is_taken { self.vacancy(world, slot, goal) } else { Some(goal) }
            }
            _ => return,
        };
        self.reassign(slot, assigned);
    }

    pub(super) fn assign_goals(&mut self, world: &World) {
        for position in 0..self.order.len() {
            let slot = self.order[position];
            self.assign_goal(world, slot);
            if let Some(peer) =
                self.peer_at(slot, self.pibt.cell(slot)).filter(|_| self.agents.all[slot].assigned.is_some())
            {
                self.swap_assignments(slot, peer);
            }
        }
        // A unit whose way lies through a peer on its assigned cell swaps with it, and the peer moves up.
        for position in 0..self.order.len() {
            let mut slot = self.order[position];
            while self.agents.all[slot].assigned.is_some_and(|assigned| assigned != self.pibt.cell(slot))
                && let Some(ahead) = self.agents.on(world).best_step(slot, self.pibt.cell(slot))
                && let Some(peer) = self
                    .peer_at(slot, ahead)
                    .filter(|&peer| self.pibt.cell(peer) == ahead && self.agents.all[peer].speed > 0.0)
            {
                self.swap_assignments(slot, peer);
                slot = peer;
            }
        }
    }
}
