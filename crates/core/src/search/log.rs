//! The observer that explains a search on a grid.

use std::collections::HashSet;

use super::place::Place;
use super::{CellState, Observer, Tree, Way};
use crate::Cell;

/// A way to a successor that an expansion weighed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weighed {
    pub place: Place,
    pub way: Way<Place>,
    /// What the successor was before, with its g and its parent.
    pub state: CellState,
    pub known: f64,
    pub parent: Option<Place>,
    pub taken: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub listening: bool,
    /// By the last expansion, if it was listening.
    pub weighed: Vec<Weighed>,
    /// How many times a closed node has opened again, where that was asked for.
    pub reopenings: Option<u32>,
    /// The cells that did so in this leg.
    pub reopened: HashSet<Cell>,
}

impl Observer<Place> for Log {
    #[inline(always)]
    fn popped(&mut self, _: Place, _: f64) {
        self.weighed.clear();
    }

    #[inline(always)]
    fn relaxed(&mut self, place: Place, way: Way<Place>, taken: bool, tree: &impl Tree<Place>) {
        if self.listening || taken && self.reopenings.is_some() {
            self.note(place, way, taken, tree);
        }
    }
}

impl Log {
    #[inline(never)]
    fn note(&mut self, place: Place, way: Way<Place>, taken: bool, tree: &impl Tree<Place>) {
        let state = tree.state(place);
        if let Some(count) = self.reopenings.as_mut().filter(|_| taken && state == CellState::Closed) {
            *count += 1;
            self.reopened.insert(place.cell());
        }
        if self.listening {
            let parent = (state != CellState::Unseen).then(|| tree.parent(place)).flatten();
            self.weighed.push(Weighed { place, way, state, known: tree.g(place), parent, taken });
        }
    }
}
