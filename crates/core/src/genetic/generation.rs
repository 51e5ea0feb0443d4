use super::Individual;
use super::context::Context;
use super::counter::EvaluationCounter;
use super::operators::{Select, by_fitness};
use crate::random::Random;

/// A population from the fittest down, with the generator and the counter as they stood once it was made.
#[derive(Clone, Debug)]
pub(super) struct Generation {
    pub number: u32,
    pub ranked: Vec<Individual>,
    pub random: Random,
    pub counter: EvaluationCounter,
}

/// How one population leads to the next: by breeding, or as one of its baselines would have it.
pub(super) trait Optimiser: Send {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual>;

    fn rank_initial(&self, founders: Vec<Individual>, _: &mut Context) -> Vec<Individual> {
        by_fitness(founders)
    }

    /// How it draws parents, if it does.
    fn selection(&self) -> Option<Box<dyn Select>> {
        None
    }
}

impl Generation {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.ranked.iter().map(|individual| individual.genes.capacity() + size_of::<Individual>()).sum()
    }
}
