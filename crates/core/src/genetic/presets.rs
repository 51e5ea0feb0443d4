//! Which parts make up each preset.

use super::bits::{BitFlip, OnePoint, PaperFitness, RandomMoves};
use super::context::Context;
use super::encoding::Encoding;
use super::explain::ExplainedFitness;
use super::founding::Founder;
use super::generation::Operators;
use super::routes::{GreedySeeds, RandomWalks, RegrowTail, Rewalk, RouteFitness, SharedCell, Track};
use super::survival::Elitism;
use super::tradeoff::{Detours, NonDominated, SharedObjectives};
use super::{GeneticOptions, Preset, Selection};
use crate::random::Random;
use crate::{Cell, Graph};

/// A genetic algorithm, put together for one start and goal.
pub(super) struct Parts {
    pub start: Cell,
    pub goal: Cell,
    pub encoding: Encoding,
    pub fitness: Box<dyn ExplainedFitness>,
    operators: Operators,
    track: Track,
}

impl Parts {
    pub fn new(graph: &Graph, start: Cell, goal: Cell, preset: Preset, options: &GeneticOptions) -> Self {
        let survival = Box::new(Elitism { elites: options.for_preset(preset).elite_count() });
        let (encoding, fitness, operators): (_, Box<dyn ExplainedFitness>, _) = match preset {
            Preset::Paper => (
                Encoding::Bits,
                Box::new(PaperFitness::new(graph, start, goal, options)),
                Operators {
                    selection: options.selection.unwrap_or(Selection::Roulette),
                    crossover_rate: options.crossover,
                    crossover: Box::new(OnePoint { rule: options.cut, generations: options.generations }),
                    local_search: None,
                    mutation: Box::new(BitFlip { rate: options.mutation }),
                    survival,
                },
            ),
            Preset::Modern | Preset::Hybrid => (
                Encoding::Route,
                Box::new(RouteFitness { start, goal }),
                Operators {
                    selection: options.selection.unwrap_or(Selection::Tournament),
                    crossover_rate: options.crossover,
                    crossover: Box::new(SharedCell),
                    local_search: Some(Box::new(Rewalk { rate: options.mutation })),
                    mutation: Box::new(RegrowTail { enabled: options.mutation > 0.0 }),
                    survival,
                },
            ),
        };
        Self { start, goal, encoding, fitness, operators, track: Track::default() }
    }

    /// NSGA-II.
    pub fn for_tradeoffs(start: Cell, goal: Cell, objectives: SharedObjectives) -> Self {
        let operators = Operators {
            selection: Selection::Tournament,
            crossover_rate: 1.0,
            crossover: Box::new(SharedCell),
            local_search: Some(Box::new(Detours(objectives.clone()))),
            mutation: Box::new(RegrowTail { enabled: true }),
            survival: Box::new(NonDominated(objectives)),
        };
        let fitness = Box::new(RouteFitness { start, goal });
        Self { start, goal, encoding: Encoding::Route, fitness, operators, track: Track::default() }
    }

    /// The operators, and what they need to breed from the generation of this number.
    pub fn lend<'a>(
        &'a mut self,
        graph: &'a Graph,
        generation: u32,
        random: &'a mut Random,
    ) -> (&'a Operators, Context<'a>) {
        let Self { start, goal, fitness, operators, track, .. } = self;
        (
            operators,
            Context { graph, start: *start, goal: *goal, generation, random, track, fitness: &**fitness },
        )
    }

    pub fn path(&self, graph: &Graph, genes: &[u8]) -> Vec<Cell> {
        self.encoding.decode(graph, self.start, self.goal, genes).0
    }
}

pub(super) fn founder(
    graph: &Graph,
    start: Cell,
    goal: Cell,
    preset: Preset,
    options: &GeneticOptions,
) -> Box<dyn Founder> {
    match preset {
        Preset::Paper => {
            Box::new(RandomMoves { kind: options.founders, moves: options.paper_moves(graph.grid()) })
        }
        Preset::Modern => Box::new(RandomWalks),
        Preset::Hybrid => Box::new(GreedySeeds::new(graph, start, goal)),
    }
}
