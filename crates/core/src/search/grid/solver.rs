//! Drives an algorithm from waypoint to waypoint.

use super::algorithms::BreadthFirst;
use super::any_heuristic::AnyHeuristic;
use super::frontier::Frontier;
use super::heuristic::{BuiltInHeuristic, Noise};
use super::leg::Leg;
use super::stepper::Stepper;
use crate::map::{Identity, Region};
use crate::search::{Algorithm, Limit, Outcome, Query, RouteOptions, Status, Waypoint};
use crate::{Cell, Graph, GraphView, Result};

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
/// while search.advance(&graph, 50)? == Status::Running {}
/// assert_eq!(search.outcome(&graph)?.cost, Some(126.0));
/// # Ok::<(), trilha_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) query: Query,
    pub(crate) stepper: Box<dyn Stepper>,
    pub(crate) frontier: Frontier,
    pub(crate) leg: Leg,
    status: Status,
    /// The route of each leg that is finished. One at any angle has only its corners.
    pub(crate) finished: Vec<Vec<Cell>>,
    /// Whether the leg has ended and the route has not, so that the next expansion begins another.
    pub(crate) between_legs: bool,
    /// Where the route goes in place of a goal that is cut off.
    pub(crate) substitute: Option<Cell>,
    /// The cell to expand next, if it ties for that.
    pub(crate) preferred: Option<Cell>,
    /// That of the graph that it began on.
    graph: Identity,
    /// The count of expansions at which to ask whether this leg's goals can be reached at all.
    reachability_check_at: Option<u32>,
}

/// Theta* looks along ever longer lines, so beyond this many expansions a flood costs less than going on in vain.
const PATIENCE: u32 = 4096;

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search with nothing to do yet. It allocates when it first begins.
    pub fn new() -> Self {
        Self {
            query: Query::default(),
            stepper: Box::new(BreadthFirst),
            frontier: Frontier::default(),
            leg: Leg::default(),
            status: Status::GaveUp,
            finished: Vec::new(),
            between_legs: false,
            substitute: None,
            preferred: None,
            graph: Identity::default(),
            reachability_check_at: None,
        }
    }

    /// Runs a query to its end. It fails where [`begin`](Self::begin) or [`advance`](Self::advance) would.
    pub fn solve<'a>(&mut self, view: impl Into<GraphView<'a>>, query: &Query) -> Result<Outcome> {
        let view = view.into();
        if !query.trace {
            return self.run(view, query).and_then(|_| self.outcome(view));
        }
        self.begin(view, query)?;
        let trace = Some(self.trace(view, |_| None)?);
        Ok(Outcome { trace, ..self.outcome(view)? })
    }

    /// As `solve`, without working out the outcome.
    pub(crate) fn run(&mut self, view: GraphView, query: &Query) -> Result<Status> {
        self.begin(view, query)?;
        self.allow_early_exit();
        self.advance(view, u32::MAX)
    }

    /// Fails if the query's formula has had no value for some cell, at which the search gave up.
    fn check_formula(&self) -> Result<()> {
        self.leg.formula.as_ref().map_or(Ok(()), |formula| formula.check())
    }

    pub(crate) fn check_graph(&self, view: GraphView) -> Result<()> {
        let complaint = "this search began on another map, or before an edit; begin it again";
        self.graph.expect(&view.graph.identity, complaint)
    }

    /// Lets the search go on although its graph has been edited. The caller answers for the result.
    pub(crate) fn accept_edits(&mut self, graph: &Graph) {
        self.graph.clone_from(&graph.identity);
    }

    /// Starts a query. Give the same graph, unchanged, to every call that follows.
    ///
    /// It fails if an option is out of range, a unit cannot stand on an end, or the algorithm refuses the query.
    pub fn begin<'a>(&mut self, view: impl Into<GraphView<'a>>, query: &Query) -> Result<()> {
        let view = view.into();
        query.check(view)?;
        self.leg.formula = query.formula_heuristic()?;
        self.start_query(view, query);
        Ok(())
    }

    fn start_query(&mut self, view: GraphView, query: &Query) {
        self.leg.weight = query.weight();
        self.leg.built_in = BuiltInHeuristic::new(view, query.heuristic(view), query.weight());
        self.leg.may_use_landmarks = query.may_use_landmarks();
        self.leg.order = query.push_order();
        self.leg.reverses_arcs = query.pushes_in_reverse();
        self.frontier.queue.rule = query.tie_rule(view);
        self.graph.clone_from(&view.graph.identity);
        self.reachability_check_at = None;
        self.query.clone_from(query);
        self.rewind(view);
    }

    /// Lets the query that was just begun end early, if its goal is cut off and nobody is watching it find that out.
    pub(crate) fn allow_early_exit(&mut self) {
        self.reachability_check_at = self.stepper.is_any_angle().then_some(PATIENCE);
    }

    fn is_cut_off(&mut self, view: GraphView) -> bool {
        let expanded = self.expanded();
        self.reachability_check_at.take_if(|&mut at| at <= expanded).is_some() && {
            let region = Region::leaving(view, self.leg.start);
            let is_cut_off =
                !self.leg.goals.iter().any(|&goal| region.members()[view.graph.grid().index(goal)]);
            self.reachability_check_at =
                (self.leg.ends_at_waypoint && !is_cut_off).then(|| expanded.saturating_mul(2));
            is_cut_off
        }
    }

    /// Leads the searches that begin from now on astray, or chooses among their equally cheap routes.
    pub(crate) fn set_noise(&mut self, noise: Noise) {
        self.leg.noise = noise;
    }

    /// Starts Dijkstra's search with no goal.
    pub(crate) fn begin_flood(&mut self, view: GraphView, start: Cell, route: RouteOptions) -> Result<()> {
        self.begin(view, &Query::new(start, start).algorithm(Algorithm::Dijkstra).route(route))?;
        self.leg.goals.clear();
        Ok(())
    }

    /// Goes back to before the first expansion. It fails on another graph than the one that it began on.
    pub fn restart<'a>(&mut self, view: impl Into<GraphView<'a>>) -> Result<()> {
        let view = view.into();
        self.check_graph(view).map(|()| self.rewind(view))
    }

    fn rewind(&mut self, view: GraphView) {
        self.finished.clear();
        self.preferred = None;
        self.frontier.log.reopenings = self.query.reopens().then_some(0);
        self.stepper = self.query.algorithm.stepper(&self.query, view);
        (self.status, self.frontier.pool.expanded, self.substitute) = (Status::Running, 0, None);
        self.begin_leg(view);
    }

    fn begin_leg(&mut self, view: GraphView) {
        let (leg, Query { start, goal, route, .. }) = (&mut self.leg, &self.query);
        let (passed, ahead) = route.waypoints.split_at(self.finished.len());
        leg.start = *passed.last().unwrap_or(start);
        leg.ends_at_waypoint = self.substitute.is_none() && !ahead.is_empty();
        leg.goals.clear();
        let goals = [goal].into_iter().chain(&route.goals).filter(|&&goal| view.is_passable(goal));
        match self.substitute.or(ahead.first().copied()) {
            Some(stop) => leg.goals.push(stop),
            None => leg.goals.extend(goals),
        }
        leg.any =
            AnyHeuristic::new(view, self.query.heuristic(view), self.query.weight(), leg.start, &leg.goals);
        self.between_legs = false;
        self.stepper.begin(&mut self.frontier, leg, view);
    }

    /// Does up to `steps` expansions.
    ///
    /// It fails on another graph than the one that it began on, and if the query's formula has no value for a cell.
    pub fn advance<'a>(&mut self, view: impl Into<GraphView<'a>>, steps: u32) -> Result<Status> {
        let (view, until) = (view.into(), self.expanded().saturating_add(steps));
        self.check_graph(view)?;
        while self.status == Status::Running && self.expanded() < until {
            if self.between_legs {
                if self.substitute.is_none() {
                    self.finished.push(self.leg_route());
                    self.stepper.pass_waypoint();
                }
                self.begin_leg(view);
            }
            self.put_preferred_first();
            let stop = self.reachability_check_at.unwrap_or(until).clamp(self.expanded() + 1, until);
            let steps = stop - self.expanded();
            let status = self.stepper.advance(&mut self.frontier, &self.leg, view, steps);
            let status = if self.check_formula().is_ok() { status } else { Status::GaveUp };
            let status =
                if status == Status::Running && self.is_cut_off(view) { Status::NoRoute } else { status };
            self.between_legs = match status {
                Status::Found => self.leg.ends_at_waypoint,
                Status::NoRoute if self.query.route.or_nearest && self.substitute.is_none() => {
                    self.substitute = self.nearest(view);
                    self.substitute.is_some()
                }
                _ => false,
            };
            self.status = if self.between_legs { Status::Running } else { status };
        }
        self.check_formula().map(|()| self.status)
    }

    pub(crate) fn leg_route(&self) -> Vec<Cell> {
        self.stepper.route(&self.frontier, &self.leg)
    }

    /// The reachable cell nearest in a straight line to where this leg could not get; of several, the cheapest.
    pub(crate) fn nearest(&self, view: GraphView) -> Option<Cell> {
        let Query { start, goal, route, .. } = &self.query;
        let (passed, ahead) = route.waypoints.split_at(self.finished.len());
        let goals = [goal].into_iter().chain(&route.goals).copied().filter(|&goal| !view.is_blocked(goal));
        let targets = ahead.first().map_or_else(|| goals.collect(), |&next| vec![next]);
        let ties = Region::leaving(view, self.leg.start).nearest_to_any(view.graph, &targets);
        let [first, others @ ..] = &ties[..] else { return None };
        if others.is_empty() {
            return Some(*first);
        }
        // With a turn penalty, the direction of arrival at the last waypoint bears on which is cheapest.
        let onward = RouteOptions::default()
            .waypoints(passed.to_vec())
            .turn_penalty(route.turn_penalty)
            .facing(route.facing);
        let mut judge = Self::new();
        judge.start_query(view, &Query::new(*start, *first).route(onward.goals(others.to_vec())));
        judge.advance(view, u32::MAX).ok()?;
        judge.frontier.pool.current.map(|node| node.cell())
    }

    /// The waypoint that the search is heading for, or found to be cut off; `None` once all are passed.
    pub fn waypoint(&self) -> Option<Waypoint> {
        let passed = self.finished.len();
        self.query.route.waypoints.get(passed).map(|&cell| Waypoint { number: passed as u32 + 1, cell })
    }

    /// How the search stands. With `or_nearest`, a route to the nearest cell counts as found.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why it gave up, if it did.
    pub fn limit(&self) -> Option<Limit> {
        self.stepper.limit(&self.frontier).filter(|_| self.status == Status::GaveUp)
    }

    pub fn expanded(&self) -> u32 {
        self.frontier.pool.expanded
    }

    /// The size of the open set.
    pub fn open(&self) -> u32 {
        self.frontier.pool.open
    }
}
