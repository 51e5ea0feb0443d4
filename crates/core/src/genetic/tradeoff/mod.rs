//! NSGA-II (Deb and others, 2002): the same genome and breeding, ranked by two objectives at once.

mod detours;
mod ranking;

use std::sync::Arc;

use detours::Detours;
use ranking::NonDominated;
pub use ranking::Standing;

use super::Individual;
use super::context::Context;
use super::generation::Optimiser;
use super::initialisation::Initialiser;
use super::operators::{Breeding, Replace, Select, Tournament};
use super::routes::{RandomWalks, RegrowTail, SharedCell};
use crate::Graph;

/// Two things that a route should have little of.
pub trait Objectives: Send + Sync {
    /// Of some legal moves from the start.
    fn of(&self, graph: &Graph, moves: &[u8]) -> [f64; 2];

    /// How much a walker might dislike a move between two cells, by index; 1 is a typical dislike.
    fn aversion(&self, graph: &Graph, from: usize, to: usize) -> f64;
}

pub(crate) type SharedObjectives = Arc<dyn Objectives>;

pub(super) struct Nsga2(pub SharedObjectives);

const TOURNAMENT: Tournament = Tournament { size: 3 };

impl Optimiser for Nsga2 {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        let breeding = Breeding {
            selection: Box::new(TOURNAMENT),
            crossover_rate: 1.0,
            crossover: Box::new(SharedCell),
            local_search: Some(Box::new(Detours(self.0.clone()))),
            mutation: Box::new(RegrowTail { enabled: true }),
            replacement: Box::new(NonDominated(self.0.clone())),
        };
        breeding.next(ranked, context)
    }

    fn rank_initial(&self, founders: Vec<Individual>, context: &mut Context) -> Vec<Individual> {
        NonDominated(self.0.clone()).survivors(&[], founders, context)
    }

    fn selection(&self) -> Option<Box<dyn Select>> {
        Some(Box::new(TOURNAMENT))
    }
}

/// The genomes given, and then random walks.
pub(super) struct Seeded(pub Vec<Vec<u8>>);

impl Initialiser for Seeded {
    fn genome(&mut self, index: usize, context: &mut Context) -> Vec<u8> {
        self.0.get(index).cloned().unwrap_or_else(|| RandomWalks.genome(index, context))
    }
}
