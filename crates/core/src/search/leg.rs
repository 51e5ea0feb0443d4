use super::Estimate;
use super::heuristic::{Estimator, Noise};
use super::order::Order;
use super::own_estimate::OwnEstimate;
use super::place::Place;
use crate::Cell;

/// What one search is for: a way from a cell to the nearest of some goals.
#[derive(Clone, Debug, Default)]
pub(super) struct Leg {
    pub start: Cell,
    pub goals: Vec<Cell>,
    /// Whether another leg goes on from its goal.
    pub ends_at_waypoint: bool,
    pub estimator: Estimator,
    /// Takes the place of the estimator.
    pub own: Option<OwnEstimate>,
    /// Whether the estimate is the usual one, which landmarks may then raise.
    pub may_be_guided: bool,
    pub order: Order,
    pub noise: Noise,
}

impl Leg {
    #[inline(always)]
    pub fn is_goal(&self, place: Place) -> bool {
        self.goals.contains(&place.cell())
    }

    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> f64 {
        match &self.own {
            Some(own) => own.nearest_of(cell, &self.goals),
            None => self.estimator.nearest_of(cell, &self.goals),
        }
    }
}

impl Estimate<Place> for Leg {
    #[inline(always)]
    fn h(&self, place: Place) -> f64 {
        self.estimate(place.cell())
    }
}
