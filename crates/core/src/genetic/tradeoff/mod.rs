//! NSGA-II (Deb and others, 2002): the same genome and breeding, ranked by two objectives at once.

mod detours;
mod ranking;

use std::sync::Arc;

pub(super) use detours::Detours;
pub(super) use ranking::NonDominated;
pub use ranking::Standing;

use super::context::Context;
use super::initialisation::Initialiser;
use super::routes::RandomWalks;
use crate::Graph;

/// Two things that a route should have little of.
pub trait Objectives: Send + Sync {
    /// Of some legal moves from the start.
    fn of(&self, graph: &Graph, moves: &[u8]) -> [f64; 2];

    /// How much a walker might dislike a move between two cells, by index; 1 is a typical dislike.
    fn aversion(&self, graph: &Graph, from: usize, to: usize) -> f64;
}

pub(crate) type SharedObjectives = Arc<dyn Objectives>;

/// The genomes given, and then random walks.
pub(super) struct Seeded(pub Vec<Vec<u8>>);

impl Initialiser for Seeded {
    fn genome(&mut self, index: usize, context: &mut Context) -> Vec<u8> {
        self.0.get(index).cloned().unwrap_or_else(|| RandomWalks.genome(index, context))
    }
}
