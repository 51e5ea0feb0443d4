//! Which operators find good tours. These run on the scenario's own stops if it has any.

use trilha_core::genetic::{Crossover, Part, Replacement};
use trilha_core::map::Generator;
use trilha_core::tour::{TourMethod, TourOptions};

use super::design::{Case, Design, Maps};
use crate::{Method, Scenario};

/// The stops on each generated map, if the scenario has none.
pub(super) const STOPS: usize = 60;
const SIDE: usize = 50;
const BUDGET: u32 = 100_000;

fn design(
    title: &'static str,
    note: &str,
    entrants: Vec<(TourMethod, &str, TourOptions)>,
    scenario: &Scenario,
) -> Design {
    let (label, maps, places) = match scenario.settings.tour.stops.len() {
        0 => (
            format!("{STOPS} stops"),
            Maps::Generated { generator: Generator::default(), width: SIDE, height: SIDE },
            "Each run has a fresh 50 × 50 map with 60 stops at random, which all the methods share. Place stops to use your own.",
        ),
        stops => {
            (format!("{stops} stops"), Maps::Current, "Every run is on the scenario's own map and stops.")
        }
    };
    let case = |(method, variant, options): (TourMethod, &str, TourOptions)| {
        let mut case = Case::new(&label, Method::Tour(method), maps.clone());
        case.series.extend((!variant.is_empty()).then(|| format!(", {variant}")));
        case.pane.tour = options.evaluations((method != TourMethod::Nearest).then_some(BUDGET));
        case
    };
    let notes = [
        "Each method that improves tours starts from random ones, and scores 100,000. The genetic ones have no local search. Times leave out finding the legs.",
        "EAX does more for each evaluation: its repair step looks at distances, to join subtours where that adds least.",
        note,
        places,
    ];
    Design { runs: 5, ..Design::new(title, "Problem", &notes, entrants.into_iter().map(case).collect()) }
}

pub(super) fn comparison(scenario: &Scenario) -> Design {
    let usual = TourOptions::default;
    let by = |crossover| usual().replacement(Replacement::Generational).crossover_operator(crossover);
    let entrants = vec![
        (TourMethod::Nearest, "", usual()),
        (TourMethod::HillClimbing, "", usual()),
        (TourMethod::Annealing, "", usual()),
        (TourMethod::Genetic, "mutation only", by(Crossover::Eax).crossover(0.0)),
        (TourMethod::Genetic, "PMX", by(Crossover::Pmx)),
        (TourMethod::Genetic, "order crossover", by(Crossover::Order)),
        (TourMethod::Genetic, "EAX", by(Crossover::Eax)),
        (TourMethod::Genetic, "EAX against parent", usual()),
    ];
    let note = "The last row is the default: each tour breeds five children, and the best replaces it if it is better. The other genetic rows use tournaments and an elite.";
    design("Tours: which crossover wins", note, entrants, scenario)
}

pub(super) fn ablation(scenario: &Scenario) -> Design {
    let without = |part| TourOptions::default().without(part);
    let entrants = vec![
        (TourMethod::Genetic, "", without(None)),
        (TourMethod::Genetic, "no selection", without(Some(Part::Selection))),
        (TourMethod::Genetic, "no crossover", without(Some(Part::Crossover))),
        (TourMethod::Genetic, "no mutation", without(Some(Part::Mutation))),
        (TourMethod::HillClimbing, "", without(None)),
        (TourMethod::Annealing, "", without(None)),
    ];
    let note = "Without selection, a child replaces its parent even if it is worse, unless that parent is the best. Without crossover, every child is mutated.";
    design("Ablation for tours: which part does the work", note, entrants, scenario)
}
