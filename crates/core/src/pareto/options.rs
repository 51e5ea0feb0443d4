use crate::capability::Feature::{self, *};
use crate::capability::{Metadata, those};
use crate::error::check_range;
use crate::sight::Watch;
use crate::{Error, GeneticOptions, Grid, Preset, Result, measures};

/// The most cells in a map on which trade-offs are found.
pub const MAX_CELLS: usize = 1024 * 1024;

choice! {
    ParetoMethod {
        /// NSGA-II with local search, from random walks. It has no graph search inside.
        Nsga2 = "nsga2",
        /// The same, with the routes of `Weighted` among its founders.
        Seeded = "seeded",
        /// Bi-objective A*, which finds the whole front.
        Exact = "exact",
        /// A* on weighted sums, which finds only the corners of the front's convex hull.
        Weighted = "weighted",
    }
}

const ANY_MAP: &[Feature] =
    &[Diagonals, Squeezing, Costs, Edges, Hexagons, Portals, Diagonal, Size, Objective, Watchers];
const REFUSED: &[(Feature, &str)] = &[(
    Nodes,
    "trade-offs need a map of cells, for a graph has no sight, turns or heights; use A* or the modern preset",
)];

impl ParetoMethod {
    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        let metadata = Metadata::honouring(match self {
            Self::Nsga2 | Self::Seeded => &[ANY_MAP, &[Population, Generations, Seed]],
            Self::Exact => &[ANY_MAP, &[MaxLabels]],
            Self::Weighted => &[ANY_MAP],
        });
        Metadata { refuses: REFUSED, ..metadata }
    }

    /// Whether it is a genetic algorithm, and not a search.
    pub fn evolves(self) -> bool {
        matches!(self, Self::Nsga2 | Self::Seeded)
    }

    /// What it takes no account of, in these options and the watch.
    pub fn ignored(self, options: &ParetoOptions, watch: &Watch) -> Vec<Feature> {
        let mut ignored = self.metadata().ignored(options.asked());
        // Each route's exposure is still given, but the front owes nothing to it.
        let is_blind = measures::parse(&options.objective).is_ok_and(|it| !measures::uses_watchers(&it));
        ignored.extend(watch.asked().filter(|_| is_blind));
        ignored
    }
}

options! {
    /// What to trade cost against, and how.
    ParetoOptions {
        /// What there should be little of: a formula over the names that a fitness has, such as `turns` or `climb`.
        objective: String = "exposure".into(),
        /// Individuals in each generation, and so the most routes in an evolved front.
        population: u32 = 80,
        /// Generations bred after the first.
        generations: u32 = 200,
        /// Fixes the run.
        seed: u64 = 1,
        /// `Exact` stops once it has made this many labels, each a way to a cell.
        max_labels: u32 = 2_000_000,
    }
}

impl ParetoOptions {
    pub(super) fn genetic(&self) -> GeneticOptions {
        GeneticOptions::default().population(self.population).generations(self.generations).seed(self.seed)
    }

    /// Refuses options that make no sense on any map.
    pub fn validate(&self) -> Result<()> {
        measures::parse(&self.objective)?;
        self.genetic().validate()?;
        check_range("the number of labels", self.max_labels, 1..=20_000_000)
    }

    pub(super) fn check(&self, grid: &Grid) -> Result<()> {
        if grid.area() > MAX_CELLS {
            return Err(Error::too_large("trade-offs are limited to maps of 1,024 × 1,024 cells"));
        }
        self.validate()?;
        self.genetic().check_memory(Preset::Modern, grid)
    }

    /// Those that are not at their defaults.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        let usual = Self::default();
        those([
            (Objective, self.objective != usual.objective),
            (Population, self.population != usual.population),
            (Generations, self.generations != usual.generations),
            (Seed, self.seed != usual.seed),
            (MaxLabels, self.max_labels != usual.max_labels),
        ])
    }
}
