use super::World;
use crate::map::{Identity, move_between};
use crate::search::DistanceField;
use crate::{Cell, Error, Result};

/// Every cell's cost to the nearest of some goals, and its best move. After edits it repairs just what they changed.
///
/// Each call fails if it is given another world than the one that made the field, or a cell off the map.
#[derive(Clone, Debug)]
pub struct FlowField(Tracked, Identity);

/// Distances, and the last of a world's edits that they know of.
#[derive(Clone, Debug, Default)]
pub(super) struct Tracked {
    pub distances: DistanceField,
    revision: u64,
}

impl Tracked {
    pub fn begin(&mut self, world: &World, goals: &[Cell]) {
        self.distances.begin(world.graph(), goals);
        self.revision = world.revision();
    }

    pub fn is_current(&self, world: &World) -> bool {
        self.revision == world.revision()
    }

    #[inline]
    pub fn on(&mut self, world: &World) -> &mut DistanceField {
        if !self.is_current(world) {
            match world.changes_since(std::mem::replace(&mut self.revision, world.revision())) {
                Some(changes) => self.distances.repair(world.graph(), changes),
                None => self.distances.restart(world.graph()),
            }
        }
        &mut self.distances
    }
}

impl World {
    /// A field towards some goals. One that is a wall counts again once it is open. It fails if there is no goal, or
    /// one is off the map.
    pub fn flow_field(&self, goals: &[Cell]) -> Result<FlowField> {
        if goals.is_empty() {
            return Err(Error::invalid("a flow field needs at least one goal"));
        }
        goals.iter().try_for_each(|&goal| self.graph().grid().check_inside("the goal", goal))?;
        let mut field = FlowField(Tracked::default(), self.identity.clone());
        field.0.begin(self, goals);
        field.settled(self)?;
        Ok(field)
    }
}

impl FlowField {
    fn settled(&mut self, world: &World) -> Result<&DistanceField> {
        world.check_is(&self.1)?;
        let distances = self.0.on(world);
        distances.finish(world.graph());
        Ok(distances)
    }

    /// The cost from a cell to the nearest goal; infinity if it is cut off, or a wall.
    pub fn distance(&mut self, world: &World, cell: Cell) -> Result<f64> {
        world.check(cell)?;
        Ok(self.settled(world)?.known(cell))
    }

    /// The cell to move to; `None` at a goal, and where there is no way. From a wall, it is the best way out.
    pub fn next(&mut self, world: &World, cell: Cell) -> Result<Option<Cell>> {
        world.check(cell)?;
        Ok(onward(self.settled(world)?, world, cell))
    }

    /// Every cell's distance, row by row.
    pub fn distances(&mut self, world: &World) -> Result<Vec<f64>> {
        let distances = self.settled(world)?;
        Ok(world.graph().grid().bounds().cells().map(|cell| distances.known(cell)).collect())
    }

    /// Every cell's move, row by row: 0 to 7 are east, south, west, north, then south-east and on; 8 is a
    /// portal, whose far end `next` gives, and -1 is none.
    pub fn directions(&mut self, world: &World) -> Result<Vec<i8>> {
        let distances = self.settled(world)?;
        let code = |cell| onward(distances, world, cell).map_or(-1, |next| move_between(cell, next) as i8);
        Ok(world.graph().grid().bounds().cells().map(code).collect())
    }
}

fn onward(distances: &DistanceField, world: &World, cell: Cell) -> Option<Cell> {
    let (next, _) = distances.best_move(world.graph(), cell)?;
    (distances.known(cell) > 0.0).then_some(next)
}
