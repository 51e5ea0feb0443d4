//! Every method on one scenario, timed.

use crate::scenario::Pane;
use crate::{Method, Settings};
use trilha_core::capability::Feature;
use trilha_core::{Algorithm, Error, Graph, Result, Search, evolve};

/// Quick searches are repeated for this long, since a browser's clock is coarse.
const LEAST_MILLISECONDS: f64 = 20.0;

report! {
    /// How one method did.
    pub struct Finish {
        pub method: Method,
        /// The options that it ran with.
        pub pane: Pane,
        /// Its route's cost, if it reached the goal.
        pub cost: Option<f64>,
        /// A search's expansions.
        pub expanded: Option<u32>,
        /// The evaluations spent, by a method that scores routes.
        pub evaluations: Option<u64>,
        /// The time of one run.
        pub milliseconds: Option<f64>,
        /// Why it has no route, if it has none.
        pub problem: Option<String>,
        /// Each option that it honoured and that is not at its default, such as "weight 3".
        pub options: Vec<String>,
        /// The options that were set, and the kinds of map, that it took no account of.
        pub ignored: Vec<Feature>,
        /// The same in a sentence.
        pub remark: Option<String>,
    }
}

/// Runs a method with the options of its own pane, or else of the first of its family. `clock` tells the time in milliseconds.
pub fn race(graph: &Graph, settings: &Settings, method: Method, clock: impl Fn() -> f64) -> Finish {
    let pane = settings.pane_for(method);
    let (mut search, mut evaluations) = (Search::new(), None);
    let mut run = || -> Result<_> {
        Ok(match method {
            Method::Search(algorithm) => {
                let outcome = search.solve(graph, &settings.query(algorithm, &pane.search))?;
                // A route to the nearest cell has a cost too, and is no finish.
                (outcome.cost.filter(|_| outcome.found), Some(outcome.expanded), outcome.nearest.is_some())
            }
            Method::Genetic(preset) => {
                let result = evolve(graph, settings.start, settings.goal, preset, &settings.genetic(&pane))?;
                evaluations = Some(result.evaluations);
                (result.cost, None, result.nearest.is_some())
            }
            Method::Tour(_) => return Err(Error::unsupported("it finds a tour, and a race is for a route")),
            Method::Tradeoff(_) => {
                return Err(Error::unsupported("it finds many routes, and a race is for one"));
            }
        })
    };
    if method == Method::Search(Algorithm::JumpPoint) && graph.is_uniform() {
        graph.prepare_jumps();
    }
    let (began, mut runs) = (clock(), 1);
    let result = run();
    while result.is_ok() && clock() - began < LEAST_MILLISECONDS && runs < 1000 && run().is_ok() {
        runs += 1;
    }
    let milliseconds = result.is_ok().then(|| (clock() - began) / f64::from(runs));
    let (cost, expanded, problem) = match result {
        Ok((Some(cost), expanded, _)) => (Some(cost), expanded, None),
        Ok((None, expanded, cut_off)) => {
            (None, expanded, Some(if cut_off { "no route" } else { "gave up" }.into()))
        }
        Err(error) => (None, None, Some(error.to_string())),
    };
    let (mut options, mut ignored) = (Vec::new(), Vec::new());
    if milliseconds.is_some() {
        // A race finds routes, and no range.
        let route = settings.route.clone().budget(None);
        (options, ignored) = (pane.honoured(&route, &[]), pane.ignored(graph, &route, &settings.watch));
        ignored.extend(settings.route.budget.map(|_| Feature::Budget));
    }
    let remark = pane.remark(&ignored);
    Finish { method, pane, cost, expanded, evaluations, milliseconds, problem, options, ignored, remark }
}
