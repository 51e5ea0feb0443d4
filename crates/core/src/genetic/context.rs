use std::ops::Range;

use super::routes::Track;
use super::scoring::{Detour, Fitness, Score};
use crate::random::Random;
use crate::{Cell, Graph};

/// What the operators work with. They keep no state of their own, so any generation can be bred again.
pub(super) struct Context<'a> {
    pub graph: &'a Graph,
    pub start: Cell,
    pub goal: Cell,
    /// The number of the parents' generation.
    pub generation: u32,
    pub random: &'a mut Random,
    /// Room to lay out a route. It is as large as the map, so the operators share one.
    pub track: &'a mut Track,
    /// Asked only through the two methods below, which thereby see every evaluation.
    pub fitness: &'a dyn Fitness,
}

impl Context<'_> {
    pub fn score(&mut self, genes: &[u8]) -> Score {
        self.fitness.score(self.graph, genes)
    }

    /// Whether a genome is no worse with the track in place of a stretch.
    pub fn accepts(&mut self, genes: &[u8], stretch: Range<usize>) -> bool {
        let detour = Detour { stretch, from: self.track.first(), moves: &self.track.moves };
        self.fitness.accepts(self.graph, genes, &detour)
    }

    pub fn start_index(&self) -> usize {
        self.graph.grid().index(self.start)
    }
}
