//! A*, over anything. Every search in this crate is this loop, with other parts put in.

use super::parts::{CellState, Estimate, Observer, OpenList, Space, Tree, Way};

/// Which nodes may be given a cheaper way in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revisit {
    /// None: each keeps the first way that was found, as in breadth-first search.
    Never,
    /// Those that are still open. That is enough for the cheapest route if the estimate is consistent.
    WhileOpen,
    /// Any, so that a closed one opens again. That is enough if the estimate is never too high.
    Reopen,
}

impl Revisit {
    #[inline(always)]
    pub(super) fn allows(self, state: CellState) -> bool {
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

/// Expands up to `steps` nodes. To begin, open the start in `tree` and push it on `open`.
///
/// [`shortest_route`](super::shortest_route) does that for you, and shows a space that is no grid.
#[inline(always)]
pub fn advance<S: Space>(
    space: &S,
    estimate: &impl Estimate<S::Node>,
    open: &mut impl OpenList<S::Node>,
    tree: &mut impl Tree<S::Node>,
    revisit: Revisit,
    observer: &mut impl Observer<S::Node>,
    steps: u32,
) -> Progress<S::Node> {
    for _ in 0..steps {
        let Some(node) = pop(open, tree) else { return Progress::Exhausted };
        let g = tree.g(node);
        tree.close(node);
        observer.popped(node, g);
        if space.is_goal(node) {
            return Progress::Found(node);
        }
        space.successors(
            node,
            #[inline(always)]
            |next, cost| {
                let way = space.amend(Way { parent: node, g: g + cost }, next, tree);
                let better =
                    way.g < tree.g(next) && revisit.allows(tree.state(next)) && space.admits(next, way.g);
                observer.relaxed(next, way, better, tree);
                if better {
                    tree.open(next, way);
                    open.push(next, way.g, estimate.h(next));
                }
            },
        );
        if !tree.has_open() {
            return Progress::Exhausted;
        }
    }
    Progress::Paused
}

/// A node whose g improves is pushed again, which is quicker than moving it. Its older entries are skipped here.
#[inline(always)]
fn pop<Node: Copy>(open: &mut impl OpenList<Node>, tree: &impl Tree<Node>) -> Option<Node> {
    loop {
        let node = open.pop()?;
        if tree.state(node) == CellState::Open {
            return Some(node);
        }
    }
}
