//! The searches on a grid. A new one is a file here with a [`Stepper`], a name below, and an arm in each `match`.

mod beam;
mod best_first;
mod bidirectional;
mod breadth_first;
mod conventions;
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

pub(super) use breadth_first::BreadthFirst;
use deepening::Rounds;

use crate::GraphView;
use crate::capability::Feature::{self, *};
use crate::capability::Metadata;
use crate::search::Query;
use crate::search::generic::astar::Revisit;
use crate::search::grid::stepper::Stepper;

choice! {
    /// A graph search.
    Algorithm {
        /// Lowest cost so far plus heuristic first. Optimal with an admissible heuristic.
        AStar = "astar",
        /// Lowest cost so far first. Always optimal.
        Dijkstra = "dijkstra" | "uniform-cost" | "ucs",
        /// Oldest first. Finds the fewest moves, whatever they cost.
        BreadthFirst = "bfs",
        /// Lowest h first: the paper's best-first search. Quick, and not optimal.
        Greedy = "greedy",
        /// Jump point search: A* that leaps along straight lines. Optimal, on ground of one cost.
        JumpPoint = "jps",
        /// A* from both ends at once. Optimal with an admissible heuristic.
        BidirectionalAStar = "bi-astar",
        /// Dijkstra's search from both ends at once. Always optimal.
        BidirectionalDijkstra = "bi-dijkstra",
        /// IDA*: depth first under a rising bound. Optimal if it ends within its budget of steps.
        IdaStar = "ida",
        /// Theta*: straight lines at any angle, on ground of one cost. Short, though not always the shortest.
        Theta = "theta",
        /// Dijkstra's search from the goal over the whole map, which leaves every cell its best move.
        Flow = "flow",
        /// Newest first. Finds some route, often a very long one.
        DepthFirst = "dfs",
        /// Depth first under a rising limit. Finds the fewest moves, if it ends within its budget of steps.
        IterativeDeepening = "iddfs",
        /// Level by level, keeping the few with the lowest h. It may give up where there is a route.
        Beam = "beam",
    }
}

/// What [`Search`](crate::search::Search) does for every algorithm.
const ANY_SEARCH: &[Feature] = &[
    Waypoints, Goals, OrNearest, Smooth, Budget, LeaveWall, Diagonals, Squeezing, Size, Edges, Hexagons,
    Portals, Nodes, Diagonal,
];
const CONVENTIONS: &[Feature] = &[GoalTest, TreeSearch];
const NO_TURNS: (Feature, &str) = (TurnPenalty, "only A* and Dijkstra can honour a turn penalty");

impl Algorithm {
    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        use Algorithm::*;
        Metadata {
            exact: matches!(
                self,
                AStar | Dijkstra | JumpPoint | BidirectionalAStar | BidirectionalDijkstra | IdaStar | Flow
            ),
            stack: matches!(self, IdaStar | DepthFirst | IterativeDeepening),
            honours: match self {
                AStar => &[
                    ANY_SEARCH,
                    CONVENTIONS,
                    &[Costs, Heuristic, Weight, Prune, TurnPenalty, Facing, Ties, Order, Formula, Reopen],
                ],
                Dijkstra => &[ANY_SEARCH, CONVENTIONS, &[Costs, Prune, TurnPenalty, Facing, Ties, Order]],
                BreadthFirst | DepthFirst => &[ANY_SEARCH, CONVENTIONS, &[Order]],
                Greedy => &[ANY_SEARCH, CONVENTIONS, &[Heuristic, Ties, Order, Formula]],
                Beam => &[ANY_SEARCH, &[Heuristic, Ties, Order, Formula, GoalTest, BeamWidth]],
                JumpPoint => &[ANY_SEARCH, &[Heuristic, Weight, Ties]],
                BidirectionalAStar => &[ANY_SEARCH, &[Costs, Heuristic, Weight, Order]],
                BidirectionalDijkstra => &[ANY_SEARCH, &[Costs, Order]],
                IdaStar => &[ANY_SEARCH, &[Costs, Heuristic, Weight, MaxSteps, Order, Formula]],
                Theta => &[ANY_SEARCH, &[Heuristic, Weight, Ties, Order, Formula]],
                Flow => &[ANY_SEARCH, &[Costs, Ties, Order]],
                IterativeDeepening => &[ANY_SEARCH, &[MaxSteps, Order]],
            },
            refuses: self.refusals(),
        }
    }

    fn refusals(self) -> &'static [(Feature, &'static str)] {
        match self {
            Self::AStar | Self::Dijkstra => &[],
            Self::JumpPoint => &[
                (Costs, "jump point search cannot honour cell costs or terrain; use A*"),
                (Edges, "jump point search cannot honour fences or one-way edges; use A*"),
                (Hexagons, "jump point search needs square cells; use A*"),
                (Nodes, "jump point search needs square cells; use A*"),
                (Portals, "jump point search cannot honour portals; use A*"),
                (Diagonal, "jump point search needs a diagonal's length to be √2; use A*"),
                (
                    Formula,
                    "jump point search cannot honour a formula, since its leaps rely on a consistent heuristic; use A*",
                ),
                NO_TURNS,
            ],
            Self::BidirectionalAStar => &[
                (
                    Formula,
                    "bidirectional A* cannot honour a formula, since it also needs a heuristic to the start; use A*",
                ),
                NO_TURNS,
            ],
            Self::Theta => &[
                (Costs, "Theta* cannot honour cell costs or terrain; use A* with smoothing"),
                (Hexagons, "Theta* needs square cells; use A*"),
                (Nodes, "Theta* needs square cells; use A*"),
                (Portals, "Theta* cannot honour portals; use A*"),
                (Diagonal, "Theta* measures straight lines, so a diagonal's length must be √2; use A*"),
                (Squeezing, "Theta* cannot squeeze between two walls; choose another corner rule"),
                NO_TURNS,
            ],
            _ => &[NO_TURNS],
        }
    }

    pub(crate) fn stepper(self, query: &Query, view: GraphView) -> Box<dyn Stepper> {
        let (rounds, penalty) = (Rounds::new(query), query.route.turn_penalty);
        let revisit = if query.reopens() { Revisit::Reopen } else { Revisit::WhileOpen };
        match self {
            Self::Beam => Box::new(beam::Beam::new(query)),
            _ if query.has_conventions() => Box::new(conventions::Conventions::new(query, revisit)),
            Self::AStar | Self::Dijkstra if penalty > 0.0 => {
                Box::new(turning::Turning::new(penalty, query.route.facing, revisit))
            }
            Self::AStar | Self::Dijkstra => {
                Box::new(best_first::BestFirst { prunes: query.prunes(view), revisit })
            }
            Self::BreadthFirst => Box::new(BreadthFirst),
            Self::Greedy => Box::new(greedy::Greedy),
            Self::JumpPoint => Box::new(jump_point::JumpPoint { diagonals: view.has_diagonals() }),
            Self::BidirectionalAStar | Self::BidirectionalDijkstra => {
                Box::<bidirectional::Bidirectional>::default()
            }
            Self::IdaStar => Box::new(ida_star::IdaStar(rounds)),
            Self::Theta => Box::new(theta::Theta),
            Self::Flow => Box::<flow::Flow>::default(),
            Self::DepthFirst => Box::new(depth_first::DepthFirst),
            Self::IterativeDeepening => {
                Box::new(iterative_deepening::IterativeDeepening { rounds, depths: Vec::new() })
            }
        }
    }
}
