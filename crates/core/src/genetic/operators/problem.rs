use super::{Individual, Origin, Random};

/// An operator that has just changed a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Crossover,
    LocalSearch,
}

/// What is evolved, and how it is judged. The operators keep no state, so all that a run changes is here.
pub trait Problem {
    type Genome: Clone;

    /// Higher is better.
    fn fitness(&mut self, genes: &Self::Genome) -> f64;

    /// The run's only source of chance.
    fn random(&mut self) -> &mut Random;

    /// Whether another child may be scored. If not, the generation ends with the children that it has.
    fn has_budget(&self) -> bool {
        true
    }

    /// Hears of a child as it is made. Its last form, after mutation, goes to [`evaluate`](Self::evaluate).
    fn observe(&mut self, _after: Stage, _genes: &Self::Genome) {}

    /// Scores a finished genome.
    fn evaluate(&mut self, genes: Self::Genome, origin: Origin) -> Individual<Self::Genome> {
        Individual { fitness: self.fitness(&genes), genes, arrived: true, origin, standing: None }
    }
}
