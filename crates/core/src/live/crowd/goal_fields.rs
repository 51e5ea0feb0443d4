//! The distance fields towards goals, shared between units and dropped when unused.

use std::collections::BTreeMap;

use crate::Cell;
use crate::live::World;
use crate::live::flow_field::Tracked;
use crate::search::DistanceField;

/// A field that nobody has asked for in so many ticks is given up.
const MAX_IDLE_TICKS: u32 = 16;
/// So many of those keep their memory, for the next goals.
const SPARES: usize = 16;

#[derive(Clone, Debug, Default)]
struct GoalField {
    goal: Option<Cell>,
    field: Option<Box<Tracked>>,
    unused_for: u32,
}

/// One field for each cell that any unit is heading for.
#[derive(Clone, Debug, Default)]
pub(super) struct GoalFields {
    all: Vec<GoalField>,
    indices: BTreeMap<Cell, usize>,
    vacant: Vec<usize>,
}

impl GoalFields {
    /// `index` remembers where it was found, which saves looking it up.
    #[inline]
    pub fn towards(
        &mut self,
        world: &World,
        goal: Cell,
        from: Cell,
        index: &mut usize,
    ) -> &mut DistanceField {
        if self.all.get(*index).is_none_or(|goal_field| goal_field.goal != Some(goal)) {
            *index = self.indices.get(&goal).copied().unwrap_or_else(|| self.begin(world, goal, from));
        }
        self.all[*index].unused_for = 0;
        self.all[*index].field.get_or_insert_default().on(world)
    }

    fn begin(&mut self, world: &World, goal: Cell, from: Cell) -> usize {
        let index = self.vacant.pop().unwrap_or(self.all.len());
        self.all.resize_with(self.all.len().max(index + 1), GoalField::default);
        self.all[index].goal = Some(goal);
        self.all[index].field.get_or_insert_default().begin(world, &[goal], Some(from));
        self.indices.insert(goal, index);
        index
    }

    pub fn end_tick(&mut self) {
        for (index, goal_field) in self.all.iter_mut().enumerate() {
            goal_field.unused_for = goal_field.unused_for.saturating_add(1);
            if let Some(goal) = goal_field.goal.take_if(|_| goal_field.unused_for > MAX_IDLE_TICKS) {
                self.indices.remove(&goal);
                self.vacant.push(index);
            }
        }
        for &index in self.vacant.iter().rev().skip(SPARES) {
            self.all[index].field = None;
        }
    }
}
