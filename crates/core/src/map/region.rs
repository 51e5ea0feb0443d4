use std::collections::VecDeque;

use super::{Cell, Field, Graph, Moves, directions};

/// The cells that can be reached from some cell.
#[derive(Clone, Debug)]
pub struct Region {
    inside: Vec<bool>,
    size: usize,
}

impl Region {
    /// Everything reachable from `origin`, which is nothing if a unit cannot stand there.
    pub fn around<'a>(field: impl Into<Field<'a>>, origin: Cell) -> Self {
        let field = field.into();
        let grid = field.graph.grid();
        let mut inside = vec![false; grid.area()];
        let passable = field.graph.is_passable(origin);
        let size = if passable { fill(field, Moves::Out, grid.index(origin), &mut inside).size } else { 0 };
        Self { inside, size }
    }

    /// The same, for a unit that may step out of a wall at `origin`.
    pub(crate) fn leaving(field: Field, origin: Cell) -> Self {
        let mut inside = vec![false; field.graph.grid().area()];
        Self { size: fill(field, Moves::Out, field.graph.grid().index(origin), &mut inside).size, inside }
    }

    /// The number of cells.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether each cell of the map belongs, row by row.
    pub fn members(&self) -> &[bool] {
        &self.inside
    }

    /// Its cells, row by row, on the graph that it was found on.
    pub fn cells<'a>(&'a self, graph: &Graph) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        graph.grid().bounds().cells().zip(&self.inside).filter_map(|(cell, &inside)| inside.then_some(cell))
    }

    /// Its cell nearest to `target` in a straight line; of several, the first row by row.
    pub fn nearest(&self, graph: &Graph, target: Cell) -> Option<Cell> {
        self.nearest_to_any(graph, &[target]).first().copied()
    }

    /// All of its cells that tie for nearest to any of `targets`, row by row.
    pub(crate) fn nearest_to_any(&self, graph: &Graph, targets: &[Cell]) -> Vec<Cell> {
        let (mut least, mut nearest) = (f64::INFINITY, Vec::new());
        for cell in self.cells(graph) {
            let distance = targets.iter().map(|&target| cell.distance(target)).fold(f64::INFINITY, f64::min);
            if distance < least {
                least = distance;
                nearest.clear();
            }
            nearest.extend((distance == least).then_some(cell));
        }
        nearest
    }
}

struct Extent {
    size: usize,
    farthest: usize,
}

fn fill(field: Field, way: Moves, origin: usize, seen: &mut [bool]) -> Extent {
    let mut extent = Extent { size: 0, farthest: origin };
    let mut queue = VecDeque::from([origin]);
    seen[origin] = true;
    while let Some(index) = queue.pop_front() {
        extent = Extent { size: extent.size + 1, farthest: index };
        for next in directions(field.exits(index) & way.of(field.graph, index))
            .map(|direction| field.graph.neighbour(index, direction))
        {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back(next);
            }
        }
    }
    extent
}

/// Two cells many moves apart in the map's largest region, or `None` if no cell is passable.
pub fn far_apart_cells(graph: &Graph) -> Option<(Cell, Cell)> {
    // Without diagonals, so that the two stay joined whatever the rules become.
    let (field, grid) = (Field::from(graph).four_way(), graph.grid());
    let mut seen = vec![false; grid.area()];
    let mut largest = Extent { size: 0, farthest: 0 };
    for (index, cell) in grid.bounds().cells().enumerate() {
        if !seen[index] && graph.is_passable(cell) {
            let region = fill(field, Moves::TwoWay, index, &mut seen);
            if region.size > largest.size {
                largest = region;
            }
        }
    }
    seen.fill(false);
    let ends = (largest.size > 0)
        .then(|| [largest.farthest, fill(field, Moves::TwoWay, largest.farthest, &mut seen).farthest])?;
    Some((grid.cell(ends[0].min(ends[1])), grid.cell(ends[0].max(ends[1]))))
}
