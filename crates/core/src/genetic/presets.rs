//! Which parts make up each preset.

use super::baselines::{Annealing, HillClimbing, RandomSearch};
use super::bits::{BitFlip, OnePoint, PaperFitness, RandomMoves};
use super::breeding::Breeding;
use super::context::Context;
use super::counter::EvaluationCounter;
use super::encoding::Encoding;
use super::explain::ExplainedFitness;
use super::generation::Optimiser;
use super::initialisation::Initialiser;
use super::operators::local_search::LocalSearch;
use super::operators::survival::Elitism;
use super::own_fitness::OwnFitness;
use super::routes::{
    BlindDetours, GreedySeeds, RandomWalks, Refine, RegrowTail, Rewalk, RouteFitness, SharedCell, Track,
};
use super::tradeoff::{Detours, NonDominated, SharedObjectives};
use super::{GeneticOptions, Part, Preset, Selection};
use crate::random::Random;
use crate::{Cell, Graph, Result};

/// A genetic algorithm or a baseline, put together for one start and goal.
pub(super) struct Parts {
    pub start: Cell,
    pub goal: Cell,
    pub encoding: Encoding,
    pub fitness: Box<dyn ExplainedFitness>,
    optimiser: Box<dyn Optimiser>,
    track: Track,
}

fn breeding(preset: Preset, options: &GeneticOptions) -> Breeding {
    let has = |part| options.without != Some(part);
    let rate = if has(Part::Mutation) { options.mutation } else { 0.0 };
    let usual = if preset == Preset::Paper { Selection::Roulette } else { Selection::Tournament };
    let plain = Breeding {
        selection: has(Part::Selection).then(|| options.selection.unwrap_or(usual)),
        crossover_rate: if has(Part::Crossover) { options.crossover } else { 0.0 },
        crossover: Box::new(SharedCell),
        local_search: None,
        mutation: Box::new(BlindDetours { rate }),
        survival: Box::new(Elitism { elites: options.elite_count(preset) }),
    };
    let local_search: Box<dyn LocalSearch> = match options.fitness {
        Some(_) => Box::new(Refine { rate: options.mutation }),
        None => Box::new(Rewalk { rate: options.mutation }),
    };
    match preset {
        Preset::Paper => Breeding {
            crossover: Box::new(OnePoint { rule: options.cut, generations: options.planned_generations() }),
            mutation: Box::new(BitFlip { rate }),
            ..plain
        },
        Preset::Modern | Preset::Hybrid => Breeding {
            local_search: has(Part::LocalSearch).then_some(local_search),
            mutation: Box::new(RegrowTail { enabled: rate > 0.0 }),
            ..plain
        },
        _ => plain,
    }
}

fn optimiser(preset: Preset, options: &GeneticOptions) -> Box<dyn Optimiser> {
    let tries = u64::from(options.population);
    match preset {
        Preset::HillClimbing => Box::new(HillClimbing { tries }),
        Preset::Annealing => {
            Box::new(Annealing { tries, span: 1 + tries * u64::from(options.planned_generations()) })
        }
        Preset::RandomSearch => Box::new(RandomSearch { tries }),
        _ => Box::new(breeding(preset, options)),
    }
}

impl Parts {
    pub fn new(graph: &Graph, ends: [Cell; 2], preset: Preset, options: &GeneticOptions) -> Result<Self> {
        let ([start, goal], optimiser) = (ends, optimiser(preset, options));
        let encoding = if preset == Preset::Paper { Encoding::Bits } else { Encoding::Route };
        let fitness: Box<dyn ExplainedFitness> = match (&options.fitness, encoding) {
            (Some(text), _) => Box::new(OwnFitness::new(graph, ends, encoding, text, &options.watch)?),
            (None, Encoding::Bits) => Box::new(PaperFitness::new(graph, start, goal, options)),
            (None, Encoding::Route) => Box::new(RouteFitness::new(graph, ends)),
        };
        Ok(Self { start, goal, encoding, fitness, optimiser, track: Track::default() })
    }

    /// NSGA-II.
    pub fn for_tradeoffs(graph: &Graph, [start, goal]: [Cell; 2], objectives: SharedObjectives) -> Self {
        let optimiser = Box::new(Breeding {
            selection: Some(Selection::Tournament),
            crossover_rate: 1.0,
            crossover: Box::new(SharedCell),
            local_search: Some(Box::new(Detours(objectives.clone()))),
            mutation: Box::new(RegrowTail { enabled: true }),
            survival: Box::new(NonDominated(objectives)),
        });
        let fitness = Box::new(RouteFitness::new(graph, [start, goal]));
        Self { start, goal, encoding: Encoding::Route, fitness, optimiser, track: Track::default() }
    }

    /// The optimiser, and what it needs to go on from the generation of this number.
    pub fn with_context<'a>(
        &'a mut self,
        graph: &'a Graph,
        generation: u32,
        random: &'a mut Random,
        counter: &'a mut EvaluationCounter,
    ) -> (&'a dyn Optimiser, Context<'a>) {
        let (start, goal, fitness, track) = (self.start, self.goal, &*self.fitness, &mut self.track);
        (&*self.optimiser, Context { graph, start, goal, generation, random, track, counter, fitness })
    }

    pub fn path(&self, graph: &Graph, genes: &[u8]) -> Vec<Cell> {
        self.encoding.decode(graph, self.start, self.goal, genes).0
    }

    pub fn initialiser(
        &self,
        graph: &Graph,
        preset: Preset,
        options: &GeneticOptions,
    ) -> Box<dyn Initialiser> {
        let moves = options.paper_moves(graph.grid());
        match preset {
            Preset::Paper => Box::new(RandomMoves { kind: options.founders, moves }),
            Preset::Hybrid => Box::new(GreedySeeds::new(graph, self.start, self.goal)),
            _ => Box::new(RandomWalks),
        }
    }
}
