//! What an individual does, why it scores as it does, and where its genes came from. Breeding needs none of it.

mod breakdown;
mod terms;

pub(super) use breakdown::break_down;
pub use breakdown::{Breakdown, Effect, Gene, Source};
pub(super) use terms::ExplainedFitness;
pub use terms::{FitnessTerm, TermKind};

use super::presets::Parts;
use crate::{Cell, Graph};

report! {
    /// A genome, acted out on the map.
    pub struct Walk {
        /// The cells visited, from the start.
        pub path: Vec<Cell>,
        /// Whether each gene was a valid move. It stops at the gene that arrives.
        pub valid: Vec<bool>,
        /// The fitness, term by term.
        pub terms: Vec<FitnessTerm>,
    }
}

pub(super) fn walk(parts: &Parts, graph: &Graph, genes: &[u8]) -> Walk {
    let (path, valid) = parts.encoding.decode(graph, parts.start, parts.goal, genes);
    Walk { terms: parts.fitness.explain(graph, genes, &path), path, valid }
}
