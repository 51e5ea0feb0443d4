use super::Heuristic;
use crate::error::check_range;
use crate::{Cell, Result};

choice! {
    /// A graph search.
    Algorithm {
        /// Lowest cost so far plus estimate first. Optimal with an admissible heuristic.
        AStar = "astar",
        /// Lowest cost so far first. Always optimal.
        Dijkstra = "dijkstra",
        /// Oldest first. Finds the fewest moves, whatever they cost.
        BreadthFirst = "bfs",
        /// Lowest estimate first: the paper's best-first search. Quick, and not optimal.
        Greedy = "greedy",
    }
}

options! {
    /// How a search is tuned.
    SearchOptions {
        /// The estimate of the cost still to pay.
        heuristic: Heuristic = Heuristic::Auto,
        /// Multiplies the estimate. Above 1, A* is quicker and its route may cost up to that many times more.
        weight: f64 = 1.0,
    }
}

impl SearchOptions {
    /// Refuses options that make no sense.
    pub fn validate(&self) -> Result<()> {
        check_range("the heuristic weight", self.weight, 0.0..=1000.0)
    }
}

options! {
    /// A route to find, and how to look for it.
    Query {
        /// Where the route begins.
        start: Cell = Cell::new(0, 0),
        /// Where it ends.
        goal: Cell = Cell::new(0, 0),
        /// The search to use.
        algorithm: Algorithm = Algorithm::AStar,
        /// How it is tuned.
        options: SearchOptions = SearchOptions::default(),
    }
}

impl Query {
    /// Asks A* for the cheapest route between two cells.
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, ..Self::default() }
    }
}
