//! Iterative deepening: depth first under a rising limit on the number of moves, which is what g counts here.

use std::cell::Cell as Shared;

use super::deepening::Rounds;
use super::prelude::*;
use crate::search::Space;

pub(super) fn stepper(query: &Query, _: Field) -> Box<dyn Stepper> {
    Box::new(IterativeDeepening { rounds: Rounds::new(query), depths: Vec::new() })
}

#[derive(Clone, Debug)]
struct IterativeDeepening {
    rounds: Rounds,
    /// The least depth at which any round has reached each cell; 0 until one has.
    depths: Vec<u32>,
}

/// Every move costs 1. No cell is entered deeper than it has been before, so a round visits each about once.
struct Moves<'a>(Neighbours<'a>, &'a [Shared<u32>]);

impl Space for Moves<'_> {
    type Node = Place;

    fn is_goal(&self, place: Place) -> bool {
        self.0.is_goal(place)
    }

    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        self.0.successors(place, |next, _| visit(next, 1.0));
    }

    fn admits(&self, place: Place, g: f64) -> bool {
        let (least, depth) = (&self.1[place.index()], g as u32);
        let shallow_enough = least.get() == 0 || depth <= least.get();
        if shallow_enough {
            least.set(depth);
        }
        shallow_enough
    }
}

impl Stepper for IterativeDeepening {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        self.depths = vec![0; field.graph.grid().area()];
        self.rounds.begin(frontier, leg, field, 0.0);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        let moves =
            Moves(Neighbours { field, leg }, Shared::from_mut(&mut self.depths[..]).as_slice_of_cells());
        self.rounds.advance(frontier, leg, field, moves, |_, depth| depth, steps)
    }

    fn bound(&self) -> Option<f64> {
        Some(self.rounds.bound)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.depths[..])
    }
}
