use std::sync::Arc;

use super::explain;
use super::generation::Generation;
use super::presets::Parts;
use super::{Anatomy, Founding, GenerationStats, GeneticOptions, Individual, Preset, Walk};
use crate::capability::Feature;
use crate::checkpoints::Checkpoints;
use crate::{Cell, Field, Graph, Query, Result, Search};

report! {
    /// What a genetic algorithm found.
    pub struct Evolved {
        /// Whether the fittest individual of the last generation arrives.
        pub found: bool,
        /// The cost of its route, with cell costs and terrain.
        pub cost: Option<f64>,
        /// Every cell of its route, both ends included; empty if it does not arrive.
        pub path: Vec<Cell>,
        /// The cheapest route's cost under the moves that the preset uses; `None` if there is no route.
        pub optimal: Option<f64>,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
        /// The cost of the greedy search's route that the hybrid began from.
        pub seed_cost: Option<f64>,
        /// Each generation from 0; empty if there is no route.
        pub history: Vec<GenerationStats>,
        /// The options that were set, and the kinds of map, that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Preset {
    /// The moves that this preset can make on a graph.
    pub fn field(self, graph: &Graph) -> Field<'_> {
        if self == Self::Paper { Field::from(graph).four_way() } else { graph.into() }
    }
}

/// Runs a genetic algorithm to its last generation, or says at once that there is no route.
pub fn evolve(
    graph: &Graph,
    start: Cell,
    goal: Cell,
    preset: Preset,
    options: &GeneticOptions,
) -> Result<Evolved> {
    Evolution::check(graph, start, goal, preset, options)?;
    let optimum = Search::new().solve(preset.field(graph), &Query::new(start, goal))?;
    let (mut path, mut history, mut seed_cost) = (Vec::new(), Vec::new(), None);
    if optimum.found {
        let mut evolution = Evolution::new(graph, start, goal, preset, options)?;
        evolution.seek(graph, evolution.last_generation());
        path = evolution.best_route(graph).unwrap_or_default();
        seed_cost = evolution.seed_route().map(|route| graph.route_cost(route));
        history = evolution.history;
    }
    let cost = history.last().and_then(|stats| stats.cost);
    Ok(Evolved {
        found: cost.is_some(),
        cost,
        path,
        optimal: optimum.cost,
        nearest: optimum.nearest,
        ignored: preset.ignored(graph, options),
        seed_cost,
        history,
    })
}

/// A genetic algorithm in progress. Give every call the graph that it was made with, unchanged.
pub struct Evolution {
    parts: Parts,
    seed_route: Option<Vec<Cell>>,
    last_generation: u32,
    current: Arc<Generation>,
    /// The generation that bred the current one.
    previous: Option<Arc<Generation>>,
    /// Every generation bred so far, which may run ahead of the current one.
    history: Vec<GenerationStats>,
    checkpoints: Checkpoints<Arc<Generation>>,
}

impl Evolution {
    pub(crate) fn check(
        graph: &Graph,
        start: Cell,
        goal: Cell,
        preset: Preset,
        options: &GeneticOptions,
    ) -> Result<()> {
        options.validate()?;
        options.check_memory(preset, graph.grid())?;
        graph.check_ends(start, goal)
    }

    /// Makes generation 0.
    pub fn new(
        graph: &Graph,
        start: Cell,
        goal: Cell,
        preset: Preset,
        options: &GeneticOptions,
    ) -> Result<Self> {
        Self::check(graph, start, goal, preset, options)?;
        Ok(Self::founded(graph, Founding::new(graph, start, goal, preset, options)))
    }

    pub(crate) fn founded(graph: &Graph, mut founding: Founding) -> Self {
        let first = Arc::new(founding.finish(graph));
        Self {
            history: vec![stats(&founding.parts, graph, &first)],
            parts: founding.parts,
            seed_route: founding.founder.seed_route().map(Vec::from),
            last_generation: founding.last_generation,
            checkpoints: Checkpoints::new(first.clone()),
            current: first,
            previous: None,
        }
    }

    /// The number of the current generation.
    pub fn generation(&self) -> u32 {
        self.current.number
    }

    /// The generation at which the options end the run. Nothing stops a caller from going further.
    pub fn last_generation(&self) -> u32 {
        self.last_generation
    }

    /// Breeds the next generation.
    pub fn advance(&mut self, graph: &Graph) {
        let mut random = self.current.random.clone();
        let (operators, mut context) = self.parts.lend(graph, self.current.number, &mut random);
        let next = Arc::new(self.current.breed(operators, &mut context));
        if next.number as usize == self.history.len() {
            self.history.push(stats(&self.parts, graph, &next));
            self.checkpoints.offer(next.number, next.bytes(), || next.clone());
        }
        self.previous = Some(std::mem::replace(&mut self.current, next));
    }

    /// Goes to any generation, back or forward. It is the same as if it had been stepped to afresh.
    pub fn seek(&mut self, graph: &Graph, generation: u32) {
        self.jump_towards(generation);
        while self.generation() < generation {
            self.advance(graph);
        }
    }

    /// Restores the checkpoint from which `generation` is quickest to reach, if that is not the present.
    pub(crate) fn jump_towards(&mut self, generation: u32) {
        if let Some(saved) = self.checkpoints.shortcut(self.generation(), generation) {
            (self.current, self.previous) = (saved.clone(), None);
        }
    }

    /// The current generation, from the fittest down.
    pub fn population(&self) -> &[Individual] {
        &self.current.ranked
    }

    /// Each generation up to the current one.
    pub fn history(&self) -> &[GenerationStats] {
        &self.history[..=self.generation() as usize]
    }

    /// Acts out a genome under this run's rules.
    pub fn walk(&self, graph: &Graph, genes: &[u8]) -> Walk {
        explain::walk(&self.parts, graph, genes)
    }

    /// Takes apart the individual at `rank` in [`Evolution::population`].
    pub fn dissect(&mut self, graph: &Graph, rank: usize) -> Anatomy {
        let (individual, previous) = (&self.current.ranked[rank], self.previous.as_deref());
        explain::dissect(&self.parts, graph, individual, previous)
    }

    pub(crate) fn path(&self, graph: &Graph, individual: &Individual) -> Vec<Cell> {
        self.parts.path(graph, &individual.genes)
    }

    /// The route of the greedy search that made the hybrid's first population.
    pub fn seed_route(&self) -> Option<&[Cell]> {
        self.seed_route.as_deref()
    }

    /// The fittest individual's route, if it arrives.
    pub fn best_route(&self, graph: &Graph) -> Option<Vec<Cell>> {
        let best = &self.current.ranked[0];
        best.arrived.then(|| self.path(graph, best))
    }
}

fn stats(parts: &Parts, graph: &Graph, generation: &Generation) -> GenerationStats {
    let best = &generation.ranked[0];
    GenerationStats::of(generation, best.arrived.then(|| graph.route_cost(&parts.path(graph, &best.genes))))
}
