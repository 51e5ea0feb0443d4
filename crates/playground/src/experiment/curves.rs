//! Convergence: how runs improve as they spend evaluations.

use trilha_core::genetic::GenerationStats;
use trilha_core::tour::TourStats;

use super::{ConfidenceInterval, Trial};

/// Only so many of a plan's first runs keep their progress, so that a large sweep stays small.
pub(super) const MOST_RUNS_SAMPLED: usize = 1000;
const MOST_SAMPLES: usize = 100;

report! {
    /// One run at one moment.
    #[derive(Copy, serde::Deserialize)]
    pub struct Sample {
        pub evaluations: u64,
        /// The cost of its best, if that arrives.
        pub cost: Option<f64>,
        /// The highest fitness, for a route.
        pub fitness: Option<f64>,
        /// For a method that breeds.
        pub diversity: Option<f64>,
    }

    /// A row's runs at one number of evaluations. A figure is there only if all of them have it.
    pub struct CurvePoint {
        pub evaluations: u64,
        /// How many runs are averaged.
        pub runs: u32,
        pub cost: Option<ConfidenceInterval>,
        pub fitness: Option<ConfidenceInterval>,
        pub diversity: Option<ConfidenceInterval>,
    }
}

fn thinned<T>(history: &[T], sample: impl Fn(&T) -> Sample) -> Vec<Sample> {
    let Some((last, earlier)) = history.split_last() else { return Vec::new() };
    earlier.iter().step_by(earlier.len().div_ceil(MOST_SAMPLES).max(1)).chain([last]).map(sample).collect()
}

pub(super) fn of_route(history: &[GenerationStats], breeds: bool) -> Vec<Sample> {
    thinned(history, |&GenerationStats { evaluations, cost, best, diversity, .. }| Sample {
        evaluations,
        cost,
        fitness: Some(best),
        diversity: breeds.then_some(diversity),
    })
}

pub(super) fn of_tour(history: &[TourStats]) -> Vec<Sample> {
    thinned(history, |&TourStats { evaluations, best, diversity, .. }| Sample {
        evaluations,
        cost: Some(best),
        fitness: None,
        diversity,
    })
}

/// Averages runs at the samples of the one that spent least. Each counts with its last sample up to there.
pub(super) fn averaged(trials: &[&Trial]) -> Vec<CurvePoint> {
    let runs = Vec::from_iter(trials.iter().map(|trial| &trial.samples[..]).filter(|it| !it.is_empty()));
    let shortest = runs.iter().copied().min_by_key(|samples| samples[samples.len() - 1].evaluations);
    let point = |&Sample { evaluations, .. }: &Sample| {
        let then =
            |run: &&[Sample]| run[..run.partition_point(|it| it.evaluations <= evaluations)].last().copied();
        let samples: Vec<Sample> = runs.iter().map(then).collect::<Option<_>>()?;
        let all = |figure: fn(&Sample) -> Option<f64>| samples.iter().map(figure).collect::<Option<Vec<_>>>();
        Some(CurvePoint {
            evaluations,
            runs: runs.len() as u32,
            cost: all(|it| it.cost).and_then(|it| ConfidenceInterval::of_mean(&it)),
            fitness: all(|it| it.fitness).and_then(|it| ConfidenceInterval::of_signed_mean(&it)),
            diversity: all(|it| it.diversity).and_then(|it| ConfidenceInterval::of_mean(&it)),
        })
    };
    shortest.unwrap_or_default().iter().filter_map(point).collect()
}
