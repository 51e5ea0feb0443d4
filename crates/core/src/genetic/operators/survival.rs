use crate::genetic::Individual;
use crate::genetic::context::Context;

/// Decides who makes up the next generation, and in what order.
pub(in crate::genetic) trait Survival: Send {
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
pub(in crate::genetic) struct Elitism {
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
        // Where the budget runs out, there are fewer children, and more parents stay.
        let elites = parents.iter().enumerate().take(parents.len().saturating_sub(children.len()));
        by_fitness(elites.map(|(rank, elite)| elite.carried_over(rank)).chain(children).collect())
    }
}

/// From the fittest down. It is stable, so an elite keeps its place against an equal newcomer.
pub(in crate::genetic) fn by_fitness(mut population: Vec<Individual>) -> Vec<Individual> {
    population.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
    population
}
