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

mod evolution;
mod founding;
mod generation;
mod inspect;
mod options;
mod paper;
mod routes;
mod seeds;
mod selection;
mod species;
mod walker;

pub use evolution::{Evolution, Evolved, evolve};
pub(crate) use founding::Founding;
pub use generation::{Cut, GenerationStats, Individual, Origin};
pub use inspect::{Anatomy, Effect, Gene, Source};
pub use options::{CutRule, Distance, Equation, Founders, GeneticOptions, Preset};
pub use selection::Selection;
pub use species::{FitnessTerm, Walk};
