use super::{Crossover, Encoding, Mutation, Replacement, Selection, check_numbers};
use crate::error::check_range;
use crate::random::check_seed;
use crate::sight::Watch;
use crate::{Error, ErrorKind, Grid, Result, measures};

choice! {
    /// A kind of genetic algorithm, or a baseline that improves the same routes without breeding.
    Preset {
        /// Appolinario and Pereira's: bits read as moves. It is 4-way and blind to cell costs.
        Paper = "paper",
        /// A GA with local search: whole routes, made and improved by random walks. It has no graph search inside.
        Modern = "modern",
        /// `Modern`, with a first population from greedy best-first search. It never does worse than that search.
        Hybrid = "hybrid",
        /// The routes of `Modern`, with blind mutation and no local search, so that only selection improves them.
        Plain = "plain",
        /// One route, which takes any small change that is no worse.
        HillClimbing = "hill-climbing",
        /// The same, but it takes some worse changes too, fewer as it cools.
        Annealing = "annealing",
        /// Fresh random walks, of which it keeps the best.
        RandomSearch = "random-search",
    }
}

impl Preset {
    /// Whether it is a genetic algorithm, and not one of the baselines.
    pub fn breeds(self) -> bool {
        !matches!(self, Self::HillClimbing | Self::Annealing | Self::RandomSearch)
    }
}

choice! {
    /// A part of a genetic algorithm that can be switched off.
    Part {
        /// Without it, parents are drawn at random. The elite still passes on.
        Selection = "selection",
        /// Without it, each child begins as a copy.
        Crossover = "crossover",
        /// Without it, nothing changes a child blindly.
        Mutation = "mutation",
        /// Without it, no change to a child is tried and judged.
        LocalSearch = "local-search",
    }
}

choice! {
    /// How the paper's fitness measures the distance to the goal.
    Distance {
        /// Columns plus rows.
        CityBlock = "city-block",
        /// The larger of columns and rows.
        Chessboard = "chessboard",
        /// The straight line.
        Euclidean = "euclidean",
    }
}

choice! {
    /// Which of the paper's equations scores a move.
    Equation {
        /// `1000 / d` for a valid move, less 100 for any move.
        Five = "eq5",
        /// `10·L·A / d` for a valid move, less `100·L/5` for any move.
        Six = "eq6",
    }
}

choice! {
    /// Where the paper's crossover cuts.
    CutRule {
        /// At bit 10 for the first 5% of generations, then 2 bits further each generation.
        Moving = "moving",
        /// At the middle bit.
        Midpoint = "midpoint",
        /// Between any two bits, drawn for each pair of parents.
        Random = "random",
    }
}

choice! {
    /// How the paper's first population is made.
    Founders {
        /// Random walks that stay on the map and ignore walls.
        Walks = "walks",
        /// Wholly random bits.
        Bits = "bits",
    }
}

options! {
    /// How a genetic algorithm is tuned. The defaults are the paper's.
    GeneticOptions {
        /// Individuals in each generation or, for a baseline, tries in each step.
        population: u32 = 80,
        /// Generations bred after the first, which is generation 0.
        generations: u32 = 100,
        /// Further generations. Unlike raising `generations`, adding these changes none of the earlier ones.
        extra_generations: u32 = 0,
        /// The chance that a bit flips or, beyond the paper, that a stretch from a gene is walked again.
        mutation: f64 = 0.015,
        /// The share of the best that passes on unchanged, rounded up.
        elite: f64 = 0.03,
        /// The chance that two parents are crossed and not copied.
        crossover: f64 = 1.0,
        /// How parents are chosen; by default, as the preset does.
        selection: Option<Selection> = None,
        /// How many individuals meet in a tournament.
        tournament_size: u32 = 3,
        /// Move bits or routes; by default, the preset's. The founders and the fitness follow it.
        encoding: Option<Encoding> = None,
        /// By default, the preset's. One that does not suit the encoding is ignored.
        crossover_operator: Option<Crossover> = None,
        /// By default, the preset's. One that does not suit the encoding is ignored.
        mutation_operator: Option<Mutation> = None,
        replacement: Replacement = Replacement::Generational,
        /// How many children compete with each parent, if that is the replacement.
        children: u32 = 1,
        /// Annealing's at the beginning, in units of fitness; by default, the mean loss so far.
        temperature: Option<f64> = None,
        /// Fixes the run.
        seed: u64 = 1,
        /// The paper's chromosome length, an even number; by default it follows the size of the map.
        bits: Option<u32> = None,
        /// The paper's distance to the goal.
        distance: Distance = Distance::CityBlock,
        /// The paper's score for a move.
        equation: Equation = Equation::Six,
        cut: CutRule = CutRule::Moving,
        founders: Founders = Founders::Walks,
        /// A fitness of your own, of which more is better: a formula over `cost steps turns arrived distance invalid
        /// exposure longest_exposure clearance climb`.
        fitness: Option<String> = None,
        /// Ends the run once it has spent so many evaluations, whatever the number of generations.
        evaluations: Option<u32> = None,
        without: Option<Part> = None,
        /// Who is looking, for a fitness that speaks of exposure. A scenario stores it once, for all panes.
        #[serde(skip)]
        watch: Watch = Watch::default(),
    }
}

const MAX_GENERATIONS: u32 = 100_000;
const MAX_POPULATION_BYTES: u64 = 512 << 20;

impl GeneticOptions {
    /// Refuses options that make no sense on any map.
    pub fn validate(&self) -> Result<()> {
        check_range("the population", self.population, 1..=1_000_000)?;
        check_range("the number of generations", self.last_generation(), 0..=MAX_GENERATIONS)?;
        let shares = [self.mutation, self.elite, self.crossover];
        check_numbers(shares, self.tournament_size, self.children, self.temperature)?;
        if self.encoding == Some(Encoding::Permutation) {
            return Err(Error::unsupported(
                "a permutation is an order of stops, so it needs a tour and not a route",
            ));
        }
        check_seed(self.seed)?;
        self.fitness.as_deref().map(measures::parse).transpose()?;
        match self.bits {
            Some(bits) if bits == 0 || bits % 2 == 1 => {
                Err(Error::invalid(format!("a chromosome needs a positive, even number of bits, not {bits}")))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a budget of evaluations that would not pay for the founders, or would last too many generations.
    pub fn check_budget(&self, preset: Preset) -> Result<()> {
        let Some(budget) = self.evaluations else { return Ok(()) };
        let founders = if preset.breeds() { self.population } else { 1 };
        let children = match self.replacement {
            _ if !preset.breeds() => self.population,
            Replacement::Generational => self.population.saturating_sub(preset.operators(self).elites as u32),
            Replacement::SteadyState => 2,
            Replacement::AgainstParent => self.population * self.children,
        };
        let most = children.max(1).saturating_mul(MAX_GENERATIONS);
        check_range("with this population, the budget of evaluations", budget, founders..=most.max(founders))
    }

    /// Refuses a population that would not fit in memory on this map, at one byte a move.
    pub fn check_memory(&self, preset: Preset, grid: &Grid) -> Result<()> {
        let moves = match preset.encoded(self) {
            Preset::Paper => self.paper_moves(grid),
            // A route's length is not known beforehand. This is about that of a winding one.
            _ => grid.area().min(4 * (grid.width() + grid.height())),
        };
        let brood = if self.replacement == Replacement::AgainstParent { self.children } else { 1 };
        let bytes = u64::from(self.population) * u64::from(brood) * moves as u64;
        if bytes <= MAX_POPULATION_BYTES {
            return Ok(());
        }
        let megabytes = bytes.div_ceil(1 << 20);
        Err(ErrorKind::PopulationTooLarge { population: self.population, moves, megabytes }.into())
    }

    /// The generation at which a run ends, unless it has a budget of evaluations.
    pub fn last_generation(&self) -> u32 {
        self.generations.saturating_add(self.extra_generations)
    }

    /// The moves in one of the paper's chromosomes on this map.
    pub fn paper_moves(&self, grid: &Grid) -> usize {
        let percent = if grid.area() <= 100 { 35 } else { 30 };
        let by_size = ((grid.area() * percent + 50) / 100).max(grid.width() + grid.height()).min(10_000);
        self.bits.map_or(by_size, |bits| bits as usize / 2)
    }

    /// About how many generations were planned, leaving out the extra ones, which must change none before them.
    pub(super) fn planned_generations(&self) -> u32 {
        self.evaluations.map_or(self.generations, |budget| budget / self.population)
    }
}
