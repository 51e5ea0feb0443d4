//! From an order's target to the cells that would do, or else the nearest that the unit can get to.

use serde::{Deserialize, Serialize};

use super::agents::{Due, Task};
use super::guides::Guide;
use super::pibt::Preferences;
use super::track::footprint;
use super::{Crowd, Target, UnitState};
use crate::live::reach::gap;
use crate::live::{Reach, World};
use crate::{Cell, Rect, Result};

/// The nearest cell is first sought this far round the target. That finds it for a wall, a building or a small room.
const NEARBY: [i32; 2] = [2, 12];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Goal {
    /// The target's cells, as they were.
    pub target: Rect,
    /// The cells that it is to end on, in order. There are none until it has planned.
    pub cells: Vec<Cell>,
    /// Whether that is the one cell that it was sent to, from which it displaces whoever merely stands there.
    pub is_exact: bool,
    /// If they are only the nearest that it can get to: why, and a cell that it would rather have.
    pub shortfall: Option<(UnitState, Cell)>,
}

impl Goal {
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}

/// The cells that tie for the least distance, and that distance.
fn nearest(cells: impl Iterator<Item = Cell>, distance: impl Fn(Cell) -> f64) -> (Vec<Cell>, f64) {
    cells.fold((Vec::new(), f64::INFINITY), |(mut ties, least), cell| {
        let own = distance(cell);
        if own < least {
            ties.clear();
        }
        ties.extend((own <= least).then_some(cell));
        (ties, least.min(own))
    })
}

impl Crowd {
    /// Whether a unit must end off its target's cells.
    pub(super) fn keeps_off_target(&self, slot: usize) -> bool {
        matches!(self.agents.all[slot].task, Task::Chase(..) | Task::Go(Target::Unit(_), _))
    }

    /// Whether a unit on a cell is one move from touching a block.
    pub(super) fn is_beside(&self, slot: usize, cell: Cell, block: Rect) -> bool {
        let meets = |cell| footprint(cell, self.agents.all[slot].size).meets(block);
        !meets(cell) && self.agents.moves(slot, cell).iter().any(|it| meets(it.0))
    }

    /// The cells on which a unit has done as it was told, whether or not it can get there.
    fn wanted_cells(&self, world: &World, slot: usize, target: Rect, reach: Reach) -> Vec<Cell> {
        let (graph, size) = (self.agents.graph(slot), self.agents.all[slot].size);
        if !self.keeps_off_target(slot) {
            return reach.cells(graph.into(), world.graph().grid(), target);
        }
        if reach.within >= 1.0 {
            let mut cells = reach.cells(graph.into(), world.graph().grid(), target);
            cells.retain(|&cell| !footprint(cell, size).meets(target));
            return cells;
        }
        let portals = graph.grid().portals().map(|portal| portal.from);
        let near = target.grown(size).clipped(graph.grid().bounds()).cells().chain(portals);
        near.filter(|&cell| graph.is_passable(cell) && self.is_beside(slot, cell, target)).collect()
    }

    /// Of the cells that a unit can get to, those nearest to a target; and a nearer one that it cannot get to, if any is.
    fn nearest_cells(&mut self, slot: usize, target: Rect, reach: Reach) -> (Vec<Cell>, Option<Cell>) {
        let (agent, keeps_off) = (&self.agents.all[slot], self.keeps_off_target(slot));
        let (here, size, map) = (agent.cell(), agent.size, &mut self.agents.maps[agent.class]);
        let grid = map.world.graph().grid().clone();
        let side = if keeps_off { size } else { reach.side_for(target, size) };
        let distance = |cell| gap(&grid, footprint(cell, side), target);
        let is_allowed = |&cell: &Cell| !(keeps_off && footprint(cell, size).meets(target));
        let mut ideal = (Vec::new(), f64::INFINITY);
        for margin in NEARBY {
            let near = target.grown(margin + side - 1).clipped(grid.bounds()).cells().filter(is_allowed);
            self.spent += near.clone().count() / 2;
            ideal = nearest(near.clone().filter(|&cell| map.world.graph().is_passable(cell)), distance);
            let (cells, least) = nearest(near.filter(|&cell| map.connects(here, cell)), distance);
            if grid.lines_within(least.min(1e6)) <= margin {
                return (cells, (least > ideal.1).then(|| ideal.0[0]));
            }
        }
        let outline = map.world.outline_of_reach(here);
        self.spent += outline.len() / 4;
        let (cells, least) = nearest(outline.iter().copied().chain([here]).filter(is_allowed), distance);
        (if cells.is_empty() { vec![here] } else { cells }, (least > ideal.1).then(|| ideal.0[0]))
    }

    fn goal_of(&mut self, world: &World, slot: usize, target: Rect, reach: Reach) -> Result<Goal> {
        let wanted = self.wanted_cells(world, slot, target, reach);
        let (here, class) = (self.agents.all[slot].cell(), self.agents.all[slot].class);
        let mut cells = wanted.clone();
        cells.retain(|&cell| self.agents.maps[class].connects(here, cell));
        self.spent += wanted.len() * if reach.sight { 1 + reach.within as usize / 4 } else { 1 };
        let is_exact = cells.len() == 1 && Rect::of(cells[0]) == target;
        let mut shortfall = None;
        if cells.is_empty() {
            let (nearest, nearer) = self.nearest_cells(slot, target, reach);
            if let Some(rather) = wanted.first().copied().or(nearer) {
                shortfall = Some((self.agents.maps[class].why_apart(world, here, rather)?, rather));
            }
            cells = nearest;
        }
        cells.sort();
        cells.dedup();
        Ok(Goal { target, cells, is_exact, shortfall })
    }

    /// Works out a unit's goal afresh. It keeps the cell that it was assigned if that is still as good.
    pub(super) fn renew_goal(&mut self, world: &World, slot: usize) -> Result<()> {
        let Some((target, reach)) = self.agents.all[slot].target() else { return Ok(()) };
        let Some(target) = self.agents.locate(target) else { return Ok(()) };
        let goal = self.goal_of(world, slot, target, reach)?;
        let (graph, plan) = (self.agents.graph(slot), &self.agents.all[slot].plan);
        let is_same = goal.cells == plan.goal.cells;
        let is_kept = |cell| graph.is_passable(cell) && (is_same || goal.contains(cell));
        if plan.assigned.is_some_and(|cell| !is_kept(cell)) {
            self.reassign(slot, None);
        }
        let plan = &mut self.agents.all[slot].plan;
        if !is_same {
            plan.progress.change_course();
            if !matches!(plan.guide, Guide::Path(_)) {
                plan.guide = Guide::None;
            }
        }
        (plan.goal, plan.due) = (goal, Due::No);
        Ok(())
    }
}
