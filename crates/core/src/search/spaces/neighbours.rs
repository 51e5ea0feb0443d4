use crate::Field;
use crate::map::{directions, length_of};
use crate::search::Space;
use crate::search::leg::Leg;
use crate::search::place::Place;

/// A node is a cell, and its successors are its neighbours.
pub(in crate::search) struct Neighbours<'a> {
    pub field: Field<'a>,
    pub leg: &'a Leg,
}

impl Space for Neighbours<'_> {
    type Node = Place;

    #[inline(always)]
    fn is_goal(&self, place: Place) -> bool {
        self.leg.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        for direction in self.leg.order.of(self.field.exits(place.index())) {
            let next = place.step(self.field.graph, direction);
            visit(next, self.field.move_cost(place.index(), next.index(), direction));
        }
    }
}

/// The same in the usual order. On `PLAIN` ground every move costs its length, which saves looking up costs.
pub(in crate::search) struct UsualNeighbours<'a, const PLAIN: bool>(pub Neighbours<'a>);

impl<const PLAIN: bool> Space for UsualNeighbours<'_, PLAIN> {
    type Node = Place;

    #[inline(always)]
    fn is_goal(&self, place: Place) -> bool {
        self.0.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        let field = self.0.field;
        for direction in directions(field.exits(place.index())) {
            let next = place.step(field.graph, direction);
            let cost = if PLAIN {
                length_of(direction)
            } else {
                field.move_cost(place.index(), next.index(), direction)
            };
            visit(next, cost);
        }
    }
}
