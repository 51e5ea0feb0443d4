//! Capture rates, our measure of cooperation.

use super::design::{Case, Design, Maps};
use crate::tactics::{ChaseOptions, Evader, Strategy};
use crate::{Algorithm, Method};

pub(super) const SIDE: usize = 24;
pub(super) const PURSUERS: usize = 3;

pub(super) fn design() -> Design {
    let cases = Evader::ALL.iter().flat_map(|&evader| {
        Strategy::ALL.iter().map(move |&strategy| Case {
            series: strategy.to_string(),
            ..Case::new(
                evader,
                Method::Search(Algorithm::AStar),
                Maps::Arena(ChaseOptions::default().evader(evader).strategy(strategy)),
            )
        })
    });
    let notes = [
        "Each game has a fresh 24 × 24 map with 20% walls; the strategies share them.",
        "Three pursuers start in a corner and the evader in the centre. All move 4 ways, at one speed.",
        "Success is a capture within 200 ticks. Ticks are averaged over the captures.",
    ];
    Design {
        title: "Chase: how often the evader is caught",
        axis: "Evader".into(),
        notes: notes.map(Into::into).into(),
        cases: cases.collect(),
        runs: 200,
    }
}
