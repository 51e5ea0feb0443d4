//! The table of searches. A new one is a file here with a [`Stepper`], and a row below.

use super::Query;
use super::stepper::Stepper;
use crate::Field;
use crate::capability::Facts;
use crate::capability::Feature::{self, *};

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
    ($($(#[doc = $doc:literal])* $variant:ident = $name:literal => $stepper:path { $($facts:tt)* })*) => {
        choice! {
            /// A graph search.
            Algorithm { $($(#[doc = $doc])* $variant = $name,)* }
        }

        impl Algorithm {
            /// Its row of the table of capabilities.
            pub fn facts(self) -> &'static Facts {
                match self { $(Self::$variant => &Facts { $($facts)* },)* }
            }

            pub(super) fn stepper(self, query: &Query, field: Field) -> Box<dyn Stepper> {
                match self { $(Self::$variant => $stepper(query, field),)* }
            }
        }
    };
}

/// What [`Search`](super::Search) does for every algorithm.
const ANY_SEARCH: &[Feature] =
    &[Waypoints, Goals, OrNearest, Smooth, Budget, LeaveWall, Diagonals, Squeezing, Size, Edges];
const NO_TURNS: (Feature, &str) = (TurnPenalty, "only A* and Dijkstra can honour a turn penalty");
const LOWEST_F: &str = "no open cell had a lower cost plus estimate ({g} + {h} = {f})";

algorithms! {
    /// Lowest cost so far plus estimate first. Optimal with an admissible heuristic.
    AStar = "astar" => best_first::stepper {
        title: "A*",
        hint: "Cost so far plus an estimate of the rest.",
        reason: LOWEST_F,
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, Prune, TurnPenalty, Ties, Order, Formula, Reopen]],
        refuses: &[],
    }
    /// Lowest cost so far first. Always optimal.
    Dijkstra = "dijkstra" => best_first::stepper {
        title: "Dijkstra",
        hint: "Cheapest first, in every direction.",
        reason: "it was the cheapest open cell, at {g}",
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Prune, TurnPenalty, Ties, Order]],
        refuses: &[],
    }
    /// Oldest first. Finds the fewest moves, whatever they cost.
    BreadthFirst = "bfs" => breadth_first::stepper {
        title: "Breadth-first",
        hint: "Fewest moves, whatever they cost.",
        reason: "it had waited longest",
        exact: false,
        stack: false,
        honours: &[ANY_SEARCH, &[Order]],
        refuses: &[NO_TURNS],
    }
    /// Lowest estimate first: the paper's best-first search. Quick, and not optimal.
    Greedy = "greedy" => greedy::stepper {
        title: "Greedy best-first",
        hint: "Follows the estimate alone: quick, not exact.",
        reason: "it had the lowest estimate, {h}",
        exact: false,
        stack: false,
        honours: &[ANY_SEARCH, &[Heuristic, Ties, Order, Formula]],
        refuses: &[NO_TURNS],
    }
    /// Jump point search: A* that leaps along straight lines. Optimal, on ground of one cost.
    JumpPoint = "jps" => jump_point::stepper {
        title: "Jump point search",
        hint: "A* that leaps along straight lines.",
        reason: LOWEST_F,
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Heuristic, Weight, Ties]],
        refuses: &[
            (Costs, "jump point search cannot honour cell costs or terrain; use A*"),
            (Edges, "jump point search cannot honour fences or one-way edges; use A*"),
            (Formula, "jump point search cannot honour a formula, since its leaps rely on a consistent estimate; use A*"),
            NO_TURNS,
        ],
    }
    /// A* from both ends at once. Optimal with an admissible heuristic.
    BidirectionalAStar = "bi-astar" => bidirectional::stepper {
        title: "Bidirectional A*",
        hint: "A* from both ends at once.",
        reason: "this was its most promising ({g} + {h} = {f})",
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, Order]],
        refuses: &[(Formula, "bidirectional A* cannot honour a formula, since it also needs an estimate to the start; use A*"), NO_TURNS],
    }
    /// Dijkstra's search from both ends at once. Always optimal.
    BidirectionalDijkstra = "bi-dijkstra" => bidirectional::stepper {
        title: "Bidirectional Dijkstra",
        hint: "Two smaller circles in place of one.",
        reason: "this was its cheapest, at {g}",
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Order]],
        refuses: &[NO_TURNS],
    }
    /// IDA*: depth first under a rising bound. Optimal if it ends within its budget of steps.
    IdaStar = "ida" => ida_star::stepper {
        title: "IDA*",
        hint: "Depth first, again and again, ever deeper.",
        reason: "it was the newest cell within this round's bound of {bound} ({g} + {h} = {f})",
        exact: true,
        stack: true,
        honours: &[ANY_SEARCH, &[Costs, Heuristic, Weight, MaxSteps, Order, Formula]],
        refuses: &[NO_TURNS],
    }
    /// Theta*: straight lines at any angle, on ground of one cost. Short, though not always the shortest.
    Theta = "theta" => theta::stepper {
        title: "Theta*",
        hint: "Straight lines at any angle.",
        reason: LOWEST_F,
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
        title: "Flow field",
        hint: "Every cell's best move towards the goal.",
        reason: "no open cell had a cheaper way on, at {g}",
        exact: true,
        stack: false,
        honours: &[ANY_SEARCH, &[Costs, Ties, Order]],
        refuses: &[NO_TURNS],
    }
    /// Newest first. Finds some route, often a very long one.
    DepthFirst = "dfs" => depth_first::stepper {
        title: "Depth-first",
        hint: "Follows one way as far as it goes.",
        reason: "it was the newest open cell",
        exact: false,
        stack: true,
        honours: &[ANY_SEARCH, &[Order]],
        refuses: &[NO_TURNS],
    }
    /// Depth first under a rising limit. Finds the fewest moves, if it ends within its budget of steps.
    IterativeDeepening = "iddfs" => iterative_deepening::stepper {
        title: "Iterative deepening",
        hint: "Depth first, one move deeper each round.",
        reason: "it was the newest cell within this round's depth limit of {bound}, at depth {g}",
        exact: false,
        stack: true,
        honours: &[ANY_SEARCH, &[MaxSteps, Order]],
        refuses: &[NO_TURNS],
    }
}
