use super::Problem;

/// Mutation: changes a genome at random, for better or worse.
pub trait Mutate<P: Problem> {
    fn mutate(&self, genes: &mut P::Genome, problem: &mut P);
}

/// Local search: tries changes to a genome, and keeps those that are no worse.
pub trait Improve<P: Problem> {
    fn improve(&self, genes: &mut P::Genome, problem: &mut P);
}
