use super::{Cell, Graph, GraphView, Moves};

/// The cells that can be reached from some cell.
#[derive(Clone, Debug)]
pub struct Region {
    inside: Vec<bool>,
}

impl Region {
    /// Everything reachable from `origin`, which is nothing if a unit cannot stand there.
    pub fn around<'a>(view: impl Into<GraphView<'a>>, origin: Cell) -> Self {
        let view = view.into();
        match view.graph.is_passable(origin) {
            true => Self::leaving(view, origin),
            false => Self { inside: vec![false; view.graph.grid().area()] },
        }
    }

    /// The same, for a unit that may step out of a wall at `origin`.
    pub fn leaving(view: GraphView, origin: Cell) -> Self {
        let mut inside = vec![false; view.graph.grid().area()];
        fill(view, Moves::Out, view.graph.grid().index(origin), &mut inside);
        Self { inside }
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

    /// All of its cells that tie for nearest to any of `targets`, row by row. Among nodes, none is nearest.
    pub(crate) fn nearest_to_any(&self, graph: &Graph, targets: &[Cell]) -> Vec<Cell> {
        let (mut least, mut nearest) = (f64::INFINITY, Vec::new());
        for cell in self.cells(graph).filter(|_| graph.nodes.is_none()) {
            let distance = targets
                .iter()
                .map(|&target| graph.grid().distance(cell, target))
                .fold(f64::INFINITY, f64::min);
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

fn fill(view: GraphView, way: Moves, origin: usize, seen: &mut [bool]) -> Extent {
    let mut extent = Extent { size: 1, farthest: origin };
    seen[origin] = true;
    way.flood(view, &mut [origin].into(), usize::MAX, |_, next| {
        let is_new = !std::mem::replace(&mut seen[next], true);
        if is_new {
            extent = Extent { size: extent.size + 1, farthest: next };
        }
        is_new
    });
    extent
}

/// Two cells many moves apart in the map's largest region, or `None` if no cell is passable.
pub fn far_apart_cells(graph: &Graph) -> Option<(Cell, Cell)> {
    // Without diagonals, so that the two stay joined whatever the rules become.
    let (view, grid) = (GraphView::from(graph).four_way(), graph.grid());
    let mut seen = vec![false; grid.area()];
    let mut largest = Extent { size: 0, farthest: 0 };
    for (index, cell) in grid.bounds().cells().enumerate() {
        if !seen[index] && graph.is_passable(cell) {
            let region = fill(view, Moves::TwoWay, index, &mut seen);
            if region.size > largest.size {
                largest = region;
            }
        }
    }
    seen.fill(false);
    let ends = (largest.size > 0)
        .then(|| [largest.farthest, fill(view, Moves::TwoWay, largest.farthest, &mut seen).farthest])?;
    Some((grid.cell(ends[0].min(ends[1])), grid.cell(ends[0].max(ends[1]))))
}
