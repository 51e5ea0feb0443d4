use std::fmt::Debug;

use dyn_clone::DynClone;

use super::frontier::{Frontier, typical_rise};
use super::leg::Leg;
use super::node_id::NodeId;
use super::pool::NodeRecord;
use crate::search::{Limit, Status};
use crate::{Cell, GraphView};

/// Entries of an open list in order, each with its priority.
pub(crate) type OpenEntries<'a> = Box<dyn Iterator<Item = (f64, NodeId, NodeRecord)> + 'a>;

/// One algorithm: the parts that it gives A*, and whatever it must remember besides. Only `advance` is required.
pub(crate) trait Stepper: DynClone + Debug + Send + Sync {
    /// Clears the frontier, and opens what a leg sets out from.
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, typical_rise(view));
        frontier.push_start(NodeId::root(view.graph.grid(), leg.start), 0.0, leg.h(leg.start));
    }

    /// Does up to `steps` expansions.
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status;

    /// The path from a root to the node that was expanded last.
    fn trail(&self, frontier: &Frontier) -> Vec<Cell> {
        frontier.pool.current.map(|node| frontier.pool.path_to(node.key)).unwrap_or_default()
    }

    /// The route of a leg that has been found.
    fn route(&self, frontier: &Frontier, _leg: &Leg) -> Vec<Cell> {
        self.generated_goal().map_or_else(|| self.trail(frontier), |goal| frontier.pool.path_to(goal.key))
    }

    /// The goal, once an early goal test has come upon it.
    fn generated_goal(&self) -> Option<NodeId> {
        None
    }

    /// What it ran into, if it has given up.
    fn limit(&self, _frontier: &Frontier) -> Option<Limit> {
        Some(Limit::Steps)
    }

    /// The open nodes that it forgot after the last expansion.
    fn dropped(&self) -> &[(NodeId, NodeRecord)] {
        &[]
    }

    /// The pieces of the route up to this leg, where that is not just each `finished` leg's own.
    fn earlier<'a>(&'a self, _frontier: &Frontier, finished: &'a [Vec<Cell>]) -> &'a [Vec<Cell>] {
        finished
    }

    /// Is told that the next leg begins at the waypoint where this one ended.
    fn pass_waypoint(&mut self) {}

    /// Whether its routes are straight lines between corners, and not lists of neighbours.
    fn is_any_angle(&self) -> bool {
        false
    }

    /// Whether it searches from the goal alone.
    fn is_backward(&self) -> bool {
        false
    }

    /// The record of the node that was expanded last.
    fn current(&self, frontier: &Frontier) -> Option<NodeRecord> {
        frontier.pool.get(frontier.pool.current?.index())
    }

    /// The open list that the next node comes from, with priorities. It may hold closed nodes, and a node twice.
    fn open_list<'a>(&'a self, frontier: &'a Frontier) -> OpenEntries<'a> {
        let recorded =
            |(priority, node): (f64, NodeId)| Some((priority, node, frontier.pool.get(node.index())?));
        Box::new(frontier.queue.in_order().filter_map(recorded))
    }

    /// Has a node of that list be the next.
    fn put_first(&mut self, frontier: &mut Frontier, node: NodeId) {
        frontier
            .queue
            .put_first(node, &|it| frontier.pool.get(it.index()).is_some_and(|record| record.closed));
    }

    /// The bound of this round, in a search that deepens.
    fn bound(&self) -> Option<f64> {
        None
    }

    /// From both ends: how many nodes the start's side and the goal's had open before the last expansion.
    fn sides(&self) -> Option<[u32; 2]> {
        None
    }

    /// The lines that the last expansion looked along, each as its two ends.
    fn scans(&self, _frontier: &Frontier, _leg: &Leg, _view: GraphView) -> Vec<[Cell; 2]> {
        Vec::new()
    }

    /// The memory that it holds besides the frontier.
    fn bytes(&self) -> usize {
        0
    }
}

dyn_clone::clone_trait_object!(Stepper);
