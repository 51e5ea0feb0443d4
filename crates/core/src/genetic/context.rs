use super::counter::{Cause, EvaluationCounter};
use super::operators::{Problem, Stage};
use super::routes::Track;
use super::scoring::{Fitness, Score};
use super::{Individual, Origin};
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
    /// Room to build a route. It is as large as the map, so the operators share one.
    pub track: &'a mut Track,
    pub counter: &'a mut EvaluationCounter,
    /// Asked only through the methods below, which thereby count every evaluation.
    pub fitness: &'a dyn Fitness,
    /// The earlier forms of the child that is being made.
    pub earlier: Vec<(Cause, Vec<u8>)>,
}

impl Problem for Context<'_> {
    type Genome = Vec<u8>;

    fn fitness(&mut self, genes: &Vec<u8>) -> f64 {
        self.score(genes).fitness
    }

    fn random(&mut self) -> &mut Random {
        self.random
    }

    fn has_budget(&self) -> bool {
        self.counter.remaining() > 0
    }

    fn observe(&mut self, after: Stage, genes: &Vec<u8>) {
        let cause = if after == Stage::Crossover { Cause::Crossover } else { Cause::LocalSearch };
        self.earlier.push((cause, genes.clone()));
    }

    fn evaluate(&mut self, genes: Vec<u8>, origin: Origin) -> Individual {
        self.evaluate_after(Cause::Mutation, genes, origin)
    }
}

impl Context<'_> {
    pub fn score(&mut self, genes: &[u8]) -> Score {
        let score = self.fitness.score(self.graph, genes);
        self.counter.evaluations += 1;
        if !score.fitness.is_finite() {
            self.counter.note_undefined(genes);
        }
        score
    }

    /// Scores a finished genome, which `cause` changed last. Its earlier forms are scored only to share out the
    /// credit for a record, which guides nothing and so is free.
    pub fn evaluate_after(&mut self, cause: Cause, genes: Vec<u8>, origin: Origin) -> Individual {
        let score = self.score(&genes);
        let earlier = self
            .earlier
            .drain(..)
            .map(|(cause, genes)| (cause, self.fitness.score(self.graph, &genes).fitness));
        self.counter.add_individual(score.fitness, earlier.chain([(cause, score.fitness)]));
        Individual::new(genes, score, origin)
    }

    /// Whether local search may spend an evaluation. The last is kept for the child's own score.
    pub fn can_try(&self) -> bool {
        self.counter.remaining() > 1
    }

    /// Pays for a try that is judged by other means than [`Context::score`], or that comes to nothing.
    pub fn pay_for_try(&mut self) {
        self.counter.evaluations += 1;
    }

    pub fn start_index(&self) -> usize {
        self.graph.grid().index(self.start)
    }
}
