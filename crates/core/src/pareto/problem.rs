//! A route's two objectives, worked out from its moves.

use std::sync::{Arc, OnceLock};

use strum::IntoEnumIterator;

use super::moves::{AdditiveObjective, Moves};
use super::{ParetoMethod, ParetoOptions, Tradeoff, exact, non_dominated, weighted};
use crate::formula::Formula;
use crate::genetic::{Initialisation, Objectives};
use crate::measures::{self, COST, EXPOSURE, RouteMeasurer, climb};
use crate::sight::Watch;
use crate::{Cell, Error, Graph, Result};

/// One start and goal on a map, with the second objective.
pub struct Problem {
    measurer: RouteMeasurer,
    objective: Formula,
    additive: Option<AdditiveObjective>,
    /// The mean of the values above 0 that walkers avoid: the cells' exposure, or the climb of the moves east.
    typical: f64,
    /// The steps and cost of the first route for which the objective was not a number.
    undefined: OnceLock<(usize, f64)>,
}

fn mean_above_zero(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.filter(|&value| value > 0.0).fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    if count > 0.0 { sum / count } else { 1.0 }
}

impl Problem {
    /// It fails on options or watchers that make no sense, an end on which no unit can stand, and an objective that the
    /// method cannot use.
    pub fn new(
        graph: &Graph,
        ends: [Cell; 2],
        method: ParetoMethod,
        options: &ParetoOptions,
        watch: &Watch,
    ) -> Result<Self> {
        method.metadata().check_map(graph)?;
        graph.check_arcs()?;
        options.check(graph.grid())?;
        graph.check_ends(ends[0], ends[1])?;
        let (grid, objective) = (graph.grid(), measures::parse(&options.objective)?);
        let is_objective =
            |it: &AdditiveObjective| measures::parse(it.into()).is_ok_and(|it| it == objective);
        let additive = AdditiveObjective::iter().find(is_objective);
        if additive.is_none() && !method.evolves() {
            return Err(Error::unsupported(format!(
                "{method} needs an objective that adds up move by move: exposure, turns or climb. For this one, use nsga2 or seeded"
            )));
        }
        let measurer = RouteMeasurer::new(graph, ends, &objective, Some(watch))?;
        let typical = match additive {
            Some(AdditiveObjective::Climb) => {
                mean_above_zero((1..grid.area()).map(|index| climb(graph, index - 1, index)))
            }
            _ => mean_above_zero(measurer.exposure.iter().copied()),
        };
        Ok(Self { measurer, objective, additive, typical, undefined: OnceLock::new() })
    }

    /// Whether the objective adds up move by move, as the searches need it to.
    pub fn is_additive(&self) -> bool {
        self.additive.is_some()
    }

    /// A formula's own best routes are unknown to any search, so its seeds are those against exposure.
    fn moves<'a>(&'a self, graph: &'a Graph) -> Moves<'a> {
        let RouteMeasurer { start, goal, exposure, .. } = &self.measurer;
        Moves::new(graph, [*start, *goal], exposure, self.additive.unwrap_or(AdditiveObjective::Exposure))
    }

    /// The whole front, unless it is told that the search stopped short. This and the next two need a route to exist.
    pub fn exact(&self, graph: &Graph, most_labels: u32) -> (Vec<Tradeoff>, bool) {
        let (routes, gave_up) = exact::search(&self.moves(graph), most_labels as usize);
        (self.front_of(graph, routes.iter()), gave_up)
    }

    /// The front that weighted sums of the two objectives can find.
    pub fn weighted(&self, graph: &Graph) -> Vec<Tradeoff> {
        self.front_of(graph, weighted::sweep(&self.moves(graph)).iter())
    }

    /// Begins NSGA-II's first population, with the weighted sums' routes in it if the method is seeded.
    pub fn initialisation(
        self: &Arc<Self>,
        graph: &Graph,
        method: ParetoMethod,
        options: &ParetoOptions,
    ) -> Initialisation {
        let seeds =
            if method == ParetoMethod::Seeded { weighted::sweep(&self.moves(graph)) } else { Vec::new() };
        let ends = [self.measurer.start, self.measurer.goal];
        Initialisation::for_tradeoffs(graph, ends, self.clone(), seeds, &options.genetic())
    }

    /// Those of some routes that no other dominates. Each is given as its moves.
    pub fn front_of<'a>(&self, graph: &Graph, routes: impl Iterator<Item = &'a Vec<u8>>) -> Vec<Tradeoff> {
        let routes = Vec::from_iter(routes);
        let points = Vec::from_iter(routes.iter().map(|moves| self.of(graph, moves)));
        non_dominated(&points).into_iter().map(|position| self.describe(graph, routes[position])).collect()
    }

    fn describe(&self, graph: &Graph, moves: &[u8]) -> Tradeoff {
        let measures = self.measurer.measure(graph.into(), moves, 0);
        let (objective, path) = (self.objective.value(&measures), graph.follow(self.measurer.start, moves));
        Tradeoff { cost: measures[COST], exposure: measures[EXPOSURE], objective, path }
    }

    /// Fails if the objective was not a number for some route so far.
    pub fn check(&self) -> Result<()> {
        self.undefined.get().map_or(Ok(()), |(steps, cost)| {
            Err(Error::invalid(format!(
                "the objective is not a number for a route of {steps} steps and cost {cost}; look for a division by 0, or the root of a negative"
            )))
        })
    }
}

impl Objectives for Problem {
    fn of(&self, graph: &Graph, moves: &[u8]) -> [f64; 2] {
        let measures = self.measurer.measure(graph.into(), moves, 0);
        let second = self.objective.value(&measures);
        if !second.is_finite() {
            self.undefined.get_or_init(|| (moves.len(), measures[COST]));
            return [measures[COST], 0.0];
        }
        [measures[COST], second]
    }

    fn aversion(&self, graph: &Graph, from: usize, to: usize) -> f64 {
        match self.additive {
            Some(AdditiveObjective::Turns) => 0.0,
            Some(AdditiveObjective::Climb) => climb(graph, from, to) / self.typical,
            _ => self.measurer.exposure[to] / self.typical,
        }
    }
}
