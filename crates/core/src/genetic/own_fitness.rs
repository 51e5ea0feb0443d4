//! A fitness that the user has written.

use super::encoding::Encoding;
use super::explain::ExplainedFitness;
use super::scoring::{Fitness, Score};
use super::{FitnessTerm, TermKind, bits};
use crate::formula::Formula;
use crate::measures::{self, Measures, NAMES, RouteMeasurer};
use crate::sight::Watch;
use crate::{Cell, Graph, GraphView, Result};

pub(super) struct OwnFitness {
    formula: Formula,
    terms: Vec<(String, Formula)>,
    measurer: RouteMeasurer,
    encoding: Encoding,
}

impl OwnFitness {
    pub fn new(
        graph: &Graph,
        ends: [Cell; 2],
        encoding: Encoding,
        text: &str,
        watch: &Watch,
    ) -> Result<Self> {
        let formula = measures::parse(text)?;
        let terms =
            Formula::terms(text, &NAMES)?.into_iter().map(|(text, term)| (text.into(), term)).collect();
        let measurer =
            RouteMeasurer::new(graph, ends, &formula, measures::uses_watchers(&formula).then_some(watch))?;
        Ok(Self { formula, terms, measurer, encoding })
    }

    fn measure(&self, graph: &Graph, genes: &[u8]) -> Measures {
        if self.encoding == Encoding::Route {
            return self.measurer.measure(graph.into(), genes, 0);
        }
        let (mut moves, mut acted) = (Vec::with_capacity(genes.len()), 0);
        bits::act_out(graph, self.measurer.start, self.measurer.goal, genes, |_, valid| {
            moves.extend(valid.then_some(genes[acted]));
            acted += 1;
        });
        self.measurer.measure(GraphView::from(graph).four_way(), &moves, acted - moves.len())
    }
}

impl ExplainedFitness for OwnFitness {
    /// Each term, with the values of the names in it.
    fn explain(&self, graph: &Graph, genes: &[u8], _: &[Cell]) -> Vec<FitnessTerm> {
        let measures = self.measure(graph, genes);
        let told = |(text, term): &(String, Formula)| FitnessTerm {
            kind: TermKind::Formula(format!("{text}{}", named(term, &measures))),
            value: term.value(&measures),
        };
        self.terms.iter().map(told).collect()
    }

    /// The values of all the names in the formula.
    fn inputs(&self, graph: &Graph, genes: &[u8]) -> String {
        named(&self.formula, &self.measure(graph, genes))
    }
}

/// Such as ", where cost = 12, turns = 0"; empty for a formula with no names.
fn named(formula: &Formula, measures: &Measures) -> String {
    let used = (0..NAMES.len()).filter(|&name| formula.uses(name));
    // Adding 0 takes the sign from a zero.
    let values = Vec::from_iter(
        used.map(|name| format!("{} = {}", NAMES[name], (measures[name] * 100.0).round() / 100.0 + 0.0)),
    );
    if values.is_empty() { String::new() } else { format!(", where {}", values.join(", ")) }
}

impl Fitness for OwnFitness {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let measures @ [_, _, _, arrived, ..] = self.measure(graph, genes);
        // Adding 0 turns -0 into 0, which would otherwise rank below its equals.
        Score { fitness: self.formula.value(&measures) + 0.0, arrived: arrived > 0.0 }
    }
}
