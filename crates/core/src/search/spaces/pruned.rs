use crate::Field;
use crate::map::length_of;
use crate::search::Space;
use crate::search::leg::Leg;
use crate::search::place::Place;

/// Plain ground with 8 moves, less each move that another order of the same moves would match.
pub(in crate::search) struct Pruned<'a> {
    pub field: Field<'a>,
    pub leg: &'a Leg,
}

impl Space for Pruned<'_> {
    type Node = Place;

    #[inline(always)]
    fn is_goal(&self, place: Place) -> bool {
        self.leg.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        let arrival = place.direction();
        let moves = self.field.canonical_exits(place.index(), arrival);
        // Nine cells in ten only lead straight on. As a branch, that can start before `moves` has loaded.
        if u32::from(moves) == 1 << arrival {
            return visit(place.step(self.field.graph, arrival), length_of(arrival));
        }
        for direction in self.leg.order.of(moves) {
            visit(place.step(self.field.graph, direction), length_of(direction));
        }
    }
}
