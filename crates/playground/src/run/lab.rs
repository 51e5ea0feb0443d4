//! The part of a genetic run's frame that looks inside the generation.

use std::collections::BTreeSet;

use super::{Focus, Picture, Role};
use trilha_core::genetic::{Effect, FitnessTerm, Gene, Individual, Origin, Source, Standing, TermKind};
use trilha_core::{Cell, Evolution, Graph};

/// How many individuals and genes a frame lists. The focus says where each list starts.
pub(super) const LISTED_INDIVIDUALS: usize = 100;
const LISTED_GENES: usize = 16;
const MOST_MARKS: usize = 500;

report! {
    /// A line of the ranking.
    pub struct Ranked {
        /// Its place, from 0.
        pub rank: u32,
        pub fitness: f64,
        pub arrived: bool,
        pub origin: Origin,
        /// Its front and crowding, where there are two objectives.
        pub standing: Option<Standing>,
        /// Its chance of being drawn as a parent in one draw, if the method breeds.
        pub chance: Option<f64>,
    }

    /// A part of a fitness, in words.
    pub struct LabelledTerm {
        pub label: String,
        pub value: f64,
    }

    /// A generation's ranking, and one of its individuals in detail.
    pub struct Lab {
        /// The page of the ranking that holds the chosen individual.
        pub ranking: Vec<Ranked>,
        pub chosen: Ranked,
        /// Its fitness, term by term.
        pub terms: Vec<LabelledTerm>,
        /// The length of its genome.
        pub genes: u32,
        /// How many of its genes are invalid moves.
        pub invalid: u32,
        /// The positions of its mutated genes.
        pub mutations: Vec<u32>,
        /// The position of the first gene in the strips.
        pub first_gene: u32,
        /// A stretch of each parent, lined up at the cut, and last the same stretch of the individual.
        pub strips: Vec<Vec<Option<Gene>>>,
    }
}

fn labelled(FitnessTerm { kind, value, .. }: FitnessTerm) -> LabelledTerm {
    let label = match kind {
        TermKind::ValidMoves { moves, numerator } => format!("Valid moves: {moves} × {numerator} / distance"),
        TermKind::ScoredMoves { moves, penalty } => format!("Moves scored: {moves} × −{penalty}"),
        TermKind::LongestRun { moves, reward } => format!("Longest valid run: {moves} × {reward}"),
        TermKind::Arrival => "Bonus for arriving".into(),
        TermKind::Nearness { most } => format!("Nearness to the goal, out of {most}"),
        TermKind::Economy { weight, ideal, own } => {
            format!("On arriving: {weight} × ideal cost {ideal:.1} / own cost {own:.1}")
        }
        TermKind::GraphEconomy { weight, scale, own } => {
            format!("On arriving: {weight} × {scale:.1} / ({scale:.1} + own cost {own:.1})")
        }
        TermKind::Formula(text) => text,
    };
    LabelledTerm { label, value }
}

fn route(genes: &[Gene]) -> Vec<Cell> {
    let moves = genes.iter().filter(|gene| gene.effect == Effect::Moved).map(|gene| gene.to);
    genes.first().map(|gene| gene.from).into_iter().chain(moves).collect()
}

/// Describes the individual in focus, or else the best, and draws it if it was chosen.
pub(super) fn look_inside(
    evolution: &mut Evolution,
    graph: &Graph,
    focus: &Focus,
    picture: &mut Picture,
) -> Lab {
    let rank = (focus.individual.unwrap_or_default() as usize).min(evolution.population().len() - 1);
    let breakdown = evolution.break_down(graph, rank);
    let (population, chances) = (evolution.population(), evolution.chances());
    let ranked = |rank: usize| {
        let Individual { fitness, arrived, origin, standing, .. } = population[rank];
        Ranked {
            rank: rank as u32,
            fitness,
            arrived,
            origin,
            standing,
            chance: chances.as_ref().map(|it| it[rank]),
        }
    };
    let cut = if let Origin::Child { cut, .. } = population[rank].origin { cut } else { None };
    let genes = &breakdown.genes;

    if focus.individual.is_some() {
        picture.draw_each(Role::Parent, breakdown.parents.iter().map(|parent| route(parent)));
        picture.draw(Role::Route, rank, route(genes));
        let marks = |wanted: fn(&Gene) -> bool| {
            let marked = genes.iter().filter(|gene| wanted(gene)).take(MOST_MARKS);
            BTreeSet::from_iter(marked.map(|gene| vec![gene.from, gene.to])).into_iter()
        };
        marks(|gene| gene.effect == Effect::Invalid).for_each(|cells| picture.draw(Role::Invalid, 0, cells));
        marks(|gene| gene.source == Source::Mutation && gene.effect == Effect::Moved)
            .for_each(|cells| picture.draw(Role::Mutation, 0, cells));
        // Uniform crossover has no cut. A second cut lies where the child, and no parent, stands by then.
        if let Some(cut) = cut.filter(|cut| cut.mask.is_none()) {
            let first = breakdown.parents.first().and_then(|parent| parent.get(cut.head as usize));
            let second = cut.until.and_then(|until| genes.get(until as usize));
            picture.draw_each(Role::Cut, first.into_iter().chain(second).map(|gene| vec![gene.from]));
        }
    }

    let around_cut = cut.map_or(0, |cut| cut.head.saturating_sub(LISTED_GENES as u32 / 2));
    let first_gene =
        focus.first_gene.unwrap_or(around_cut).min(genes.len().saturating_sub(LISTED_GENES) as u32);
    let shifts = [0, cut.map_or(0, |cut| cut.tail as isize - cut.head as isize)];
    let strips = breakdown.parents.iter().zip(shifts).chain([(genes, 0)]).map(|(genes, shift)| {
        let places = (first_gene as usize..).take(LISTED_GENES);
        places.map(|place| genes.get(place.checked_add_signed(shift)?).copied()).collect()
    });
    let mutations = (0..genes.len()).filter(|&place| genes[place].source == Source::Mutation);
    let page = rank - rank % LISTED_INDIVIDUALS;
    Lab {
        ranking: (page..population.len()).take(LISTED_INDIVIDUALS).map(ranked).collect(),
        chosen: ranked(rank),
        genes: genes.len() as u32,
        invalid: genes.iter().filter(|gene| gene.effect == Effect::Invalid).count() as u32,
        mutations: mutations.map(|place| place as u32).collect(),
        first_gene,
        strips: strips.collect(),
        terms: breakdown.terms.into_iter().map(labelled).collect(),
    }
}
