use super::MAX_EXACT_STOPS;
use crate::capability::{Feature, Metadata, those};
use crate::genetic::{
    Crossover, Encoding, Mutation, Operators, Part, Replacement, Selection, check_numbers, elites,
};
use crate::{Error, Result, check_range, check_seed};

choice! {
    /// A way to order a tour's stops.
    TourMethod {
        /// A genetic algorithm on permutations, with no local search.
        Genetic = "genetic",
        /// One tour, which takes some worse changes too, fewer as it cools.
        Annealing = "annealing",
        /// One tour, which takes any small change that is no worse.
        HillClimbing = "hill-climbing",
        /// Always on to the nearest stop that is left.
        Nearest = "nearest",
        /// The cheapest tour, by Held and Karp's dynamic programming.
        Exact = "exact",
    }
}

options! {
    /// How a tour's stops are ordered.
    TourOptions {
        /// How many tours to score. By default it is 100,000 for 50 to 150 stops, and follows their number elsewhere.
        evaluations: Option<u32> = None,
        /// Fixes the run.
        seed: u64 = 1,
        /// Individuals in each generation.
        population: u32 = 80,
        /// By default mates are random if children compete with their parents, and else won by tournament.
        selection: Option<Selection> = None,
        /// How many individuals meet in a tournament.
        tournament_size: u32 = 3,
        crossover_operator: Crossover = Crossover::Eax,
        /// The chance that two parents are crossed and not copied.
        crossover: f64 = 1.0,
        /// It is also the small change that annealing and hill climbing try.
        mutation_operator: Mutation = Mutation::Reverse,
        /// The chance that a child is mutated; by default, the rate that suits the crossover.
        mutation: Option<f64> = None,
        replacement: Replacement = Replacement::AgainstParent,
        /// The share of the best that passes on unchanged in generational replacement, rounded up.
        elite: f64 = 0.03,
        /// How many children compete with each parent, if that is the replacement.
        children: u32 = 5,
        /// Annealing's at the beginning, in units of cost; by default it follows the cost between near stops.
        temperature: Option<f64> = None,
        without: Option<Part> = None,
    }
}

const MAX_POPULATION: u32 = 5000;
const MAX_EVALUATIONS: u32 = 100_000_000;
/// The most stops in all the children of one generation, each of which takes a word of memory.
const MAX_GENES: u64 = 32 << 20;

fn check_suits<T: Copy + PartialEq + ToString>(what: &str, chosen: T, suited: &[T]) -> Result<()> {
    if suited.contains(&chosen) {
        return Ok(());
    }
    let (chosen, suited) = (chosen.to_string(), Vec::from_iter(suited.iter().map(T::to_string)).join(", "));
    Err(Error::unsupported(format!(
        "{chosen} {what} would not keep an order of stops valid; use one of {suited}"
    )))
}

impl TourOptions {
    /// Refuses options that make no sense for any stops.
    pub fn validate(&self) -> Result<()> {
        check_range("a tour's population", self.population, 1..=MAX_POPULATION)?;
        check_range("the budget of evaluations", self.evaluations.unwrap_or(1), 1..=MAX_EVALUATIONS)?;
        let shares = [self.mutation.unwrap_or_default(), self.elite, self.crossover];
        check_numbers(shares, self.tournament_size, self.children, self.temperature)?;
        check_suits("crossover", self.crossover_operator, Encoding::Permutation.crossovers())?;
        check_suits("mutation", self.mutation_operator, Encoding::Permutation.mutations())?;
        check_seed(self.seed)
    }

    /// Also refuses what a method cannot do with so many stops, not counting any at the start or the goal.
    pub fn check(&self, method: TourMethod, stops: usize) -> Result<()> {
        self.validate()?;
        let brood = if self.replacement == Replacement::AgainstParent { self.children } else { 1 };
        match method {
            TourMethod::Exact if stops > MAX_EXACT_STOPS => Err(Error::too_large(format!(
                "the exact method takes up to {MAX_EXACT_STOPS} stops besides the start and the goal, not {stops}, \
                 since each one more doubles its work; use the genetic method"
            ))),
            TourMethod::Genetic if u64::from(self.population * brood) * stops as u64 > MAX_GENES => Err(
                Error::too_large("so many children of so many stops would not fit in memory; breed fewer"),
            ),
            TourMethod::Genetic => {
                let range = self.population..=MAX_EVALUATIONS;
                check_range("with this population, the budget of evaluations", self.budget(stops), range)
            }
            _ => Ok(()),
        }
    }

    /// The evaluations that a run on so many stops spends.
    pub fn budget(&self, stops: usize) -> u32 {
        // The start is one of a TSPLIB file's cities.
        let cities = stops as u32 + 1;
        let usual = (2000 * cities).min(100_000).max(1000 * cities.saturating_sub(51));
        self.evaluations.unwrap_or(usual.max(self.population))
    }

    /// The genetic algorithm's operators under these options.
    pub fn operators(&self) -> Operators {
        let is_crossed = self.crossover > 0.0 && self.without != Some(Part::Crossover);
        let competes = self.replacement == Replacement::AgainstParent;
        // The best of a few rates that were tried for each. Where the fittest take over, mutation must do more.
        let mutation_rate = match (self.crossover_operator, competes) {
            (_, true) if !is_crossed => 1.0,
            _ if !is_crossed => 0.6,
            (Crossover::Eax, true) => 0.02,
            (Crossover::Eax, false) => 0.7,
            _ => 0.3,
        };
        let operators = Operators {
            encoding: Encoding::Permutation,
            selection: self.selection.unwrap_or(if competes {
                Selection::Random
            } else {
                Selection::Tournament
            }),
            tournament_size: self.tournament_size,
            crossover: self.crossover_operator,
            crossover_rate: self.crossover,
            local_search: false,
            mutation: self.mutation_operator,
            mutation_rate: self.mutation.unwrap_or(mutation_rate),
            replacement: self.replacement,
            elites: elites(self.elite, self.population),
            children: self.children,
            without: self.without,
        };
        operators.switched_off()
    }

    /// Those that are not at their defaults.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        let usual = Self::default();
        those([
            (Feature::Population, self.population != usual.population),
            (Feature::Mutation, self.mutation.is_some()),
            (Feature::Elite, self.elite != usual.elite),
            (Feature::Crossover, self.crossover != usual.crossover),
            (Feature::Selection, self.selection.is_some()),
            (Feature::TournamentSize, self.tournament_size != usual.tournament_size),
            (Feature::CrossoverOperator, self.crossover_operator != usual.crossover_operator),
            (Feature::MutationOperator, self.mutation_operator != usual.mutation_operator),
            (Feature::Replacement, self.replacement != usual.replacement),
            (Feature::Children, self.children != usual.children),
            (Feature::Temperature, self.temperature.is_some()),
            (Feature::Seed, self.seed != usual.seed),
            (Feature::Evaluations, self.evaluations.is_some()),
            (Feature::Without, self.without.is_some()),
        ])
    }
}

impl TourMethod {
    /// Its name among all methods, of which two for routes are called as these are.
    pub fn full_name(self) -> &'static str {
        match self {
            Self::Genetic => "tour-genetic",
            Self::Annealing => "tour-annealing",
            Self::HillClimbing => "tour-hill-climbing",
            Self::Nearest => "tour-nearest",
            Self::Exact => "tour-exact",
        }
    }

    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        use Feature::*;
        const MAP: &[Feature] =
            &[Diagonals, Squeezing, Costs, Size, Edges, Hexagons, Portals, Nodes, Diagonal];
        const TRIES: &[Feature] = &[Seed, Evaluations, MutationOperator];
        const RATES: &[Feature] = &[Population, Mutation, Elite, Crossover, TournamentSize, Children];
        let metadata = Metadata::honouring(match self {
            Self::Genetic => &[MAP, TRIES, RATES, &[Selection, CrossoverOperator, Replacement, Without]],
            Self::Annealing => &[MAP, TRIES, &[Temperature]],
            Self::HillClimbing => &[MAP, TRIES],
            Self::Nearest | Self::Exact => &[MAP],
        });
        Metadata { exact: self == Self::Exact, ..metadata }
    }

    /// The options that are set, and that it takes no account of.
    pub fn ignored(self, options: &TourOptions) -> Vec<Feature> {
        let is_idle = |feature| match feature {
            Feature::Without => options.without == Some(Part::LocalSearch),
            _ => self == Self::Genetic && options.operators().leave_idle(feature),
        };
        options.asked().filter(|&feature| !self.metadata().honours(feature) || is_idle(feature)).collect()
    }
}
