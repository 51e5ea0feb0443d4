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
//! To read the source, begin at `breeding.rs`. Each step that it takes is a trait in a file of its own,
//! `bits` and `routes` fill them in for the two kinds of genome, and `presets` puts the parts together.

mod bits;
mod breeding;
mod context;
mod crossover;
mod encoding;
mod evolution;
mod explain;
mod founding;
mod generation;
mod individual;
mod ledger;
mod local_search;
mod metadata;
mod mutation;
mod options;
mod own_fitness;
mod presets;
mod rivals;
mod routes;
mod scoring;
mod selection;
mod statistics;
mod survival;
mod tradeoff;

pub use crossover::Cut;
pub use evolution::{Evolution, Evolved, evolve};
pub use explain::{Anatomy, Effect, FitnessTerm, Gene, Source, Walk};
pub use founding::Founding;
pub use individual::{Individual, Origin};
pub use ledger::Credit;
pub use options::{CutRule, Distance, Equation, Founders, GeneticOptions, Part, Preset};
pub use selection::Selection;
pub use statistics::GenerationStats;
pub use tradeoff::Objectives;
pub use tradeoff::Standing;
