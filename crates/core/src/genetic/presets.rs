//! Which parts make up each preset.

use super::baselines::{Annealing, HillClimbing, RandomSearch};
use super::bits::{BitFlip, OnePoint, PaperFitness, RandomMoves, TwoPoint, UniformCrossover};
use super::context::Context;
use super::counter::EvaluationCounter;
use super::encoding::Encoding;
use super::explain::ExplainedFitness;
use super::generation::Optimiser;
use super::initialisation::Initialiser;
use super::operators::{Breeding, Improve, Select};
use super::own_fitness::OwnFitness;
use super::routes::{
    BlindDetours, GreedySeeds, RandomWalks, Refine, RegrowTail, Rewalk, RouteFitness, SharedCell, Track,
};
use super::tradeoff::{Nsga2, SharedObjectives};
use super::{Crossover, GeneticOptions, Individual, Mutation, Operators, Preset, Selection, elites};
use crate::random::Random;
use crate::{Cell, Graph, Result};

/// A genetic algorithm or a baseline, put together for one start and goal.
pub(super) struct Parts {
    pub start: Cell,
    pub goal: Cell,
    pub encoding: Encoding,
    pub fitness: Box<dyn ExplainedFitness>,
    pub optimiser: Box<dyn Optimiser>,
    track: Track,
}

impl Preset {
    /// The preset whose genome, founders and fitness a run has. It is another if the options change the encoding.
    pub fn encoded(self, options: &GeneticOptions) -> Self {
        match (self, options.encoding) {
            (Self::Paper, Some(Encoding::Route)) => Self::Plain,
            (_, Some(Encoding::Bits)) if self.breeds() => Self::Paper,
            _ => self,
        }
    }

    /// Its named set of operators, with those in their place that the options choose and the encoding allows.
    pub fn operators(self, options: &GeneticOptions) -> Operators {
        let preset = self.encoded(options);
        let (encoding, mutation, local_search) = match preset {
            Self::Paper => (Encoding::Bits, Mutation::BitFlip, false),
            Self::Modern | Self::Hybrid => (Encoding::Route, Mutation::NewTail, true),
            _ => (Encoding::Route, Mutation::Detour, false),
        };
        let selection = if self == Self::Paper { Selection::Roulette } else { Selection::Tournament };
        let crossovers = encoding.crossovers();
        let operators = Operators {
            encoding,
            selection: options.selection.unwrap_or(selection),
            tournament_size: options.tournament_size,
            crossover: options
                .crossover_operator
                .filter(|it| crossovers.contains(it))
                .unwrap_or(crossovers[0]),
            crossover_rate: options.crossover,
            local_search,
            mutation: options
                .mutation_operator
                .filter(|it| encoding.mutations().contains(it))
                .unwrap_or(mutation),
            mutation_rate: options.mutation,
            replacement: options.replacement,
            // The hybrid always keeps its best route.
            elites: elites(options.elite, options.population).max(usize::from(preset == Self::Hybrid)),
            children: options.children,
            without: options.without,
        };
        operators.switched_off()
    }
}

struct GeneticAlgorithm {
    operators: Operators,
    options: GeneticOptions,
}

impl GeneticAlgorithm {
    fn breeding<'a>(&self) -> Breeding<Context<'a>> {
        let Self { operators, options } = self;
        let local_search: Box<dyn Improve<Context>> = match options.fitness {
            Some(_) => Box::new(Refine { rate: options.mutation }),
            None => Box::new(Rewalk { rate: options.mutation }),
        };
        let rate = operators.mutation_rate;
        Breeding {
            selection: operators.selector(),
            crossover_rate: operators.crossover_rate,
            crossover: match operators.crossover {
                Crossover::OnePoint => {
                    Box::new(OnePoint { rule: options.cut, generations: options.planned_generations() })
                }
                Crossover::TwoPoint => Box::new(TwoPoint),
                Crossover::Uniform => Box::new(UniformCrossover),
                _ => Box::new(SharedCell),
            },
            local_search: operators.local_search.then_some(local_search),
            mutation: match operators.mutation {
                Mutation::BitFlip => Box::new(BitFlip { rate }),
                Mutation::NewTail => Box::new(RegrowTail { enabled: rate > 0.0 }),
                _ => Box::new(BlindDetours { rate }),
            },
            replacement: operators.replacer(),
        }
    }
}

impl Optimiser for GeneticAlgorithm {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        self.breeding().next(ranked, context)
    }

    fn selection(&self) -> Option<Box<dyn Select>> {
        Some(self.operators.selector())
    }
}

fn optimiser(preset: Preset, options: &GeneticOptions) -> Box<dyn Optimiser> {
    let tries = u64::from(options.population);
    match preset {
        Preset::HillClimbing => Box::new(HillClimbing { tries }),
        Preset::Annealing => {
            let span = 1 + tries * u64::from(options.planned_generations());
            Box::new(Annealing { tries, span, temperature: options.temperature })
        }
        Preset::RandomSearch => Box::new(RandomSearch { tries }),
        _ => Box::new(GeneticAlgorithm { operators: preset.operators(options), options: options.clone() }),
    }
}

impl Parts {
    pub fn new(graph: &Graph, ends: [Cell; 2], preset: Preset, options: &GeneticOptions) -> Result<Self> {
        let ([start, goal], optimiser) = (ends, optimiser(preset, options));
        let encoding = preset.operators(options).encoding;
        let fitness: Box<dyn ExplainedFitness> = match (&options.fitness, encoding) {
            (Some(text), _) => Box::new(OwnFitness::new(graph, ends, encoding, text, &options.watch)?),
            (None, Encoding::Bits) => Box::new(PaperFitness::new(graph, start, goal, options)),
            (None, _) => Box::new(RouteFitness::new(graph, ends)),
        };
        Ok(Self { start, goal, encoding, fitness, optimiser, track: Track::default() })
    }

    /// NSGA-II.
    pub fn for_tradeoffs(graph: &Graph, [start, goal]: [Cell; 2], objectives: SharedObjectives) -> Self {
        let optimiser = Box::new(Nsga2(objectives));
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
        (
            &*self.optimiser,
            Context { graph, start, goal, generation, random, track, counter, fitness, earlier: Vec::new() },
        )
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
        match preset.encoded(options) {
            Preset::Paper => Box::new(RandomMoves { kind: options.founders, moves }),
            Preset::Hybrid => Box::new(GreedySeeds::new(graph, self.start, self.goal)),
            _ => Box::new(RandomWalks),
        }
    }
}
