//! The operators by name, as options choose them.

use super::operators::{
    AgainstParent, ByRank, Generational, Problem, Replace, Roulette, Select, SteadyState, Tournament, Uniform,
};
use super::{Encoding, Part};
use crate::Result;
use crate::capability::Feature;
use crate::error::{check_range, check_share};

choice! {
    /// How parents are chosen.
    Selection {
        /// In proportion to fitness, less the generation's lowest.
        Roulette = "roulette",
        /// The fittest of a few drawn at random.
        Tournament = "tournament",
        /// In proportion to place in the ranking, counted from the bottom.
        Rank = "rank",
        /// All alike.
        Random = "random",
    }
}

choice! {
    /// How two parents make a child.
    Crossover {
        /// Bits: the beginning of one, and the end of the other.
        OnePoint = "one-point",
        /// Bits: a stretch of moves from the second, within the first.
        TwoPoint = "two-point",
        /// Bits: each move from either, by the toss of a coin.
        Uniform = "uniform",
        /// Routes: one up to a cell that both pass, and the other from there.
        SharedCell = "shared-cell",
        /// Permutations: a stretch of one, and the other's places where they are free.
        Pmx = "pmx",
        /// Permutations: a stretch of one, and the rest in the other's order.
        Order = "order" | "ox",
        /// Tours: one's edges, with a cycle of them exchanged for the other's.
        Eax = "eax",
    }
}

choice! {
    /// How a child is changed at random.
    Mutation {
        /// Bits: each may flip.
        BitFlip = "bit-flip",
        /// Routes: stretches are walked again, and a route that falls short gets a new tail.
        Detour = "detour",
        /// Routes: only the new tail.
        NewTail = "new-tail",
        /// Permutations: two change places.
        Swap = "swap",
        /// Permutations: one moves elsewhere.
        Insert = "insert",
        /// Permutations: a stretch is reversed.
        Reverse = "reverse",
    }
}

choice! {
    /// Who makes up the next generation.
    Replacement {
        /// An elite, and children in place of the rest.
        Generational = "generational",
        /// One pair of children, in place of the two worst.
        SteadyState = "steady-state",
        /// Each individual's best child, if it is better than that parent.
        AgainstParent = "against-parent",
    }
}

impl Encoding {
    /// The crossovers that keep its genomes valid. The first is the usual one.
    pub fn crossovers(self) -> &'static [Crossover] {
        match self {
            Self::Bits => &[Crossover::OnePoint, Crossover::TwoPoint, Crossover::Uniform],
            Self::Route => &[Crossover::SharedCell],
            Self::Permutation => &[Crossover::Eax, Crossover::Pmx, Crossover::Order],
        }
    }

    /// The mutations that do. The first is the usual one.
    pub fn mutations(self) -> &'static [Mutation] {
        match self {
            Self::Bits => &[Mutation::BitFlip],
            Self::Route => &[Mutation::Detour, Mutation::NewTail],
            Self::Permutation => &[Mutation::Reverse, Mutation::Insert, Mutation::Swap],
        }
    }
}

report! {
    /// The operators of a run, once its preset and its options have both had their say.
    #[derive(Copy)]
    pub struct Operators {
        pub encoding: Encoding,
        pub selection: Selection,
        pub tournament_size: u32,
        pub crossover: Crossover,
        pub crossover_rate: f64,
        /// Whether each child is improved by local search.
        pub local_search: bool,
        pub mutation: Mutation,
        pub mutation_rate: f64,
        pub replacement: Replacement,
        /// How many pass on unchanged, in generational replacement.
        pub elites: usize,
        /// How many children compete with each parent.
        pub children: u32,
        /// The part that is switched off, which the other fields already allow for.
        pub without: Option<Part>,
    }
}

impl Operators {
    /// These, with the part in `without` switched off.
    pub(crate) fn switched_off(mut self) -> Self {
        match self.without {
            Some(Part::Selection) => self.selection = Selection::Random,
            Some(Part::Crossover) => self.crossover_rate = 0.0,
            Some(Part::Mutation) => self.mutation_rate = 0.0,
            Some(Part::LocalSearch) => self.local_search = false,
            None => {}
        }
        self
    }

    /// The selection, ready to draw.
    pub fn selector(&self) -> Box<dyn Select> {
        match self.selection {
            Selection::Roulette => Box::new(Roulette),
            Selection::Tournament => Box::new(Tournament { size: self.tournament_size }),
            Selection::Rank => Box::new(ByRank),
            Selection::Random => Box::new(Uniform),
        }
    }

    pub(crate) fn replacer<P: Problem>(&self) -> Box<dyn Replace<P>> {
        let selective = self.without != Some(Part::Selection);
        match self.replacement {
            Replacement::Generational => Box::new(Generational { elites: self.elites }),
            Replacement::SteadyState => Box::new(SteadyState),
            Replacement::AgainstParent => {
                Box::new(AgainstParent { children: self.children as usize, selective })
            }
        }
    }

    /// Whether another choice leaves an option without work.
    pub fn leave_idle(&self, feature: Feature) -> bool {
        match feature {
            Feature::Selection => self.without == Some(Part::Selection),
            Feature::TournamentSize => self.selection != Selection::Tournament,
            Feature::Crossover | Feature::CrossoverOperator => self.without == Some(Part::Crossover),
            Feature::Cut => self.crossover != Crossover::OnePoint,
            // The rate also says how often local search tries.
            Feature::Mutation => self.without == Some(Part::Mutation) && !self.local_search,
            Feature::MutationOperator => self.without == Some(Part::Mutation),
            Feature::Elite => self.replacement != Replacement::Generational,
            Feature::Children => self.replacement != Replacement::AgainstParent,
            _ => false,
        }
    }
}

/// How many of a population an elite's share is, rounded up.
pub(crate) fn elites(share: f64, population: u32) -> usize {
    // Without the slack, 7% of 100 is 7.000000000000001 and rounds up to 8.
    (share * f64::from(population) - 1e-9).ceil() as usize
}

/// Refuses those numbers of routes and tours alike that are out of range.
pub(crate) fn check_numbers(
    [mutation, elite, crossover]: [f64; 3],
    tournament_size: u32,
    children: u32,
    temperature: Option<f64>,
) -> Result<()> {
    check_share("the mutation rate", mutation)?;
    check_share("the elite", elite)?;
    check_share("the crossover rate", crossover)?;
    check_range("the size of a tournament", tournament_size, 1..=10_000)?;
    check_range("the number of children for each parent", children, 1..=100)?;
    check_range("the temperature", temperature.unwrap_or_default(), 0.0..=1e15)
}
