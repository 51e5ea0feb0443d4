//! The presets' rows of the table of capabilities.

use super::{GeneticOptions, Part, Preset};
use crate::capability::Feature::{self, *};
use crate::capability::{Facts, asked_by_map, those};
use crate::sight::Watch;
use crate::{Graph, measures};

const ANY_PRESET: &[Feature] = &[Population, Generations, Seed, Fitness, Evaluations, Watchers, Size];
const BREEDING: &[Feature] = &[Mutation, Elite, Crossover, Selection, Without];
const ANY_MAP: &[Feature] = &[Diagonals, Squeezing, Costs, Edges];
const WHOLE_ROUTES: &[&[Feature]] = &[ANY_PRESET, BREEDING, ANY_MAP];
const RIVAL: &[&[Feature]] = &[ANY_PRESET, ANY_MAP];

impl Preset {
    /// Its row of the table of capabilities.
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Paper => {
                &const {
                    Facts::plain(
                        "Genetic (paper)",
                        "Evolves strings of moves, as the paper does.",
                        &[ANY_PRESET, BREEDING, &[Bits, Distance, Equation, Cut, Founders, Edges]],
                    )
                }
            }
            Self::Modern => {
                &const {
                    Facts::plain(
                        "Genetic (modern)",
                        "A GA with local search, from random walks.",
                        WHOLE_ROUTES,
                    )
                }
            }
            Self::Hybrid => {
                &const {
                    Facts::plain(
                        "Genetic (hybrid)",
                        "A GA with local search, from greedy search.",
                        WHOLE_ROUTES,
                    )
                }
            }
            Self::Plain => {
                &const {
                    Facts::plain(
                        "Genetic (plain)",
                        "Blind mutation: only selection improves it.",
                        WHOLE_ROUTES,
                    )
                }
            }
            Self::HillClimbing => {
                &const { Facts::plain("Hill climbing", "One route; keeps any change that is no worse.", RIVAL) }
            }
            Self::Annealing => {
                &const { Facts::plain("Simulated annealing", "Also takes worse changes, until it cools.", RIVAL) }
            }
            Self::RandomSearch => {
                &const { Facts::plain("Random search", "Fresh random walks; keeps the best.", RIVAL) }
            }
        }
    }

    /// What it takes no account of, in this map, these options and the watch.
    pub fn ignored(self, graph: &Graph, options: &GeneticOptions, watch: &Watch) -> Vec<Feature> {
        let formula = options.fitness.as_deref().and_then(|text| measures::parse(text).ok());
        // One option can leave another without work.
        let is_heeded = |feature| match feature {
            Watchers => formula.as_ref().is_some_and(measures::heeds_watchers),
            Costs if self == Self::Paper => formula.as_ref().is_some_and(|it| it.uses(measures::COST)),
            Distance | Equation if formula.is_some() => false,
            Generations => options.evaluations.is_none(),
            Selection if options.without == Some(Part::Selection) => false,
            Crossover if options.without == Some(Part::Crossover) => false,
            Mutation if options.without == Some(Part::Mutation) && !self.searches_locally() => false,
            Without if options.without == Some(Part::LocalSearch) => self.searches_locally(),
            _ => self.facts().honours(feature),
        };
        let asked = asked_by_map(graph.into()).chain(options.asked()).chain(watch.asked());
        asked.filter(|&feature| !is_heeded(feature)).collect()
    }

    fn searches_locally(self) -> bool {
        matches!(self, Self::Modern | Self::Hybrid)
    }
}

impl GeneticOptions {
    /// Those that are not at their defaults.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        let usual = Self::default();
        those([
            (Population, self.population != usual.population),
            (Generations, self.last_generation() != usual.last_generation()),
            (Mutation, self.mutation != usual.mutation),
            (Elite, self.elite != usual.elite),
            (Crossover, self.crossover != usual.crossover),
            (Selection, self.selection != usual.selection),
            (Seed, self.seed != usual.seed),
            (Bits, self.bits != usual.bits),
            (Distance, self.distance != usual.distance),
            (Equation, self.equation != usual.equation),
            (Cut, self.cut != usual.cut),
            (Founders, self.founders != usual.founders),
            (Fitness, self.fitness.is_some()),
            (Evaluations, self.evaluations.is_some()),
            (Without, self.without.is_some()),
        ])
    }
}
