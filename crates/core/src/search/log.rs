//! The observer that explains a search on a grid.

use super::place::Place;
use super::{CellState, Observer, Tree, Way};

/// A way to a successor that an expansion weighed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weighed {
    pub state: CellState,
    pub taken: bool,
}

/// What the last expansion did, while it is listening.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub listening: bool,
    pub weighed: Vec<Weighed>,
}

impl Observer<Place> for Log {
    #[inline(always)]
    fn popped(&mut self, _: Place, _: f64) {
        self.weighed.clear();
    }

    #[inline(always)]
    fn relaxed(&mut self, place: Place, _: Way<Place>, taken: bool, tree: &impl Tree<Place>) {
        if self.listening {
            self.weighed.push(Weighed { state: tree.state(place), taken });
        }
    }
}
