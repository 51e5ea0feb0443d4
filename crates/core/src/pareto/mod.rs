//! Routes that trade cost against a second objective, such as being seen.
//!
//! ```
//! use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
//! use trilha_core::sight::Watcher;
//! use trilha_core::{Cell, Graph, Grid, Movement};
//!
//! let graph = Graph::new(Grid::from_rows(&[".....", ".###.", "....."])?, Movement::default());
//! let guard = Watcher::default().cell(Cell::new(2, 0)).range(1.0);
//! let options = ParetoOptions::default().method(ParetoMethod::Exact).watchers(vec![guard]);
//! let front = pareto(&graph, Cell::new(0, 0), Cell::new(4, 0), &options)?.front;
//! let points: Vec<_> = front.iter().map(|route| (route.cost, route.exposure)).collect();
//! assert_eq!(points, [(4.0, 3.0), (8.0, 0.0)]);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod exact;
mod moves;
mod options;
mod problem;
mod weighted;

use std::sync::Arc;

use moves::Moves;
pub use options::{MAX_CELLS, ParetoMethod, ParetoOptions};
use problem::Problem;

use crate::capability::Feature;
use crate::genetic::Founding;
use crate::sort::sort_by;
use crate::{Cell, Error, Evolution, Graph, Query, Result, Search};

report! {
    /// A route that no other found beats in one objective without losing in the other.
    pub struct Tradeoff {
        /// Its cost.
        pub cost: f64,
        /// The sum of the exposure of the cells that it enters.
        pub exposure: f64,
        /// Its second objective, which is `exposure` unless another was chosen.
        pub objective: f64,
        /// Every cell of it, both ends included.
        pub path: Vec<Cell>,
    }

    /// The trade-offs that a method found.
    pub struct Front {
        /// Whether there is any.
        pub found: bool,
        /// From the cheapest to the one with the least of the second objective.
        pub front: Vec<Tradeoff>,
        /// Whether `exact` stopped at its limit of labels. Each route is then optimal, and dearer ones are missing.
        pub gave_up: bool,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
        /// The options that were set, and that the method took no account of.
        pub ignored: Vec<Feature>,
    }
}

/// Sums that differ by less than this share of their size differ only by rounding.
const SLACK: f64 = 1e-9;

fn is_below(value: f64, limit: f64) -> bool {
    value + SLACK * value.abs() < limit
}

/// Finds the routes from `start` to `goal` that trade cost against the options' second objective.
pub fn pareto(graph: &Graph, start: Cell, goal: Cell, options: &ParetoOptions) -> Result<Front> {
    options.validate(graph.grid())?;
    graph.check_ends(start, goal)?;
    let problem = Arc::new(Problem::new(graph, start, options)?);
    let method = options.method;
    let toll = problem.toll();
    if toll.is_none() && matches!(method, ParetoMethod::Exact | ParetoMethod::Weighted) {
        return Err(Error::unsupported(format!(
            "{method} needs an objective that adds up move by move: exposure, turns or climb. For this one, use nsga2 or seeded"
        )));
    }
    let cheapest = Search::new().solve(graph, &Query::new(start, goal))?;
    // A formula's own best routes are unknown to any search, so its seeds are those against exposure.
    let moves =
        || Moves::new(graph, start, goal, &problem.gauge.exposure, toll.unwrap_or(moves::Toll::Exposure));
    let evolved = |seeds| {
        let founding = Founding::for_tradeoffs(start, goal, problem.clone(), seeds, &options.genetic());
        let mut evolution = Evolution::founded(graph, founding);
        evolution.seek(graph, evolution.last_generation());
        Vec::from_iter(evolution.population().iter().filter(|it| it.arrived).map(|it| it.genes.clone()))
    };
    let (routes, gave_up) = match method {
        _ if !cheapest.found => (Vec::new(), false),
        ParetoMethod::Nsga2 => (evolved(Vec::new()), false),
        ParetoMethod::Seeded => (evolved(weighted::sweep(&moves())), false),
        ParetoMethod::Exact => exact::search(&moves(), options.max_labels as usize),
        ParetoMethod::Weighted => (weighted::sweep(&moves()), false),
    };
    problem.check()?;
    let front = non_dominated(routes.iter().map(|moves| problem.describe(graph, moves)).collect());
    Ok(Front {
        found: !front.is_empty(),
        front,
        gave_up,
        nearest: cheapest.nearest,
        ignored: options.ignored(),
    })
}

fn non_dominated(mut routes: Vec<Tradeoff>) -> Vec<Tradeoff> {
    sort_by(&mut routes, |a, b| a.cost.total_cmp(&b.cost));
    let mut front: Vec<Tradeoff> = Vec::new();
    for route in routes {
        if front.last().is_none_or(|last| is_below(route.objective, last.objective)) {
            front.pop_if(|last| !is_below(last.cost, route.cost));
            front.push(route);
        }
    }
    front
}
