//! The first population, made one founder at a time: on a large map each can take a whole search.

use super::context::Context;
use super::generation::Generation;
use super::presets::{self, Parts};
use super::tradeoff::{Seeded, SharedObjectives};
use super::{GeneticOptions, Individual, Origin, Preset};
use crate::random::Random;
use crate::{Cell, Graph};

/// Makes genomes from nothing.
pub(super) trait Founder: Send {
    /// The genome of the founder numbered `index`.
    fn found(&mut self, index: usize, context: &mut Context) -> Vec<u8>;

    /// The route of the search that the founders come from, if they come from one.
    fn seed_route(&self) -> Option<&[Cell]> {
        None
    }
}

pub(crate) struct Founding {
    pub(super) parts: Parts,
    pub(super) founder: Box<dyn Founder>,
    pub(super) last_generation: u32,
    size: usize,
    population: Vec<Individual>,
    random: Random,
}

impl Founding {
    pub fn new(graph: &Graph, start: Cell, goal: Cell, preset: Preset, options: &GeneticOptions) -> Self {
        let parts = Parts::new(graph, start, goal, preset, options);
        Self::of(parts, presets::founder(graph, start, goal, preset, options), options)
    }

    /// Of NSGA-II, with some genomes as its first founders.
    pub fn for_tradeoffs(
        start: Cell,
        goal: Cell,
        objectives: SharedObjectives,
        seeds: Vec<Vec<u8>>,
        options: &GeneticOptions,
    ) -> Self {
        Self::of(Parts::for_tradeoffs(start, goal, objectives), Box::new(Seeded(seeds)), options)
    }

    fn of(parts: Parts, founder: Box<dyn Founder>, options: &GeneticOptions) -> Self {
        Self {
            last_generation: if parts.start == parts.goal { 0 } else { options.last_generation() },
            parts,
            founder,
            size: options.population as usize,
            population: Vec::with_capacity(options.population as usize),
            random: Random::new(options.seed),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.population.len() == self.size
    }

    pub fn add_founder(&mut self, graph: &Graph) {
        let (_, mut context) = self.parts.lend(graph, 0, &mut self.random);
        let genes = self.founder.found(self.population.len(), &mut context);
        let score = context.score(&genes);
        self.population.push(Individual::new(genes, score, Origin::Founder));
    }

    /// Adds whatever founders are missing, and hands them over as generation 0.
    pub(super) fn finish(&mut self, graph: &Graph) -> Generation {
        while !self.is_complete() {
            self.add_founder(graph);
        }
        let (operators, mut context) = self.parts.lend(graph, 0, &mut self.random);
        let ranked = operators.survival.survivors(&[], std::mem::take(&mut self.population), &mut context);
        Generation { number: 0, ranked, random: self.random.clone() }
    }
}
