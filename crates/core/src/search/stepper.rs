use std::fmt::Debug;

use super::Status;
use super::frontier::{Frontier, usual_rise};
use super::labels::Label;
use super::leg::Leg;
use super::place::Place;
use crate::{Cell, Field, Graph};

/// One algorithm: the parts that it gives A*, and whatever it must remember besides. Only `advance` is required.
pub(super) trait Stepper: CloneStepper + Debug + Send + Sync {
    /// Clears the frontier, and opens what a leg sets out from.
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        frontier.reset(field, 0, usual_rise(field));
        frontier.plant(Place::root(field.graph.grid(), leg.start), 0.0, leg.estimate(leg.start));
    }

    /// Does up to `steps` expansions.
    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status;

    /// The way from a root to the node that was expanded last.
    fn trail(&self, frontier: &Frontier, _graph: &Graph) -> Vec<Cell> {
        frontier.labels.current.map(|place| frontier.labels.way_to(place.key)).unwrap_or_default()
    }

    /// The route of a leg that has been found.
    fn route(&self, frontier: &Frontier, _leg: &Leg, graph: &Graph) -> Vec<Cell> {
        self.trail(frontier, graph)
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

    /// The label of the node that was expanded last.
    fn current(&self, frontier: &Frontier) -> Option<Label> {
        frontier.labels.get(frontier.labels.current?.index())
    }

    /// The open list that the next node comes from, with priorities. It may hold closed nodes, and a node twice.
    fn waiting<'a>(&'a self, frontier: &'a Frontier) -> Box<dyn Iterator<Item = (f64, Place, Label)> + 'a> {
        let labelled =
            |(priority, place): (f64, Place)| Some((priority, place, frontier.labels.get(place.index())?));
        Box::new(frontier.queue.in_order().filter_map(labelled))
    }

    /// Has a node of that list be the next.
    fn put_first(&mut self, frontier: &mut Frontier, place: Place) {
        frontier.queue.put_first(place);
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
    fn scans(&self, _frontier: &Frontier, _leg: &Leg, _field: Field) -> Vec<[Cell; 2]> {
        Vec::new()
    }

    /// The memory that it holds besides the frontier.
    fn bytes(&self) -> usize {
        0
    }
}

pub(super) trait CloneStepper {
    fn boxed(&self) -> Box<dyn Stepper>;
}

impl<S: Stepper + Clone + 'static> CloneStepper for S {
    fn boxed(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Stepper> {
    fn clone(&self) -> Self {
        self.as_ref().boxed()
    }
}
