//! The five searches of a first course, under its other conventions: an early goal test, and tree search.

use super::prelude::*;
use crate::search::generic::astar::advance;
use crate::search::grid::frontier::Ordered;
use crate::search::grid::pool::{FIRST_PATH, PathPool};
use crate::search::grid::spaces::{EarlyGoal, Epsilon, Tree};
use crate::search::{CandidateEdge, Limit, NodePool, PriorityKind, Query};

/// A tree search gives up once it holds this many paths, which take about 150 MB.
const MOST_PATHS: u32 = 2_000_000;

impl Priority for PriorityKind {
    fn of(&self, _: NodeId, g: f64, h: f64, pushes: u32) -> f64 {
        match self {
            Self::F | Self::G | Self::Balanced => g + h,
            Self::H => h,
            Self::Queue => f64::from(pushes),
            Self::Stack => 0.0,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Conventions {
    priority: PriorityKind,
    revisit: Revisit,
    tests_early: bool,
    is_tree: bool,
    max_steps: u32,
    generated_goal: Option<NodeId>,
}

impl Conventions {
    /// `revisit` is that of A* and Dijkstra. The others keep the first path to a cell.
    pub fn new(query: &Query, revisit: Revisit) -> Self {
        let priority = query.algorithm.priority_kind();
        Self {
            priority,
            revisit: if matches!(priority, PriorityKind::F | PriorityKind::G) {
                revisit
            } else {
                Revisit::Never
            },
            tests_early: query.tests_early(),
            is_tree: query.is_tree_search(),
            max_steps: query.options.max_steps,
            generated_goal: None,
        }
    }

    fn expand(&mut self, frontier: &mut Frontier, cells: Neighbours) -> Status {
        let leg = cells.leg;
        let (status, goal) = if self.is_tree {
            let Frontier { pool, queue, log, .. } = frontier;
            let tree = Tree { cells, next_key: (FIRST_PATH + pool.paths.count()).into() };
            let (space, open) = (EarlyGoal::new(tree, self.tests_early), &mut Ordered(queue, self.priority));
            (
                advance(&space, leg, open, &mut PathPool(pool), Revisit::Never, log, 1).into(),
                space.found.get(),
            )
        } else {
            let space =
                Epsilon { space: EarlyGoal::new(cells, self.tests_early), on: frontier.queue.rule.is_some() };
            (frontier.run(&space, leg, self.priority, self.revisit, 1), space.space.found.get())
        };
        self.generated_goal = goal;
        if goal.is_some() { Status::Found } else { status }
    }
}

impl Stepper for Conventions {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, typical_rise(view));
        self.generated_goal = None;
        let start = NodeId::root(view.graph.grid(), leg.start);
        if !self.is_tree {
            return frontier.push_start(start, 0.0, 0.0);
        }
        let path = NodeId { key: FIRST_PATH, ..start };
        PathPool(&mut frontier.pool).open(path, CandidateEdge { parent: path, g: 0.0 });
        frontier.queue.push_by_rule(0.0, 0.0, path);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        for _ in 0..steps {
            if self.limit(frontier).is_some() {
                break;
            }
            let status = self.expand(frontier, Neighbours { view, leg });
            if status != Status::Running {
                return status;
            }
        }
        if self.limit(frontier).is_some() { Status::GaveUp } else { Status::Running }
    }

    fn generated_goal(&self) -> Option<NodeId> {
        self.generated_goal
    }

    fn limit(&self, Frontier { pool, .. }: &Frontier) -> Option<Limit> {
        if self.is_tree && pool.expanded >= self.max_steps {
            return Some(Limit::Steps);
        }
        (pool.paths.count() >= MOST_PATHS).then_some(Limit::Paths)
    }
}
