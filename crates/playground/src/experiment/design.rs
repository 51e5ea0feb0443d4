//! What an experiment consists of, before anything is run.

use super::Published;
use crate::Method;
use crate::scenario::Pane;
use trilha_core::capability::Feature;
use trilha_core::map::Generator;
use trilha_core::search::RouteOptions;
use trilha_core::tactics::ChaseOptions;
use trilha_core::{Error, Result};

const MOST_RUNS: u128 = 100_000;

pub(super) struct Design {
    pub title: &'static str,
    pub axis: String,
    pub notes: Vec<String>,
    pub cases: Vec<Case>,
    /// The runs of each case.
    pub runs: u32,
}

impl Design {
    pub fn new(title: &'static str, axis: &str, notes: &[&str], cases: Vec<Case>) -> Self {
        let notes = notes.iter().map(|&note| note.into()).collect();
        Self { title, axis: axis.into(), notes, cases, runs: 30 }
    }
}

/// What is run for one row of the table.
#[derive(Clone)]
pub(super) struct Case {
    pub label: String,
    pub series: String,
    pub pane: Pane,
    pub route: RouteOptions,
    /// What the scenario asks for, and this runs without.
    pub ignored: Vec<Feature>,
    pub maps: Maps,
    pub published: Published,
}

#[derive(Clone)]
pub(super) enum Maps {
    /// A fresh one for a chase under these rules.
    Arena(ChaseOptions),
    Current,
    /// One of the paper's, crossed from corner to corner.
    Figure(&'static [&'static str]),
    Generated {
        generator: Generator,
        width: usize,
        height: usize,
    },
}

impl Case {
    pub fn new(label: impl ToString, method: Method, maps: Maps) -> Self {
        let (label, series, pane) = (label.to_string(), method.to_string(), Pane::default().method(method));
        let (route, ignored, published) = Default::default();
        Self { label, series, pane, route, ignored, maps, published }
    }

    /// Its label or series as people read it: with its method's title for its id, and a capital.
    pub fn in_words(&self, text: &str) -> String {
        let text = &text.replace("eax", "EAX").replace("pmx", "PMX");
        let (method, mut letters) = (self.pane.method, text.chars());
        match text.strip_prefix(&method.to_string()) {
            Some(rest) => format!("{}{rest}", method.title()),
            None => letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
        }
    }
}

pub(super) fn check_runs(rows: u128, runs: u32) -> Result<()> {
    match rows.saturating_mul(runs.into()) {
        0 => Err(Error::invalid("an experiment needs at least one run a row")),
        1..=MOST_RUNS => Ok(()),
        all => Err(Error::too_large(format!("that is {all} runs ({runs} a row), past the limit of 100,000"))),
    }
}

/// A fraction as a percentage, without the noise of binary arithmetic.
pub(super) fn percent(share: f64) -> String {
    format!("{}%", (share * 1e10).round() / 1e8)
}
