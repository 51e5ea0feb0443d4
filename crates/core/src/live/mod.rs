//! A map in a running game: edits, crowds, shared fields, and searches on a budget.
//!
//! ```
//! use trilha_core::live::UnitOptions;
//! use trilha_core::{Cell, Graph, Grid, Movement, World};
//!
//! let mut world = World::new(Graph::new(Grid::from_rows(&[".....", "##.##"])?, Movement::default()));
//! let mut crowd = world.crowd()?;
//! let (west, east) = (Cell::new(0, 0), Cell::new(4, 0));
//! let one = crowd.add(&world, west, UnitOptions::default())?;
//! let other = crowd.add(&world, east, UnitOptions::default())?;
//! crowd.go_to(one, east)?;
//! crowd.go_to(other, west)?;
//! world.set_cost(Cell::new(2, 1), 3.0)?;
//! for _ in 0..12 {
//!     crowd.step(&world)?;
//! }
//! assert_eq!((crowd.cell(one)?, crowd.cell(other)?), (east, west));
//! # Ok::<(), trilha_core::Error>(())
//! ```

pub(crate) mod chase;
mod crowd;
mod flow_field;
mod jobs;
mod march;
mod playback;
mod reach;
mod regions;
mod request;
mod world;

pub use crowd::{
    Crowd, Events, Flight, Kind, MAX_UNITS, Pursuit, Subject, Target, Unit, UnitOptions, UnitState,
};
pub use flow_field::FlowField;
pub use jobs::{Finished, Job};
pub use march::{March, Marched, march};
pub use playback::Playback;
pub use reach::Reach;
pub use request::{ExtraCosts, Request};
pub use world::World;
