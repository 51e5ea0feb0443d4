//! The presets' rows of the table of capabilities.

use super::{GeneticOptions, Part, Preset};
use crate::capability::Feature::{self, *};
use crate::capability::{Metadata, asked_by_map, those};
use crate::{Graph, measures};

const ANY_PRESET: &[Feature] = &[Population, Generations, Seed, Fitness, Evaluations, Watchers, Size];
const BREEDING: &[Feature] =
    &[Mutation, Elite, Crossover, Selection, Without, TournamentSize, Encoding, Replacement, Children];
const ANY_MAP: &[Feature] = &[Diagonals, Squeezing, Costs, Edges, Hexagons, Portals, Nodes, Diagonal];
const NO_BITS: &[(Feature, &str)] = &[
    (Hexagons, "the paper's two bits name four moves, and a hexagon has six; use the modern preset"),
    (Portals, "the paper's two bits name four moves, and none through a portal; use the modern preset"),
    (Nodes, "the paper's two bits name compass directions, which a graph lacks; use the modern preset"),
];

impl Preset {
    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        let metadata = Metadata::honouring(match self {
            Self::Paper => {
                &[ANY_PRESET, BREEDING, &[Bits, Distance, Equation, Cut, Founders, Edges, CrossoverOperator]]
            }
            Self::Modern | Self::Hybrid | Self::Plain => {
                &[ANY_PRESET, BREEDING, ANY_MAP, &[MutationOperator]]
            }
            Self::Annealing => &[ANY_PRESET, ANY_MAP, &[Temperature]],
            Self::HillClimbing | Self::RandomSearch => &[ANY_PRESET, ANY_MAP],
        });
        Metadata { refuses: if self == Self::Paper { NO_BITS } else { &[] }, ..metadata }
    }

    /// What it takes no account of, in this map and these options.
    pub fn ignored(self, graph: &Graph, options: &GeneticOptions) -> Vec<Feature> {
        let formula = options.fitness.as_deref().and_then(|text| measures::parse(text).ok());
        let (preset, operators) = (self.encoded(options), self.operators(options));
        // One option can leave another without work.
        let is_used = |feature| match feature {
            Watchers => formula.as_ref().is_some_and(measures::uses_watchers),
            Costs if preset == Self::Paper => formula.as_ref().is_some_and(|it| it.uses(measures::COST)),
            Distance | Equation if formula.is_some() => false,
            Generations => options.evaluations.is_none(),
            _ if operators.leave_idle(feature) => false,
            CrossoverOperator => self.breeds() && options.crossover_operator == Some(operators.crossover),
            MutationOperator => self.breeds() && options.mutation_operator == Some(operators.mutation),
            Without if options.without == Some(Part::LocalSearch) => preset.searches_locally(),
            _ => preset.metadata().honours(feature),
        };
        let asked = asked_by_map(graph.into()).chain(options.asked()).chain(options.watch.asked());
        asked.filter(|&feature| !is_used(feature)).collect()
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
            (TournamentSize, self.tournament_size != usual.tournament_size),
            (Encoding, self.encoding.is_some()),
            (CrossoverOperator, self.crossover_operator.is_some()),
            (MutationOperator, self.mutation_operator.is_some()),
            (Replacement, self.replacement != usual.replacement),
            (Children, self.children != usual.children),
            (Temperature, self.temperature.is_some()),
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
