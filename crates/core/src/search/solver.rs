use super::bidirectional::Sides;
use super::heuristic::{Estimator, Noise};
use super::ida_star::Bounds;
use super::leg::Leg;
use super::open_list::BUCKETS;
use super::turns::{self, HEADING_BITS, Turns};
use super::{Algorithm, Query, RouteOptions, any_angle, best_first, jump_point};
use crate::map::Region;
use crate::{Cell, Field, Graph, Result};

choice! {
    /// How a run stands.
    Status {
        /// There is more to do.
        Running = "running",
        /// It ended with a route.
        Found = "found",
        /// The goal cannot be reached.
        NoRoute = "no-route",
        /// It ended without a route, though there may be one.
        GaveUp = "gave-up",
    }
}

impl Status {
    pub(crate) fn after(running: bool, found: bool) -> Self {
        match found {
            _ if running => Self::Running,
            true => Self::Found,
            false => Self::NoRoute,
        }
    }
}

report! {
    /// One of a route's waypoints.
    #[derive(Copy)]
    pub struct Waypoint {
        /// Its place among them, from 1.
        pub number: u32,
        /// Where it is.
        pub cell: Cell,
    }

    /// What a search found.
    pub struct Outcome {
        /// Whether the route reaches the goal.
        pub found: bool,
        /// The route's cost, with cell costs, terrain and turn penalties, and without tactical layers.
        pub cost: Option<f64>,
        /// Every cell of the route, both ends included; empty if there is none.
        pub path: Vec<Cell>,
        /// Where a smoothed or any-angle route turns, both ends included; its cost is along these. Else empty.
        pub corners: Vec<Cell>,
        /// The number of expansions.
        pub expanded: u32,
        /// When there is no route, the reachable cell nearest to what is cut off; of several, the cheapest.
        pub nearest: Option<Cell>,
        /// Whether the search stopped at its step budget, so that there may be a route after all.
        pub gave_up: bool,
        /// The waypoint that is cut off, if it is one and not the goal.
        pub unreached: Option<Waypoint>,
    }
}

impl Outcome {
    /// The straight lines in a smoothed or any-angle route; `None` for any other.
    pub fn segments(&self) -> Option<u32> {
        let lines = self.corners.windows(2).map(|ends| (ends[1].x - ends[0].x, ends[1].y - ends[0].y));
        let carries_on = |&((x, y), (next_x, next_y)): &((i32, i32), (i32, i32))| {
            x * next_y == y * next_x && x * next_x + y * next_y > 0
        };
        let joins = lines.clone().zip(lines.skip(1)).filter(carries_on).count();
        Some((self.corners.len().checked_sub(1)? - joins) as u32)
    }
}

/// A search and its working memory. Keep one and reuse it: a query then costs only what it explores.
///
/// ```
/// use trilha_core::search::Status;
/// use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};
///
/// let graph = Graph::new(Grid::new(64, 64)?, Movement::default());
/// let mut search = Search::new();
/// search.begin(&graph, &Query::new(Cell::new(0, 0), Cell::new(63, 63)))?;
/// // Fifty expansions a frame.
/// while search.advance(&graph, 50) == Status::Running {}
/// assert_eq!(search.outcome(&graph).cost, Some(126.0));
/// # Ok::<(), trilha_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) leg: Leg,
    pub(super) sides: Sides,
    pub(super) bounds: Bounds,
    turns: Turns,
    pub(super) query: Query,
    pub(crate) noise: Noise,
    status: Status,
    diagonals: bool,
    /// The route of each leg that is finished. That of Theta* has only its corners.
    pub(super) finished: Vec<Vec<Cell>>,
    /// Whether the leg has ended at a waypoint, so that the next expansion begins another.
    pub(super) between_legs: bool,
    /// Where the route goes in place of a goal that is cut off.
    pub(super) substitute: Option<Cell>,
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search with nothing to do yet. It allocates when it first begins.
    pub fn new() -> Self {
        Self {
            leg: Leg::default(),
            sides: Sides::default(),
            bounds: Bounds::default(),
            turns: Turns::default(),
            query: Query::default(),
            noise: Noise::default(),
            status: Status::GaveUp,
            diagonals: false,
            finished: Vec::new(),
            between_legs: false,
            substitute: None,
        }
    }

    /// Runs a query to its end.
    pub fn solve<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<Outcome> {
        let field = field.into();
        self.begin(field, query)?;
        self.advance(field, u32::MAX);
        Ok(self.outcome(field))
    }

    /// Starts a query. Give the same field, unchanged, to every call that follows.
    pub fn begin<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<()> {
        let field = field.into();
        query.check(field)?;
        self.take_up(field, query);
        Ok(())
    }

    fn take_up(&mut self, field: Field, query: &Query) {
        self.leg.estimator = Estimator::new(field, query.heuristic(field), query.weight());
        // The buckets should span the rise in priority from a node to its successors.
        let span = match query.algorithm {
            Algorithm::BreadthFirst => 16_384.0,
            Algorithm::JumpPoint => 128.0 * field.graph.cheapest(),
            _ if field.is_uniform() => 4.0 * field.graph.cheapest(),
            _ => 32.0 * field.graph.cheapest(),
        };
        self.leg.bucket_width = span / BUCKETS as f64;
        self.query.clone_from(query);
        self.diagonals = field.has_diagonals();
        self.restart(field);
    }

    /// Starts Dijkstra's search with no goal.
    pub(crate) fn begin_flood(&mut self, field: Field, start: Cell) -> Result<()> {
        self.begin_flood_with_turns(field, start, 0.0)
    }

    pub(super) fn begin_flood_with_turns(&mut self, field: Field, start: Cell, penalty: f64) -> Result<()> {
        let route = RouteOptions::default().turn_penalty(penalty);
        self.begin(field, &Query::new(start, start).algorithm(Algorithm::Dijkstra).route(route))?;
        self.leg.goals.clear();
        Ok(())
    }

    pub(crate) fn restart(&mut self, field: Field) {
        self.finished.clear();
        self.turns = Turns::default();
        (self.status, self.leg.expanded, self.substitute) = (Status::Running, 0, None);
        self.begin_leg(field);
    }

    pub(super) fn is_bidirectional(&self) -> bool {
        matches!(self.query.algorithm, Algorithm::BidirectionalAStar | Algorithm::BidirectionalDijkstra)
    }

    /// The low bits of a node that hold its heading.
    #[inline]
    pub(super) fn heading_bits(&self) -> u32 {
        if self.query.route.turn_penalty > 0.0 { HEADING_BITS } else { 0 }
    }

    fn begin_leg(&mut self, field: Field) {
        let (grid, bidirectional) = (field.graph.grid(), self.is_bidirectional());
        let (leg, Query { start, goal, route, .. }) = (&mut self.leg, &self.query);
        leg.start = *route.waypoints[..self.finished.len()].last().unwrap_or(start);
        leg.goals.clear();
        match self.substitute.or(route.waypoints.get(self.finished.len()).copied()) {
            Some(stop) => leg.goals.push(stop),
            None => leg.goals.extend(
                [goal].into_iter().chain(&route.goals).filter(|&&goal| field.graph.is_passable(goal)),
            ),
        }
        (leg.current, self.between_legs) = (None, false);
        match self.query.algorithm {
            _ if bidirectional => self.sides.begin(leg, field),
            Algorithm::IdaStar => self.bounds.begin(leg, field, leg.estimate(leg.start)),
            Algorithm::Flow => {
                leg.reset(grid.area());
                std::mem::take(&mut leg.goals)
                    .into_iter()
                    .for_each(|goal| leg.plant(0.0, grid.index(goal), goal));
            }
            _ if route.turn_penalty > 0.0 => self.turns.begin(leg, grid),
            _ => {
                leg.reset(grid.area());
                leg.plant(leg.estimate(leg.start), grid.index(leg.start), leg.start);
            }
        }
    }

    fn ends_at_waypoint(&self) -> bool {
        self.substitute.is_none() && self.finished.len() < self.query.route.waypoints.len()
    }

    fn advance_leg(&mut self, field: Field, until: u32) -> Status {
        let ends_at_waypoint = self.ends_at_waypoint();
        let (bidirectional, leg, Query { algorithm, options, route, .. }) =
            (self.is_bidirectional(), &mut self.leg, &self.query);
        match algorithm {
            _ if bidirectional => self.sides.advance(leg, field, until),
            Algorithm::JumpPoint => jump_point::advance(leg, field, until),
            Algorithm::Theta => any_angle::advance(leg, field, until),
            Algorithm::IdaStar => match self.bounds.advance(leg, field, until.min(options.max_steps)) {
                Status::Running if leg.expanded >= options.max_steps => Status::GaveUp,
                status => status,
            },
            Algorithm::Flow => {
                match best_first::advance(
                    leg,
                    field.reversed(),
                    Algorithm::Dijkstra,
                    self.noise,
                    false,
                    until,
                ) {
                    Status::Running => Status::Running,
                    _ => Status::after(
                        false,
                        leg.frontier.label(field.graph.grid().index(leg.start)).is_some(),
                    ),
                }
            }
            _ if route.turn_penalty > 0.0 && ends_at_waypoint => {
                self.turns.advance_to_waypoint(leg, field, route.turn_penalty, until)
            }
            _ if route.turn_penalty > 0.0 => turns::advance(leg, field, route.turn_penalty, until),
            _ => best_first::advance(leg, field, *algorithm, self.noise, self.query.prunes(field), until),
        }
    }

    /// The reachable cell nearest in a straight line to where this leg could not get; of several, the cheapest.
    fn nearest(&self, field: Field) -> Option<Cell> {
        let Query { start, goal, route, .. } = &self.query;
        let (passed, ahead) = route.waypoints.split_at(self.finished.len());
        let targets = ahead.first().map_or_else(|| [&[*goal], &route.goals[..]].concat(), |&next| vec![next]);
        let ties = Region::around(field, self.leg.start).nearest_to_any(field.graph, &targets);
        let [first, others @ ..] = &ties[..] else { return None };
        if others.is_empty() {
            return Some(*first);
        }
        // With a turn penalty, the way in to the last waypoint bears on which is cheapest.
        let onward = RouteOptions::default().waypoints(passed.to_vec()).turn_penalty(route.turn_penalty);
        let mut judge = Self::new();
        judge.take_up(field, &Query::new(*start, *first).route(onward.goals(others.to_vec())));
        judge.advance(field, u32::MAX);
        judge.leg.current.map(|entry| entry.cell())
    }

    /// The waypoint that the search is heading for, or found to be cut off; `None` once all are passed.
    pub fn waypoint(&self) -> Option<Waypoint> {
        let passed = self.finished.len();
        self.query.route.waypoints.get(passed).map(|&cell| Waypoint { number: passed as u32 + 1, cell })
    }

    /// Does up to `steps` expansions.
    pub fn advance<'a>(&mut self, field: impl Into<Field<'a>>, steps: u32) -> Status {
        let (field, until) = (field.into(), self.leg.expanded.saturating_add(steps));
        while self.status == Status::Running && self.leg.expanded < until {
            if self.between_legs {
                if self.substitute.is_none() {
                    self.finished.push(self.leg_route(field.graph, true));
                    self.turns.pass_waypoint();
                }
                self.begin_leg(field);
            }
            let (status, route) = (self.advance_leg(field, until), &self.query.route);
            self.between_legs = match status {
                Status::Found => self.ends_at_waypoint(),
                Status::NoRoute if route.or_nearest && self.substitute.is_none() => {
                    self.substitute = self.nearest(field);
                    self.substitute.is_some()
                }
                _ => false,
            };
            self.status = if self.between_legs { Status::Running } else { status };
        }
        self.status
    }

    /// How the search stands. With `or_nearest`, a route to the nearest cell counts as found.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of expansions so far.
    pub fn expanded(&self) -> u32 {
        self.leg.expanded
    }

    /// The size of the open set.
    pub fn open(&self) -> u32 {
        self.leg.frontier.open
    }

    /// This leg's whole route, or else the way from a root to the current cell.
    fn leg_route(&self, graph: &Graph, whole: bool) -> Vec<Cell> {
        let (Some(current), grid, frontier) = (self.leg.current, graph.grid(), &self.leg.frontier) else {
            return Vec::new();
        };
        let cell = |node: usize| grid.cell(node >> self.heading_bits());
        let half = |node, backward| self.sides.ancestry(frontier, node, backward).map(cell);
        let mut nodes: Vec<Cell> = match (self.is_bidirectional(), self.sides.meeting.filter(|_| whole)) {
            (true, Some((_, meeting))) => half(meeting, true)
                .skip(1)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .chain(half(meeting, false))
                .collect(),
            (true, None) => half(current.node as usize, self.sides.backward).collect(),
            _ if whole && self.query.algorithm == Algorithm::Flow => {
                return frontier.ancestry(grid.index(self.leg.start)).map(cell).collect();
            }
            _ => frontier.ancestry(current.node as usize).map(cell).collect(),
        };
        nodes.reverse();
        if self.query.algorithm != Algorithm::JumpPoint {
            return nodes;
        }
        let mut path =
            Vec::with_capacity((frontier.cost(current.node as usize) / graph.cheapest()) as usize + 2);
        path.push(nodes[0]);
        nodes.windows(2).for_each(|jump| jump_point::extend(&mut path, jump[0], jump[1], self.diagonals));
        path
    }

    /// The route up to where this leg begins, in pieces.
    fn earlier(&self) -> &[Vec<Cell>] {
        if self.query.route.turn_penalty > 0.0 { self.turns.earlier(&self.leg) } else { &self.finished }
    }

    /// The route once it is found; until then, this leg's best known way to the cell that was expanded last.
    pub fn trail(&self, graph: &Graph) -> Vec<Cell> {
        let last = self.leg_route(graph, self.status == Status::Found);
        if self.status == Status::Found { join(self.earlier(), last) } else { last }
    }

    /// The result so far.
    pub fn outcome<'a>(&self, field: impl Into<Field<'a>>) -> Outcome {
        let field = field.into();
        let (graph, route) = (field.graph, &self.query.route);
        let nearest = if self.status == Status::NoRoute { self.nearest(field) } else { self.substitute };
        let mut outcome = Outcome {
            found: false,
            cost: None,
            path: Vec::new(),
            corners: Vec::new(),
            expanded: self.expanded(),
            nearest,
            gave_up: self.status == Status::GaveUp,
            unreached: nearest.and(self.waypoint()),
        };
        if self.status != Status::Found {
            return outcome;
        }
        let last = self.leg_route(graph, true);
        if route.smooth || self.query.algorithm == Algorithm::Theta {
            let mut lines: Vec<_> = self
                .finished
                .iter()
                .chain([&last])
                .map(|leg| if route.smooth { any_angle::smooth(graph, leg) } else { leg.clone() })
                .collect();
            let last = lines.pop().unwrap_or_default();
            outcome.corners = join(&lines, last);
            outcome.path = any_angle::fill(&outcome.corners, self.diagonals);
        } else {
            outcome.path = join(self.earlier(), last);
        }
        let cost =
            graph.route_cost(if outcome.corners.is_empty() { &outcome.path } else { &outcome.corners });
        let penalties =
            if route.turn_penalty > 0.0 { route.turn_penalty * turns::count(&outcome.path) } else { 0.0 };
        Outcome { found: self.substitute.is_none(), cost: Some(cost + penalties), ..outcome }
    }
}

/// Each leg begins on the cell where the one before it ends.
fn join(earlier: &[Vec<Cell>], last: Vec<Cell>) -> Vec<Cell> {
    if earlier.is_empty() {
        return last;
    }
    earlier.iter().flat_map(|leg| &leg[..leg.len() - 1]).chain(&last).copied().collect()
}
