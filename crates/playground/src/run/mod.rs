//! Runs that play, rewind and describe themselves, for anything that shows an algorithm at work.

mod admissibility;
mod cell_cost;
mod exposure;
mod frame;
mod genetic_run;
mod inputs;
mod lab;
pub(crate) mod picks;
mod race;
mod search_frame;
mod search_run;
mod stage;
mod tactics;
mod terrain_run;
mod tour_frame;
mod tour_run;
mod tradeoff_run;

pub use admissibility::AdmissibilityDetail;
pub use cell_cost::{CellCost, Obstacle};
pub use frame::{Detail, Focus, Frame, Layer, LayerKind, Line, Picture, Report, Role, Window};
pub use genetic_run::GeneticDetail;
pub use lab::{Lab, LabelledTerm, Ranked};
pub use race::{Finish, race};
pub use search_frame::{CellStory, SearchDetail};
pub use stage::{Side, Stage};
pub use tactics::tactic_frame::{Hotspot, Score, TacticDetail, UnitView};

pub use terrain_run::{Crossing, TerrainDetail};
pub use tour_frame::{RankedTour, TourChild, TourDetail};
pub use tradeoff_run::TradeoffDetail;

use trilha_core::map::Patch;
use trilha_core::{Graph, Result};

/// Anything that goes step by step. Work comes in slices of a few milliseconds, so a caller can give up.
pub(crate) trait Run {
    /// Does a slice of the work that comes before the first frame, and gives the run's length once known.
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>>;

    fn step(&self) -> u32;

    /// Does a slice of the work of getting to `step`, which may lie behind.
    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()>;

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame>;

    /// One of the last frame's layers, exact and for every cell. It is NaN where a cell has no value.
    fn layer(&self, _graph: &Graph, _kind: LayerKind) -> Option<Vec<f64>> {
        None
    }

    /// Starts again after an edit, if it holds something that is quicker to patch than to make afresh.
    fn survives(&mut self, _patch: &Patch) -> bool {
        false
    }
}

/// The expansions in one slice of a search.
const EXPANSIONS_PER_SLICE: u32 = 30_000;
