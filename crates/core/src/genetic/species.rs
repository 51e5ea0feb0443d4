use super::Cut;
use crate::random::Random;
use crate::{Cell, Graph};

/// What a genome is worth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub fitness: f64,
    pub arrived: bool,
}

report! {
    /// One part of a fitness. The parts add up to the whole.
    pub struct FitnessTerm {
        /// What it rewards or punishes.
        pub label: String,
        /// Its worth.
        pub value: f64,
    }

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

impl FitnessTerm {
    pub(super) fn new(label: impl Into<String>, value: f64) -> Self {
        Self { label: label.into(), value }
    }
}

/// What sets one preset apart. A genome is a list of directions, one a byte.
pub(super) trait Species: Send {
    /// The founder numbered `index`.
    fn spawn(&mut self, graph: &Graph, index: usize, random: &mut Random) -> Vec<u8>;

    /// Where to cross two parents of `generation`, if they can be crossed.
    fn choose_cut(
        &mut self,
        graph: &Graph,
        parents: [&[u8]; 2],
        generation: u32,
        random: &mut Random,
    ) -> Option<Cut>;

    /// The first parent up to the cut, then the second from it.
    fn splice(&mut self, graph: &Graph, parents: [&[u8]; 2], cut: Cut) -> Vec<u8>;

    fn mutate(&mut self, graph: &Graph, genes: &mut Vec<u8>, random: &mut Random);

    fn score(&self, graph: &Graph, genes: &[u8]) -> Score;

    fn walk(&self, graph: &Graph, genes: &[u8]) -> Walk;

    /// Just the cells of the walk.
    fn path(&self, graph: &Graph, genes: &[u8]) -> Vec<Cell> {
        self.walk(graph, genes).path
    }

    /// The route of the search that made the first population, if one did.
    fn seed_route(&self) -> Option<&[Cell]> {
        None
    }
}
