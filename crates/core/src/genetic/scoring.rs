use std::ops::Range;

use crate::Graph;

/// What a genome is worth. Which of two individuals ranks higher is for survival to say, so a score can hold
/// more than one objective.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub fitness: f64,
    pub arrived: bool,
}

/// Another way to go for one stretch of a genome, between the same two cells.
pub(super) struct Detour<'a> {
    pub stretch: Range<usize>,
    /// The index of the cell where the stretch begins.
    pub from: usize,
    pub moves: &'a [u8],
}

pub(super) trait Fitness: Send {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score;

    /// Whether a genome is no worse with a detour. A fitness that adds up move by move can tell more quickly.
    fn accepts(&self, graph: &Graph, genes: &[u8], detour: &Detour) -> bool {
        let changed = [&genes[..detour.stretch.start], detour.moves, &genes[detour.stretch.end..]].concat();
        self.score(graph, &changed).fitness >= self.score(graph, genes).fitness
    }
}
