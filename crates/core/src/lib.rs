//! Steppable grid pathfinding for games.
//!
//! Build a [`Grid`], prepare it as a [`Graph`] under some [`Movement`] rules, then ask a [`Search`] or
//! [`evolve`] for routes. The crate has no I/O, clock, entropy or global state: a seed fixes a run, bit
//! for bit, on every platform.
//!
//! ```
//! use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};
//!
//! let grid = Grid::from_rows(&["....", ".##.", "...."])?;
//! let graph = Graph::new(grid, Movement::default());
//! let outcome = Search::new().solve(&graph, &Query::new(Cell::new(0, 1), Cell::new(3, 1)))?;
//! assert_eq!(outcome.cost, Some(5.0));
//! # Ok::<(), trilha_core::Error>(())
//! ```

#[macro_use]
mod declare;
mod error;
pub mod experiment;
pub mod genetic;
pub mod map;
mod random;
pub mod run;
pub mod scenario;
pub mod search;
mod sort;
pub mod tactics;
pub mod terrain;

/// Runs the examples in the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tactics.md")]
struct Manual;

pub use error::{Error, Result};
pub use genetic::{Evolution, GeneticOptions, Preset, evolve};
pub use map::{Cell, Corners, Field, Graph, Grid, Movement, Rect};
pub use scenario::{Method, Scenario, Settings};
pub use search::{Algorithm, Heuristic, Outcome, Query, Search, SearchOptions};
