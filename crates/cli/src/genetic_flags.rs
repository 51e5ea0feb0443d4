//! The flags of the genetic algorithms. One that is not given leaves the scenario's own setting as it is.

use clap::Args;
use trilha_core::capability::Feature;
use trilha_core::genetic::{
    Crossover, CutRule, Distance, Encoding, Equation, Founders, Mutation, Part, Replacement, Selection,
};
use trilha_core::{GeneticOptions, Preset};
use trilha_playground::{Method, Settings};

use crate::flags::{one_method, one_of, only_for, overlay};

/// Those that routes and tours share.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct OperatorFlags {
    /// How many individuals meet in a tournament [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub tournament_size: Option<u32>,
    /// The first three are for bits, shared-cell for routes, and the rest for tours [default: the preset's, or eax]
    #[arg(long, value_parser = one_of(Crossover::ALL, Crossover::name), ignore_case = true)]
    pub crossover_operator: Option<Crossover>,
    /// The first is for bits, the next two for routes, and the rest for tours [default: the preset's, or reverse]
    #[arg(long, value_parser = one_of(Mutation::ALL, Mutation::name), ignore_case = true)]
    pub mutation_operator: Option<Mutation>,
    /// Who makes up the next generation [default: generational, or against-parent for a tour]
    #[arg(long, value_parser = one_of(Replacement::ALL, Replacement::name), ignore_case = true)]
    pub replacement: Option<Replacement>,
    /// How many children compete with each parent [default: 1, or 5 for a tour]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub children: Option<u32>,
    /// Annealing's first temperature [default: from the problem's own scale]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    pub temperature: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Genetic algorithm")]
pub struct GeneticFlags {
    /// The kind of genetic algorithm, or a baseline [default: paper; on hexagons or a graph, modern]
    #[arg(long, value_parser = one_method(Preset::ALL), ignore_case = true)]
    preset: Option<Preset>,
    /// Individuals in each generation, or a baseline's tries in each step [default: 80]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    population: Option<u32>,
    /// Generations bred after generation 0 [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    generations: Option<u32>,
    /// Further generations, which change none of the earlier ones [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    extra_generations: Option<u32>,
    /// The chance that a bit flips, from 0 to 1 [default: 0.015]
    #[arg(long, value_name = "RATE", allow_negative_numbers = true)]
    mutation: Option<f64>,
    /// The share of the best that passes on unchanged, from 0 to 1 [default: 0.03]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    elite: Option<f64>,
    /// The chance that two parents are crossed, from 0 to 1 [default: 1]
    #[arg(long, value_name = "RATE", allow_negative_numbers = true)]
    crossover: Option<f64>,
    /// How parents are chosen [default: the preset's]
    #[arg(long, value_parser = one_of(Selection::ALL, Selection::name), ignore_case = true)]
    selection: Option<Selection>,
    #[arg(help = only_for(Feature::Bits, "The chromosome's length, an even number [default: by the map's size]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bits: Option<u32>,
    #[arg(help = only_for(Feature::Distance, "The fitness's distance to the goal [default: city-block]"))]
    #[arg(long, value_parser = one_of(Distance::ALL, Distance::name), ignore_case = true)]
    distance: Option<Distance>,
    #[arg(help = only_for(Feature::Equation, "The paper's equation that scores a move [default: eq6]"))]
    #[arg(long, value_parser = one_of(Equation::ALL, Equation::name), ignore_case = true)]
    equation: Option<Equation>,
    #[arg(help = only_for(Feature::Cut, "Where crossover cuts [default: moving]"))]
    #[arg(long, value_parser = one_of(CutRule::ALL, CutRule::name), ignore_case = true)]
    cut: Option<CutRule>,
    #[arg(help = only_for(Feature::Founders, "How the first population is made [default: walks]"))]
    #[arg(long, value_parser = one_of(Founders::ALL, Founders::name), ignore_case = true)]
    founders: Option<Founders>,
    /// A fitness of your own, higher being better, over cost steps turns arrived distance invalid exposure
    /// longest_exposure clearance climb
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    fitness: Option<String>,
    /// Stop after so many evaluations, in place of a number of generations
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    evaluations: Option<u32>,
    #[arg(help = only_for(Feature::Without, "A part to switch off"))]
    #[arg(long, value_parser = one_of(Part::ALL, Part::name), ignore_case = true)]
    without: Option<Part>,
    /// What a genome is [default: the preset's]
    #[arg(long, value_parser = one_of(&[Encoding::Bits, Encoding::Route], Encoding::name), ignore_case = true)]
    encoding: Option<Encoding>,
    #[command(flatten)]
    operators: OperatorFlags,
}

impl GeneticFlags {
    /// Changes the first pane that holds a genetic algorithm, or else the right one.
    pub fn apply(&self, settings: &mut Settings) -> (Preset, GeneticOptions) {
        let Settings { left, right, .. } = settings;
        let pane = if matches!(left.method, Method::Genetic(_)) { left } else { right };
        pane.method = self.preset.map_or(pane.method, Method::Genetic);
        let options = &mut pane.genetic;
        if self.generations.is_some() {
            (options.extra_generations, options.evaluations) = (0, None);
        }
        overlay!(self => options; population, generations, extra_generations, mutation, elite, crossover, encoding);
        overlay!(self.operators => options; tournament_size, crossover_operator, mutation_operator);
        overlay!(self.operators => options; replacement, children, temperature);
        overlay!(self => options; selection, bits, distance, equation, cut, founders, fitness, evaluations, without);
        let preset = if let Method::Genetic(preset) = pane.method { preset } else { Preset::Paper };
        (preset, pane.genetic.clone())
    }
}
