//! The working memory of a search on a grid, and the two ways of running A* on it.

use super::bucket_queue::BucketQueue;
use super::node_id::NodeId;
use super::pool::GridPool;
use crate::GraphView;
use crate::search::generic::astar::{self, Progress, Revisit};
use crate::search::inspection::log::Log;
use crate::search::{CandidateEdge, HeuristicFn, NodePool, OpenList, Space, Status};

/// What an open list is ordered by: the lowest first, and of equals the newest.
pub(crate) trait Priority {
    /// An order that is only nearly that of f may close a node too early.
    const REVISIT: Revisit = Revisit::WhileOpen;

    /// `pushes` counts those that came before.
    fn of(&self, node: NodeId, g: f64, h: f64, pushes: u32) -> f64;
}

/// A*'s, which is Dijkstra's where `h` is 0.
pub(crate) struct LowestF;

impl Priority for LowestF {
    #[inline(always)]
    fn of(&self, _: NodeId, g: f64, h: f64, _: u32) -> f64 {
        g + h
    }
}

/// With one priority for all, the open list is a stack.
pub(crate) struct NewestFirst;

impl Priority for NewestFirst {
    fn of(&self, _: NodeId, _: f64, _: f64, _: u32) -> f64 {
        0.0
    }
}

pub(crate) struct Ordered<'a, P>(pub &'a mut BucketQueue, pub P);

impl<P: Priority> OpenList<NodeId> for Ordered<'_, P> {
    #[inline(always)]
    fn push(&mut self, node: NodeId, g: f64, h: f64) {
        self.0.push_by_rule(self.1.of(node, g, h, self.0.pushes), h, node);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<NodeId> {
        self.0.pop()
    }
}

/// The same where the queue is known to have no rule for ties, which saves asking at each push.
struct NoTieBreak<'a, P>(&'a mut BucketQueue, P);

impl<P: Priority> OpenList<NodeId> for NoTieBreak<'_, P> {
    #[inline(always)]
    fn push(&mut self, node: NodeId, g: f64, h: f64) {
        self.0.push(self.1.of(node, g, h, self.0.pushes), node);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<NodeId> {
        self.0.pop()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    pub pool: GridPool,
    pub queue: BucketQueue,
    pub log: Log,
    /// Counts the resets, so that an onlooker can tell that there was one.
    pub resets: u32,
}

/// About how much the priority rises from a node to its successors, on a graph with neighbouring moves.
pub(crate) fn typical_rise(view: GraphView) -> f64 {
    match &view.graph.nodes {
        Some(nodes) => 2.0 * nodes.costs.1,
        None => view.graph.cheapest() * if view.is_uniform() { 4.0 } else { 32.0 },
    }
}

impl Frontier {
    /// Forgets every node. `rise` only tunes the queue's speed.
    pub fn reset(&mut self, view: GraphView, heading_bits: u32, rise: f64) {
        self.pool.reset(view.graph.grid(), heading_bits);
        self.queue.reset(rise);
        self.log.reopened.clear();
        self.resets = self.resets.wrapping_add(1);
    }

    /// Opens a node from which the search sets out.
    pub fn push_start(&mut self, node: NodeId, g: f64, priority: f64) {
        self.pool.open(node, CandidateEdge { parent: node, g });
        self.queue.push_by_rule(priority, 0.0, node);
    }

    /// Runs A*, and tells the log if that is listening.
    #[inline(never)]
    pub fn run(
        &mut self,
        space: &impl Space<Node = NodeId>,
        heuristic: &impl HeuristicFn<NodeId>,
        priority: impl Priority,
        revisit: Revisit,
        steps: u32,
    ) -> Status {
        let open = &mut Ordered(&mut self.queue, priority);
        astar::advance(space, heuristic, open, &mut self.pool, revisit, &mut self.log, steps).into()
    }

    /// Whether nobody is listening and ties go the usual way, so that `run_unobserved` will do.
    pub fn is_unobserved(&self) -> bool {
        !self.log.listening && self.log.reopenings.is_none() && self.queue.rule.is_none()
    }

    /// Runs A* with no observer. Each use is a function of its own, which leaves the registers to its loop.
    #[inline(never)]
    pub fn run_unobserved<P: Priority>(
        &mut self,
        space: &impl Space<Node = NodeId>,
        heuristic: &impl HeuristicFn<NodeId>,
        priority: P,
        steps: u32,
    ) -> Status {
        let open = &mut NoTieBreak(&mut self.queue, priority);
        astar::advance(space, heuristic, open, &mut self.pool, P::REVISIT, &mut (), steps).into()
    }
}

impl From<Progress<NodeId>> for Status {
    fn from(progress: Progress<NodeId>) -> Self {
        Self::after(matches!(progress, Progress::Paused), matches!(progress, Progress::Found(_)))
    }
}
