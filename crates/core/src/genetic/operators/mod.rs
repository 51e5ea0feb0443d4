//! The parts of a genetic algorithm, for any kind of genome. Routes and tours are bred with these, and so can a
//! problem of your own be.
//!
//! This places eight queens so that none attacks another. A genome gives each column's row.
//!
//! ```
//! use trilha_core::genetic::operators::*;
//!
//! struct Queens(Random);
//!
//! impl Problem for Queens {
//!     type Genome = Vec<usize>;
//!
//!     fn fitness(&mut self, rows: &Vec<usize>) -> f64 {
//!         let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (a, b)));
//!         -(pairs.filter(|&(a, b)| rows[a].abs_diff(rows[b]) == a - b).count() as f64)
//!     }
//!
//!     fn random(&mut self) -> &mut Random {
//!         &mut self.0
//!     }
//! }
//!
//! /// An operator of your own, which swaps two columns that are side by side.
//! struct Nudge;
//!
//! impl Mutate<Queens> for Nudge {
//!     fn mutate(&self, rows: &mut Vec<usize>, queens: &mut Queens) {
//!         let column = queens.random().below(7);
//!         rows.swap(column, column + 1);
//!     }
//! }
//!
//! let breeding = Breeding {
//!     selection: Box::new(Tournament { size: 2 }),
//!     crossover_rate: 0.9,
//!     crossover: Box::new(OrderCrossover),
//!     local_search: None,
//!     mutation: Box::new(Nudge),
//!     replacement: Box::new(Generational { elites: 2 }),
//! };
//! let mut queens = Queens(Random::new(1));
//! let genomes = Vec::from_iter((0..60).map(|_| queens.random().permutation(8)));
//! let mut population = breeding.first(genomes, &mut queens);
//! for _ in 0..100 {
//!     population = breeding.next(&population, &mut queens);
//! }
//! assert_eq!(population[0].fitness, 0.0);
//! ```

mod breeding;
mod crossover;
mod mutation;
mod permutations;
mod problem;
mod replacement;
mod selection;

pub use breeding::Breeding;
pub use crossover::{Child, Cross, Cut};
pub use mutation::{Improve, Mutate};
pub(crate) use permutations::two_places;
pub use permutations::{Insert, OrderCrossover, PartiallyMapped, Reverse, Swap};
pub use problem::{Problem, Stage};
pub(crate) use replacement::by_fitness;
pub use replacement::{AgainstParent, Generational, Mating, Replace, SteadyState};
pub use selection::{ByRank, Roulette, Select, Tournament, Uniform};

pub use super::{Individual, Origin};
pub use crate::random::Random;
