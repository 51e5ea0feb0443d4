use std::sync::Arc;

use super::frame::{DeadEnd, status_at};
use super::genetic_run::{FirstPopulation, draw_population};
use super::lab::{Lab, look_inside};
use super::{CellCost, Detail, Focus, Frame, Picture, Role, Run};
use trilha_core::genetic::Objectives;
use trilha_core::pareto::{ParetoMethod, ParetoOptions, Problem, Tradeoff, hypervolume_share, non_dominated};
use trilha_core::search::Status;
use trilha_core::sight::Watch;
use trilha_core::{Cell, Evolution, Graph, Query, Result, Search};

report! {
    /// The figures of a run that finds trade-offs. A point is a route's cost and its second objective.
    #[derive(Default)]
    pub struct TradeoffDetail {
        /// Of the individuals that arrive, by rank; or of the routes that a search has found so far.
        pub points: Vec<[f64; 2]>,
        /// The places among them of those that no other beats, from the cheapest.
        pub front: Vec<u32>,
        /// The place of the route that is drawn: the one in focus, or else the middle of the front.
        pub shown: Option<u32>,
        /// That route's moves.
        pub moves: u32,
        /// Its exposure, where anyone is looking.
        pub exposure: Option<f64>,
        /// The exact front; `None` if the objective does not add up move by move, so that no exact method applies.
        pub exact: Option<Vec<[f64; 2]>>,
        /// The limit of labels, if the exact search stopped at it, with only the cheap end of the front.
        pub stopped_at: Option<u32>,
        /// The front's hypervolume, as a share of the whole exact front's.
        pub share: Option<f64>,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
        /// The inside of the generation.
        pub lab: Option<Lab>,
        /// What the cell in focus costs to enter.
        pub entry: Option<CellCost>,
    }
}

/// With more routes than this on a front, only some are drawn.
const MOST_LINES: usize = 100;

enum Phase {
    CutOff(DeadEnd),
    Initialisation(FirstPopulation),
    Evolving(Box<Evolution>),
    /// A search's routes, and how many of them are shown.
    Listing(Vec<Tradeoff>, u32),
}

/// A step is a generation or, for a search, one more route.
pub(super) struct TradeoffRun {
    problem: Arc<Problem>,
    exact: Option<Vec<[f64; 2]>>,
    stopped_at: Option<u32>,
    phase: Phase,
}

fn points_of(routes: &[Tradeoff]) -> Vec<[f64; 2]> {
    routes.iter().map(|route| [route.cost, route.objective]).collect()
}

impl TradeoffRun {
    pub fn new(
        graph: &Graph,
        [start, goal]: [Cell; 2],
        method: ParetoMethod,
        options: &ParetoOptions,
        watch: &Watch,
    ) -> Result<Self> {
        let problem = Arc::new(Problem::new(graph, [start, goal], method, options, watch)?);
        if let Some(nearest) = Search::new().solve(graph, &Query::new(start, goal))?.nearest {
            let phase = Phase::CutOff(DeadEnd::new(graph.into(), start, nearest));
            return Ok(Self { problem, exact: None, stopped_at: None, phase });
        }
        let labels = match method {
            ParetoMethod::Exact => options.max_labels,
            _ => ParetoOptions::default().max_labels,
        };
        let (exact, gave_up) = problem.is_additive().then(|| problem.exact(graph, labels)).unzip();
        let reference = exact.as_deref().map(points_of);
        let phase = match method {
            ParetoMethod::Exact => Phase::Listing(exact.unwrap_or_default(), 0),
            ParetoMethod::Weighted => Phase::Listing(problem.weighted(graph), 0),
            _ => Phase::Initialisation(FirstPopulation(Some(
                problem.initialisation(graph, method, options).into(),
            ))),
        };
        Ok(Self { problem, exact: reference, stopped_at: (gave_up == Some(true)).then_some(labels), phase })
    }

    fn length(&self) -> Option<u32> {
        match &self.phase {
            Phase::CutOff(_) => Some(0),
            Phase::Initialisation(_) => None,
            Phase::Evolving(evolution) => Some(evolution.last_generation()),
            Phase::Listing(routes, _) => Some(routes.len() as u32),
        }
    }

    fn points(&self, graph: &Graph) -> Vec<[f64; 2]> {
        match &self.phase {
            // Those that arrive rank before all that do not.
            Phase::Evolving(evolution) => {
                let arrived = evolution.population().iter().filter(|it| it.arrived);
                arrived.map(|it| self.problem.of(graph, &it.genes)).collect()
            }
            Phase::Listing(routes, shown) => points_of(&routes[..*shown as usize]),
            _ => Vec::new(),
        }
    }

    fn route(&self, graph: &Graph, place: u32) -> Vec<Cell> {
        let place = place as usize;
        let route = match &self.phase {
            Phase::Evolving(evolution) => {
                evolution.population().get(place).map(|it| evolution.path(graph, it))
            }
            Phase::Listing(routes, shown) => routes[..*shown as usize].get(place).map(|it| it.path.clone()),
            _ => None,
        };
        route.unwrap_or_default()
    }
}

impl Run for TradeoffRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        if let Phase::Initialisation(population) = &mut self.phase
            && let Some(evolution) = population.grow(graph)
        {
            self.phase = Phase::Evolving(evolution);
        }
        Ok(self.length())
    }

    fn step(&self) -> u32 {
        match &self.phase {
            Phase::Evolving(evolution) => evolution.generation(),
            Phase::Listing(_, shown) => *shown,
            _ => 0,
        }
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        match &mut self.phase {
            Phase::Evolving(evolution) => evolution.approach(graph, step),
            Phase::Listing(_, shown) => *shown = step,
            _ => {}
        }
        self.problem.check()
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        self.problem.check()?;
        let (step, length, points) = (self.step(), self.length().unwrap_or_default(), self.points(graph));
        let front = Vec::from_iter(non_dominated(&points).into_iter().map(|place| place as u32));
        let size = match &self.phase {
            Phase::Evolving(evolution) => evolution.population().len(),
            _ => points.len(),
        };
        let chosen = focus.individual.zip((size as u32).checked_sub(1)).map(|(place, last)| place.min(last));
        let along = focus.along_front.and_then(|share| {
            front.get((share * front.len().saturating_sub(1) as f64).round() as usize).copied()
        });
        let shown = along.or(chosen).or(front.get(front.len() / 2).copied()).or((size > 0).then_some(0));
        let route = shown.map(|place| self.route(graph, place)).unwrap_or_default();
        let whole = self.exact.as_deref().filter(|_| self.stopped_at.is_none());
        let on_front = Vec::from_iter(front.iter().map(|&place| points[place as usize]));
        let mut detail = TradeoffDetail {
            share: whole.and_then(|exact| hypervolume_share(&on_front, exact)),
            exact: self.exact.clone(),
            stopped_at: self.stopped_at,
            moves: route.len().saturating_sub(1) as u32,
            entry: CellCost::in_focus(graph, focus),
            ..TradeoffDetail::default()
        };

        let mut picture = Picture::new(focus, graph.grid());
        let is_complete = self.stopped_at.is_none() || matches!(self.phase, Phase::Evolving(_));
        let mut status = status_at(step, length, is_complete && !front.is_empty());
        match &mut self.phase {
            Phase::CutOff(dead_end) => {
                dead_end.draw(graph.grid(), &mut picture);
                (status, detail.nearest) = (Status::NoRoute, dead_end.nearest);
            }
            Phase::Evolving(evolution) => {
                draw_population(evolution, graph, focus.visits, &mut picture);
                // The map shows the front, where the parents and marks of one individual would be lost.
                let mut unseen = Picture::new(focus, graph.grid());
                detail.lab =
                    Some(look_inside(evolution, graph, &focus.clone().individual(shown), &mut unseen));
            }
            _ => {}
        }
        for &place in front.iter().step_by(front.len().div_ceil(MOST_LINES).max(1)) {
            picture.draw(Role::Front, place as usize, self.route(graph, place));
        }
        picture.draw(Role::Route, shown.unwrap_or_default() as usize, route);
        picture.draw_each(Role::Pointed, focus.pointed.map(|place| self.route(graph, place)));
        let detail = Detail::Tradeoff(TradeoffDetail { points, front, shown, ..detail });
        Ok(Frame::new(step, length, status, detail, picture))
    }
}
