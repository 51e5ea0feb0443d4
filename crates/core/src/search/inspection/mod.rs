//! What a search knows and what its last step did. None of this changes a result.

mod admissibility;
mod explored;
pub(super) mod log;
mod nodes;
mod step;
mod trace;

pub use admissibility::{AdmissibilityCheck, Inconsistency, Overestimate, Verdict, check_heuristic};
pub use explored::{CellRuns, Explored};
pub use nodes::{Node, PriorityKind};
pub use step::{Fate, Relaxation, Restart, Step};
pub use trace::Expansion;
