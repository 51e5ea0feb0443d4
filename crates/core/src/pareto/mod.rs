//! Routes that trade cost against a second objective, such as being seen.
//!
//! ```
//! use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
//! use trilha_core::sight::{Watch, Watcher};
//! use trilha_core::{Cell, Graph, Grid, Movement};
//!
//! let graph = Graph::new(Grid::from_rows(&[".....", ".###.", "....."])?, Movement::default());
//! let guard = Watcher::default().cell(Cell::new(2, 0)).range(1.0);
//! let (options, watch) = (ParetoOptions::default(), Watch::default().watchers(vec![guard]));
//! let front = pareto(&graph, Cell::new(0, 0), Cell::new(4, 0), ParetoMethod::Exact, &options, &watch)?.front;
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

pub use options::{MAX_CELLS, ParetoMethod, ParetoOptions};
pub use problem::Problem;

use crate::capability::Feature;
use crate::sight::Watch;
use crate::{Cell, Evolution, Graph, Query, Result, Search};

report! {
    /// A route that no other found beats in one objective without losing in the other.
    pub struct Tradeoff {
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
        pub found: bool,
        /// From the cheapest to the one with the least of the second objective.
        pub front: Vec<Tradeoff>,
        /// Whether `exact` stopped at its limit of labels. Each route is then optimal, and more expensive ones are missing.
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

/// Finds the routes from `start` to `goal` that trade cost against the options' second objective. It fails on options
/// or watchers that make no sense, an end on which no unit can stand, an objective that the method cannot use, and one
/// that has no value for some route.
pub fn pareto(
    graph: &Graph,
    start: Cell,
    goal: Cell,
    method: ParetoMethod,
    options: &ParetoOptions,
    watch: &Watch,
) -> Result<Front> {
    let problem = Arc::new(Problem::new(graph, [start, goal], method, options, watch)?);
    let cheapest = Search::new().solve(graph, &Query::optimal(graph, start, goal))?;
    let (front, gave_up) = match method {
        _ if !cheapest.found => (Vec::new(), false),
        ParetoMethod::Exact => problem.exact(graph, options.max_labels),
        ParetoMethod::Weighted => (problem.weighted(graph), false),
        ParetoMethod::Nsga2 | ParetoMethod::Seeded => {
            let mut evolution = Evolution::initialised(graph, problem.initialisation(graph, method, options));
            evolution.finish(graph)?;
            let arrived = evolution.population().iter().filter(|it| it.arrived);
            (problem.front_of(graph, arrived.map(|it| &it.genes)), false)
        }
    };
    problem.check()?;
    let ignored = method.ignored(options, watch);
    Ok(Front { found: !front.is_empty(), front, gave_up, nearest: cheapest.nearest, ignored })
}

/// The places of the points that no other beats or repeats, from the least of the first objective.
pub fn non_dominated(points: &[[f64; 2]]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..points.len());
    order.sort_by(|&a, &b| points[a][0].total_cmp(&points[b][0]));
    let mut front: Vec<usize> = Vec::new();
    for index in order {
        if front.last().is_none_or(|&last| is_below(points[index][1], points[last][1])) {
            front.pop_if(|last| !is_below(points[*last][0], points[index][0]));
            front.push(index);
        }
    }
    front
}

/// The area that a front dominates, as a share of the `exact` front's, up to 1.1 times the latter's worst values.
pub fn hypervolume_share(front: &[[f64; 2]], exact: &[[f64; 2]]) -> Option<f64> {
    let corner = [1.1 * exact.last()?[0], 1.1 * exact[0][1]];
    let area = |points: &[[f64; 2]]| {
        let inside = points.iter().rev().filter(|it| it[0] < corner[0] && it[1] < corner[1]);
        inside
            .fold((0.0, corner[0]), |(area, right), it| (area + (right - it[0]) * (corner[1] - it[1]), it[0]))
            .0
    };
    Some((area(front) / area(exact)).min(1.0)).filter(|_| area(exact) > 0.0)
}
