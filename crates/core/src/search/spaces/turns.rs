use super::Neighbours;
use crate::map::opposite;
use crate::search::place::Place;
use crate::search::{Space, Tree, Way};

/// A node's key is `index << HEADING_BITS | direction`.
pub const HEADING_BITS: u32 = 3;

/// A node is a cell and the direction that it was entered in, so that a turn can have a price.
pub(in crate::search) struct Turns<'a> {
    pub cells: Neighbours<'a>,
    pub penalty: f64,
}

impl Space for Turns<'_> {
    type Node = Place;

    fn is_goal(&self, place: Place) -> bool {
        self.cells.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        // Going straight back can pay only at a waypoint.
        let back = (place.cell() != self.cells.leg.start).then(|| opposite(place.direction()));
        self.cells.successors(Place { key: place.key >> HEADING_BITS, ..place }, |next, cost| {
            if Some(next.direction()) != back {
                visit(Place { key: next.key << HEADING_BITS | u32::from(next.direction()), ..next }, cost);
            }
        });
    }

    /// The penalty is added here, since it depends on the way in as well as on the move.
    #[inline(always)]
    fn amend(&self, way: Way<Place>, next: Place, _: &impl Tree<Place>) -> Way<Place> {
        let straight = [next.direction(), Place::NO_DIRECTION].contains(&way.parent.direction());
        Way { g: way.g + if straight { 0.0 } else { self.penalty }, ..way }
    }
}
