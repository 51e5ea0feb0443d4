//! The table of searches. A new one is a file here with a [`Stepper`], and a row below.

use crate::GraphView;
use crate::capability::Feature::{self, *};
use crate::capability::Metadata;
use crate::search::Query;
use crate::search::grid::stepper::Stepper;

mod best_first;
mod bidirectional;
mod breadth_first;
mod deepening;
mod depth_first;
mod flow;
mod greedy;
mod ida_star;
mod iterative_deepening;
mod jump_point;
mod prelude;
mod theta;
mod turning;

macro_rules! algorithms {
    ($($(#[doc = $doc:literal])* $variant:ident = $name:literal => $stepper:path { $($metadata:tt)* })*) => {
        choice! {
            Algorithm { $($(#[doc = $doc])* $variant = $name,)* }
        }

        impl Algorithm {
            /// Its row of the table of capabilities.
            pub fn metadata(self) -> &'static Metadata {
                match self { $(Self::$variant => &Metadata { $($metadata)* },)* }
            }

            pub(crate) fn stepper(self, query: &Query, view: GraphView) -> Box<dyn Stepper> {
                match self { $(Self::$variant => $stepper(query, view),)* }
            }
        }
    };
}

/// What [`Search`](crate::search::Search) does for every algorithm.
const ANY_SEARCH: &[Feature] =
    &[Waypoints, Goals, OrNearest, Smooth, Budget, LeaveWall, Diagonals, Squeezing, Size, Edges];
const NO_TURNS: (Feature, &str) = (TurnPenalty, "only A* and Dijkstra can honour a turn penalty");

algorithms! {
    /// Lowest cost so far plus heuristic first. Optimal with an admissible heuristic.
    AStar = "astar" => best_first::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, Prune, TurnPenalty, Ties, Order, Formula, Reopen]],
        refuses: &[],
    }
    /// Lowest cost so far first. Always optimal.
    Dijkstra = "dijkstra" => best_first::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Prune, TurnPenalty, Ties, Order]],
        refuses: &[],
    }
    /// Oldest first. Finds the fewest moves, whatever they cost.
    BreadthFirst = "bfs" => breadth_first::stepper {
        exact: false,
        stack: false,
        honours: &[ANY_SEARCH, &[Order]],
        refuses: &[NO_TURNS],
    }
    /// Lowest h first: the paper's best-first search. Quick, and not optimal.
    Greedy = "greedy" => greedy::stepper {
        exact: false,
        stack: false,
        honours: &[ANY_SEARCH, &[Heuristic, Ties, Order, Formula]],
        refuses: &[NO_TURNS],
    }
    /// Jump point search: A* that leaps along straight lines. Optimal, on ground of one cost.
    JumpPoint = "jps" => jump_point::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Heuristic, Weight, Ties]],
        refuses: &[
            (Costs, "jump point search cannot honour cell costs or terrain; use A*"),
            (Edges, "jump point search cannot honour fences or one-way edges; use A*"),
            (Formula, "jump point search cannot honour a formula, since its leaps rely on a consistent heuristic; use A*"),
            NO_TURNS,
        ],
    }
    /// A* from both ends at once. Optimal with an admissible heuristic.
    BidirectionalAStar = "bi-astar" => bidirectional::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, Order]],
        refuses: &[(Formula, "bidirectional A* cannot honour a formula, since it also needs a heuristic to the start; use A*"), NO_TURNS],
    }
    /// Dijkstra's search from both ends at once. Always optimal.
    BidirectionalDijkstra = "bi-dijkstra" => bidirectional::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Order]],
        refuses: &[NO_TURNS],
    }
    /// IDA*: depth first under a rising bound. Optimal if it ends within its budget of steps.
    IdaStar = "ida" => ida_star::stepper {
        exact: true,
        stack: true,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, MaxSteps, Order, Formula]],
        refuses: &[NO_TURNS],
    }
    /// Theta*: straight lines at any angle, on ground of one cost. Short, though not always the shortest.
    Theta = "theta" => theta::stepper {
        exact: false,
        stack: false,
        honours: &[ANY_SEARCH, &[Heuristic, Weight, Ties, Order, Formula]],
        refuses: &[
            (Costs, "Theta* cannot honour cell costs or terrain; use A* with smoothing"),
            (Squeezing, "Theta* cannot squeeze between two walls; choose another corner rule"),
            NO_TURNS,
        ],
    }
    /// Dijkstra's search from the goal over the whole map, which leaves every cell its best move.
    Flow = "flow" => flow::stepper {
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Ties, Order]],
        refuses: &[NO_TURNS],
    }
    /// Newest first. Finds some route, often a very long one.
    DepthFirst = "dfs" => depth_first::stepper {
        exact: false,
        stack: true,
        honours: &[ANY_SEARCH, &[Order]],
        refuses: &[NO_TURNS],
    }
    /// Depth first under a rising limit. Finds the fewest moves, if it ends within its budget of steps.
    IterativeDeepening = "iddfs" => iterative_deepening::stepper {
        exact: false,
        stack: true,
        honours: &[ANY_SEARCH, &[MaxSteps, Order]],
        refuses: &[NO_TURNS],
    }
}
