use std::collections::BTreeMap;

use crate::Cell;
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::search::DistanceField;

/// A field that nobody has asked for in so many ticks is given up.
const LIFE: u32 = 16;
/// So many of those keep their memory, for the next goals.
const SPARES: usize = 16;

#[derive(Clone, Debug, Default)]
struct Guide {
    goal: Option<Cell>,
    field: Option<Box<Tracked>>,
    unused_for: u32,
}

/// One field for each cell that any unit is heading for.
#[derive(Clone, Debug, Default)]
pub(super) struct Guides {
    all: Vec<Guide>,
    places: BTreeMap<Cell, usize>,
    vacant: Vec<usize>,
}

impl Guides {
    /// `place` remembers where it was found, which saves looking it up.
    #[inline]
    pub fn towards(
        &mut self,
        world: &World,
        goal: Cell,
        from: Cell,
        place: &mut usize,
    ) -> &mut DistanceField {
        if self.all.get(*place).is_none_or(|guide| guide.goal != Some(goal)) {
            *place = self.places.get(&goal).copied().unwrap_or_else(|| self.begin(world, goal, from));
        }
        self.all[*place].unused_for = 0;
        self.all[*place].field.get_or_insert_default().on(world)
    }

    fn begin(&mut self, world: &World, goal: Cell, from: Cell) -> usize {
        let place = self.vacant.pop().unwrap_or(self.all.len());
        self.all.resize_with(self.all.len().max(place + 1), Guide::default);
        self.all[place].goal = Some(goal);
        self.all[place].field.get_or_insert_default().begin(world, &[goal], Some(from));
        self.places.insert(goal, place);
        place
    }

    pub fn end_tick(&mut self) {
        for (place, guide) in self.all.iter_mut().enumerate() {
            guide.unused_for = guide.unused_for.saturating_add(1);
            if let Some(goal) = guide.goal.take_if(|_| guide.unused_for > LIFE) {
                self.places.remove(&goal);
                self.vacant.push(place);
            }
        }
        for &place in self.vacant.iter().rev().skip(SPARES) {
            self.all[place].field = None;
        }
    }
}
