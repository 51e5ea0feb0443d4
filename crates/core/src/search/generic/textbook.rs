//! A textbook's open list and node pool, for any kind of node.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

use super::astar::{self, Progress, Revisit};
use crate::search::{CandidateEdge, CellState, HeuristicFn, NodePool, OpenList, Space};

/// The cheapest route from `start` to a goal, and its cost, given a heuristic that is never too high.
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
    heuristic: &impl HeuristicFn<S::Node>,
    start: S::Node,
) -> Option<(Vec<S::Node>, f64)> {
    let (mut open, mut pool) = (Heap::default(), HashPool::default());
    pool.open(start, CandidateEdge { parent: start, g: 0.0 });
    open.push(start, 0.0, heuristic.h(start));
    let Progress::Found(goal) =
        astar::advance(space, heuristic, &mut open, &mut pool, Revisit::Reopen, &mut (), u32::MAX)
    else {
        return None;
    };
    let mut route = Vec::from_iter(std::iter::successors(Some(goal), |&node| pool.parent(node)));
    route.reverse();
    Some((route, pool.g(goal)))
}

/// A binary heap: the lowest `g + h` first, and of equals the newest.
#[derive(Clone, Debug)]
pub struct Heap<Node> {
    entries: BinaryHeap<HeapEntry<Node>>,
    pushes: u64,
}

/// The greatest comes out of a heap first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeapEntry<Node> {
    pub priority: f64,
    /// Of equal priorities, the one for which this is greatest.
    pub precedence: u64,
    pub node: Node,
}

impl<Node> Ord for HeapEntry<Node> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.priority.total_cmp(&self.priority).then(self.precedence.cmp(&other.precedence))
    }
}

impl<Node> PartialOrd for HeapEntry<Node> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Node> PartialEq for HeapEntry<Node> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<Node> Eq for HeapEntry<Node> {}

impl<Node> Default for Heap<Node> {
    fn default() -> Self {
        Self { entries: BinaryHeap::new(), pushes: 0 }
    }
}

impl<Node> OpenList<Node> for Heap<Node> {
    fn push(&mut self, node: Node, g: f64, h: f64) {
        self.pushes += 1;
        self.entries.push(HeapEntry { priority: g + h, precedence: self.pushes, node });
    }

    fn pop(&mut self) -> Option<Node> {
        self.entries.pop().map(|entry| entry.node)
    }
}

/// A search's memory as a hash map.
#[derive(Clone, Debug)]
pub struct HashPool<Node> {
    nodes: HashMap<Node, (CandidateEdge<Node>, CellState)>,
    open: usize,
}

impl<Node> Default for HashPool<Node> {
    fn default() -> Self {
        Self { nodes: HashMap::new(), open: 0 }
    }
}

impl<Node: Copy + Eq + Hash> NodePool<Node> for HashPool<Node> {
    fn g(&self, node: Node) -> f64 {
        self.nodes.get(&node).map_or(f64::INFINITY, |(edge, _)| edge.g)
    }

    fn state(&self, node: Node) -> CellState {
        self.nodes.get(&node).map_or(CellState::Unseen, |&(_, state)| state)
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.nodes.get(&node).map(|(edge, _)| edge.parent).filter(|&parent| parent != node)
    }

    fn open(&mut self, node: Node, edge: CandidateEdge<Node>) {
        self.open += usize::from(self.state(node) != CellState::Open);
        self.nodes.insert(node, (edge, CellState::Open));
    }

    fn close(&mut self, node: Node) {
        self.open -= 1;
        self.nodes.entry(node).and_modify(|(_, state)| *state = CellState::Closed);
    }

    fn has_open(&self) -> bool {
        self.open > 0
    }
}
