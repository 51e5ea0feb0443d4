//! The first population, made one founder at a time: on a large map each can take a whole search.

use super::generation::{Generation, born};
use super::paper::Paper;
use super::routes::Routes;
use super::species::Species;
use super::{GeneticOptions, Individual, Origin, Preset};
use crate::random::Random;
use crate::{Cell, Graph};

pub(crate) struct Founding {
    pub(super) preset: Preset,
    pub(super) options: GeneticOptions,
    pub(super) last_generation: u32,
    species: Box<dyn Species>,
    founders: Vec<Individual>,
    random: Random,
}

impl Founding {
    pub fn new(graph: &Graph, start: Cell, goal: Cell, preset: Preset, options: &GeneticOptions) -> Self {
        let species: Box<dyn Species> = match preset {
            Preset::Paper => Box::new(Paper::new(graph, start, goal, options)),
            _ => Box::new(Routes::new(graph, start, goal, options.mutation, preset == Preset::Hybrid)),
        };
        Self {
            preset,
            options: options.for_preset(preset),
            last_generation: if start == goal { 0 } else { options.last_generation() },
            species,
            founders: Vec::with_capacity(options.population as usize),
            random: Random::new(options.seed),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.founders.len() == self.options.population as usize
    }

    pub fn add_founder(&mut self, graph: &Graph) {
        let genes = self.species.spawn(graph, self.founders.len(), &mut self.random);
        self.founders.push(born(self.species.as_ref(), graph, genes, Origin::Founder));
    }

    /// Adds whatever founders are missing.
    pub(super) fn finish(mut self, graph: &Graph) -> (Box<dyn Species>, Generation) {
        while !self.is_complete() {
            self.add_founder(graph);
        }
        (self.species, Generation::rank(0, self.founders, self.random))
    }
}
