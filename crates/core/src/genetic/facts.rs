//! The presets' rows of the table of capabilities.

use super::{GeneticOptions, Preset};
use crate::Graph;
use crate::capability::Feature::{self, *};
use crate::capability::{Facts, asked_by_map, those};

const ANY_PRESET: &[Feature] = &[Population, Generations, Mutation, Elite, Crossover, Selection, Seed, Size];
const WHOLE_ROUTES: &[&[Feature]] = &[ANY_PRESET, &[Diagonals, Squeezing, Costs]];

impl Preset {
    /// Its row of the table of capabilities.
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Paper => {
                &const {
                    Facts::plain(
                        "Genetic (paper)",
                        "Evolves strings of moves, as the paper does.",
                        &[ANY_PRESET, &[Bits, Distance, Equation, Cut, Founders]],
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
        }
    }

    /// What it takes no account of, in this map and these options.
    pub(crate) fn ignored(self, graph: &Graph, options: &GeneticOptions) -> Vec<Feature> {
        self.facts().ignored(asked_by_map(graph.into()).chain(options.asked()))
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
        ])
    }
}
