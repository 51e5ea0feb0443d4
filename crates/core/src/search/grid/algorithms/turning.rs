//! A* and Dijkstra with a penalty for turns, which carries the heading through waypoints.

use super::prelude::*;
use crate::search::grid::spaces::{Epsilon, HEADING_BITS, Turns};
use crate::search::{Direction, NodePool};

/// The cheapest path to a waypoint facing one way.
#[derive(Clone, Debug)]
struct Arrival {
    node: NodeId,
    g: f64,
    /// From the start of the first leg.
    route: Vec<Cell>,
}

/// A more expensive path to a waypoint may save a turn there, so a leg hands the next every arrival that could.
#[derive(Clone, Debug)]
pub(super) struct Turning {
    penalty: f64,
    facing: Option<Direction>,
    revisit: Revisit,
    /// At the waypoint where this leg begins.
    roots: Vec<Arrival>,
    /// At the one where it ends.
    arrivals: Vec<Arrival>,
}

impl Turning {
    pub fn new(penalty: f64, facing: Option<Direction>, revisit: Revisit) -> Self {
        Self { penalty, facing, revisit, roots: Vec::new(), arrivals: Vec::new() }
    }

    /// Searches on past the first arrival, until any other would cost a whole turn more.
    fn gather_arrivals(&mut self, frontier: &mut Frontier, space: &Epsilon<Turns>, steps: u32) -> Status {
        let leg = space.space.cells.leg;
        for _ in 0..steps {
            let status = frontier.run(space, leg, LowestF, self.revisit, 1);
            let Some(node) = frontier.pool.current.filter(|_| status != Status::NoRoute) else {
                return Status::after(false, !self.arrivals.is_empty());
            };
            let g = frontier.pool.g(node);
            if self.arrivals.first().is_some_and(|first| g + leg.h(node.cell()) >= first.g + self.penalty) {
                return Status::Found;
            }
            if status == Status::Found {
                let mut route = self.earlier(frontier, &[]).concat();
                route.pop();
                route.extend(frontier.pool.path_to(node.key));
                self.arrivals.push(Arrival { node, g, route });
            }
        }
        Status::Running
    }
}

impl Stepper for Turning {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, HEADING_BITS, typical_rise(view));
        let (start, h) = (NodeId::root(view.graph.grid(), leg.start), leg.h(leg.start));
        if self.roots.is_empty() {
            let direction = self.facing.map_or(NodeId::NO_DIRECTION, |facing| facing as u8);
            let key = start.index() << HEADING_BITS | usize::from(direction % NodeId::NO_DIRECTION);
            frontier.push_start(NodeId::new(key, leg.start, direction), 0.0, h);
        }
        let least = self.roots.iter().map(|root| root.g).fold(f64::INFINITY, f64::min);
        self.roots.iter().for_each(|root| frontier.push_start(root.node, root.g - least, root.g - least + h));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let space = Turns { cells: Neighbours { view, leg }, penalty: self.penalty };
        let space = Epsilon { space, on: frontier.queue.rule.is_some() };
        if leg.ends_at_waypoint {
            return self.gather_arrivals(frontier, &space, steps);
        }
        frontier.run(&space, leg, LowestF, self.revisit, steps)
    }

    /// That of the arrival which leads on to the node expanded last.
    fn earlier<'a>(&'a self, frontier: &Frontier, _: &'a [Vec<Cell>]) -> &'a [Vec<Cell>] {
        let root = frontier.pool.current.and_then(|node| frontier.pool.ancestry(node.key).last());
        let arrival = self.roots.iter().find(|arrival| Some(arrival.node.key) == root);
        arrival.map_or(&[], |arrival| std::slice::from_ref(&arrival.route))
    }

    fn pass_waypoint(&mut self) {
        self.roots = std::mem::take(&mut self.arrivals);
    }
}
