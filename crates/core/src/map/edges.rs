//! Moves that are shut between two open cells: fences, thin walls and ledges.

use super::{Cell, Grid, Rect, STRAIGHT_MOVES, directions, opposite};

/// In a footprint's byte: a fence, shut both ways, runs through it from north to south, or from west to east.
const SPLIT: [u8; 2] = [1 << 4, 1 << 5];
/// The two straight moves that each diagonal is made of.
const LEGS: [[u8; 2]; 4] = [[0, 1], [2, 1], [2, 3], [0, 3]];

/// The sides of a cell of the map that are shut both ways, a bit each.
pub(crate) fn fenced_sides(grid: &Grid, cell: Cell) -> u8 {
    let is_shut_back = |&side: &u8| grid.edges_at(cell.step(side)) >> opposite(side) & 1 == 1;
    directions(grid.edges_at(cell)).filter(is_shut_back).fold(0, |sides, side| sides | 1 << side)
}

/// A map's edges, as a unit of some size meets them.
#[derive(Clone, Debug)]
pub(super) struct Fences {
    /// For a unit on each cell: the straight moves that are shut to any cell under it, and the `SPLIT` bits.
    footprints: Vec<u8>,
    /// The directions from which each cell can be entered. Without edges these are just its exits.
    pub entries: Vec<u8>,
}

impl Fences {
    /// For a map with these exits, before any edge was shut.
    pub fn new(exits: &[u8]) -> Self {
        Self { footprints: vec![0; exits.len()], entries: exits.to_vec() }
    }

    /// Gathers the edges under each footprint in `area`: along the rows first, then down the columns.
    pub fn refresh(&mut self, grid: &Grid, area: Rect, size: i32) {
        let own = |cell: Cell| match size {
            1 => grid.edges_at(cell),
            _ => grid.edges_at(cell) | (fenced_sides(grid, cell) & 0b11) << 4,
        };
        // A fence along a footprint's far side is outside it.
        let inside = |step: i32, axis: usize| if step == size - 1 { !SPLIT[axis] } else { u8::MAX };
        let rows = Rect { height: area.height + size - 1, ..area };
        let along = Vec::from_iter(rows.cells().map(|Cell { x, y }| {
            (0..size).fold(0, |bits, step| bits | own(Cell::new(x + step, y)) & inside(step, 0))
        }));
        for (position, cell) in area.cells().enumerate() {
            let below = |step: i32| along[position + (step * area.width) as usize] & inside(step, 1);
            self.footprints[grid.index(cell)] = (0..size).fold(0, |bits, step| bits | below(step));
        }
    }

    /// Whether a unit on a cell would stand astride a fence.
    pub fn splits(&self, index: usize) -> bool {
        self.footprints[index] & !STRAIGHT_MOVES != 0
    }

    /// Whether a move between two cells of the map crosses no shut edge. A diagonal passes through a corner, so it
    /// needs both ways round that corner.
    #[inline(never)]
    pub fn allow(&self, grid: &Grid, from: Cell, direction: u8) -> bool {
        let is_open = |cell: Cell, side: u8| self.footprints[grid.index(cell)] >> side & 1 == 0;
        let round = |first: u8, second: u8| is_open(from, first) && is_open(from.step(first), second);
        match direction.checked_sub(4).map(|diagonal| LEGS[usize::from(diagonal)]) {
            None => is_open(from, direction),
            Some([across, down]) => round(across, down) && round(down, across),
        }
    }

    /// Of the moves that walls leave a cell, gives those out of it, and notes those into it.
    pub fn sift(&mut self, grid: &Grid, cell: Cell, moves: u8) -> u8 {
        let (mut exits, mut entries) = (0, 0);
        for direction in directions(moves) {
            exits |= u8::from(self.allow(grid, cell, direction)) << direction;
            entries |= u8::from(self.allow(grid, cell.step(direction), opposite(direction))) << direction;
        }
        self.entries[grid.index(cell)] = entries;
        exits
    }
}
