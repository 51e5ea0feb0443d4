//! Straight lines between cells' centres: Theta* (Nash and others), and smoothing.

use super::leg::Leg;
use super::open_list::Entry;
use super::{CellState, Status};
use crate::map::directions;
use crate::{Cell, Field, Graph};

/// The cells that a line passes through, after its first. A step is diagonal only exactly through a corner.
pub(super) fn cells_under(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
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

/// Whether every cell that a line touches, even at a corner, is `clear`.
fn sees(from: Cell, to: Cell, clear: impl Fn(Cell) -> bool) -> bool {
    let mut last = from;
    cells_under(from, to).all(|cell| {
        let before = std::mem::replace(&mut last, cell);
        clear(cell)
            && (before.x == cell.x
                || before.y == cell.y
                || clear(Cell::new(before.x, cell.y)) && clear(Cell::new(cell.x, before.y)))
    })
}

pub(super) fn advance(leg: &mut Leg, field: Field, until: u32) -> Status {
    let graph = field.graph;
    leg.run(until, |leg, entry| {
        let node = entry.node as usize;
        let parent = leg.frontier.ancestry(node).nth(1).unwrap_or(node);
        for direction in directions(field.exits(node)) {
            let (next, cell) = (graph.neighbour(node, direction), entry.cell().step(direction));
            if leg.frontier.state(next) == CellState::Closed {
                continue;
            }
            for from in [parent, node] {
                let cost =
                    leg.frontier.cost(from) + graph.cheapest() * graph.grid().cell(from).distance(cell);
                if leg.frontier.improves(next, cost)
                    && sees(graph.grid().cell(from), cell, |cell| graph.is_passable(cell))
                {
                    leg.frontier.reach(
                        Entry::new(cost + leg.estimate(cell), next, cell, direction),
                        from as u32,
                        cost,
                    );
                    break;
                }
            }
        }
    })
}

/// Replaces stretches of a route by straight lines. Both must lie on ground of one cost and height, so that
/// the line is sure to be no dearer.
pub(super) fn smooth(graph: &Graph, route: &[Cell]) -> Vec<Cell> {
    let ground = |cell| (graph.level_cost(cell), graph.grid().height_at(cell));
    let (mut corners, mut anchor) = (Vec::from_iter(route.first().copied()), 0);
    while anchor + 1 < route.len() {
        let is_alike = |cell| graph.is_passable(cell) && ground(cell) == ground(route[anchor]);
        let in_sight = route[anchor + 1..]
            .iter()
            .take_while(|&&cell| is_alike(cell) && sees(route[anchor], cell, is_alike));
        anchor += in_sight.count().max(1);
        corners.push(route[anchor]);
    }
    corners
}

/// The cells under some corners' lines, as legal moves.
pub(super) fn fill(corners: &[Cell], diagonals: bool) -> Vec<Cell> {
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
