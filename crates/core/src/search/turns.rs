//! A* and Dijkstra with a penalty for turns. A node is a cell and the direction that it was entered in.

use super::Status;
use super::leg::Leg;
use super::open_list::Entry;
use crate::map::{direction_between, directions, opposite};
use crate::{Cell, Field, Grid};

/// A node is `index << HEADING_BITS | direction`.
pub(super) const HEADING_BITS: u32 = 3;

/// The cheapest way to reach a waypoint facing one way.
#[derive(Clone, Debug)]
struct Arrival {
    entry: Entry,
    cost: f64,
    /// From the start of the first leg.
    route: Vec<Cell>,
}

/// A dearer way to a waypoint may save a turn there, so a leg hands the next every arrival that could.
#[derive(Clone, Debug, Default)]
pub(super) struct Turns {
    /// At the waypoint where this leg begins.
    roots: Vec<Arrival>,
    /// At the one where it ends.
    arrivals: Vec<Arrival>,
}

impl Turns {
    pub fn pass_waypoint(&mut self) {
        self.roots = std::mem::take(&mut self.arrivals);
    }

    pub fn begin(&self, leg: &mut Leg, grid: &Grid) {
        leg.reset(grid.area() << HEADING_BITS);
        let estimate = leg.estimate(leg.start);
        if self.roots.is_empty() {
            leg.plant(estimate, grid.index(leg.start) << HEADING_BITS, leg.start);
        }
        let least = self.roots.iter().map(|root| root.cost).fold(f64::INFINITY, f64::min);
        for &Arrival { mut entry, cost, .. } in &self.roots {
            entry.priority = cost - least + estimate;
            leg.plant_entry(entry, cost - least);
        }
    }

    /// The route over the earlier legs that leads on to the node that was expanded last.
    pub fn earlier(&self, leg: &Leg) -> &[Vec<Cell>] {
        let root = leg.current.and_then(|entry| leg.frontier.ancestry(entry.node as usize).last());
        let arrival = self.roots.iter().find(|arrival| Some(arrival.entry.node as usize) == root);
        arrival.map_or(&[], |arrival| std::slice::from_ref(&arrival.route))
    }

    /// Searches on past the first arrival, until any other would cost a whole turn more.
    pub fn advance_to_waypoint(&mut self, leg: &mut Leg, field: Field, penalty: f64, until: u32) -> Status {
        while leg.expanded < until {
            let status = advance(leg, field, penalty, leg.expanded + 1);
            let Some(entry) = leg.current.filter(|_| status != Status::NoRoute) else {
                return Status::after(false, !self.arrivals.is_empty());
            };
            if self.arrivals.first().is_some_and(|first| entry.priority >= first.cost + penalty) {
                return Status::Found;
            }
            if status == Status::Found {
                self.arrive(leg, field.graph.grid(), entry);
            }
        }
        Status::Running
    }

    fn arrive(&mut self, leg: &Leg, grid: &Grid, entry: Entry) {
        let node = entry.node as usize;
        let mut route: Vec<Cell> =
            leg.frontier.ancestry(node).map(|node| grid.cell(node >> HEADING_BITS)).collect();
        route.extend(self.earlier(leg).iter().flatten().rev().skip(1));
        route.reverse();
        self.arrivals.push(Arrival { entry, cost: leg.frontier.cost(node), route });
    }
}

pub(super) fn advance(leg: &mut Leg, field: Field, penalty: f64, until: u32) -> Status {
    leg.run(until, |leg, entry| {
        let (index, heading) = (entry.node as usize >> HEADING_BITS, entry.direction());
        let so_far = leg.frontier.cost(entry.node as usize);
        // Going straight back can pay only at a waypoint.
        let back = (entry.cell() != leg.start).then(|| opposite(heading));
        for direction in directions(field.exits(index)).filter(|&direction| Some(direction) != back) {
            let (next, cell) = (field.graph.neighbour(index, direction), entry.cell().step(direction));
            let turn = if heading == direction || heading == Entry::NO_DIRECTION { 0.0 } else { penalty };
            let node = next << HEADING_BITS | usize::from(direction);
            let cost = so_far + field.move_cost(index, next, direction) + turn;
            if leg.frontier.improves(node, cost) {
                leg.frontier.reach(
                    Entry::new(cost + leg.estimate(cell), node, cell, direction),
                    entry.node,
                    cost,
                );
            }
        }
    })
}

/// The changes of direction along a route.
pub(super) fn count(route: &[Cell]) -> f64 {
    let bends =
        |three: &&[Cell]| direction_between(three[0], three[1]) != direction_between(three[1], three[2]);
    route.windows(3).filter(bends).count() as f64
}
