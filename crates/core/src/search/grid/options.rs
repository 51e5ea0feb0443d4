use std::f64::consts::SQRT_2;

use super::formula_heuristic::FormulaHeuristic;
use super::order::{Order, TieRule};
use crate::capability::{Feature, Metadata, Support, asked_by_map, refusal_by_map, those};
use crate::error::check_range;
use crate::map::MAX_COST;
use crate::search::{Algorithm, Direction, GoalTest, Heuristic, Ties};
use crate::{Cell, Error, Graph, GraphView, Result};

options! {
    /// How a search is tuned.
    SearchOptions {
        /// The heuristic, for the cost still to pay.
        heuristic: Heuristic = Heuristic::Auto,
        /// Multiplies the heuristic. Above 1, A* is quicker and its route may cost up to that many times more.
        weight: f64 = 1.0,
        /// On plain ground with 8 moves, A* and Dijkstra open a neighbour only if no other order of the same
        /// moves would. The route costs the same; without this they open every neighbour, as in a textbook.
        prune: bool = true,
        /// A search that deepens, or a tree search, gives up after this many expansions.
        max_steps: u32 = 1_000_000,
        /// Which of the open cells with the lowest priority is expanded.
        ties: Ties = Ties::Newest,
        /// The order in which neighbours are tried: four directions, or eight. Empty is E, S, W, N, SE, SW, NW, NE.
        order: Vec<Direction> = Vec::new(),
        /// Whether `order` is the order in which neighbours are pushed. A search with a stack then tries the last first.
        push_order: bool = false,
        /// A heuristic of your own over `x y gx gy dx dy`, in place of the built-in one. It turns pruning off.
        formula: Option<String> = None,
        /// Whether a closed cell opens again when a cheaper path to it is found. It turns pruning off.
        reopen: bool = false,
        /// Whether a node is tested for being the goal as it is expanded, or as it is generated.
        goal_test: GoalTest = GoalTest::Late,
        /// Keep no closed set, so that a cell can be on the open list several times, and be expanded again.
        tree_search: bool = false,
        /// How many nodes beam search keeps at each level.
        beam_width: u32 = 3,
    }
}

impl SearchOptions {
    /// Those that are not at their defaults.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        let default = Self::default();
        those([
            (Feature::Heuristic, self.heuristic != default.heuristic),
            (Feature::Weight, self.weight != default.weight),
            (Feature::Prune, self.prune != default.prune),
            (Feature::MaxSteps, self.max_steps != default.max_steps),
            (Feature::Ties, self.ties != default.ties),
            (Feature::Order, !self.order.is_empty()),
            (Feature::Formula, self.formula.is_some()),
            (Feature::Reopen, self.reopen),
            (Feature::GoalTest, self.goal_test != default.goal_test),
            (Feature::TreeSearch, self.tree_search),
            (Feature::BeamWidth, self.beam_width != default.beam_width),
        ])
    }

    /// Those of them that an algorithm runs without. A tree search has a step budget, and nothing to reopen.
    pub fn ignored(&self, algorithm: Algorithm) -> Vec<Feature> {
        let metadata = algorithm.metadata();
        let is_tree = self.tree_search && metadata.honours(Feature::TreeSearch);
        let is_ignored = |&feature: &Feature| match feature {
            Feature::MaxSteps if is_tree => false,
            Feature::Reopen if is_tree => true,
            _ => metadata.support(feature) == Support::Ignored,
        };
        self.asked().filter(is_ignored).collect()
    }

    /// Refuses options that make no sense.
    pub fn validate(&self) -> Result<()> {
        Order::check(&self.order)?;
        self.formula.as_deref().map(|text| FormulaHeuristic::new(text, 1.0)).transpose()?;
        check_range("the step budget", self.max_steps, 1..=1_000_000_000)?;
        check_range("the beam width", self.beam_width, 1..=10_000)?;
        check_range("the heuristic weight", self.weight, 0.0..=1000.0)
    }
}

/// The heuristic looks at each of a query's goals for every cell.
pub(crate) const MAX_GOALS: usize = 4096;

options! {
    /// What a route must do, besides join its ends.
    RouteOptions {
        /// Cells to visit on the way, in order.
        waypoints: Vec<Cell> = Vec::new(),
        /// Other goals. The route ends at whichever is cheapest to reach.
        goals: Vec<Cell> = Vec::new(),
        /// When the goal is cut off, go to the reachable cell nearest to it.
        or_nearest: bool = false,
        /// What each change of direction costs, at a waypoint too.
        turn_penalty: f64 = 0.0,
        /// The direction that the unit faces at the start, so that a first move in any other pays the turn penalty.
        facing: Option<Direction> = None,
        /// Cut the route's corners with straight lines that touch no wall.
        smooth: bool = false,
        /// Also find every cell that the start can reach for this cost.
        budget: Option<f64> = None,
        /// A start on a wall is allowed, as when a door has shut on a unit. The route steps out at once.
        leave_wall: bool = false,
    }
}

impl RouteOptions {
    /// Those that are set.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        those([
            (Feature::Waypoints, !self.waypoints.is_empty()),
            (Feature::Goals, !self.goals.is_empty()),
            (Feature::OrNearest, self.or_nearest),
            (Feature::TurnPenalty, self.turn_penalty > 0.0),
            (Feature::Facing, self.facing.is_some()),
            (Feature::Smooth, self.smooth),
            (Feature::Budget, self.budget.is_some()),
            (Feature::LeaveWall, self.leave_wall),
        ])
    }

    /// Those of them that a method runs without. A facing counts only with a turn penalty.
    pub fn ignored(&self, method: Metadata) -> Vec<Feature> {
        let is_idle = |feature| feature == Feature::Facing && self.turn_penalty == 0.0;
        self.asked()
            .filter(|&feature| is_idle(feature) || method.support(feature) == Support::Ignored)
            .collect()
    }

    /// Refuses options that make no sense on any map.
    pub fn validate(&self) -> Result<()> {
        check_range("the number of waypoints", self.waypoints.len(), 0..=256)?;
        check_range("the number of other goals", self.goals.len(), 0..=MAX_GOALS)?;
        check_range("the turn penalty", self.turn_penalty, 0.0..=MAX_COST)?;
        check_range("the movement budget", self.budget.unwrap_or_default(), 0.0..=1e15)
    }
}

options! {
    /// A route to find, and how to look for it.
    Query {
        start: Cell = Cell::new(0, 0),
        goal: Cell = Cell::new(0, 0),
        algorithm: Algorithm = Algorithm::AStar,
        options: SearchOptions = SearchOptions::default(),
        route: RouteOptions = RouteOptions::default(),
        /// Whether [`Search::solve`](crate::search::Search::solve) lists each expansion.
        trace: bool = false,
    }
}

impl Query {
    /// Asks A* for the cheapest route between two cells.
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, ..Self::default() }
    }

    /// Asks for a route that is surely the cheapest. On a graph that takes Dijkstra's search, since its h may be too high.
    pub fn optimal(graph: &Graph, start: Cell, goal: Cell) -> Self {
        let algorithm = if graph.nodes.is_some() { Algorithm::Dijkstra } else { Algorithm::AStar };
        Self::new(start, goal).algorithm(algorithm)
    }

    /// How much of the heuristic counts.
    pub(crate) fn weight(&self) -> f64 {
        let metadata = self.algorithm.metadata();
        if metadata.honours(Feature::Weight) {
            self.options.weight
        } else {
            f64::from(metadata.honours(Feature::Heuristic))
        }
    }

    /// Whether an option is set, and the algorithm takes account of it.
    fn uses(&self, feature: Feature, is_set: bool) -> bool {
        is_set && self.algorithm.metadata().honours(feature)
    }

    /// Whether a formula takes the place of its heuristic.
    pub fn has_formula(&self) -> bool {
        self.uses(Feature::Formula, self.options.formula.is_some())
    }

    pub(crate) fn reopens(&self) -> bool {
        self.uses(Feature::Reopen, self.options.reopen) && !self.is_tree_search()
    }

    /// Whether it tests a node for being the goal as that is generated.
    pub fn tests_early(&self) -> bool {
        self.uses(Feature::GoalTest, self.options.goal_test == GoalTest::Early)
    }

    /// Whether it keeps no closed set.
    pub fn is_tree_search(&self) -> bool {
        self.uses(Feature::TreeSearch, self.options.tree_search)
    }

    /// Whether its route is the cheapest along the grid, given a heuristic that is never too high.
    pub fn is_exact(&self) -> bool {
        self.algorithm.metadata().exact && !self.tests_early()
    }

    /// Whether it leaves the usual loop for a course's conventions.
    pub(crate) fn has_conventions(&self) -> bool {
        self.tests_early() || self.is_tree_search()
    }

    pub(crate) fn formula_heuristic(&self) -> Result<Option<FormulaHeuristic>> {
        let formula = self.options.formula.as_deref().filter(|_| self.has_formula());
        formula.map(|text| FormulaHeuristic::new(text, self.weight())).transpose()
    }

    /// The order in which neighbours are pushed. A stack gives them back reversed.
    pub(crate) fn push_order(&self) -> Order {
        let order = Order::new(&self.options.order);
        if self.pushes_in_reverse() { order.reversed() } else { order }
    }

    pub(crate) fn pushes_in_reverse(&self) -> bool {
        self.algorithm.metadata().stack && !self.options.push_order
    }

    /// A run that may be held against one by hand has a tie-break rule; any other takes the quickest order.
    pub(crate) fn tie_rule(&self, view: GraphView) -> Option<TieRule> {
        let SearchOptions { ties, order, .. } = &self.options;
        let by_hand = *ties != Ties::Newest || !order.is_empty() || self.has_formula() || self.reopens();
        self.uses(Feature::Ties, by_hand || self.has_conventions())
            .then(|| TieRule::new(*ties, view.graph.cheapest()))
    }

    pub(crate) fn heuristic(&self, view: GraphView) -> Heuristic {
        match self.options.heuristic {
            Heuristic::Auto if self.algorithm == Algorithm::Theta => Heuristic::Euclidean,
            chosen => chosen.resolve(view.has_diagonals()),
        }
    }

    /// Whether its heuristic can exceed the true cost, so that the route may not be the cheapest.
    /// It is false for a formula, which only [`check_heuristic`](crate::search::check_heuristic) can judge.
    pub fn overestimates<'a>(&self, view: impl Into<GraphView<'a>>) -> bool {
        !matches!(self.algorithm, Algorithm::Greedy | Algorithm::Beam)
            && !self.has_formula()
            && self.inflation(view) > 1.0
    }

    /// The largest factor by which its built-in heuristic, with its weight, can exceed the true cost.
    pub fn inflation<'a>(&self, view: impl Into<GraphView<'a>>) -> f64 {
        let view = view.into();
        let any_angle = self.algorithm == Algorithm::Theta;
        // The most by which each can exceed the length of a route on open ground.
        let diagonal = view.graph.movement().diagonal.filter(|_| view.has_diagonals()).unwrap_or(SQRT_2);
        let excess = match self.heuristic(view) {
            Heuristic::Manhattan if any_angle || view.has_diagonals() => 2.0 / diagonal,
            Heuristic::Euclidean => (SQRT_2 / diagonal).max(1.0),
            Heuristic::Octile if any_angle => 1.083,
            _ => 1.0,
        };
        self.weight() * excess
    }

    pub(crate) fn may_use_landmarks(&self) -> bool {
        self.weight() == 1.0 && self.options.heuristic == Heuristic::Auto && !self.has_formula()
    }

    /// Pruning relies on each cell being closed at its true cost, and on walls alone deciding its moves.
    pub(crate) fn prunes(&self, view: GraphView) -> bool {
        let trusted =
            !self.has_formula() && !self.reopens() && !self.has_conventions() && !self.overestimates(view);
        let plain = view.is_plain() && view.has_diagonals() && view.graph.grid().edges().is_none();
        plain && trusted && self.route.turn_penalty == 0.0 && self.uses(Feature::Prune, self.options.prune)
    }

    fn asked(&self, view: GraphView) -> impl Iterator<Item = Feature> + use<> {
        asked_by_map(view).chain(self.options.asked()).chain(self.route.asked())
    }

    /// What an outcome takes no account of. A budget is answered apart, by `Search::within_budget`.
    pub(crate) fn ignored(&self, view: GraphView) -> Vec<Feature> {
        let metadata = self.algorithm.metadata();
        let mut ignored = metadata.ignored(asked_by_map(view));
        ignored.extend(self.options.ignored(self.algorithm));
        ignored.extend(self.route.ignored(metadata));
        ignored.extend(
            (self.has_formula() && self.options.heuristic != Heuristic::Auto).then_some(Feature::Heuristic),
        );
        ignored.extend(self.route.budget.map(|_| Feature::Budget));
        ignored
    }

    /// Refuses a query that makes no sense, or that its algorithm could not honour on this graph.
    pub(crate) fn check(&self, view: GraphView) -> Result<()> {
        let (graph, algorithm, route) = (view.graph, self.algorithm, &self.route);
        self.options.validate()?;
        route.validate()?;
        let check_end = |what, cell, may_be_wall| match may_be_wall {
            true => graph.grid().check_inside(what, cell),
            false => graph.check_passable(what, cell),
        };
        check_end("the start", self.start, route.leave_wall)?;
        for &goal in [&self.goal].into_iter().chain(&route.goals) {
            check_end("the goal", goal, route.or_nearest)?;
        }
        route.waypoints.iter().try_for_each(|&cell| graph.check_passable("the waypoint", cell))?;
        if let Some(reason) = algorithm.metadata().refusal(self.asked(view)) {
            return Err(Error::unsupported(reason));
        }
        let is_straight = self.options.heuristic == Heuristic::Euclidean && graph.grid().hex().is_some();
        let used = self
            .asked(view)
            .filter(|&it| algorithm.metadata().honours(it) && !(is_straight && it == Feature::Heuristic));
        if let Some(reason) = refusal_by_map(view, used) {
            return Err(Error::unsupported(reason));
        }
        // What is left are combinations, which no one row of the table can say.
        let cuts = graph.movement().cuts_corners();
        let turns = route.turn_penalty > 0.0;
        Err(Error::unsupported(match algorithm {
            Algorithm::JumpPoint if cuts && !view.has_diagonals() => {
                "jump point search needs the graph's own moves"
            }
            _ if self.uses(Feature::Order, self.options.order.len() == 4 && view.has_diagonals()) => {
                "with 8 moves the order needs all eight directions, such as N,NE,E,SE,S,SW,W,NW"
            }
            _ if turns && self.has_conventions() => {
                "a turn penalty needs the late goal test and a closed set; choose one or the other"
            }
            _ if route.or_nearest && self.is_tree_search() => {
                "a tree search cannot tell that a goal is cut off, so it cannot honour \"or nearest\""
            }
            _ if turns && route.smooth => "smoothing cannot honour a turn penalty; choose one of the two",
            _ if turns && graph.grid().area() > 2048 * 2048 => {
                "a turn penalty is limited to maps of 2,048 × 2,048 cells"
            }
            _ => return Ok(()),
        }))
    }
}
