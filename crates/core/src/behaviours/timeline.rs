//! A chase's map through time. The map that it is given is the last state, and changes say what came before.

use std::collections::BTreeMap;

use super::ChaseOptions;
use crate::map::Patch;
use crate::{Cell, Graph, Grid, Rect, Result};

/// A graph, or something that holds one and must hear of its edits.
pub trait Editable {
    fn cells(&self) -> &Grid;
    /// Changes a block of it. It fails as [`Graph::edit`] does.
    fn edit(&mut self, patch: &Patch) -> Result<()>;
}

impl Editable for Graph {
    fn cells(&self) -> &Grid {
        self.grid()
    }

    fn edit(&mut self, patch: &Patch) -> Result<()> {
        self.edit(patch)
    }
}

choice! {
    /// One of the values that each cell of a map holds. A wall is 1.
    #[derive(PartialOrd, Ord)]
    MapLayer {
        Walls = "walls",
        Costs = "costs",
        Levels = "levels",
        Edges = "edges",
    }
}

impl MapLayer {
    fn value(self, grid: &Grid, cell: Cell) -> f64 {
        match self {
            Self::Walls => u8::from(grid.is_wall(cell)).into(),
            Self::Costs => grid.cost(cell),
            Self::Levels => grid.heights().map_or(0.0, |heights| heights.levels()[grid.index(cell)]),
            Self::Edges => grid.edges_at(cell).into(),
        }
    }

    fn patch(self, area: Rect, values: impl Iterator<Item = f64>) -> Patch {
        let mut patch = Patch::new(area);
        match self {
            Self::Walls => patch.walls = Some(values.map(|wall| wall != 0.0).collect()),
            Self::Costs => patch.costs = Some(values.collect()),
            Self::Levels => patch.levels = Some(values.collect()),
            Self::Edges => patch.edges = Some(values.map(|sides| sides as u8).collect()),
        }
        patch
    }
}

impl ChaseOptions {
    /// The tick of the last change to the map, or 0.
    pub fn last_change(&self) -> u32 {
        let walls = self.wall_changes.last().map_or(0, |change| change.tick);
        self.ground_changes.last().map_or(walls, |change| change.tick.max(walls))
    }

    /// How many of the wall changes, and of the ground changes, are still to come once `tick` has been played.
    pub fn changes_after(&self, tick: u32) -> [usize; 2] {
        [
            self.wall_changes.len() - self.wall_changes.partition_point(|change| change.tick <= tick),
            self.ground_changes.len() - self.ground_changes.partition_point(|change| change.tick <= tick),
        ]
    }

    /// Each change to a layer, from the earliest: its tick, its cell, and the value that the cell had until then.
    pub fn changes(&self, layer: MapLayer) -> Vec<(u32, Cell, f64)> {
        let mut changes = Vec::new();
        if layer == MapLayer::Walls {
            changes.extend(self.wall_changes.iter().map(|it| (it.tick, it.cell, u8::from(!it.wall).into())));
        }
        for it in &self.ground_changes {
            let timed = |&(cell, was): &(Cell, f64)| (it.tick, cell, was);
            match layer {
                MapLayer::Walls => break,
                MapLayer::Costs => changes.extend(it.costs.iter().map(timed)),
                MapLayer::Levels => changes.extend(it.levels.iter().map(timed)),
                MapLayer::Edges => {
                    changes.extend(it.edges.iter().map(|&(cell, was)| (it.tick, cell, was.into())))
                }
            }
        }
        changes
    }

    /// What to write over a layer of the last map, in this order, to get the map once `tick` has been played.
    pub fn earlier_values(&self, layer: MapLayer, tick: u32) -> impl Iterator<Item = (Cell, f64)> + use<> {
        let to_come = self.changes(layer).into_iter().rev().take_while(move |change| change.0 > tick);
        to_come.map(|(_, cell, was)| (cell, was))
    }
}

/// Moves a graph to any tick.
#[derive(Clone, Debug)]
pub struct Timeline {
    last: Grid,
    tick: u32,
}

impl Timeline {
    /// Begins with a graph in its last state.
    pub fn new(graph: &Graph) -> Self {
        Self { last: graph.grid().clone(), tick: u32::MAX }
    }

    /// Makes a map what it is once `tick` has been played, and tells whether its costs changed. It fails on a change
    /// to a value that the map cannot hold.
    pub fn wind(&mut self, graph: &mut impl Editable, options: &ChaseOptions, tick: u32) -> Result<bool> {
        if options.changes_after(tick) == options.changes_after(self.tick) {
            return Ok(false);
        }
        let mut costs_changed = false;
        for &layer in MapLayer::ALL {
            let mut values = BTreeMap::new();
            for (at, cell, _) in options.changes(layer) {
                if (at > tick) != (at > self.tick) && self.last.bounds().contains(cell) {
                    values.insert(cell, layer.value(&self.last, cell));
                }
            }
            for (cell, was) in options.earlier_values(layer, tick) {
                values.entry(cell).and_modify(|value| *value = was);
            }
            costs_changed |= layer == MapLayer::Costs && !values.is_empty();
            // The ground changes in one block, since each such edit of a graph rescans whole rows.
            let cells = values.keys().map(|&cell| Rect::of(cell));
            let areas: Vec<Rect> = if layer == MapLayer::Walls {
                cells.collect()
            } else {
                Vec::from_iter(cells.reduce(Rect::union))
            };
            for area in areas {
                let value =
                    |cell| values.get(&cell).copied().unwrap_or_else(|| layer.value(graph.cells(), cell));
                graph.edit(&layer.patch(area, area.cells().map(value)))?;
            }
        }
        self.tick = tick;
        Ok(costs_changed)
    }
}
