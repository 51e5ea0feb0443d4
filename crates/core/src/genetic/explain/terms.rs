//! A fitness in words.

use crate::genetic::bits::PaperFitness;
use crate::genetic::routes::RouteFitness;
use crate::genetic::scoring::Fitness;
use crate::{Cell, Graph};

report! {
    /// One part of a fitness. The parts add up to the whole.
    pub struct FitnessTerm {
        /// What it rewards or punishes.
        pub label: String,
        pub value: f64,
    }
}

pub(in crate::genetic) trait ExplainedFitness: Fitness {
    /// The score of a genome that visits `path`, term by term.
    fn explain(&self, graph: &Graph, genes: &[u8], path: &[Cell]) -> Vec<FitnessTerm>;

    /// What a genome's score was worked out from, to follow its name in a sentence.
    fn inputs(&self, _: &Graph, _: &[u8]) -> String {
        String::new()
    }
}

fn labelled<const N: usize>(labels: [String; N], values: [f64; N]) -> Vec<FitnessTerm> {
    labels.into_iter().zip(values).map(|(label, value)| FitnessTerm { label, value }).collect()
}

impl ExplainedFitness for PaperFitness {
    fn explain(&self, graph: &Graph, genes: &[u8], path: &[Cell]) -> Vec<FitnessTerm> {
        let tally = self.tally(graph, genes);
        let labels = [
            format!("Valid moves: {} × {} / distance", path.len() - 1, self.numerator),
            format!("Moves scored: {} × −{}", tally.scored, self.penalty),
            format!("Longest valid run: {} × {}", tally.longest_streak, Self::STREAK_REWARD),
            "Bonus for arriving".into(),
        ];
        labelled(labels, self.terms(&tally, genes.len()))
    }
}

impl ExplainedFitness for RouteFitness {
    fn explain(&self, graph: &Graph, genes: &[u8], _: &[Cell]) -> Vec<FitnessTerm> {
        let (ideal, own) = (self.ideal, self.cost(graph, genes));
        let share = match graph.nodes {
            Some(_) => format!("{ideal:.1} / ({ideal:.1} + own cost {own:.1})"),
            None => format!("ideal cost {ideal:.1} / own cost {own:.1}"),
        };
        let labels = [
            format!("Nearness to the goal, out of {}", Self::NEARNESS),
            format!("On arriving: {} × {share}", Self::ECONOMY),
        ];
        labelled(labels, self.terms(graph, genes))
    }
}
