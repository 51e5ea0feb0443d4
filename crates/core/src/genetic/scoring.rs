use crate::Graph;

/// What a genome is worth. Which of two individuals ranks higher is for survival to say, so a score can hold
/// more than one objective.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub fitness: f64,
    pub arrived: bool,
}

pub(super) trait Fitness: Send {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score;
}
