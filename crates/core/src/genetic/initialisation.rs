//! The first population, made one founder at a time: on a large map each can take a whole search.

use super::context::Context;
use super::counter::{Cause, EvaluationCounter};
use super::generation::Generation;
use super::presets::Parts;
use super::tradeoff::{Seeded, SharedObjectives};
use super::{GeneticOptions, Individual, Origin, Preset};
use crate::random::Random;
use crate::{Cell, Graph, Result};

/// Makes the genomes of the first population, the founders.
pub(super) trait Initialiser: Send {
    /// The genome of the founder numbered `index`.
    fn genome(&mut self, index: usize, context: &mut Context) -> Vec<u8>;

    /// The route of the search that the founders come from, if they come from one.
    fn seed_route(&self) -> Option<&[Cell]> {
        None
    }
}

/// A first population that is partly made, so that a caller can pause between individuals.
pub struct Initialisation {
    pub(super) parts: Parts,
    pub(super) initialiser: Box<dyn Initialiser>,
    pub(super) last_generation: u32,
    size: usize,
    population: Vec<Individual>,
    random: Random,
    counter: EvaluationCounter,
}

impl Initialisation {
    /// Begins with no individuals, for options that [`Evolution::check`](super::Evolution::check) has passed.
    /// It fails if a fitness formula cannot be read, or its watchers make no sense on the map.
    pub fn new(graph: &Graph, ends: [Cell; 2], preset: Preset, options: &GeneticOptions) -> Result<Self> {
        let parts = Parts::new(graph, ends, preset, options)?;
        let initialiser = parts.initialiser(graph, preset, options);
        Ok(Self::of(parts, initialiser, if preset.breeds() { options.population } else { 1 }, options))
    }

    /// Of NSGA-II, with some genomes as its first founders.
    pub(crate) fn for_tradeoffs(
        graph: &Graph,
        ends: [Cell; 2],
        objectives: SharedObjectives,
        seeds: Vec<Vec<u8>>,
        options: &GeneticOptions,
    ) -> Self {
        Self::of(
            Parts::for_tradeoffs(graph, ends, objectives),
            Box::new(Seeded(seeds)),
            options.population,
            options,
        )
    }

    fn of(parts: Parts, initialiser: Box<dyn Initialiser>, size: u32, options: &GeneticOptions) -> Self {
        let last_generation = match options.evaluations {
            _ if parts.start == parts.goal => 0,
            Some(_) => u32::MAX,
            None => options.last_generation(),
        };
        Self {
            last_generation,
            parts,
            initialiser,
            size: size as usize,
            population: Vec::with_capacity(size as usize),
            random: Random::new(options.seed),
            counter: EvaluationCounter::new(options.evaluations),
        }
    }

    /// Whether every individual has been made.
    pub fn is_complete(&self) -> bool {
        self.population.len() == self.size
    }

    pub fn add_individual(&mut self, graph: &Graph) {
        let (_, mut context) = self.parts.with_context(graph, 0, &mut self.random, &mut self.counter);
        let genes = self.initialiser.genome(self.population.len(), &mut context);
        self.population.push(context.evaluate_after(Cause::Initialisation, genes, Origin::Founder));
    }

    /// Adds whatever founders are missing, and hands them over as generation 0.
    pub(super) fn finish(&mut self, graph: &Graph) -> Generation {
        while !self.is_complete() {
            self.add_individual(graph);
        }
        let (optimiser, mut context) = self.parts.with_context(graph, 0, &mut self.random, &mut self.counter);
        let ranked = optimiser.rank_initial(std::mem::take(&mut self.population), &mut context);
        Generation { number: 0, ranked, random: self.random.clone(), counter: self.counter.clone() }
    }
}
