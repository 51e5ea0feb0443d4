//! Genetic algorithms that evolve routes, a generation a step.
//!
//! ```
//! use trilha_core::{Cell, GeneticOptions, Graph, Grid, Movement, Preset, evolve};
//!
//! let graph = Graph::new(Grid::new(10, 10)?, Movement::default());
//! let options = GeneticOptions::default().seed(7);
//! let result = evolve(&graph, Cell::new(0, 0), Cell::new(9, 9), Preset::Paper, &options)?;
//! assert!(result.found);
//! assert_eq!(result.optimal, Some(18.0));
//! # Ok::<(), trilha_core::Error>(())
//! ```
//!
//! To read the source, begin at `operators/breeding.rs`. Each step that it takes is a trait in [`operators`],
//! `bits` and `routes` implement them for the two kinds of genome, and `presets` puts the parts together.

mod baselines;
mod bits;
mod choices;
mod context;
mod counter;
mod encoding;
mod evolution;
mod explain;
mod generation;
mod individual;
mod initialisation;
mod metadata;
pub mod operators;
mod options;
mod own_fitness;
mod presets;
mod routes;
mod scoring;
mod splicing;
mod statistics;
mod tradeoff;
pub(crate) mod trajectory;

pub use choices::{Crossover, Mutation, Operators, Replacement, Selection};
pub(crate) use choices::{check_numbers, elites};
pub use counter::Credit;
pub use encoding::Encoding;
pub use evolution::{Evolution, Evolved, evolve};
pub use explain::{Breakdown, Effect, FitnessTerm, Gene, Source, TermKind, Walk};
pub use individual::{Individual, Origin};
pub use initialisation::Initialisation;
pub use operators::Cut;
pub use options::{CutRule, Distance, Equation, Founders, GeneticOptions, Part, Preset};
pub use statistics::GenerationStats;
pub use tradeoff::{Objectives, Standing};
