use crate::Field;
use crate::map::{directions, length_of, sides_of, swept_directions};
use crate::search::Space;
use crate::search::leg::Leg;
use crate::search::place::Place;

/// No jump is longer, or one expansion on open ground would scan the whole map.
const MOST_MOVES: u32 = 8;

/// Bounded jump point search (Sturtevant and Rabin), which scans cell by cell. It serves where cells are blocked,
/// since the map's tables of scans know nothing of those.
pub(in crate::search) struct BoundedJumps<'a> {
    pub field: Field<'a>,
    pub leg: &'a Leg,
}

impl BoundedJumps<'_> {
    /// The moves that carry on from a move in open ground: a sweep scans to both of its sides.
    fn natural(&self, direction: u8) -> u8 {
        let [first, second] = sides_of(direction);
        let is_sweep = swept_directions(self.field.has_diagonals()) >> direction & 1 == 1;
        1 << direction | if is_sweep { 1 << first | 1 << second } else { 0 }
    }

    fn onward(&self, place: Place) -> u8 {
        let (index, arrival) = (place.index(), place.direction());
        let natural = if arrival == Place::NO_DIRECTION { 0 } else { self.natural(arrival) };
        self.field.exits(index) & (natural | self.field.canonical_exits(index, arrival))
    }

    fn jump(&self, from: Place, onward: u8, moves: u32, length: f64, visit: &mut impl FnMut(Place, f64)) {
        for direction in directions(onward) {
            let (next, length) = (from.step(self.field.graph, direction), length + length_of(direction));
            let onward = self.onward(next);
            if moves == MOST_MOVES || self.is_goal(next) || onward & !self.natural(direction) != 0 {
                visit(next, length * self.field.graph.cheapest());
            } else {
                self.jump(next, onward, moves + 1, length, visit);
            }
        }
    }
}

impl Space for BoundedJumps<'_> {
    type Node = Place;

    fn is_goal(&self, place: Place) -> bool {
        self.leg.is_goal(place)
    }

    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        self.jump(place, self.onward(place), 1, 0.0, &mut visit);
    }
}
