use super::formula_heuristic::FormulaHeuristic;
use super::heuristic::{BuiltInHeuristic, Noise};
use super::node_id::NodeId;
use super::order::Order;
use crate::Cell;
use crate::search::HeuristicFn;

/// What one search is for: a path from a cell to the nearest of some goals.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leg {
    pub start: Cell,
    pub goals: Vec<Cell>,
    /// Whether another leg goes on from its goal.
    pub ends_at_waypoint: bool,
    pub built_in: BuiltInHeuristic,
    /// Takes the place of the built-in heuristic.
    pub formula: Option<FormulaHeuristic>,
    /// Whether the heuristic is the usual one, which landmarks may then raise.
    pub may_use_landmarks: bool,
    pub order: Order,
    pub noise: Noise,
}

impl Leg {
    #[inline(always)]
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.goals.contains(&node.cell())
    }

    #[inline(always)]
    pub fn h(&self, cell: Cell) -> f64 {
        match &self.formula {
            Some(formula) => formula.nearest_of(cell, &self.goals),
            None => self.built_in.nearest_of(cell, &self.goals),
        }
    }
}

impl HeuristicFn<NodeId> for Leg {
    #[inline(always)]
    fn h(&self, node: NodeId) -> f64 {
        self.h(node.cell())
    }
}
