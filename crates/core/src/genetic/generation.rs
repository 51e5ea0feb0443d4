use super::Individual;
use super::context::Context;
use super::ledger::Ledger;
use super::survival::by_fitness;
use crate::random::Random;

/// A population from the fittest down, with the generator and the accounts as they stood once it was made.
#[derive(Clone, Debug)]
pub(super) struct Generation {
    pub number: u32,
    pub ranked: Vec<Individual>,
    pub random: Random,
    pub ledger: Ledger,
}

/// How one population leads to the next: by breeding, or as one of its rivals would have it.
pub(super) trait Scheme: Send {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual>;

    fn rank_founders(&self, founders: Vec<Individual>, _: &mut Context) -> Vec<Individual> {
        by_fitness(founders)
    }
}

impl Generation {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.ranked.iter().map(|individual| individual.genes.capacity() + size_of::<Individual>()).sum()
    }
}
