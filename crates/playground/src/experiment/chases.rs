//! Capture rates, our measure of cooperation.

use super::design::{Case, Design, Maps};
use super::paper::A_STAR;
use trilha_core::map::Flood;
use trilha_core::tactics::{ChaseOptions, Evader, Strategy};
use trilha_core::{Cell, Graph, Grid, Movement};

pub(super) const SIDE: usize = 24;
const PURSUERS: usize = 3;

/// The cells fewest moves from the upper left corner. On one cell, direct pursuers would be one in effect.
pub(super) fn pursuers(arena: &Grid) -> Vec<Cell> {
    let mut flood = Flood::default();
    flood.spread(&Graph::new(arena.clone(), Movement::default()), &[Cell::new(0, 0)], |_, _| true);
    flood.reached().take(PURSUERS).map(|index| arena.cell(index)).collect()
}

pub(super) fn design() -> Design {
    let cases = Evader::ALL.iter().flat_map(|&evader| {
        Strategy::ALL.iter().map(move |&strategy| {
            let maps = Maps::Arena(ChaseOptions::default().evader(evader).strategy(strategy));
            Case { series: strategy.to_string(), ..Case::new(evader, A_STAR, maps) }
        })
    });
    let notes = [
        "Each game has a fresh 24 × 24 map with 20% walls; the strategies share them.",
        "Three pursuers start on neighbouring cells in a corner, and the evader in the centre. All move 4 ways, at one speed.",
        "Success is a capture within 200 ticks. Ticks are averaged over the captures.",
    ];
    Design {
        runs: 200,
        ..Design::new("Chase: how often the evader is caught", "Evader", &notes, cases.collect())
    }
}
