use super::planner::{Coordination, costs_of, tally};
use super::{Behaviour, CostLayer, Planner, Tactics};
use crate::capability::Feature;
use crate::{Cell, Graph, Query, Result};

report! {
    /// Several routes between two cells.
    pub struct Spread {
        pub found: bool,
        /// Each agent's route, the leader's first.
        pub paths: Vec<Vec<Cell>>,
        /// What each costs, without the layers.
        pub costs: Vec<Option<f64>>,
        /// The share of the cells covered that more than one route uses.
        pub overlap: f64,
        /// The number of cells that any route uses.
        pub covered: u32,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Spread {
    /// Sums up the agents' routes.
    pub fn of(graph: &Graph, routes: &[Vec<Cell>]) -> Self {
        let cells = tally(routes);
        let shared = cells.iter().filter(|&&(_, count)| count > 1).count();
        Self {
            found: !cells.is_empty(),
            paths: routes.to_vec(),
            costs: costs_of(graph, routes),
            overlap: shared as f64 / cells.len().max(1) as f64,
            covered: cells.len() as u32,
            ignored: Vec::new(),
        }
    }
}

impl Planner {
    /// Begins what [`spread`] does. It fails as that does.
    pub fn spread(graph: &Graph, start: Cell, goal: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Spread.metadata().check_map(graph)?;
        tactics.validate()?;
        graph.check_ends(start, goal)?;
        let mut planner = Self::idle(graph, &tactics.weights);
        let claim = Some((CostLayer::Claims, tactics.spread.width));
        let coordination = Coordination { claim, ..Coordination::default() };
        planner.assign(vec![Query::new(start, goal); tactics.spread.agents as usize], coordination);
        Ok(planner)
    }
}

/// Plans routes that keep apart: each adds cost on and round itself for those planned later. It fails on an option out
/// of range, or a start or goal on which no unit can stand.
pub fn spread(graph: &Graph, start: Cell, goal: Cell, tactics: &Tactics) -> Result<Spread> {
    let spread = Spread::of(graph, Planner::spread(graph, start, goal, tactics)?.finish(graph)?);
    Ok(Spread { ignored: tactics.ignored_by(Behaviour::Spread), ..spread })
}
