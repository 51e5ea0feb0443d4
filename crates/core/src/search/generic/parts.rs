//! The parts that [A*](crate::search::astar) is put together from.

choice! {
    /// What a search has made of a cell, or of any other node.
    CellState {
        /// Not reached yet.
        Unseen = "unseen",
        /// Reached, and waiting to be expanded.
        Open = "open",
        /// Expanded.
        Closed = "closed",
    }
}

/// A possible parent for a node, and the g that it would give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CandidateEdge<Node> {
    /// The node that it comes from. A start is its own parent.
    pub parent: Node,
    /// Its whole cost, from the start.
    pub g: f64,
}

/// What is searched: nodes, the moves between them, and the goal.
pub trait Space {
    /// One state. Where a state is large, let this be its number.
    type Node: Copy;

    /// Whether the search may end here.
    fn is_goal(&self, node: Self::Node) -> bool;

    /// Calls `visit` with each node that is one move away, and that move's cost, which is not negative.
    fn successors(&self, node: Self::Node, visit: impl FnMut(Self::Node, f64));

    /// Changes the edge to `next`, where it depends on more than the last move. Theta* looks for a straight line.
    #[inline(always)]
    fn adjust(
        &self,
        edge: CandidateEdge<Self::Node>,
        _next: Self::Node,
        _pool: &impl NodePool<Self::Node>,
    ) -> CandidateEdge<Self::Node> {
        edge
    }

    /// Whether a node may be opened at this cost. Iterative deepening sets its bound here.
    #[inline(always)]
    fn admits(&self, _node: Self::Node, _g: f64) -> bool {
        true
    }
}

/// A guess at the cost from a node to the goal. Any function of a node is one.
pub trait HeuristicFn<Node> {
    fn h(&self, node: Node) -> f64;
}

impl<Node, F: Fn(Node) -> f64> HeuristicFn<Node> for F {
    #[inline(always)]
    fn h(&self, node: Node) -> f64 {
        self(node)
    }
}

/// The nodes that wait to be expanded. Its order makes the algorithm: by `g + h` for A*, by `h` for greedy search.
pub trait OpenList<Node> {
    /// Adds a node, which may be there already with a higher `g`.
    fn push(&mut self, node: Node, g: f64, h: f64);

    /// Takes out the first.
    fn pop(&mut self) -> Option<Node>;
}

/// What a search remembers: the best known path to each node, and whether it is open or closed.
pub trait NodePool<Node> {
    /// The cost of the best known path; infinity for a node that is unseen.
    fn g(&self, node: Node) -> f64;

    fn state(&self, node: Node) -> CellState;

    /// Where the best known path to a node that has been seen comes from; `None` for a start.
    fn parent(&self, node: Node) -> Option<Node>;

    /// Makes a node open, with this edge to it.
    fn open(&mut self, node: Node, edge: CandidateEdge<Node>);

    fn close(&mut self, node: Node);

    fn has_open(&self) -> bool;
}

/// Is told what a search does. `()` is the observer that is absent, and compiles to nothing.
pub trait Observer<Node> {
    /// A node was taken from the open list.
    #[inline(always)]
    fn popped(&mut self, _node: Node, _g: f64) {}

    /// An edge to a successor was weighed, and is about to be `taken` or not. `pool` is still as it was.
    #[inline(always)]
    fn relaxed(
        &mut self,
        _node: Node,
        _edge: CandidateEdge<Node>,
        _taken: bool,
        _pool: &impl NodePool<Node>,
    ) {
    }
}

impl<Node> Observer<Node> for () {}
