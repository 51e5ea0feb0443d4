use super::board::Wishes;
use super::minds::{Mind, Task};
use super::{Crowd, Subject, UnitState};
use crate::Result;
use crate::live::World;

/// Fractions of a move that add up to one must make one, whatever their rounding.
const WHOLE_MOVE: f64 = 1.0 - 1e-9;

impl Mind {
    pub(super) fn can_move(&self) -> bool {
        self.moves >= WHOLE_MOVE && self.speed > 0.0
    }
}

impl Crowd {
    /// Plays one tick, on the map as the world now has it. It fails if that is not the crowd's world.
    pub fn step(&mut self, world: &World) -> Result<()> {
        world.check_is(&self.world)?;
        self.ticks += 1;
        self.look(world);
        self.settle_homes(world);
        self.free_jams(world);
        for mind in &mut self.minds.all {
            mind.moves += mind.speed;
        }
        while self.order.iter().any(|&slot| self.minds.all[slot].can_move()) && self.make_a_move(world) {
            if self.order.iter().any(|&slot| self.minds.all[slot].can_move()) {
                self.settle_homes(world);
            }
        }
        self.board.end_tick(&self.order);
        for place in 0..self.order.len() {
            self.take_stock(world, self.order[place]);
        }
        self.minds.guides.end_tick();
        Ok(())
    }

    /// Tells those who flee and chase where everyone is.
    fn look(&mut self, world: &World) {
        let (all, board) = (&self.minds.all, &self.board);
        let locate = |subject| match subject {
            Subject::Cell(cell) => Some(cell),
            Subject::Unit(unit) => (all[unit.slot()].unit == unit && all[unit.slot()].task != Task::Gone)
                .then(|| board.cell(unit.slot())),
        };
        self.minds.fears.look(locate);
        self.minds.squads.plan(world, board, &mut self.flood, self.ticks, locate);
    }

    /// Moves every unit that has a move saved up, and tells whether any left its cell.
    fn make_a_move(&mut self, world: &World) -> bool {
        let graph = world.graph();
        self.cue_scripts();
        for &slot in &self.order {
            if self.minds.all[slot].waited == 0 {
                self.minds.all[slot].errand = self.minds.on(world).distance(slot, self.board.cell(slot));
            }
        }
        let (all, board) = (&self.minds.all, &self.board);
        let urgency = |slot: usize| {
            (
                !graph.is_passable(board.cell(slot)),
                all[slot].cue.is_some(),
                all[slot].errand > 0.0,
                all[slot].waited,
            )
        };
        self.order.sort_by(|&a, &b| {
            urgency(b).cmp(&urgency(a)).then(all[a].errand.total_cmp(&all[b].errand)).then(a.cmp(&b))
        });

        let before = Vec::from_iter(self.order.iter().map(|&slot| self.board.cell(slot)));
        for (&slot, &cell) in self.order.iter().zip(&before) {
            let mind = &self.minds.all[slot];
            if !mind.can_move() || mind.cue == Some((cell, cell)) {
                self.board.reserve(slot, cell);
            }
        }
        for &slot in &self.order {
            self.board.decide(graph, &mut self.minds.on(world), slot);
        }
        self.board.advance(&self.order);

        let mut has_moved = false;
        for (&slot, cell) in self.order.iter().zip(before) {
            let mind = &mut self.minds.all[slot];
            mind.cue = None;
            if self.board.cell(slot) != cell {
                (mind.moves, has_moved) = (mind.moves - 1.0, true);
            } else if mind.can_move() {
                // A slow unit that waits stays ready, and a quick one loses the move.
                mind.moves = (mind.moves - 1.0).max(1.0 - mind.speed.min(1.0));
            }
        }
        has_moved
    }

    fn take_stock(&mut self, world: &World, slot: usize) {
        let (here, task) = (self.board.cell(slot), self.minds.all[slot].task);
        let mut aims = self.minds.on(world);
        let distance = aims.distance(slot, here);
        let rests = matches!(task, Task::Flee(_) | Task::Chase(_)) && distance.is_finite() && {
            let mut is_closed = |cell| {
                let holder = self.board.occupant(cell);
                aims.distance(slot, cell) >= distance
                    || holder.is_some_and(|other| {
                        aims.heeds(slot, other)
                            || aims.minds.all[other].rests && aims.minds.all[other].task == task
                    })
            };
            distance == 0.0 || world.graph().neighbours(here).all(&mut is_closed)
        };
        let is_cornered = matches!(task, Task::Flee(fear) if self.minds.fears.is_cornered(fear, distance));
        let can_leave = !world.graph().is_passable(here) && world.graph().neighbours(here).next().is_some();

        let mind = &mut self.minds.all[slot];
        // One that is safe must still make room for those behind it.
        mind.rests = rests && (matches!(task, Task::Chase(_)) || distance > 0.0);
        mind.moves = mind
            .moves
            .min(1.0 - if mind.speed < 1.0 { mind.speed } else { 1.0 - mind.moves.fract() })
            .max(0.0);
        mind.waited = if distance == 0.0 || rests { 0 } else { mind.waited.saturating_add(1) };
        let has_gained = mind.patience.observe(here, distance, mind.speed, self.ticks);
        mind.state = match task {
            Task::Stay if distance == 0.0 => UnitState::Idle,
            _ if distance == 0.0 => UnitState::Arrived,
            _ if distance.is_infinite() && !can_leave || rests && is_cornered => UnitState::CutOff,
            Task::Chase(_) if rests => UnitState::Arrived,
            Task::Flee(_) if rests => UnitState::Jammed,
            Task::Go(_) | Task::Stay if mind.state == UnitState::Jammed && !has_gained => UnitState::Jammed,
            _ => UnitState::Moving,
        };
    }
}
