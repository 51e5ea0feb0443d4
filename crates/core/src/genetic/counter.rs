//! What a run has spent, and which of its parts earned each gain.

report! {
    /// How much fitter the best route so far is than the first founder, by the part that made each gain.
    #[derive(Copy, Default)]
    pub struct Credit {
        /// Genomes made from nothing.
        pub founding: f64,
        /// Children that set a record as soon as they were crossed.
        pub crossover: f64,
        /// Blind changes.
        pub mutation: f64,
        /// Changes that were tried, and kept or not by their score.
        pub local_search: f64,
    }
}

/// What can change a genome.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Initialisation,
    Crossover,
    Mutation,
    LocalSearch,
}

/// The first genome whose fitness was not a number.
#[derive(Clone, Debug)]
pub(super) struct Undefined {
    pub generation: u32,
    pub individual: u32,
    pub genes: Vec<u8>,
}

/// Counts a run's evaluations, and credits each gain. Each generation holds it as it stood, so that it can be bred from again.
#[derive(Clone, Debug, Default)]
pub(super) struct EvaluationCounter {
    pub evaluations: u64,
    pub budget: Option<u64>,
    pub credit: Credit,
    pub undefined: Option<Undefined>,
    /// Annealing's: the sum and the number of the losses that it has been offered, and its last temperature.
    pub losses: (f64, u64),
    pub temperature: Option<f64>,
    record: Option<f64>,
    /// The generation being made, and how many of its individuals are finished.
    making: (u32, u32),
}

impl EvaluationCounter {
    pub fn new(budget: Option<u32>) -> Self {
        Self { budget: budget.map(u64::from), ..Self::default() }
    }

    pub fn begin_generation(&mut self, generation: u32) {
        self.making = (generation, 0);
    }

    pub fn remaining(&self) -> u64 {
        self.budget.map_or(u64::MAX, |budget| budget.saturating_sub(self.evaluations))
    }

    pub fn note_undefined(&mut self, genes: &[u8]) {
        let (generation, individual) = (self.making.0, self.making.1 + 1);
        self.undefined.get_or_insert_with(|| Undefined { generation, individual, genes: genes.into() });
    }

    /// Counts a finished individual. If it sets a record, each of the `stages` of its making, with the fitness that
    /// it had then, earns what it added above the old record and the stages before it.
    pub fn add_individual(&mut self, fitness: f64, stages: impl Iterator<Item = (Cause, f64)>) {
        self.making.1 += 1;
        let mut reached = *self.record.get_or_insert(fitness);
        if fitness > reached {
            for (cause, then) in stages {
                let then = then.max(reached).min(fitness);
                let Credit { founding, crossover, mutation, local_search } = &mut self.credit;
                *[founding, crossover, mutation, local_search][cause as usize] += then - reached;
                reached = then;
            }
            self.record = Some(fitness);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_earns_only_what_it_adds_above_the_record_and_keeps() {
        let mut counter = EvaluationCounter::default();
        let mut child = |[crossed, searched, mutated]: [f64; 3]| {
            let stages =
                [(Cause::Crossover, crossed), (Cause::LocalSearch, searched), (Cause::Mutation, mutated)];
            counter.add_individual(mutated, stages.into_iter());
        };
        [[0.0, 0.0, 10.0], [4.0, 9.0, 9.0], [8.0, 13.0, 14.0], [20.0, 20.0, 16.0]]
            .into_iter()
            .for_each(&mut child);
        assert_eq!(
            counter.credit,
            Credit { founding: 0.0, crossover: 2.0, mutation: 1.0, local_search: 3.0 }
        );
    }
}
