use super::context::Context;
use super::{Individual, Origin};
use crate::sort::sort_by;

/// Decides who makes up the next generation, and in what order.
pub(super) trait Survival: Send {
    /// How many children to breed for a population of this size.
    fn children_needed(&self, size: usize) -> usize;

    /// The next population, from the best down. The founders come as children with no parents.
    fn survivors(
        &self,
        parents: &[Individual],
        children: Vec<Individual>,
        context: &mut Context,
    ) -> Vec<Individual>;
}

/// The fittest few pass on unchanged, and children replace the rest.
pub(super) struct Elitism {
    pub elites: usize,
}

impl Survival for Elitism {
    fn children_needed(&self, size: usize) -> usize {
        size.saturating_sub(self.elites)
    }

    fn survivors(
        &self,
        parents: &[Individual],
        children: Vec<Individual>,
        _: &mut Context,
    ) -> Vec<Individual> {
        let elites = (0..).zip(parents).take(self.elites);
        let elites =
            elites.map(|(parent, elite)| Individual { origin: Origin::Elite { parent }, ..elite.clone() });
        let mut next = elites.chain(children).collect();
        // Stable, so an elite keeps its place against an equal newcomer.
        sort_by(&mut next, |a: &Individual, b| b.fitness.total_cmp(&a.fitness));
        next
    }
}
