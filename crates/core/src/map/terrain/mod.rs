//! The heights of a map, and what they add to the cost of a move.

mod generate;
mod heights;
mod journey;
mod mesh;
mod profile;
mod surface;

pub use generate::{Landform, Landscape};
pub use heights::Heights;
pub use journey::Journey;
pub use mesh::Mesh;
pub use profile::{Profile, ProfileName, Profiles};
pub(crate) use surface::Surface;
