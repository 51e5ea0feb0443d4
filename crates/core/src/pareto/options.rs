use crate::capability::{Facts, Feature, those};
use crate::error::check_range;
use crate::map::MAX_COST;
use crate::sight::Watcher;
use crate::{Error, GeneticOptions, Grid, Preset, Result};

/// The most cells in a map on which trade-offs are found.
pub const MAX_CELLS: usize = 1024 * 1024;

choice! {
    /// A way to find trade-offs.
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

const ANY_MAP: &[Feature] = &[Feature::Diagonals, Feature::Squeezing, Feature::Costs, Feature::Size];
const EVOLVING: &[&[Feature]] = &[ANY_MAP, &[Feature::Population, Feature::Generations, Feature::Seed]];

impl ParetoMethod {
    /// Its title, and the options that it honours.
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Nsga2 => {
                &const { Facts::plain("NSGA-II", "Evolves the front from random walks.", EVOLVING) }
            }
            Self::Seeded => &const { Facts::plain("Seeded NSGA-II", "Evolves it from searches.", EVOLVING) },
            Self::Exact => {
                &const {
                    Facts::plain(
                        "Bi-objective A*",
                        "Finds the whole front.",
                        &[ANY_MAP, &[Feature::MaxLabels]],
                    )
                }
            }
            Self::Weighted => {
                &const { Facts::plain("Weighted A*", "Finds what a weighted sum can.", &[ANY_MAP]) }
            }
        }
    }
}

options! {
    /// What to trade cost against, and how.
    ParetoOptions {
        /// The method.
        method: ParetoMethod = ParetoMethod::Nsga2,
        /// What there should be little of: a formula over `cost steps turns climb exposure longest_exposure`.
        objective: String = "exposure".into(),
        /// Who is looking.
        watchers: Vec<Watcher> = Vec::new(),
        /// Each cell's exposure, row by row, in place of watchers.
        exposure: Option<Vec<f64>> = None,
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

    pub(super) fn validate(&self, grid: &Grid) -> Result<()> {
        if grid.area() > MAX_CELLS {
            return Err(Error::too_large("trade-offs are limited to maps of 1,024 × 1,024 cells"));
        }
        self.genetic().validate()?;
        self.genetic().check_memory(Preset::Modern, grid)?;
        check_range("the number of labels", self.max_labels, 1..=20_000_000)?;
        let Some(exposure) = &self.exposure else { return Ok(()) };
        if !self.watchers.is_empty() {
            return Err(Error::invalid("give watchers or a matrix of exposure, not both"));
        }
        if exposure.len() != grid.area() {
            let (given, cells) = (exposure.len(), grid.area());
            return Err(Error::invalid(format!(
                "the exposure has {given} values, but the map has {cells} cells"
            )));
        }
        exposure.iter().position(|value| !(0.0..=MAX_COST).contains(value)).map_or(Ok(()), |index| {
            check_range(&format!("the exposure of {}", grid.cell(index)), exposure[index], 0.0..=MAX_COST)
        })
    }

    pub(super) fn ignored(&self) -> Vec<Feature> {
        let usual = Self::default();
        self.method.facts().ignored(those([
            (Feature::Population, self.population != usual.population),
            (Feature::Generations, self.generations != usual.generations),
            (Feature::Seed, self.seed != usual.seed),
            (Feature::MaxLabels, self.max_labels != usual.max_labels),
        ]))
    }
}
