//! IDA* (Korf). Within a round it keeps each cell's best cost, without which a grid's equal routes swamp it.

use super::leg::Leg;
use super::open_list::Entry;
use super::{CellState, Status};
use crate::Field;
use crate::map::directions;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    /// No cell with a higher cost plus estimate is entered in this round.
    pub current: f64,
    /// The lowest that was refused, which is the next round's bound.
    next: f64,
}

impl Bounds {
    pub fn begin(&mut self, leg: &mut Leg, field: Field, bound: f64) {
        let grid = field.graph.grid();
        *self = Self { current: bound, next: f64::INFINITY };
        leg.reset(grid.area());
        // With one priority for all, the open list is a stack.
        leg.plant(0.0, grid.index(leg.start), leg.start);
    }

    pub fn advance(&mut self, leg: &mut Leg, field: Field, until: u32) -> Status {
        while leg.expanded < until {
            if leg.frontier.open == 0 {
                self.begin(leg, field, self.next);
            }
            let status = leg.run(until, |leg, entry| {
                let node = entry.node as usize;
                for direction in directions(field.exits(node)) {
                    let (next, cell) = (field.graph.neighbour(node, direction), entry.cell().step(direction));
                    let cost = leg.frontier.cost(node) + field.move_cost(node, next, direction);
                    if leg.frontier.label(next).is_some_and(|(known, _)| known.cost <= cost) {
                        continue;
                    }
                    // The slack keeps rounding from splitting one bound into many.
                    match cost + leg.estimate(cell) {
                        total if total > self.current * (1.0 + 1e-12) => self.next = self.next.min(total),
                        _ => {
                            leg.frontier.open += u32::from(leg.frontier.state(next) == CellState::Closed);
                            leg.frontier.reach(Entry::new(0.0, next, cell, direction), entry.node, cost);
                        }
                    }
                }
            });
            if status != Status::NoRoute || self.next.is_infinite() {
                return status;
            }
        }
        Status::Running
    }
}
