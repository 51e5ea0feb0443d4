//! A dead end is ground that lies on no loop and leads to no room or portal.

use crate::map::Hex;
use crate::{Cell, Graph, Rect};

/// A room is an open square or hexagon that reaches this far from its centre.
const ROOM_REACH: i32 = 2;
/// The eight neighbours clockwise from east, as directions.
const CLOCKWISE: [u8; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Whether each cell is open and in no dead end.
pub(super) fn thoroughfares(graph: &Graph) -> Vec<bool> {
    let bounds = graph.grid().bounds();
    let ends = Vec::from_iter(graph.grid().portals().flat_map(|portal| [portal.from, portal.to]));
    if graph.grid().edges().is_none() {
        return peel(bounds, graph.grid().hex(), ROOM_REACH, &ends, |cell| graph.is_passable(cell));
    }
    // At twice the scale, a fence is a wall between two cells.
    let doubled = Rect { width: 2 * bounds.width - 1, height: 2 * bounds.height - 1, ..bounds };
    let is_joined = |one: Cell, other: Cell| {
        graph.is_passable(one)
            && (one == other || graph.edges_allow(one, other) || graph.edges_allow(other, one))
    };
    let ends = Vec::from_iter(ends.iter().map(|end| Cell::new(2 * end.x, 2 * end.y)));
    let left = peel(doubled, None, 2 * ROOM_REACH, &ends, |Cell { x, y }| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| Cell::new((x + right) / 2, (y + down) / 2));
        [(a, b), (b, c), (c, d), (d, a)].into_iter().all(|(one, other)| is_joined(one, other))
    });
    bounds.cells().map(|Cell { x, y }| left[(2 * y * doubled.width + 2 * x) as usize]).collect()
}

/// What is left of the open cells when all that can be is peeled away. Rooms stay, and so do the cells `kept`.
fn peel(
    bounds: Rect,
    hex: Option<Hex>,
    room_reach: i32,
    kept: &[Cell],
    is_open: impl Fn(Cell) -> bool,
) -> Vec<bool> {
    let index = |cell: Cell| (cell.y * bounds.width + cell.x) as usize;
    let mut left: Vec<bool> = bounds.cells().map(is_open).collect();
    let mut in_room = vec![false; left.len()];
    kept.iter().for_each(|&cell| in_room[index(cell)] = true);
    for centre in bounds.cells() {
        let is_near = |&cell: &Cell| hex.is_none_or(|hex| hex.moves_between(centre, cell) <= room_reach);
        let room = Rect::of(centre).grown(room_reach).cells().filter(is_near);
        if room.clone().all(|cell| bounds.contains(cell) && left[index(cell)]) {
            room.for_each(|cell| in_room[index(cell)] = true);
        }
    }
    let mut waiting: Vec<Cell> = Vec::new();
    for first in bounds.cells() {
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            let is_left = |cell| bounds.contains(cell) && left[index(cell)];
            if !is_left(cell) || in_room[index(cell)] {
                continue;
            }
            if parts_nothing(hex, cell, is_left) {
                left[index(cell)] = false;
                waiting.extend(CLOCKWISE.map(|direction| cell.step(direction)));
            }
        }
    }
    left
}

/// Yokoi's number: a cell that joins just one run of neighbours parts nothing when it goes.
fn parts_nothing(hex: Option<Hex>, cell: Cell, is_left: impl Fn(Cell) -> bool) -> bool {
    if let Some(hex) = hex {
        let near = hex.ring(cell).map(is_left);
        return (0..6).filter(|&side| near[side] && !near[(side + 1) % 6]).count() == 1
            || !near.contains(&true);
    }
    let near = CLOCKWISE.map(|direction| is_left(cell.step(direction)));
    let runs = [0, 2, 4, 6].iter().filter(|&&side| near[side] && !(near[side + 1] && near[(side + 2) % 8]));
    runs.count() == 1 || !near.contains(&true)
}
