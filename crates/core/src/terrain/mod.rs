//! Heights, and what they add to the cost of a move. Everything that plans on a [`Graph`](crate::Graph) heeds them.
//!
//! ```
//! use trilha_core::terrain::{Heights, Profile};
//! use trilha_core::{Cell, Graph, Grid, Movement, Query, Search};
//!
//! let ramp = Heights::new(vec![0.0, 0.5, 1.0])?;
//! let graph = Graph::with_profile(Grid::new(3, 1)?.with_heights(ramp)?, Movement::default(), Profile::default());
//! let cost = |from, to| Search::new().solve(&graph, &Query::new(Cell::new(from, 0), Cell::new(to, 0))).map(|it| it.cost);
//! assert!(cost(0, 2)? > cost(2, 0)?);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod generate;
mod heights;
mod journey;
mod mesh;
mod options;
mod surface;

pub use generate::{Landform, Landscape};
pub use heights::Heights;
pub use journey::Journey;
pub use mesh::Mesh;
pub use options::{Colouring, Profile, ProfileName, Profiles, TerrainOptions};
pub(crate) use surface::Surface;
