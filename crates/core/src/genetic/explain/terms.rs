//! A fitness, term by term.

use crate::genetic::bits::PaperFitness;
use crate::genetic::routes::RouteFitness;
use crate::genetic::scoring::Fitness;
use crate::{Cell, Graph};

report! {
    /// One part of a fitness. The parts add up to the whole.
    pub struct FitnessTerm {
        pub kind: TermKind,
        pub value: f64,
    }
}

/// What a term rewards or punishes, with the figures that went into it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum TermKind {
    /// Each valid move earns the numerator over its distance from the goal.
    ValidMoves {
        moves: usize,
        numerator: f64,
    },
    ScoredMoves {
        moves: usize,
        penalty: f64,
    },
    LongestRun {
        moves: u32,
        reward: f64,
    },
    Arrival,
    Nearness {
        most: f64,
    },
    /// The weight times the ideal cost over the route's own.
    Economy {
        weight: f64,
        ideal: f64,
        own: f64,
    },
    /// On a graph, whose routes may cost 0: the weight times a scale over that scale plus the route's cost.
    GraphEconomy {
        weight: f64,
        scale: f64,
        own: f64,
    },
    /// A term of the user's formula, with the values of its names.
    Formula(String),
}

pub(in crate::genetic) trait ExplainedFitness: Fitness {
    /// The score of a genome that visits `path`, term by term.
    fn explain(&self, graph: &Graph, genes: &[u8], path: &[Cell]) -> Vec<FitnessTerm>;

    /// What a genome's score was worked out from, to follow its name in a sentence.
    fn inputs(&self, _: &Graph, _: &[u8]) -> String {
        String::new()
    }
}

fn paired<const N: usize>(kinds: [TermKind; N], values: [f64; N]) -> Vec<FitnessTerm> {
    kinds.into_iter().zip(values).map(|(kind, value)| FitnessTerm { kind, value }).collect()
}

impl ExplainedFitness for PaperFitness {
    fn explain(&self, graph: &Graph, genes: &[u8], path: &[Cell]) -> Vec<FitnessTerm> {
        let tally = self.tally(graph, genes);
        let kinds = [
            TermKind::ValidMoves { moves: path.len() - 1, numerator: self.numerator },
            TermKind::ScoredMoves { moves: tally.scored, penalty: self.penalty },
            TermKind::LongestRun { moves: tally.longest_streak, reward: Self::STREAK_REWARD },
            TermKind::Arrival,
        ];
        paired(kinds, self.terms(&tally, genes.len()))
    }
}

impl ExplainedFitness for RouteFitness {
    fn explain(&self, graph: &Graph, genes: &[u8], _: &[Cell]) -> Vec<FitnessTerm> {
        let (weight, ideal, own) = (Self::ECONOMY, self.ideal, self.cost(graph, genes));
        let economy = match graph.nodes {
            Some(_) => TermKind::GraphEconomy { weight, scale: ideal, own },
            None => TermKind::Economy { weight, ideal, own },
        };
        let kinds = [TermKind::Nearness { most: Self::NEARNESS }, economy];
        paired(kinds, self.terms(graph, genes))
    }
}
