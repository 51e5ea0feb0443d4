use trilha_core::genetic::{Crossover, Mutation, Operators};
use trilha_core::tour::TourMethod;

use super::{Method, Pane};

report! {
    /// The operators that a pane runs with, and those that it could.
    pub struct OperatorChoices {
        pub operators: Operators,
        /// The method whose row of the capability table applies. It differs where the options change the encoding.
        pub runs_as: Method,
        pub crossovers: Vec<Crossover>,
        pub mutations: Vec<Mutation>,
    }
}

impl Pane {
    /// Its method or, where its options change the encoding, the preset that has that one.
    pub fn runs_as(&self) -> Method {
        match self.method {
            Method::Genetic(preset) => Method::Genetic(preset.encoded(&self.genetic)),
            method => method,
        }
    }

    /// Its operators, if it is a genetic algorithm.
    pub fn operators(&self) -> Option<OperatorChoices> {
        let operators = match self.method {
            Method::Genetic(preset) if preset.breeds() => preset.operators(&self.genetic),
            Method::Tour(TourMethod::Genetic) => self.tour.operators(),
            _ => return None,
        };
        let (crossovers, mutations) =
            (operators.encoding.crossovers().into(), operators.encoding.mutations().into());
        Some(OperatorChoices { operators, runs_as: self.runs_as(), crossovers, mutations })
    }
}
