//! The experiments of Appolinario and Pereira (2007), and the figures that they published.

use super::Published;
use super::design::{Case, Design, Maps};
use super::figures::{FIGURE_5, FIGURE_6, FIGURE_10, FIGURE_14};
use crate::Method;
use trilha_core::genetic::{CutRule, Distance};
use trilha_core::map::Generator;
use trilha_core::{Algorithm, GeneticOptions, Preset};

pub(super) const PAPER: Method = Method::Genetic(Preset::Paper);
pub(super) const A_STAR: Method = Method::Search(Algorithm::AStar);
pub(super) const GREEDY: Method = Method::Search(Algorithm::Greedy);

const TABLE_1_ARRIVALS_IN_TEN: [u8; 12] = [5, 7, 6, 5, 8, 3, 6, 10, 6, 7, 8, 8];
/// The paper's two, and three of ours.
const TABLE_2_METHODS: [Method; 5] =
    [PAPER, GREEDY, A_STAR, Method::Genetic(Preset::Hybrid), Method::Genetic(Preset::Modern)];
const OLD_TIMES: &str = "The paper's times come from a computer of 2007, so they are not judged.";
const NO_FIGURES: &str =
    "Appolinario and Pereira (2007) give no results for this. We use the map of their Figure 5.";

fn on_figure_5(label: impl ToString, options: GeneticOptions) -> Case {
    let mut case = Case::new(label, PAPER, Maps::Figure(FIGURE_5));
    case.pane.genetic = options;
    case
}

fn published(cost: f64, longest: Option<f64>, milliseconds: f64) -> Published {
    Published { success: None, cost: Some(cost), longest, milliseconds: Some(milliseconds) }
}

pub(super) fn table_1() -> Design {
    let sizes = [(100, 100), (100, 80), (80, 100), (80, 80)];
    let rows = sizes.into_iter().flat_map(|size| [80, 70, 60].map(|bits| (size, bits)));
    let cases = rows.zip(TABLE_1_ARRIVALS_IN_TEN).map(|(((population, generations), bits), arrivals)| {
        let options = GeneticOptions::default().population(population).generations(generations);
        let mut case =
            on_figure_5(format!("{population} × {generations} × {bits}"), options.bits(Some(bits)));
        case.published.success = Some(f64::from(arrivals) / 10.0);
        case
    });
    let notes = [
        "The paper does not say which map it used. We use that of its Figure 5.",
        "Each published rate rests on 10 runs, so it is itself uncertain by up to about 26 points.",
    ];
    let axis = "Population × generations × bits";
    let title = "Table 1 of Appolinario and Pereira (2007): how often the GA arrives";
    Design { runs: 10, ..Design::new(title, axis, &notes, cases.collect()) }
}

pub(super) fn obstacles() -> Design {
    let maps = [(10, FIGURE_6, 22.0, 210.0), (18, FIGURE_5, 24.0, 230.0), (34, FIGURE_10, 26.0, 220.0)];
    let cases = maps.map(|(obstacles, rows, cost, milliseconds)| Case {
        published: published(cost, None, milliseconds),
        ..Case::new(obstacles, PAPER, Maps::Figure(rows))
    });
    let notes = [
        "The maps are the paper's Figures 6, 5 and 10. Its Figure 8 is Figure 5 with one empty row doubled.",
        "The paper's fitness pays for every step near the goal, so its routes dawdle.",
        OLD_TIMES,
    ];
    Design::new(
        "10, 18 and 34 obstacles, as in Appolinario and Pereira (2007)",
        "Obstacles",
        &notes,
        cases.into(),
    )
}

pub(super) fn table_2() -> Design {
    let sizes = [
        (10, published(20.0, Some(36.0), 210.0), published(15.0, Some(44.0), 100.0)),
        (30, published(151.0, Some(270.0), 350.0), published(103.0, Some(287.0), 100.0)),
        (50, published(428.0, Some(750.0), 590.0), published(292.0, Some(766.0), 300.0)),
    ];
    let cases = sizes.into_iter().flat_map(|(side, genetic, greedy)| {
        let maps = Maps::Generated { generator: Generator::default(), width: side, height: side };
        let published = [genetic, greedy].into_iter().chain(std::iter::repeat(Published::default()));
        TABLE_2_METHODS.into_iter().zip(published).map(move |(method, published)| Case {
            published,
            ..Case::new(format!("{side} × {side}"), method, maps.clone())
        })
    });
    let notes = [
        "Each run has a fresh map with 20% walls and a route from corner to corner; the methods share them.",
        "The paper's 15 steps for best-first search at 10 × 10 are below the 4-way minimum of 18.",
        "Its prose gives other means than its table (GA 50 and 95, best-first 33 and 60), all below the \
         4-way minima of 58 and 98.",
        "The longest route grows with the number of runs, so it is not judged.",
        OLD_TIMES,
    ];
    let title = "Table 2 of Appolinario and Pereira (2007): the GA against best-first search";
    Design::new(title, "Map size", &notes, cases.collect())
}

pub(super) fn figure_14() -> Design {
    let cases = [PAPER, GREEDY].map(|method| Case::new("Figure 14", method, Maps::Figure(FIGURE_14)));
    let notes = [
        "The figure has 22 obstacles, not the 20 that the paper states.",
        "Best-first search draws no random numbers, so its runs are all the same.",
    ];
    Design::new(
        "Figure 14 of Appolinario and Pereira (2007): both routes on one map",
        "Map",
        &notes,
        cases.into(),
    )
}

pub(super) fn distances() -> Design {
    let case = |&distance| on_figure_5(distance, GeneticOptions::default().distance(distance));
    Design::new("The three distances", "Distance", &[NO_FIGURES], Distance::ALL.iter().map(case).collect())
}

pub(super) fn cuts() -> Design {
    let case = |&cut| on_figure_5(cut, GeneticOptions::default().cut(cut));
    Design::new("The three kinds of cut", "Cut", &[NO_FIGURES], CutRule::ALL.iter().map(case).collect())
}
