//! The first population, made one founder at a time: on a large map each can take a whole search.

use super::context::Context;
use super::generation::Generation;
use super::ledger::{Cause, Ledger};
use super::presets::{self, Parts};
use super::tradeoff::{Seeded, SharedObjectives};
use super::{GeneticOptions, Individual, Origin, Preset};
use crate::random::Random;
use crate::{Cell, Graph, Result};

/// Makes genomes from nothing.
pub(super) trait Founder: Send {
    /// The genome of the founder numbered `index`.
    fn found(&mut self, index: usize, context: &mut Context) -> Vec<u8>;

    /// The route of the search that the founders come from, if they come from one.
    fn seed_route(&self) -> Option<&[Cell]> {
        None
    }
}

pub struct Founding {
    pub(super) parts: Parts,
    pub(super) founder: Box<dyn Founder>,
    pub(super) last_generation: u32,
    size: usize,
    population: Vec<Individual>,
    random: Random,
    ledger: Ledger,
}

impl Founding {
    pub fn new(graph: &Graph, ends: [Cell; 2], preset: Preset, options: &GeneticOptions) -> Result<Self> {
        let (parts, size) =
            (Parts::new(graph, ends, preset, options)?, if preset.breeds() { options.population } else { 1 });
        Ok(Self::of(parts, presets::founder(graph, ends, preset, options), size, options))
    }

    /// Of NSGA-II, with some genomes as its first founders.
    pub(crate) fn for_tradeoffs(
        ends: [Cell; 2],
        objectives: SharedObjectives,
        seeds: Vec<Vec<u8>>,
        options: &GeneticOptions,
    ) -> Self {
        Self::of(Parts::for_tradeoffs(ends, objectives), Box::new(Seeded(seeds)), options.population, options)
    }

    fn of(parts: Parts, founder: Box<dyn Founder>, size: u32, options: &GeneticOptions) -> Self {
        let last_generation = match options.evaluations {
            _ if parts.start == parts.goal => 0,
            Some(_) => u32::MAX,
            None => options.last_generation(),
        };
        Self {
            last_generation,
            parts,
            founder,
            size: size as usize,
            population: Vec::with_capacity(size as usize),
            random: Random::new(options.seed),
            ledger: Ledger::new(options.evaluations),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.population.len() == self.size
    }

    pub fn add_founder(&mut self, graph: &Graph) {
        let (_, mut context) = self.parts.lend(graph, 0, &mut self.random, &mut self.ledger);
        let genes = self.founder.found(self.population.len(), &mut context);
        self.population.push(context.deliver(genes, Origin::Founder, &[], Cause::Founding));
    }

    /// Adds whatever founders are missing, and hands them over as generation 0.
    pub(super) fn finish(&mut self, graph: &Graph) -> Generation {
        while !self.is_complete() {
            self.add_founder(graph);
        }
        let (scheme, mut context) = self.parts.lend(graph, 0, &mut self.random, &mut self.ledger);
        let ranked = scheme.rank_founders(std::mem::take(&mut self.population), &mut context);
        Generation { number: 0, ranked, random: self.random.clone(), ledger: self.ledger.clone() }
    }
}
