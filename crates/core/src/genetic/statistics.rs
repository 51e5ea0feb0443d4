use super::generation::Generation;
use super::{Credit, Individual};

report! {
    /// One generation in figures.
    pub struct GenerationStats {
        /// Its number, from 0.
        pub generation: u32,
        /// The highest fitness.
        pub best: f64,
        /// The mean fitness.
        pub mean: f64,
        /// The standard deviation of fitness.
        pub spread: f64,
        /// The chance that two individuals differ at a place in the genome; 0 when all are alike.
        pub diversity: f64,
        /// How many individuals reach the goal.
        pub arrivals: u32,
        /// The cost of the fittest one's route, if it arrives.
        pub cost: Option<f64>,
        /// The evaluations spent so far: one for each genome scored, and one for each try of local search.
        pub evaluations: u64,
        /// Which parts made the gains so far.
        pub credit: Credit,
        /// Annealing's temperature, in units of fitness, once it has met a worse neighbour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub temperature: Option<f64>,
    }
}

impl GenerationStats {
    pub(super) fn of(Generation { number, ranked, counter, .. }: &Generation, cost: Option<f64>) -> Self {
        let size = ranked.len() as f64;
        let fitness = || ranked.iter().map(|individual| individual.fitness);
        let mean = fitness().sum::<f64>() / size;
        Self {
            generation: *number,
            best: ranked[0].fitness,
            mean,
            spread: (fitness().map(|value| (value - mean) * (value - mean)).sum::<f64>() / size).sqrt(),
            diversity: diversity(ranked),
            arrivals: ranked.iter().filter(|individual| individual.arrived).count() as u32,
            cost,
            evaluations: counter.evaluations,
            credit: counter.credit,
            temperature: counter.temperature,
        }
    }
}

/// The chance that two individuals differ at a place in the genome, over places spread evenly along it.
fn diversity(population: &[Individual]) -> f64 {
    const PLACES: usize = 32;
    let (mut counts, mut alike) = ([[0u32; 256]; PLACES], 0u64);
    for genes in population.iter().map(|individual| &individual.genes) {
        for (index, counts) in counts.iter_mut().enumerate() {
            let count = &mut counts
                [usize::from(genes.get(index * genes.len() / PLACES).copied().unwrap_or_default())];
            // It pairs both ways with each before it, and with itself.
            alike += 2 * u64::from(*count) + 1;
            *count += 1;
        }
    }
    let size = population.len() as f64;
    1.0 - alike as f64 / (size * size * PLACES as f64)
}
