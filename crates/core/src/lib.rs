//! Steppable grid pathfinding for games.
//!
//! Build a [`Grid`], prepare it as a [`Graph`] under some [`Movement`] rules, then ask a [`Search`] or
//! [`evolve`] for routes. The crate has no I/O, clock, entropy or global state: a seed fixes a run, bit
//! for bit, on every platform. For a game loop, with crowds and a budget for each frame, begin at [`World`].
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
mod behaviours;
pub mod capability;
mod checkpoints;
mod error;
pub mod formula;
pub mod genetic;
pub mod live;
pub mod map;
mod measures;
pub mod pareto;
mod random;
mod registry;
pub mod search;
pub mod sight;
pub mod tour;

/// The behaviours of A-Constellation (Nonnenmacher, Ferreira and Osório): plain A* on layers of cost.
///
/// ```
/// use trilha_core::tactics::{Tactics, Threat, flee};
/// use trilha_core::{Cell, Graph, Grid, Movement};
///
/// let graph = Graph::new(Grid::new(30, 20)?, Movement::default().moves(8));
/// let tactics = Tactics::default().threats(vec![Threat::new(Cell::new(15, 10), 6.0)]);
/// let escape = flee(&graph, Cell::new(2, 10), Some(Cell::new(27, 10)), &tactics)?;
/// assert!(escape.closest.is_some_and(|distance| distance > 6.0));
/// # Ok::<(), trilha_core::Error>(())
/// ```
pub mod tactics {
    pub use crate::behaviours::*;
    pub use crate::live::chase::{Chase, Chased, chase};
}

/// Heights, and what they add to the cost of a move. Everything that plans on a [`Graph`] uses them.
///
/// ```
/// use trilha_core::terrain::{Heights, Profile};
/// use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};
///
/// let ramp = Heights::new(vec![0.0, 0.5, 1.0])?;
/// let graph = Graph::with_profile(Grid::new(3, 1)?.with_heights(ramp)?, Movement::default(), Profile::default());
/// let cost = |from, to| Search::new().solve(&graph, &Query::new(Cell::new(from, 0), Cell::new(to, 0))).map(|it| it.cost);
/// assert!(cost(0, 2)? > cost(2, 0)?);
/// # Ok::<(), trilha_core::Error>(())
/// ```
pub mod terrain {
    pub use crate::map::terrain::*;
}

/// Runs the examples in the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tactics.md")]
struct Manual;

pub use error::{Error, ErrorKind, Result, check_range};
pub use genetic::{Evolution, GeneticOptions, Preset, evolve};
pub use live::World;
pub use map::{Cell, Corners, Graph, GraphView, Grid, Movement, Rect, Topology};
pub use random::check_seed;
pub use registry::{Family, MethodSupport, Refusal, capabilities};
pub use search::{Algorithm, Heuristic, Outcome, Query, Search, SearchOptions};
