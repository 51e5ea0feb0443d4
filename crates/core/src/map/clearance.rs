//! How far cells are from walls, and the cost that keeps a unit off them.

use std::collections::VecDeque;

use super::bits::BitGrid;
use super::{Cell, DIAGONAL, Graph, Grid, Movement, Rect, fenced_sides};

/// For each cell of a block, row by row: the least of any cell's `seed` plus the way from there, by straight and
/// diagonal steps. Sums of `DIAGONAL` are exact, so equal distances give equal costs.
fn chamfer(block: Rect, seed: impl Fn(Cell) -> f64) -> Vec<f64> {
    const BEHIND: [(i32, i32, f64); 4] = [(-1, 0, 1.0), (0, -1, 1.0), (-1, -1, DIAGONAL), (1, -1, DIAGONAL)];
    let (mut room, width) = (Vec::from_iter(block.cells().map(seed)), block.width);
    // One sweep down the block and one up it, each looking at the cells behind it.
    for sign in [1, -1] {
        for step in 0..room.len() {
            let index = if sign > 0 { step } else { room.len() - 1 - step };
            for (across, down, length) in BEHIND {
                let (x, y) = (index as i32 % width + sign * across, index as i32 / width + sign * down);
                if (0..width).contains(&x) && (0..block.height).contains(&y) {
                    room[index] = room[index].min(room[(y * width + x) as usize] + length);
                }
            }
        }
    }
    room
}

/// A cell beside a thin wall is as near to it as one beside a thick wall is.
fn seed(grid: &Grid, cell: Cell, is_wall: bool, far: f64) -> f64 {
    match (is_wall, fenced_sides(grid, cell)) {
        (true, _) => 0.0,
        (_, 0) => far,
        _ => 1.0,
    }
}

/// How far each cell is from the nearest wall, row by row. The map's edge is no wall, so on a map without any, every
/// cell is its width plus its height away.
pub(crate) fn clearances(grid: &Grid) -> Vec<f64> {
    let far = (grid.width() + grid.height()) as f64;
    if grid.hex().is_none() {
        return chamfer(grid.bounds(), |cell| seed(grid, cell, grid.is_wall(cell), far));
    }
    let mut room = Vec::from_iter(grid.walls().iter().map(|&wall| if wall { 0.0 } else { far }));
    let mut queue = VecDeque::from_iter(grid.bounds().cells().filter(|&cell| grid.is_wall(cell)));
    while let Some(cell) = queue.pop_front() {
        for next in grid.beside(cell).filter(|&next| !grid.is_wall(next)) {
            if room[grid.index(next)] == far {
                room[grid.index(next)] = room[grid.index(cell)] + 1.0;
                queue.push_back(next);
            }
        }
    }
    room
}

impl Movement {
    /// How many cells from a wall the cost of clearance is felt; `None` if there is no such cost.
    pub fn clearance_reach(&self) -> Option<i32> {
        (self.clearance > 0.0 && self.clearance_weight > 0.0).then(|| self.clearance.ceil() as i32)
    }

    /// What is added to the cost of a cell that is so far from a wall.
    fn clearance_cost(&self, room: f64) -> f64 {
        self.clearance_weight * ((self.clearance + 1.0 - room) / self.clearance).clamp(0.0, 1.0)
    }
}

/// Writes each cell's cost, with that of clearance added, for all cells that an edit could change. Tells which those are.
pub(super) fn reprice(graph: &Graph, edited: Rect, reach: i32, costs: &mut [f64]) -> Rect {
    let (grid, movement @ Movement { size, .. }) = (graph.grid(), graph.movement());
    let [felt, seen] = [1, 2].map(|times| edited.grown(times * (reach + 1)).clipped(grid.bounds()));
    let overhangs = |cell: Cell| {
        !grid.bounds().contains(Cell::new(cell.x + i32::from(size) - 1, cell.y + i32::from(size) - 1))
    };
    let room = chamfer(seen, |cell| seed(grid, cell, !graph.is_passable(cell) && !overhangs(cell), f64::MAX));
    for (cell, room) in seen.cells().zip(room).filter(|&(cell, _)| felt.contains(cell)) {
        costs[grid.index(cell)] = grid.cost(cell) + movement.clearance_cost(room);
    }
    felt
}

/// A cell's cost for a unit that keeps off `blocked` positions too. It looks round the cell, so that a query pays only
/// for the cells that it reaches.
#[inline(never)]
pub(super) fn cost_beside_blocked(graph: &Graph, blocked: &BitGrid, index: usize) -> f64 {
    let (grid, movement) = (graph.grid(), graph.movement());
    let Some(reach) = movement.clearance_reach() else { return graph.cell_cost(index) };
    let (cell, mut room) = (grid.cell(index), f64::INFINITY);
    blocked.visit_set(Rect::of(cell).grown(reach).clipped(grid.bounds()), |other| {
        let (across, down) = cell.span(other);
        room = room.min(across.max(down) + (DIAGONAL - 1.0) * across.min(down));
    });
    let cost = graph.cell_cost(index);
    if room.is_finite() { cost.max(grid.cost(cell) + movement.clearance_cost(room)) } else { cost }
}
