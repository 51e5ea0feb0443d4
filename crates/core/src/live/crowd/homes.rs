//! Which cell each unit ends on. Those sent to one cell take the free cells nearest to it as they come up, and trade
//! them so that nobody has to get through the rest (as in Okumura and Défago's target swapping, 2022).

use super::Crowd;
use super::board::Wishes;
use super::minds::Task;
use crate::Cell;
use crate::live::World;
use crate::map::Moves;

impl Crowd {
    pub(super) fn move_home(&mut self, slot: usize, home: Option<Cell>) {
        if let Some(old) = std::mem::replace(&mut self.minds.all[slot].home, home) {
            self.homes.set(old, None);
        }
        home.inspect(|&cell| self.homes.set(cell, Some(slot)));
        self.minds.all[slot].patience.change_course();
    }

    /// The unit whose home a cell is, if that is another that was sent to the same goal.
    pub(super) fn mate_at(&self, slot: usize, cell: Cell) -> Option<usize> {
        let task = self.minds.all[slot].task;
        self.homes.get(cell).filter(|&other| {
            other != slot && matches!(task, Task::Go(_)) && self.minds.all[other].task == task
        })
    }

    fn trade_homes(&mut self, one: usize, other: usize) {
        let (own, theirs) = (self.minds.all[one].home, self.minds.all[other].home);
        self.move_home(other, None);
        self.move_home(one, theirs);
        self.move_home(other, own);
    }

    /// Of the cells fewest moves from `centre` that are nobody's home, an empty one if any is, nearest to the unit.
    /// Past a one-way edge it might never get there, so it looks that way only if it must.
    fn vacancy(&mut self, world: &World, slot: usize, centre: Cell) -> Option<Cell> {
        let beyond = if centre == self.board.cell(slot) { Moves::Out } else { Moves::In };
        self.vacancy_by(Moves::TwoWay, world, slot, centre).or_else(|| {
            world.graph().grid().edges().and_then(|_| self.vacancy_by(beyond, world, slot, centre))
        })
    }

    fn vacancy_by(&mut self, way: Moves, world: &World, slot: usize, centre: Cell) -> Option<Cell> {
        let (graph, here) = (world.graph(), self.board.cell(slot));
        let found = std::cell::Cell::new(u32::MAX);
        let is_vacant = |index| self.homes.get(graph.grid().cell(index)).is_none();
        self.flood.limit = None;
        self.flood.spread_by(way, graph, &[centre], |index, moves| {
            found.set(found.get().min(if is_vacant(index) { moves } else { u32::MAX }));
            moves <= found.get()
        });
        let nearest = self.flood.reached().rev().take_while(|&index| self.flood.moves(index) == found.get());
        let rank = |cell: &Cell| {
            (
                self.board.occupant(*cell).is_some_and(|other| other != slot),
                (cell.distance(here) * 64.0) as u32,
            )
        };
        nearest.filter(|&index| is_vacant(index)).map(|index| graph.grid().cell(index)).min_by_key(rank)
    }

    fn find_home(&mut self, world: &World, slot: usize) {
        let (graph, here, mind) = (world.graph(), self.board.cell(slot), &self.minds.all[slot]);
        let (task, home) = (mind.task, mind.home);
        let is_lost = home.is_some()
            && (graph.is_passable(here) || task == Task::Stay)
            && self.minds.on(world).distance(slot, here).is_infinite();
        if is_lost {
            self.move_home(slot, None);
        }
        let is_housed = home.is_some() && !is_lost;
        let home = match task {
            Task::Stay if is_housed || !graph.is_passable(here) => return,
            Task::Stay if self.homes.get(here).is_none() => Some(here),
            Task::Stay => self.vacancy(world, slot, here),
            Task::Go(goal) if graph.is_passable(goal) && home != Some(goal) => {
                let is_taken = self.mate_at(slot, goal).is_some();
                if is_housed && (is_taken || self.homes.get(goal).is_some()) {
                    return;
                }
                let ahead = self.minds.on(world).best_step(slot, here).unwrap_or(here);
                if !is_housed
                    && ![here, ahead].iter().any(|&cell| cell == goal || self.mate_at(slot, cell).is_some())
                {
                    return;
                }
                // Whoever merely stood there, or had gathered round another goal, finds another home.
                if let Some(other) = self.homes.get(goal).filter(|_| !is_taken) {
                    self.move_home(other, None);
                }
                self.minds.all[slot].patience.gain(self.ticks);
                if is_taken { self.vacancy(world, slot, goal) } else { Some(goal) }
            }
            _ => return,
        };
        self.move_home(slot, home);
    }

    pub(super) fn settle_homes(&mut self, world: &World) {
        for place in 0..self.order.len() {
            let slot = self.order[place];
            self.find_home(world, slot);
            if let Some(mate) =
                self.mate_at(slot, self.board.cell(slot)).filter(|_| self.minds.all[slot].home.is_some())
            {
                self.trade_homes(slot, mate);
            }
        }
        // A unit whose way lies through a mate at home takes that home, and the mate moves up in its place.
        for place in 0..self.order.len() {
            let mut slot = self.order[place];
            while self.minds.all[slot].home.is_some_and(|home| home != self.board.cell(slot))
                && let Some(ahead) = self.minds.on(world).best_step(slot, self.board.cell(slot))
                && let Some(mate) = self
                    .mate_at(slot, ahead)
                    .filter(|&mate| self.board.cell(mate) == ahead && self.minds.all[mate].speed > 0.0)
            {
                self.trade_homes(slot, mate);
                slot = mate;
            }
        }
    }
}
