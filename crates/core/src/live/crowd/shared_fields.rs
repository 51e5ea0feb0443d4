//! Distance fields over the whole map, each shared by all the units of a class that have the same goal.

use serde::{Deserialize, Serialize};

use super::maps::UnitMap;
use crate::Cell;
use crate::live::flow_field::Tracked;

/// The most cells in all of them, at 8 bytes each, unless there are no more than two. A field's queue counts for 4,096.
const MOST_CELLS: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FieldJob {
    class: usize,
    goals: Vec<Cell>,
    /// The expansions that it is still owed. Each is owed one for every cell of the map, whatever it really takes, so
    /// that a field which a snapshot left out is ready on the same tick.
    owed: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct SharedFields {
    pub jobs: Vec<Option<FieldJob>>,
    fields: Vec<Option<Box<Tracked>>>,
}

impl SharedFields {
    pub fn from_jobs(jobs: Vec<Option<FieldJob>>) -> Self {
        Self { fields: vec![None; jobs.len()], jobs }
    }

    pub fn find(&self, class: usize, goals: &[Cell]) -> Option<usize> {
        self.jobs.iter().position(|job| job.as_ref().is_some_and(|it| it.class == class && it.goals == goals))
    }

    /// Begins one on a map of some area, if there is room.
    pub fn begin(&mut self, class: usize, goals: &[Cell], area: usize) -> Option<usize> {
        let index = self.jobs.iter().position(Option::is_none).unwrap_or(self.jobs.len());
        (index < 2 || (index + 1) * (area + 4096) <= MOST_CELLS).then(|| {
            self.jobs.resize(self.jobs.len().max(index + 1), None);
            self.fields.resize(self.jobs.len(), None);
            self.jobs[index] = Some(FieldJob { class, goals: goals.into(), owed: area });
            index
        })
    }

    /// Spends up to `budget` expansions on those that are not ready, and tells how many. The rest take in any edits.
    pub fn advance(&mut self, maps: &[UnitMap], budget: usize) -> usize {
        let mut spent = 0;
        for (job, field) in self.jobs.iter_mut().zip(&mut self.fields) {
            let Some(FieldJob { class, goals, owed }) = job else { continue };
            let (world, steps) = (&maps[*class].world, (*owed).min(budget - spent));
            (*owed, spent) = (*owed - steps, spent + steps);
            let field = field.get_or_insert_with(|| {
                let mut field = Box::<Tracked>::default();
                field.begin(world, goals);
                field
            });
            field.on(world).advance(world.graph(), if *owed == 0 { u32::MAX } else { steps as u32 });
        }
        spent
    }

    pub fn is_ready(&self, index: usize) -> bool {
        self.jobs[index].as_ref().is_some_and(|job| job.owed == 0)
    }

    /// It is 0 everywhere until the field is ready, so that its units wait.
    pub fn distance(&self, index: usize, cell: Cell) -> f64 {
        self.fields[index]
            .as_ref()
            .filter(|_| self.is_ready(index))
            .map_or(0.0, |it| it.distances.known(cell))
    }

    pub fn keep_only(&mut self, used: impl Iterator<Item = usize>) {
        let mut is_used = vec![false; self.jobs.len()];
        used.for_each(|index| is_used[index] = true);
        for index in (0..is_used.len()).filter(|&index| !is_used[index]) {
            (self.jobs[index], self.fields[index]) = (None, None);
        }
    }
}
