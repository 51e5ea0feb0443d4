//! Straight lines between cells' centres: lines of sight, and smoothing.

use crate::map::Hex;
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

/// The same on hexagons. A line that runs along a side needs one of the two cells that share it.
pub(crate) fn sees_on_hexagons(hex: Hex, from: Cell, to: Cell, clear: impl Fn(Cell) -> bool) -> bool {
    // With three units between rows, a hexagon's corners lie at whole numbers.
    const CORNERS: [(i32, i32); 6] = [(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)];
    let plus = |a: (i32, i32), b: (i32, i32)| (a.0 + b.0, a.1 + b.1);
    let cross = |a: (i32, i32), b: (i32, i32)| a.0 * b.1 - a.1 * b.0;
    let (origin, end) = (hex.doubled(from), hex.doubled(to));
    let (line, mut here) = ((end.0 - origin.0, 3 * (end.1 - origin.1)), (0, 0));
    let is_clear = |centre: (i32, i32)| clear(hex.undoubled(plus(origin, (centre.0, centre.1 / 3))));
    while here != line {
        let side_of = |corner: usize| cross(line, plus(here, CORNERS[corner % 6]));
        let across = |side: usize| plus(here, plus(CORNERS[side % 6], CORNERS[(side + 1) % 6]));
        let exit = (0..6).find(|&side| side_of(side) <= 0 && side_of(side + 1) > 0).unwrap_or_default();
        let (corner, either) = (CORNERS[exit], [across(exit + 5), across(exit)]);
        here = match (side_of(exit), cross(corner, line)) {
            (0, 0) if !either.into_iter().any(is_clear) => return false,
            (0, 0) => plus(here, (3 * corner.0, 3 * corner.1)),
            (0, ..0) => either[0],
            _ => either[1],
        };
        if !is_clear(here) {
            return false;
        }
    }
    true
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
