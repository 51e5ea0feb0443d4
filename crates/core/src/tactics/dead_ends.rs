//! A dead end is ground that lies on no loop and leads to no room.

use crate::{Cell, Graph, Rect};

/// A room is an open square that reaches this far from its centre.
const ROOM_REACH: i32 = 2;
/// The eight neighbours clockwise from east, as directions.
const CLOCKWISE: [u8; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Whether each cell is open and in no dead end: what is left when all that can be is peeled away.
pub(super) fn thoroughfares(graph: &Graph) -> Vec<bool> {
    let grid = graph.grid();
    let mut left: Vec<bool> = grid.bounds().cells().map(|cell| graph.is_passable(cell)).collect();
    let mut in_room = vec![false; grid.area()];
    for room in grid.bounds().cells().map(|centre| Rect::of(centre).grown(ROOM_REACH).cells()) {
        if room.clone().all(|cell| graph.is_passable(cell)) {
            room.for_each(|cell| in_room[grid.index(cell)] = true);
        }
    }
    let mut waiting: Vec<Cell> = Vec::new();
    for first in grid.bounds().cells() {
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            let is_left = |cell| grid.bounds().contains(cell) && left[grid.index(cell)];
            if !is_left(cell) || in_room[grid.index(cell)] {
                continue;
            }
            // Yokoi's number: a cell that joins just one run of neighbours parts nothing when it goes.
            let near = CLOCKWISE.map(|direction| is_left(cell.step(direction)));
            let runs =
                [0, 2, 4, 6].iter().filter(|&&side| near[side] && !(near[side + 1] && near[(side + 2) % 8]));
            if runs.count() == 1 || !near.contains(&true) {
                left[grid.index(cell)] = false;
                waiting.extend(CLOCKWISE.map(|direction| cell.step(direction)));
            }
        }
    }
    left
}
