//! A-Constellation's layers of cost, and the planning that is done on them. Callers know it as `tactics`.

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
