//! A chase's map through time. The map that it is given is the last state, and changes say what came before.

use std::collections::BTreeMap;

use super::ChaseOptions;
use crate::map::Patch;
use crate::{Cell, Graph, Grid, Rect, Result};

/// A graph, or something that holds one and must hear of its edits.
pub trait Editable {
    fn cells(&self) -> &Grid;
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

/// Winds a graph to any tick.
pub struct Timeline {
    last: Grid,
    /// How many of the wall changes, and of the ground changes, the graph has.
    applied: [usize; 2],
}

impl ChaseOptions {
    /// The tick of the last change to the map, or 0.
    pub fn last_change(&self) -> u32 {
        let walls = self.wall_changes.last().map_or(0, |change| change.tick);
        self.ground_changes.last().map_or(walls, |change| change.tick.max(walls))
    }
}

fn due_by(tick: u32, options: &ChaseOptions) -> [usize; 2] {
    [
        options.wall_changes.partition_point(|change| change.tick <= tick),
        options.ground_changes.partition_point(|change| change.tick <= tick),
    ]
}

/// What each of `cells` holds: its `last` value, unless the first of the changes `to_come` says otherwise.
fn values_at<T>(
    cells: impl Iterator<Item = Cell>,
    to_come: impl DoubleEndedIterator<Item = (Cell, T)>,
    grid: &Grid,
    last: impl Fn(usize) -> T,
) -> BTreeMap<Cell, T> {
    let on_map = cells.filter(|&cell| grid.bounds().contains(cell));
    let mut values = BTreeMap::new();
    values.extend(on_map.map(|cell| (cell, last(grid.index(cell)))));
    for (cell, before) in to_come.rev() {
        if let Some(value) = values.get_mut(&cell) {
            *value = before;
        }
    }
    values
}

/// One block that holds all the new values, since each edit of a graph rescans whole rows.
fn block(values: &BTreeMap<Cell, f64>, now: impl Fn(Cell) -> f64) -> Option<(Patch, Vec<f64>)> {
    let area = values.keys().map(|&cell| Rect::of(cell)).reduce(Rect::union)?;
    let value = |cell| values.get(&cell).copied().unwrap_or_else(|| now(cell));
    Some((Patch::new(area), area.cells().map(value).collect()))
}

impl Timeline {
    pub fn new(graph: &Graph, options: &ChaseOptions) -> Self {
        Self { last: graph.grid().clone(), applied: due_by(u32::MAX, options) }
    }

    /// Makes a map what it is once `tick` has been played, and tells whether its costs changed.
    pub fn wind(&mut self, graph: &mut impl Editable, options: &ChaseOptions, tick: u32) -> Result<bool> {
        let (last, due) = (&self.last, due_by(tick, options));
        let [walls, ground] =
            [0, 1].map(|list| due[list].min(self.applied[list])..due[list].max(self.applied[list]));

        let crossed = options.wall_changes[walls].iter().map(|change| change.cell);
        let to_come = options.wall_changes[due[0]..].iter().map(|change| (change.cell, !change.wall));
        for (cell, wall) in values_at(crossed, to_come, last, |index| last.walls()[index]) {
            graph.edit(&Patch::wall(cell, wall))?;
        }

        let (crossed, to_come) = (&options.ground_changes[ground], &options.ground_changes[due[1]..]);
        let costs = values_at(
            crossed.iter().flat_map(|change| &change.costs).map(|&(cell, _)| cell),
            to_come.iter().flat_map(|change| change.costs.iter().copied()),
            last,
            |index| last.cost(last.cell(index)),
        );
        if let Some((patch, costs)) = block(&costs, |cell| graph.cells().cost(cell)) {
            graph.edit(&Patch { costs: Some(costs), ..patch })?;
        }
        let level = |grid: &Grid, index: usize| grid.heights().map_or(0.0, |heights| heights.levels()[index]);
        let levels = values_at(
            crossed.iter().flat_map(|change| &change.levels).map(|&(cell, _)| cell),
            to_come.iter().flat_map(|change| change.levels.iter().copied()),
            last,
            |index| level(last, index),
        );
        if let Some((patch, levels)) = block(&levels, |cell| level(graph.cells(), last.index(cell))) {
            graph.edit(&Patch { levels: Some(levels), ..patch })?;
        }
        let edges = values_at(
            crossed.iter().flat_map(|change| &change.edges).map(|&(cell, _)| cell),
            to_come.iter().flat_map(|change| &change.edges).map(|&(cell, sides)| (cell, sides.into())),
            last,
            |index| f64::from(last.edges_at(last.cell(index))),
        );
        if let Some((patch, edges)) = block(&edges, |cell| graph.cells().edges_at(cell).into()) {
            graph.edit(&Patch {
                edges: Some(edges.into_iter().map(|sides| sides as u8).collect()),
                ..patch
            })?;
        }
        self.applied = due;
        Ok(!costs.is_empty())
    }
}
