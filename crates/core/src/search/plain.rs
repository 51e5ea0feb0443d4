//! A textbook's open list and tree, for any kind of node.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

use super::astar::{self, Progress, Revisit};
use super::{CellState, Estimate, OpenList, Space, Tree, Way};

/// The cheapest route from `start` to a goal, and its cost, given an estimate that is never too high.
///
/// ```
/// use trilha_core::search::{Space, shortest_route};
///
/// /// The 8-puzzle. A board lists its tiles row by row, with 0 for the gap.
/// struct Puzzle;
///
/// fn apart(a: usize, b: usize) -> usize {
///     (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
/// }
///
/// impl Space for Puzzle {
///     type Node = [usize; 9];
///
///     fn is_goal(&self, board: [usize; 9]) -> bool {
///         board == [0, 1, 2, 3, 4, 5, 6, 7, 8]
///     }
///
///     fn successors(&self, board: [usize; 9], mut visit: impl FnMut([usize; 9], f64)) {
///         let gap = board.iter().position(|&tile| tile == 0).unwrap();
///         for place in (0..9).filter(|&place| apart(place, gap) == 1) {
///             let mut slid = board;
///             slid.swap(gap, place);
///             visit(slid, 1.0);
///         }
///     }
/// }
///
/// let manhattan = |board: [usize; 9]| {
///     (0..9).filter(|&place| board[place] != 0).map(|place| apart(place, board[place]) as f64).sum()
/// };
/// // Russell and Norvig's example, which takes 26 moves.
/// let (boards, cost) = shortest_route(&Puzzle, &manhattan, [7, 2, 4, 5, 0, 6, 8, 3, 1]).unwrap();
/// assert_eq!((boards.len(), cost), (27, 26.0));
/// ```
pub fn shortest_route<S: Space<Node: Eq + Hash>>(
    space: &S,
    estimate: &impl Estimate<S::Node>,
    start: S::Node,
) -> Option<(Vec<S::Node>, f64)> {
    let (mut open, mut tree) = (Heap::default(), HashTree::default());
    tree.open(start, Way { parent: start, g: 0.0 });
    open.push(start, 0.0, estimate.h(start));
    let Progress::Found(goal) =
        astar::advance(space, estimate, &mut open, &mut tree, Revisit::Reopen, &mut (), u32::MAX)
    else {
        return None;
    };
    let mut route = Vec::from_iter(std::iter::successors(Some(goal), |&node| tree.parent(node)));
    route.reverse();
    Some((route, tree.g(goal)))
}

/// A binary heap: the lowest `g + h` first, and of equals the newest.
#[derive(Clone, Debug)]
pub struct Heap<Node> {
    entries: BinaryHeap<Waiting<Node>>,
    pushes: u64,
}

/// The greatest comes out of a heap first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting<Node> {
    pub priority: f64,
    /// Of equal priorities, the one for which this is greatest.
    pub precedence: u64,
    pub node: Node,
}

impl<Node> Ord for Waiting<Node> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.total_cmp(&self.priority).then(self.precedence.cmp(&other.precedence))
    }
}

impl<Node> PartialOrd for Waiting<Node> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Node> PartialEq for Waiting<Node> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<Node> Eq for Waiting<Node> {}

impl<Node> Default for Heap<Node> {
    fn default() -> Self {
        Self { entries: BinaryHeap::new(), pushes: 0 }
    }
}

impl<Node> OpenList<Node> for Heap<Node> {
    fn push(&mut self, node: Node, g: f64, h: f64) {
        self.pushes += 1;
        self.entries.push(Waiting { priority: g + h, precedence: self.pushes, node });
    }

    fn pop(&mut self) -> Option<Node> {
        self.entries.pop().map(|entry| entry.node)
    }
}

/// A search's memory as a hash map.
#[derive(Clone, Debug)]
pub struct HashTree<Node> {
    nodes: HashMap<Node, (Way<Node>, CellState)>,
    open: usize,
}

impl<Node> Default for HashTree<Node> {
    fn default() -> Self {
        Self { nodes: HashMap::new(), open: 0 }
    }
}

impl<Node: Copy + Eq + Hash> Tree<Node> for HashTree<Node> {
    fn g(&self, node: Node) -> f64 {
        self.nodes.get(&node).map_or(f64::INFINITY, |(way, _)| way.g)
    }

    fn state(&self, node: Node) -> CellState {
        self.nodes.get(&node).map_or(CellState::Unseen, |&(_, state)| state)
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.nodes.get(&node).map(|(way, _)| way.parent).filter(|&parent| parent != node)
    }

    fn open(&mut self, node: Node, way: Way<Node>) {
        self.open += usize::from(self.state(node) != CellState::Open);
        self.nodes.insert(node, (way, CellState::Open));
    }

    fn close(&mut self, node: Node) {
        self.open -= 1;
        self.nodes.entry(node).and_modify(|(_, state)| *state = CellState::Closed);
    }

    fn has_open(&self) -> bool {
        self.open > 0
    }
}
