//! Tours: visit every stop, in the best order. Search finds the legs between the stops, and evolution finds the order.
//!
//! ```
//! use trilha_core::tour::{TourMethod, TourOptions, tour};
//! use trilha_core::{Cell, Graph, Grid, Movement};
//!
//! let graph = Graph::new(Grid::new(10, 10)?, Movement::default());
//! let gems = [Cell::new(9, 9), Cell::new(0, 9), Cell::new(9, 0)];
//! let patrol = tour(&graph, Cell::new(0, 0), &gems, None, TourMethod::Genetic, &TourOptions::default())?;
//! assert_eq!((patrol.cost, patrol.order[1]), (Some(36.0), 0));
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod eax;
mod finder;
mod held_karp;
mod inheritance;
mod legs;
mod nearest;
mod options;
mod ordering;
mod problem;

pub use finder::{LegFinder, MAX_STOPS, Progress, Unreached, scatter_stops};
pub use held_karp::MAX_EXACT_STOPS;
pub use inheritance::{EdgeSource, Inheritance};
pub use legs::{Legs, Order};
pub use options::{TourMethod, TourOptions};
pub use ordering::{Ordering, TourStats};

use crate::capability::Feature;
use crate::{Cell, Graph, Result, Search};

report! {
    /// A tour, or why there is none.
    pub struct Tour {
        pub found: bool,
        /// The cost of its path, with cell costs and terrain.
        pub cost: Option<f64>,
        /// The stops in the order of visiting, each by its place in the list from 0.
        pub order: Vec<usize>,
        /// Every cell from the start to the goal, or back to the start.
        pub path: Vec<Cell>,
        /// How many tours were scored.
        pub evaluations: u64,
        /// The stop that no tour can take in, if there is one.
        pub unreached: Option<Unreached>,
        /// The run in figures, at up to a few hundred steps.
        pub history: Vec<TourStats>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

/// Finds a cheap order in which to visit some stops. The tour ends at `goal` if there is one, or else where it began.
///
/// It fails on an option that is out of range, on too many stops, and on a cell where no unit can stand. A stop that
/// cannot be reached is no error, and is named in the result.
pub fn tour(
    graph: &Graph,
    start: Cell,
    stops: &[Cell],
    goal: Option<Cell>,
    method: TourMethod,
    options: &TourOptions,
) -> Result<Tour> {
    LegFinder::new(graph, start, stops, goal)?.tour(graph, method, options, |_| ())
}

impl LegFinder {
    /// Finds whatever legs are still missing, and then orders the stops, telling `progress` of each step. It fails
    /// where [`tour`] does.
    pub fn tour(
        &mut self,
        graph: &Graph,
        method: TourMethod,
        options: &TourOptions,
        mut progress: impl FnMut(Progress),
    ) -> Result<Tour> {
        options.check(method, self.stops())?;
        let (ignored, (order, path, history)) = (method.ignored(options), Default::default());
        let none =
            Tour { found: false, cost: None, order, path, evaluations: 0, unreached: None, history, ignored };
        let legs = match self.finish(graph) {
            Ok(legs) => legs,
            Err(unreached) => return Ok(Tour { unreached: Some(unreached), ..none }),
        };
        let mut ordering = Ordering::new(legs.clone(), method, options)?;
        for step in 1..=ordering.last_step() {
            ordering.seek(step);
            progress(Progress { done: step as usize, total: ordering.last_step() as usize });
        }
        let (best, mut search) = (&ordering.population()[0].genes, Search::new());
        let path = legs.path(best, |from, to| legs.leg(graph, from, to, &mut search))?;
        Ok(Tour {
            found: true,
            cost: Some(graph.route_cost(&path)),
            order: legs.stops_in(best),
            path,
            evaluations: ordering.evaluations(),
            history: ordering.history(),
            ..none
        })
    }
}
