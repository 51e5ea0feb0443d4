use super::any_heuristic::AnyHeuristic;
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
    /// How much of the heuristic counts. Each form of it below has this worked in.
    pub weight: f64,
    pub built_in: BuiltInHeuristic,
    /// Takes its place on a map that is not just squares.
    pub any: Option<AnyHeuristic>,
    /// Takes the place of both.
    pub formula: Option<FormulaHeuristic>,
    /// Whether the heuristic is the usual one, which landmarks may then raise.
    pub may_use_landmarks: bool,
    pub order: Order,
    /// Whether arcs are pushed last to first, so that a stack gives them back in order.
    pub reverses_arcs: bool,
    pub noise: Noise,
}

impl Leg {
    #[inline(always)]
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.goals.contains(&node.cell())
    }

    #[inline(always)]
    pub fn h(&self, cell: Cell) -> f64 {
        match (&self.formula, &self.any) {
            (Some(formula), _) => formula.nearest_of(cell, &self.goals),
            (_, Some(any)) => any.to_goals(cell),
            _ => self.built_in.nearest_of(cell, &self.goals),
        }
    }

    /// The heuristic of a search that sets out from the goal's end.
    #[inline]
    pub fn backward_h(&self, cell: Cell) -> f64 {
        self.any.as_ref().map_or_else(|| self.built_in.between(cell, self.start), |any| any.since_start(cell))
    }
}

impl HeuristicFn<NodeId> for Leg {
    #[inline(always)]
    fn h(&self, node: NodeId) -> f64 {
        self.h(node.cell())
    }
}
