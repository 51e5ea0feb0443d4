use std::sync::Arc;

use super::eax::{EdgeAssembly, nearest_places};
use super::held_karp::held_karp;
use super::inheritance::Inheritance;
use super::nearest::nearest_neighbour;
use super::problem::{Salesman, mutator};
use super::{Legs, Order, TourMethod, TourOptions};
use crate::Result;
use crate::checkpoints::Checkpoints;
use crate::genetic::Crossover;
use crate::genetic::operators::{Breeding, Individual, OrderCrossover, Origin, PartiallyMapped, Random};
use crate::genetic::trajectory::{anneal, climb};

/// Annealing's usual first temperature, in costs from a place to its nearest, and the share of it that is left at the end.
const HOT: f64 = 0.8;
const COOLING: f64 = 0.1;
/// A baseline's tries in one step. They are as many as the children in one of the usual generations.
const TRIES: u64 = 400;
const MOST_HISTORY_POINTS: u32 = 400;

report! {
    /// One step of a run, in figures.
    pub struct TourStats {
        /// Its number, from 0. In the genetic algorithm it is a generation.
        pub step: u32,
        /// The tours scored so far.
        pub evaluations: u64,
        /// The cost of the best tour.
        pub best: f64,
        /// The population's mean cost or, in annealing, the cost of the current tour.
        pub mean: f64,
        /// The share of its edges that a tour does not have in common with another, on average.
        pub diversity: Option<f64>,
        /// Annealing's, in units of cost.
        pub temperature: Option<f64>,
    }
}

/// A population from the cheapest up, with all that is needed to go on from it.
struct Step {
    number: u32,
    ranked: Vec<Individual<Order>>,
    random: Random,
    evaluations: u64,
}

/// A method at work on the order of some stops, a step at a time.
pub struct Ordering {
    rules: Rules,
    last_step: u32,
    current: Arc<Step>,
    previous: Option<Arc<Step>>,
    /// Every `stride`th step so far, which may run ahead of the current one.
    history: Vec<TourStats>,
    stride: u32,
    checkpoints: Checkpoints<Arc<Step>>,
    furthest: u32,
}

/// What does not change during a run.
struct Rules {
    legs: Arc<Legs>,
    near: Vec<Vec<usize>>,
    method: TourMethod,
    options: TourOptions,
    budget: u64,
    hot: f64,
}

impl Rules {
    fn problem(&self, random: Random, evaluations: u64) -> Salesman<'_> {
        let (legs, near, change, budget) =
            (&*self.legs, &self.near[..], self.options.mutation_operator, self.budget);
        Salesman { legs, near, change, random, evaluations, budget, births: None, crossed: Order::new() }
    }

    fn breeding<'a>(&self) -> Breeding<Salesman<'a>> {
        let operators = self.options.operators();
        Breeding {
            selection: operators.selector(),
            crossover_rate: operators.crossover_rate,
            crossover: match operators.crossover {
                Crossover::Pmx => Box::new(PartiallyMapped),
                Crossover::Order => Box::new(OrderCrossover),
                _ => Box::new(EdgeAssembly),
            },
            local_search: None,
            mutation: mutator(operators.mutation, operators.mutation_rate),
            replacement: operators.replacer(),
        }
    }

    fn first(&self) -> Step {
        let mut problem = self.problem(Random::new(self.options.seed), 0);
        let mut shuffled = || problem.random.permutation(self.legs.stops());
        let genomes = match self.method {
            TourMethod::Genetic => (0..self.options.population).map(|_| shuffled()).collect(),
            TourMethod::Annealing | TourMethod::HillClimbing => vec![shuffled()],
            TourMethod::Nearest => vec![nearest_neighbour(&self.legs)],
            TourMethod::Exact => vec![held_karp(&self.legs)],
        };
        let ranked = self.breeding().first(genomes, &mut problem);
        Step { number: 0, ranked, random: problem.random, evaluations: problem.evaluations }
    }

    fn evaluations_per_step(&self) -> u64 {
        let matings = self.breeding().replacement.matings(self.options.population as usize);
        match self.method {
            _ if self.legs.stops() < 2 => 0,
            TourMethod::Genetic => matings.iter().map(|mating| mating.children() as u64).sum(),
            TourMethod::Annealing | TourMethod::HillClimbing => TRIES,
            TourMethod::Nearest | TourMethod::Exact => 0,
        }
    }

    fn temperature(&self, evaluations: u64) -> f64 {
        self.hot * libm::pow(COOLING, evaluations as f64 / self.budget as f64)
    }

    fn next(&self, step: &Step) -> Step {
        let mut problem = self.problem(step.random.clone(), step.evaluations);
        let tries = TRIES.min(self.budget - step.evaluations);
        let ranked = match self.method {
            TourMethod::Genetic => self.breeding().next(&step.ranked, &mut problem),
            TourMethod::Annealing => {
                anneal(&step.ranked, tries, &mut problem, |_, it| self.temperature(it.evaluations))
            }
            _ => climb(&step.ranked, tries, &mut problem),
        };
        Step { number: step.number + 1, ranked, random: problem.random, evaluations: problem.evaluations }
    }
}

/// The mean cost from a place to its nearest.
fn spacing(legs: &Legs, near: &[Vec<usize>]) -> f64 {
    let least = |(from, near): (usize, &Vec<usize>)| {
        near.first().map(|&to| legs.cost(from, to).min(legs.cost(to, from)))
    };
    near.iter().enumerate().filter_map(least).sum::<f64>() / near.len() as f64
}

impl Ordering {
    /// Makes step 0, which for `nearest` and `exact` is the whole run. It fails where [`TourOptions::check`] does.
    pub fn new(legs: Arc<Legs>, method: TourMethod, options: &TourOptions) -> Result<Self> {
        options.check(method, legs.stops())?;
        let (near, budget) = (nearest_places(&legs), options.budget(legs.stops()).into());
        let hot = options.temperature.unwrap_or(HOT * spacing(&legs, &near));
        let rules = Rules { legs, near, method, options: options.clone(), budget, hot };
        let first = Arc::new(rules.first());
        let last_step = match rules.evaluations_per_step() {
            0 => 0,
            each => (budget - first.evaluations).div_ceil(each) as u32,
        };
        let (stride, checkpoints) =
            (last_step.div_ceil(MOST_HISTORY_POINTS).max(1), Checkpoints::new(first.clone()));
        let mut ordering = Self {
            rules,
            last_step,
            current: first,
            previous: None,
            history: Vec::new(),
            stride,
            checkpoints,
            furthest: 0,
        };
        ordering.history.push(ordering.stats());
        Ok(ordering)
    }

    pub fn legs(&self) -> &Legs {
        &self.rules.legs
    }

    pub fn step(&self) -> u32 {
        self.current.number
    }

    /// The step that spends the last of the budget.
    pub fn last_step(&self) -> u32 {
        self.last_step
    }

    pub fn evaluations(&self) -> u64 {
        self.current.evaluations
    }

    /// From the cheapest up. A tour's fitness is its cost, negated.
    pub fn population(&self) -> &[Individual<Order>] {
        &self.current.ranked
    }

    /// Does one step's work of getting to `step`, which may lie behind.
    pub fn approach(&mut self, step: u32) {
        if let Some(saved) = self.checkpoints.shortcut(self.step(), step) {
            (self.current, self.previous) = (saved.clone(), None);
        }
        if self.step() >= step.min(self.last_step) {
            return;
        }
        let next = Arc::new(self.rules.next(&self.current));
        self.previous = Some(std::mem::replace(&mut self.current, next));
        if self.step() > self.furthest {
            self.furthest = self.step();
            if self.furthest.is_multiple_of(self.stride) {
                self.history.push(self.stats());
            }
            let bytes = self.population().len() * (size_of::<Individual<Order>>() + 8 * self.legs().stops());
            self.checkpoints.offer(self.furthest, bytes, || self.current.clone());
        }
    }

    /// Goes to any step up to the last, back or forward. It is the same as if it had been stepped to afresh.
    pub fn seek(&mut self, step: u32) {
        let step = step.min(self.last_step);
        while self.step() != step {
            self.approach(step);
        }
    }

    /// Each [edge](Legs::edge) in the population, with the number of tours that have it.
    pub fn edge_counts(&self) -> Vec<([usize; 2], u32)> {
        let (legs, mut edges) = (self.legs(), Vec::new());
        let places = legs.places().len();
        let mut counts = vec![0; places * places];
        // There and back to a single stop is one edge, taken twice.
        let distinct = if legs.is_closed() && legs.stops() == 1 { 1 } else { usize::MAX };
        for [from, to] in self
            .population()
            .iter()
            .flat_map(|it| legs.of(&it.genes).take(distinct))
            .map(|leg| legs.edge(leg))
        {
            counts[from * places + to] += 1;
            edges.extend((counts[from * places + to] == 1).then_some([from, to]));
        }
        edges.into_iter().map(|[from, to]| ([from, to], counts[from * places + to])).collect()
    }

    fn diversity(&self) -> Option<f64> {
        let (size, stops) = (self.population().len() as f64, self.legs().stops());
        (self.rules.method == TourMethod::Genetic && size > 1.0 && stops > 1).then(|| {
            let shared: f64 =
                self.edge_counts().iter().map(|&(_, count)| f64::from(count * (count - 1))).sum();
            1.0 - shared / (size * (size - 1.0) * (stops + 1) as f64)
        })
    }

    /// The current step in figures.
    pub fn stats(&self) -> TourStats {
        let anneals = self.rules.method == TourMethod::Annealing;
        let ranked = self.population();
        let averaged = if anneals { &ranked[ranked.len() - 1..] } else { ranked };
        TourStats {
            step: self.step(),
            evaluations: self.evaluations(),
            best: -ranked[0].fitness,
            mean: averaged.iter().map(|it| -it.fitness).sum::<f64>() / averaged.len() as f64,
            diversity: self.diversity(),
            temperature: anneals.then(|| self.rules.temperature(self.evaluations())),
        }
    }

    /// The steps up to the current one, thinned to a few hundred. The last is the current one.
    pub fn history(&self) -> Vec<TourStats> {
        let earlier = self.history.iter().take_while(|stats| stats.step < self.step());
        earlier.cloned().chain([self.stats()]).collect()
    }

    /// The best cost a step ago.
    pub fn previous_best(&self) -> Option<f64> {
        self.previous.as_ref().map(|step| -step.ranked[0].fitness)
    }

    /// Each individual's chance of being drawn in one draw, or `None` if the method does not breed.
    pub fn chances(&self) -> Option<Vec<f64>> {
        let fitness = Vec::from_iter(self.population().iter().map(|it| it.fitness));
        (self.rules.method == TourMethod::Genetic)
            .then(|| self.rules.options.operators().selector().chances(&fitness))
    }

    /// How the individual of this rank was bred, if it was born in this generation. It breeds the generation again.
    pub fn inheritance(&self, rank: usize) -> Option<Inheritance> {
        let previous = self.previous.as_ref().filter(|_| self.rules.method == TourMethod::Genetic)?;
        let child = self.population().get(rank).filter(|it| matches!(it.origin, Origin::Child { .. }))?;
        let mut problem = self.rules.problem(previous.random.clone(), previous.evaluations);
        problem.births = Some(Vec::new());
        self.rules.breeding().next(&previous.ranked, &mut problem);
        let birth = problem.births?.into_iter().find(|birth| birth.child == *child)?;
        Inheritance::of(self.legs(), &previous.ranked, &birth)
    }
}
