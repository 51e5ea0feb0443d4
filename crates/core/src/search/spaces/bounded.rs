use std::cell::Cell;

use crate::search::Space;
use crate::search::place::Place;

/// The part of a space that lies within a bound: one round of a search that deepens.
pub(in crate::search) struct Bounded<S, Measure> {
    pub space: S,
    /// What is held to the bound, given a node and its g.
    pub measure: Measure,
    pub bound: f64,
    /// The lowest measure that was refused, which is the next round's bound.
    pub next_bound: Cell<f64>,
}

impl<S: Space<Node = Place>, Measure: Fn(Place, f64) -> f64> Space for Bounded<S, Measure> {
    type Node = Place;

    fn is_goal(&self, place: Place) -> bool {
        self.space.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, visit: impl FnMut(Place, f64)) {
        self.space.successors(place, visit);
    }

    #[inline(always)]
    fn admits(&self, place: Place, g: f64) -> bool {
        if !self.space.admits(place, g) {
            return false;
        }
        let measure = (self.measure)(place, g);
        // The slack keeps rounding from splitting one bound into many.
        let within = measure <= self.bound + self.bound.abs() * 1e-12;
        if !within {
            self.next_bound.set(self.next_bound.get().min(measure));
        }
        within
    }
}
