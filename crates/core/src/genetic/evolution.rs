use std::sync::Arc;

use super::counter::Undefined;
use super::explain;
use super::generation::Generation;
use super::presets::Parts;
use super::routes::SharedCell;
use super::splicing::Splice;
use super::{
    Breakdown, Encoding, GenerationStats, GeneticOptions, Individual, Initialisation, Origin, Preset, Walk,
    bits,
};
use crate::capability::Feature;
use crate::checkpoints::Checkpoints;
use crate::{Cell, ErrorKind, Graph, GraphView, Query, Result, Search};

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
        pub evaluations: u64,
        /// Each generation from 0; empty if there is no route.
        pub history: Vec<GenerationStats>,
        /// The options that were set, and the kinds of map, that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Preset {
    /// The moves that this preset can make on a graph.
    pub fn view(self, graph: &Graph) -> GraphView<'_> {
        if self == Self::Paper { GraphView::from(graph).four_way() } else { graph.into() }
    }
}

/// Runs a genetic algorithm to its last generation, or says at once that there is no route. It fails as
/// [`Evolution::new`] does, and if a fitness formula has no value for some individual.
pub fn evolve(
    graph: &Graph,
    start: Cell,
    goal: Cell,
    preset: Preset,
    options: &GeneticOptions,
) -> Result<Evolved> {
    Evolution::check(graph, [start, goal], preset, options)?;
    let optimum =
        Search::new().solve(preset.encoded(options).view(graph), &Query::optimal(graph, start, goal))?;
    let (mut path, mut history, mut seed_cost) = (Vec::new(), Vec::new(), None);
    if optimum.found {
        let mut evolution = Evolution::new(graph, start, goal, preset, options)?;
        evolution.finish(graph)?;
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
        evaluations: history.last().map_or(0, |stats| stats.evaluations),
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
    /// Refuses what [`Evolution::new`] would, without making a population. That is an option out of range, a kind of
    /// map that the preset refuses, a population too large for memory, or an end on which no unit can stand.
    pub fn check(graph: &Graph, ends: [Cell; 2], preset: Preset, options: &GeneticOptions) -> Result<()> {
        options.validate()?;
        preset.encoded(options).metadata().check_map(graph)?;
        graph.check_arcs()?;
        options.check_budget(preset)?;
        options.check_memory(preset, graph.grid())?;
        graph.check_ends(ends[0], ends[1])
    }

    /// Makes generation 0. It fails where [`check`](Self::check) does, on watchers that make no sense on the map, and
    /// if a fitness formula has no value for a founder.
    pub fn new(
        graph: &Graph,
        start: Cell,
        goal: Cell,
        preset: Preset,
        options: &GeneticOptions,
    ) -> Result<Self> {
        Self::check(graph, [start, goal], preset, options)?;
        let evolution = Self::initialised(graph, Initialisation::new(graph, [start, goal], preset, options)?);
        evolution.check_fitness(graph).map(|()| evolution)
    }

    /// Makes generation 0, from a first population that may be partly made.
    pub fn initialised(graph: &Graph, mut initialisation: Initialisation) -> Self {
        let first = Arc::new(initialisation.finish(graph));
        Self {
            history: vec![stats(&initialisation.parts, graph, &first)],
            parts: initialisation.parts,
            seed_route: initialisation.initialiser.seed_route().map(Vec::from),
            last_generation: if first.counter.remaining() == 0 { 0 } else { initialisation.last_generation },
            checkpoints: Checkpoints::new(first.clone()),
            current: first,
            previous: None,
        }
    }

    pub fn generation(&self) -> u32 {
        self.current.number
    }

    /// The generation at which the options end the run. Nothing stops a caller from going further.
    ///
    /// Under a budget of evaluations, it is `u32::MAX` until the budget has been spent.
    pub fn last_generation(&self) -> u32 {
        self.last_generation
    }

    /// Breeds the next generation.
    pub fn advance(&mut self, graph: &Graph) {
        let Generation { number, ranked, random, counter } = &*self.current;
        let (mut random, mut counter) = (random.clone(), counter.clone());
        counter.begin_generation(number + 1);
        let (optimiser, mut context) = self.parts.with_context(graph, *number, &mut random, &mut counter);
        let ranked = optimiser.next(ranked, &mut context);
        // A population that is all elite spends nothing, and would never use its budget up.
        let is_stuck = counter.budget.is_some() && counter.evaluations == self.current.counter.evaluations;
        if counter.remaining() == 0 || is_stuck {
            self.last_generation = self.last_generation.min(number + 1);
        }
        let next = Arc::new(Generation { number: number + 1, ranked, random, counter });
        if next.number as usize == self.history.len() {
            self.history.push(stats(&self.parts, graph, &next));
            self.checkpoints.offer(next.number, next.bytes(), || next.clone());
        }
        self.previous = Some(std::mem::replace(&mut self.current, next));
    }

    /// Goes to any generation, back or forward. It is the same as if it had been stepped to afresh.
    ///
    /// It stops where a budget of evaluations runs out.
    pub fn seek(&mut self, graph: &Graph, generation: u32) {
        self.jump_towards(generation);
        while self.generation() < generation && !(self.current.counter.budget.is_some() && self.is_over()) {
            self.advance(graph);
        }
    }

    /// Whether it has come to its last generation.
    pub fn is_over(&self) -> bool {
        self.generation() >= self.last_generation
    }

    /// Goes on to the last generation, unless a fitness formula fails on the way.
    pub fn finish(&mut self, graph: &Graph) -> Result<()> {
        while !self.is_over() && self.current.counter.undefined.is_none() {
            self.advance(graph);
        }
        self.check_fitness(graph)
    }

    /// Names the first individual so far for which the fitness was not a number, if there is one.
    pub fn check_fitness(&self, graph: &Graph) -> Result<()> {
        let Some(Undefined { generation, individual, genes }) = &self.current.counter.undefined else {
            return Ok(());
        };
        let measures = self.parts.fitness.inputs(graph, genes);
        Err(ErrorKind::NoFitness { generation: *generation, individual: *individual, measures }.into())
    }

    /// Does one generation's work of getting to `generation`, which may lie behind.
    pub fn approach(&mut self, graph: &Graph, generation: u32) {
        self.jump_towards(generation);
        if self.generation() < generation {
            self.advance(graph);
        }
    }

    /// Restores the checkpoint from which `generation` is quickest to reach, if that is not the present.
    fn jump_towards(&mut self, generation: u32) {
        if let Some(saved) = self.checkpoints.shortcut(self.generation(), generation) {
            (self.current, self.previous) = (saved.clone(), None);
        }
    }

    /// The current generation, from the fittest down.
    pub fn population(&self) -> &[Individual] {
        &self.current.ranked
    }

    /// Each individual's chance of being drawn as a parent in one draw, or `None` for a baseline.
    pub fn chances(&self) -> Option<Vec<f64>> {
        let fitness = Vec::from_iter(self.population().iter().map(|it| it.fitness));
        Some(self.parts.optimiser.selection()?.chances(&fitness))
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
    pub fn break_down(&mut self, graph: &Graph, rank: usize) -> Breakdown {
        let (individual, previous) = (&self.current.ranked[rank], self.previous.as_deref());
        explain::break_down(&self.parts, graph, individual, previous)
    }

    /// If the individual at `rank` was crossed in this generation: its parents' genomes, and its own as crossover left it.
    pub fn crossing(&mut self, graph: &Graph, rank: usize) -> Option<[Vec<u8>; 3]> {
        let Origin::Child { parents, cut: Some(cut) } = self.current.ranked.get(rank)?.origin else {
            return None;
        };
        let Generation { number, ranked, random, counter } = &**self.previous.as_ref()?;
        let parents = parents.map(|rank| &ranked[rank as usize].genes[..]);
        let (mut random, mut counter) = (random.clone(), counter.clone());
        let crossed = match self.parts.encoding {
            Encoding::Bits => bits::splice(parents, cut),
            _ => SharedCell.splice(
                parents,
                cut,
                &mut self.parts.with_context(graph, *number, &mut random, &mut counter).1,
            ),
        };
        Some([parents[0].into(), parents[1].into(), crossed])
    }

    /// The cells that an individual passes through.
    pub fn path(&self, graph: &Graph, individual: &Individual) -> Vec<Cell> {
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
