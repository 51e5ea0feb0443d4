//! The behaviours of A-Constellation (Nonnenmacher, Ferreira and Osório): plain A* on layers of cost.
//!
//! ```
//! use trilha_core::tactics::{Tactics, Threat, flee};
//! use trilha_core::{Cell, Graph, Grid, Movement};
//!
//! let graph = Graph::new(Grid::new(30, 20)?, Movement::default().moves(8));
//! let tactics = Tactics::default().threats(vec![Threat::new(Cell::new(15, 10), 6.0)]);
//! let escape = flee(&graph, Cell::new(2, 10), Some(Cell::new(27, 10)), &tactics)?;
//! assert!(escape.closest.is_some_and(|distance| distance > 6.0));
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod chase;
mod dead_ends;
mod evader;
mod flee;
mod layers;
mod metadata;
mod options;
mod planner;
mod pursuers;
mod sectors;
mod spread;
mod surround;
mod timeline;
mod traffic;

pub use chase::{Chase, Chased, Strides, chase};
pub use flee::{Escape, flee};
pub use layers::{CostLayer, CostLayers};
pub(crate) use layers::{claims, disc};
pub use options::*;
pub use planner::Planner;
pub(crate) use pursuers::{CLAIMED_CELLS, SECTOR_SCALE};
pub use sectors::Ring;
pub(crate) use sectors::{Sectors, equal_bearings, share_sides};
pub use spread::{Spread, spread};
pub use surround::{Surround, surround};
pub use timeline::{Editable, MapLayer, Timeline};
pub use traffic::{BusyRegion, Traffic, traffic};
