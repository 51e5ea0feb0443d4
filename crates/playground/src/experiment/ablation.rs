//! Which part of a genetic algorithm does the work.

use super::design::{Case, Design, Maps};
use crate::Method;
use trilha_core::Preset;
use trilha_core::genetic::Part::{self, Crossover, LocalSearch, Mutation, Selection};
use trilha_core::map::{Generator, Layout};

const BUDGET: u32 = 8000;

const ENTRANTS: [(Preset, &[Part]); 6] = [
    (Preset::Modern, &[Selection, Crossover, Mutation, LocalSearch]),
    (Preset::Plain, &[Selection, Crossover, Mutation]),
    (Preset::Hybrid, &[]),
    (Preset::HillClimbing, &[]),
    (Preset::Annealing, &[]),
    (Preset::RandomSearch, &[]),
];

pub(super) fn design() -> Design {
    let maps = [
        ("open", Generator::default().density(0.05), 50),
        ("cluttered", Generator::default().density(0.3), 50),
        ("maze", Generator::default().layout(Layout::Maze), 31),
    ];
    let mut cases = Vec::new();
    for (label, generator, side) in maps {
        for (preset, parts) in ENTRANTS {
            for without in [None].into_iter().chain(parts.iter().copied().map(Some)) {
                let maps = Maps::Generated { generator, width: side, height: side };
                let mut case = Case::new(label, Method::Genetic(preset), maps);
                (case.pane.genetic.evaluations, case.pane.genetic.without) = (Some(BUDGET), without);
                case.series.extend(without.map(|part| format!(", no {}", part.name().replace('-', " "))));
                cases.push(case);
            }
        }
    }
    let notes = [
        "Every run gets 8,000 evaluations: one for each genome scored, and one for each try of local search. The hybrid's searches are free.",
        "Open and cluttered maps are 50 × 50, with 5% and 30% walls; mazes are 31 × 31. Each run has a fresh map, which all the methods share.",
        "Without selection, parents are drawn at random, and the elite still passes on.",
        "A maze has one route, so there only success tells the methods apart.",
    ];
    Design { runs: 20, ..Design::new("Ablation: which part does the work", "Maps", &notes, cases) }
}
