use crate::search::place::Place;
use crate::search::{Space, Tree, Way};

/// A space in which, if it is `on`, a way that is cheaper only by rounding is no cheaper, as on paper.
pub(in crate::search) struct Tolerant<S> {
    pub space: S,
    pub on: bool,
}

impl<S: Space<Node = Place>> Space for Tolerant<S> {
    type Node = Place;

    #[inline(always)]
    fn is_goal(&self, place: Place) -> bool {
        self.space.is_goal(place)
    }

    #[inline(always)]
    fn successors(&self, place: Place, visit: impl FnMut(Place, f64)) {
        self.space.successors(place, visit);
    }

    #[inline(always)]
    fn amend(&self, way: Way<Place>, next: Place, tree: &impl Tree<Place>) -> Way<Place> {
        let (way, known) = (self.space.amend(way, next, tree), tree.g(next));
        if self.on && (known - way.g).abs() < 1e-12 * way.g { Way { g: known, ..way } } else { way }
    }
}
