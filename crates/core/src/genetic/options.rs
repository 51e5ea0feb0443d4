use super::Selection;
use crate::error::{check_range, check_share};
use crate::random::check_seed;
use crate::{Error, ErrorKind, Grid, Result};

choice! {
    /// A kind of genetic algorithm.
    Preset {
        /// Appolinario and Pereira's: bits read as moves. It is 4-way and blind to cell costs.
        Paper = "paper",
        /// A GA with local search: whole routes, made and improved by random walks. It has no graph search inside.
        Modern = "modern",
        /// `Modern`, with a first population from greedy best-first search. It never does worse than that search.
        Hybrid = "hybrid",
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
        /// Individuals in each generation.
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
        /// Fixes the run.
        seed: u64 = 1,
        /// The paper's chromosome length, an even number; by default it follows the size of the map.
        bits: Option<u32> = None,
        /// The paper's distance to the goal.
        distance: Distance = Distance::CityBlock,
        /// The paper's score for a move.
        equation: Equation = Equation::Six,
        /// Where the paper's crossover cuts.
        cut: CutRule = CutRule::Moving,
        /// How the paper's first population is made.
        founders: Founders = Founders::Walks,
    }
}

const MAX_GENERATIONS: u32 = 100_000;
const MAX_POPULATION_BYTES: u64 = 512 << 20;

impl GeneticOptions {
    /// Refuses options that make no sense on any map.
    pub fn validate(&self) -> Result<()> {
        check_range("the population", self.population, 1..=1_000_000)?;
        check_range("the number of generations", self.last_generation(), 0..=MAX_GENERATIONS)?;
        check_share("the mutation rate", self.mutation)?;
        check_share("the elite", self.elite)?;
        check_share("the crossover rate", self.crossover)?;
        check_seed(self.seed)?;
        match self.bits {
            Some(bits) if bits == 0 || bits % 2 == 1 => {
                Err(Error::invalid(format!("a chromosome needs a positive, even number of bits, not {bits}")))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a population that would not fit in memory on this map, at one byte a move.
    pub fn check_memory(&self, preset: Preset, grid: &Grid) -> Result<()> {
        let moves = match preset {
            Preset::Paper => self.paper_moves(grid),
            // A route's length is not known beforehand. This is about that of a winding one.
            _ => grid.area().min(4 * (grid.width() + grid.height())),
        };
        let bytes = u64::from(self.population) * moves as u64;
        if bytes <= MAX_POPULATION_BYTES {
            return Ok(());
        }
        Err(ErrorKind::PopulationTooLarge {
            population: self.population,
            moves,
            megabytes: bytes.div_ceil(1 << 20),
        }
        .into())
    }

    /// The generation at which a run ends.
    pub fn last_generation(&self) -> u32 {
        self.generations.saturating_add(self.extra_generations)
    }

    /// The moves in one of the paper's chromosomes on this map.
    pub fn paper_moves(&self, grid: &Grid) -> usize {
        let percent = if grid.area() <= 100 { 35 } else { 30 };
        let by_size = ((grid.area() * percent + 50) / 100).max(grid.width() + grid.height()).min(10_000);
        self.bits.map_or(by_size, |bits| bits as usize / 2)
    }

    /// The options as a preset runs them: the hybrid always keeps its best route.
    pub(super) fn for_preset(&self, preset: Preset) -> Self {
        let least = if preset == Preset::Hybrid { 1.0 / f64::from(self.population) } else { 0.0 };
        self.clone().elite(self.elite.max(least))
    }

    pub(super) fn elite_count(&self) -> usize {
        // Without the slack, 7% of 100 is 7.000000000000001 and rounds up to 8.
        (self.elite * f64::from(self.population) - 1e-9).ceil() as usize
    }
}
