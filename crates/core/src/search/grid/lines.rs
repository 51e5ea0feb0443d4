//! Straight lines between cells' centres: lines of sight, and smoothing.

use crate::{Cell, Graph, GraphView};

/// The cells that a line passes through, after its first. A step is diagonal only exactly through a corner.
fn cells_under(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let (mut here, mut columns, mut rows) = (from, 0, 0);
    std::iter::from_fn(move || {
        (here != to).then(|| {
            let lead = (1 + 2 * columns) * down - (1 + 2 * rows) * across;
            if lead <= 0 {
                (here.x, columns) = (here.x + (to.x - from.x).signum(), columns + 1);
            }
            if lead >= 0 {
                (here.y, rows) = (here.y + (to.y - from.y).signum(), rows + 1);
            }
            here
        })
    })
}

/// Whether every cell under a line is `clear`, and where it passes through a corner, both cells beside that.
/// A line that `grazes` needs only one of the two.
pub(crate) fn sees(from: Cell, to: Cell, grazes: bool, clear: impl Fn(Cell) -> bool) -> bool {
    let mut last = from;
    cells_under(from, to).all(|cell| {
        let before = std::mem::replace(&mut last, cell);
        let mut beside = [Cell::new(before.x, cell.y), Cell::new(cell.x, before.y)].into_iter();
        let straight = before.x == cell.x || before.y == cell.y;
        clear(cell) && (straight || if grazes { beside.any(&clear) } else { beside.all(&clear) })
    })
}

/// Whether walking a line crosses no shut edge.
pub(crate) fn passes_edges(graph: &Graph, from: Cell, to: Cell) -> bool {
    let mut last = from;
    graph.grid().edges().is_none()
        || cells_under(from, to).all(|cell| graph.edges_allow(std::mem::replace(&mut last, cell), cell))
}

/// Replaces stretches of a route by straight lines. Both must lie on ground of one cost and height, so that
/// the line is sure to be no more expensive.
pub(crate) fn smooth(view: GraphView, route: &[Cell]) -> Vec<Cell> {
    let graph = view.graph;
    let ground = |cell| (view.level_cost(cell), graph.grid().height_at(cell));
    let (mut corners, mut anchor) = (Vec::from_iter(route.first().copied()), 0);
    while anchor + 1 < route.len() {
        let is_alike = |cell| view.is_passable(cell) && ground(cell) == ground(route[anchor]);
        let in_sight = route[anchor + 1..].iter().take_while(|&&cell| {
            is_alike(cell)
                && sees(route[anchor], cell, false, is_alike)
                && passes_edges(graph, route[anchor], cell)
        });
        anchor += in_sight.count().max(1);
        corners.push(route[anchor]);
    }
    corners
}

/// The cells under some corners' lines, as legal moves.
pub(crate) fn fill(corners: &[Cell], diagonals: bool) -> Vec<Cell> {
    let mut path = Vec::from_iter(corners.first().copied());
    for cell in corners.windows(2).flat_map(|pair| cells_under(pair[0], pair[1])) {
        let last = path[path.len() - 1];
        path.extend(
            (!diagonals && last.x != cell.x && last.y != cell.y).then_some(Cell::new(cell.x, last.y)),
        );
        path.push(cell);
    }
    path
}
