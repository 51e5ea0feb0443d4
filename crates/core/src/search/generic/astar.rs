//! A*, over anything. Every search in this crate is this loop, with other parts put in.

use super::parts::{CandidateEdge, CellState, HeuristicFn, NodePool, Observer, OpenList, Space};

/// Which nodes may be given a cheaper path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revisit {
    /// None: each keeps the first path that was found, as in breadth-first search.
    Never,
    /// Those that are still open. That is enough for the cheapest route if the heuristic is consistent.
    WhileOpen,
    /// Any, so that a closed one opens again. That is enough if the heuristic is never too high.
    Reopen,
}

impl Revisit {
    #[inline(always)]
    pub(crate) fn allows(self, state: CellState) -> bool {
        match self {
            Self::Never => state == CellState::Unseen,
            Self::WhileOpen => state != CellState::Closed,
            Self::Reopen => true,
        }
    }
}

/// Where [`advance`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<Node> {
    /// Its steps are used up, and it can go on.
    Paused,
    /// It popped this goal.
    Found(Node),
    /// Nothing is open.
    Exhausted,
}

/// Expands up to `steps` nodes. To begin, open the start in `pool` and push it on `open`.
///
/// [`shortest_route`](crate::search::shortest_route) does that for you, and shows a space that is no grid.
#[inline(always)]
pub fn advance<S: Space>(
    space: &S,
    heuristic: &impl HeuristicFn<S::Node>,
    open: &mut impl OpenList<S::Node>,
    pool: &mut impl NodePool<S::Node>,
    revisit: Revisit,
    observer: &mut impl Observer<S::Node>,
    steps: u32,
) -> Progress<S::Node> {
    for _ in 0..steps {
        let Some(node) = pop(open, pool) else { return Progress::Exhausted };
        let g = pool.g(node);
        pool.close(node);
        observer.popped(node, g);
        if space.is_goal(node) {
            return Progress::Found(node);
        }
        space.successors(
            node,
            #[inline(always)]
            |next, cost| {
                let edge = space.adjust(CandidateEdge { parent: node, g: g + cost }, next, pool);
                let better =
                    edge.g < pool.g(next) && revisit.allows(pool.state(next)) && space.admits(next, edge.g);
                observer.relaxed(next, edge, better, pool);
                if better {
                    pool.open(next, edge);
                    open.push(next, edge.g, heuristic.h(next));
                }
            },
        );
        if !pool.has_open() {
            return Progress::Exhausted;
        }
    }
    Progress::Paused
}

/// A node whose g improves is pushed again, which is quicker than moving it. Its older entries are skipped here.
#[inline(always)]
fn pop<Node: Copy>(open: &mut impl OpenList<Node>, pool: &impl NodePool<Node>) -> Option<Node> {
    loop {
        let node = open.pop()?;
        if pool.state(node) == CellState::Open {
            return Some(node);
        }
    }
}
