//! Drives an algorithm from waypoint to waypoint.

use super::frontier::Frontier;
use super::heuristic::{Estimator, Noise};
use super::insight::TIE_SLACK;
use super::leg::Leg;
use super::stepper::Stepper;
use super::{Algorithm, Outcome, Query, RouteOptions, Status, Waypoint};
use crate::map::Region;
use crate::{Cell, Field, Graph, Result};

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
    pub(super) query: Query,
    pub(super) stepper: Box<dyn Stepper>,
    pub(super) frontier: Frontier,
    pub(super) leg: Leg,
    status: Status,
    /// The route of each leg that is finished. One at any angle has only its corners.
    pub(super) finished: Vec<Vec<Cell>>,
    /// Whether the leg has ended and the route has not, so that the next expansion begins another.
    pub(super) between_legs: bool,
    /// Where the route goes in place of a goal that is cut off.
    pub(super) substitute: Option<Cell>,
    /// For each of the first expansions, the cell to take if it is among those that tie.
    picks: Vec<Cell>,
    /// The count of expansions at which to ask whether this leg's goals can be reached at all.
    doubts_at: Option<u32>,
}

/// Theta* looks along ever longer lines, so beyond this many expansions a flood costs less than going on in vain.
const PATIENCE: u32 = 4096;

/// What a search holds until it first begins.
#[derive(Clone, Debug)]
struct Idle;

impl Stepper for Idle {
    fn advance(&mut self, _: &mut Frontier, _: &Leg, _: Field, _: u32) -> Status {
        Status::GaveUp
    }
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
            query: Query::default(),
            stepper: Box::new(Idle),
            frontier: Frontier::default(),
            leg: Leg::default(),
            status: Status::GaveUp,
            finished: Vec::new(),
            between_legs: false,
            substitute: None,
            picks: Vec::new(),
            doubts_at: None,
        }
    }

    /// Runs a query to its end.
    pub fn solve<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<Outcome> {
        let field = field.into();
        if !query.trace {
            return self.run(field, query).map(|_| self.outcome(field));
        }
        self.begin(field, query)?;
        let trace = Some(self.trace(field)?);
        self.check().map(|()| Outcome { trace, ..self.outcome(field) })
    }

    /// As `solve`, without working out the outcome.
    pub(crate) fn run(&mut self, field: Field, query: &Query) -> Result<Status> {
        self.begin(field, query)?;
        self.hurry();
        let status = self.advance(field, u32::MAX);
        self.check().map(|()| status)
    }

    /// Fails if the query's formula has had no value for some cell, at which the search gave up.
    pub fn check(&self) -> Result<()> {
        self.leg.own.as_ref().map_or(Ok(()), |own| own.check())
    }

    /// Starts a query. Give the same field, unchanged, to every call that follows.
    pub fn begin<'a>(&mut self, field: impl Into<Field<'a>>, query: &Query) -> Result<()> {
        let field = field.into();
        query.check(field)?;
        self.leg.own = query.own_estimate()?;
        self.take_up(field, query);
        Ok(())
    }

    fn take_up(&mut self, field: Field, query: &Query) {
        self.leg.estimator = Estimator::new(field, query.heuristic(field), query.weight());
        self.leg.may_be_guided = query.may_be_guided();
        self.leg.order = query.push_order();
        self.frontier.queue.rule = query.tie_rule(field);
        self.picks.clear();
        self.doubts_at = None;
        self.query.clone_from(query);
        self.restart(field);
    }

    /// Lets the query that was just begun end early, if its goal is cut off and nobody is watching it find that out.
    pub(crate) fn hurry(&mut self) {
        self.doubts_at = self.stepper.is_any_angle().then_some(PATIENCE);
    }

    fn is_hopeless(&mut self, field: Field) -> bool {
        let expanded = self.expanded();
        self.doubts_at.take_if(|&mut at| at <= expanded).is_some() && {
            let region = Region::leaving(field, self.leg.start);
            let is_cut_off =
                !self.leg.goals.iter().any(|&goal| region.members()[field.graph.grid().index(goal)]);
            self.doubts_at = (self.leg.ends_at_waypoint && !is_cut_off).then(|| expanded.saturating_mul(2));
            is_cut_off
        }
    }

    /// Has the query that was just begun break its first ties as someone did by hand.
    pub(crate) fn follow(&mut self, picks: &[Cell]) {
        self.picks = picks.to_vec();
    }

    /// Leads the searches that begin from now on astray, or chooses among their equally cheap routes.
    pub(crate) fn set_noise(&mut self, noise: Noise) {
        self.leg.noise = noise;
    }

    /// Starts Dijkstra's search with no goal.
    pub(crate) fn begin_flood(&mut self, field: Field, start: Cell) -> Result<()> {
        self.begin_flood_along(field, start, RouteOptions::default())
    }

    pub(super) fn begin_flood_along(&mut self, field: Field, start: Cell, route: RouteOptions) -> Result<()> {
        self.begin(field, &Query::new(start, start).algorithm(Algorithm::Dijkstra).route(route))?;
        self.leg.goals.clear();
        Ok(())
    }

    pub(crate) fn restart(&mut self, field: Field) {
        self.finished.clear();
        self.frontier.log.reopenings = self.query.reopens().then_some(0);
        self.stepper = self.query.algorithm.stepper(&self.query, field);
        (self.status, self.frontier.labels.expanded, self.substitute) = (Status::Running, 0, None);
        self.begin_leg(field);
    }

    fn begin_leg(&mut self, field: Field) {
        let (leg, Query { start, goal, route, .. }) = (&mut self.leg, &self.query);
        let (passed, ahead) = route.waypoints.split_at(self.finished.len());
        leg.start = *passed.last().unwrap_or(start);
        leg.ends_at_waypoint = self.substitute.is_none() && !ahead.is_empty();
        leg.goals.clear();
        match self.substitute.or(ahead.first().copied()) {
            Some(stop) => leg.goals.push(stop),
            None => leg
                .goals
                .extend([goal].into_iter().chain(&route.goals).filter(|&&goal| field.is_passable(goal))),
        }
        self.between_legs = false;
        self.stepper.begin(&mut self.frontier, leg, field);
    }

    /// Does up to `steps` expansions.
    pub fn advance<'a>(&mut self, field: impl Into<Field<'a>>, steps: u32) -> Status {
        let (field, until) = (field.into(), self.expanded().saturating_add(steps));
        while self.status == Status::Running && self.expanded() < until {
            if self.between_legs {
                if self.substitute.is_none() {
                    self.finished.push(self.leg_route(field.graph));
                    self.stepper.pass_waypoint();
                }
                self.begin_leg(field);
            }
            let stop = self.doubts_at.unwrap_or(until).clamp(self.expanded() + 1, until);
            let steps = if self.take_pick() { 1 } else { stop - self.expanded() };
            let status = self.stepper.advance(&mut self.frontier, &self.leg, field, steps);
            let status = if self.check().is_ok() { status } else { Status::GaveUp };
            let status =
                if status == Status::Running && self.is_hopeless(field) { Status::NoRoute } else { status };
            self.between_legs = match status {
                Status::Found => self.leg.ends_at_waypoint,
                Status::NoRoute if self.query.route.or_nearest && self.substitute.is_none() => {
                    self.substitute = self.nearest(field);
                    self.substitute.is_some()
                }
                _ => false,
            };
            self.status = if self.between_legs { Status::Running } else { status };
        }
        self.status
    }

    /// Tells whether the next expansion has a pick, and puts that first if it can be.
    fn take_pick(&mut self) -> bool {
        let Some(&pick) = self.picks.get(self.expanded() as usize) else { return false };
        if let Some((place, _)) = self.equals(TIE_SLACK).into_iter().find(|(place, _)| place.cell() == pick) {
            self.stepper.put_first(&mut self.frontier, place);
        }
        true
    }

    pub(super) fn leg_route(&self, graph: &Graph) -> Vec<Cell> {
        self.stepper.route(&self.frontier, &self.leg, graph)
    }

    /// The reachable cell nearest in a straight line to where this leg could not get; of several, the cheapest.
    pub(super) fn nearest(&self, field: Field) -> Option<Cell> {
        let Query { start, goal, route, .. } = &self.query;
        let (passed, ahead) = route.waypoints.split_at(self.finished.len());
        let goals = [goal].into_iter().chain(&route.goals).copied().filter(|&goal| !field.is_blocked(goal));
        let targets = ahead.first().map_or_else(|| goals.collect(), |&next| vec![next]);
        let ties = Region::leaving(field, self.leg.start).nearest_to_any(field.graph, &targets);
        let [first, others @ ..] = &ties[..] else { return None };
        if others.is_empty() {
            return Some(*first);
        }
        // With a turn penalty, the way in to the last waypoint bears on which is cheapest.
        let onward = RouteOptions::default().waypoints(passed.to_vec()).turn_penalty(route.turn_penalty);
        let mut judge = Self::new();
        judge.take_up(field, &Query::new(*start, *first).route(onward.goals(others.to_vec())));
        judge.advance(field, u32::MAX);
        judge.frontier.labels.current.map(|place| place.cell())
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

    /// The number of expansions so far.
    pub fn expanded(&self) -> u32 {
        self.frontier.labels.expanded
    }

    /// The size of the open set.
    pub fn open(&self) -> u32 {
        self.frontier.labels.open
    }
}
