//! Beam search: level by level, keeping only the few successors with the lowest h.

use std::collections::VecDeque;

use super::prelude::*;
use crate::map::Region;
use crate::search::generic::astar::advance;
use crate::search::grid::bucket_queue::BucketQueue;
use crate::search::grid::pool::NodeRecord;
use crate::search::grid::spaces::EarlyGoal;
use crate::search::grid::stepper::OpenEntries;
use crate::search::{CandidateEdge, Limit, NodePool, OpenList, Query};

#[derive(Clone, Debug)]
pub(super) struct Beam {
    width: usize,
    tests_early: bool,
    /// What is left of this level, in order, each with its h. The frontier's queue holds the next level.
    level: VecDeque<(f64, NodeId)>,
    /// By the last expansion.
    dropped: Vec<(NodeId, NodeRecord)>,
    generated_goal: Option<NodeId>,
}

/// Nodes come out of this level, and go into the next.
struct Levels<'a>(&'a mut VecDeque<(f64, NodeId)>, &'a mut BucketQueue);

impl OpenList<NodeId> for Levels<'_> {
    fn push(&mut self, node: NodeId, _: f64, h: f64) {
        self.1.push_by_rule(h, h, node);
    }

    fn pop(&mut self) -> Option<NodeId> {
        self.0.pop_front().map(|(_, node)| node)
    }
}

impl Beam {
    pub fn new(query: &Query) -> Self {
        Self {
            width: query.options.beam_width as usize,
            tests_early: query.tests_early(),
            level: VecDeque::new(),
            dropped: Vec::new(),
            generated_goal: None,
        }
    }

    /// Keeps the best of the successors. The rest are forgotten, so a later level may come upon them again.
    fn begin_level(&mut self, Frontier { pool, queue, .. }: &mut Frontier, view: GraphView) {
        while let Some(node) = queue.pop() {
            if self.level.len() < self.width {
                self.level.push_back((queue.level(), node));
            } else {
                self.dropped.extend(pool.forget(node).map(|record| (node, record)));
            }
        }
        queue.reset(typical_rise(view));
    }
}

/// An empty beam proves nothing, so only the map can say that there is no route.
fn failure(leg: &Leg, view: GraphView) -> Status {
    let region = Region::leaving(view, leg.start);
    let is_reachable = leg.goals.iter().any(|&goal| region.members()[view.graph.grid().index(goal)]);
    if is_reachable { Status::GaveUp } else { Status::NoRoute }
}

impl Stepper for Beam {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, typical_rise(view));
        let start = NodeId::root(view.graph.grid(), leg.start);
        frontier.pool.open(start, CandidateEdge { parent: start, g: 0.0 });
        (self.level, self.generated_goal) = ([(0.0, start)].into(), None);
        self.dropped.clear();
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        let space = EarlyGoal::new(Neighbours { view, leg }, self.tests_early);
        for _ in 0..steps {
            self.dropped.clear();
            let Frontier { pool, queue, log, .. } = frontier;
            let status =
                advance(&space, leg, &mut Levels(&mut self.level, queue), pool, Revisit::Never, log, 1);
            self.generated_goal = space.found.get();
            match status.into() {
                _ if self.generated_goal.is_some() => return Status::Found,
                Status::NoRoute => return failure(leg, view),
                Status::Running if self.level.is_empty() => self.begin_level(frontier, view),
                Status::Running => {}
                ended => return ended,
            }
        }
        Status::Running
    }

    /// No node of the next level ties with one of this.
    fn open_list<'a>(&'a self, frontier: &'a Frontier) -> OpenEntries<'a> {
        let next = frontier.queue.in_order().map(|(_, node)| (f64::INFINITY, node));
        let entries = self.level.iter().copied().chain(next);
        Box::new(entries.filter_map(|(h, node)| Some((h, node, frontier.pool.get(node.index())?))))
    }

    fn put_first(&mut self, _: &mut Frontier, node: NodeId) {
        if let Some(place) = self.level.iter().position(|(_, other)| other.key == node.key) {
            self.level.make_contiguous()[..=place].rotate_right(1);
        }
    }

    fn generated_goal(&self) -> Option<NodeId> {
        self.generated_goal
    }

    fn limit(&self, _: &Frontier) -> Option<Limit> {
        Some(Limit::Beam)
    }

    fn dropped(&self) -> &[(NodeId, NodeRecord)] {
        &self.dropped
    }
}
