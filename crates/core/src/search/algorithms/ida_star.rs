//! IDA* (Korf): depth first under a rising bound on cost plus estimate.

use super::deepening::Rounds;
use super::prelude::*;

pub(super) fn stepper(query: &Query, _: Field) -> Box<dyn Stepper> {
    Box::new(IdaStar(Rounds::new(query)))
}

#[derive(Clone, Debug)]
struct IdaStar(Rounds);

impl Stepper for IdaStar {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field) {
        self.0.begin(frontier, leg, field, leg.estimate(leg.start));
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, field: Field, steps: u32) -> Status {
        let f = |place: Place, g| g + leg.estimate(place.cell());
        self.0.advance(frontier, leg, field, Neighbours { field, leg }, f, steps)
    }

    fn bound(&self) -> Option<f64> {
        Some(self.0.bound)
    }
}
