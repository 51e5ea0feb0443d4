//! A-Constellation's layers of cost, and the planning that is done on them. Callers know it as `tactics`.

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

pub(crate) use dead_ends::Thoroughfares;
pub(crate) use evader::ArrivalTimes;
pub use flee::{Escape, flee};
pub use layers::{CostLayer, CostLayers};
pub(crate) use layers::{disc, felt_by};
pub use options::*;
pub use planner::Planner;
pub use sectors::Ring;
pub use spread::{Spread, spread};
pub use surround::{Surround, surround};
pub use timeline::{Editable, MapLayer, Timeline};
pub use traffic::{BusyRegion, Traffic, traffic};
