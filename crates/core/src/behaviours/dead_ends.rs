//! A dead end is ground that lies on no loop and leads to no room or portal.

use crate::map::Hex;
use crate::{Cell, Graph, Rect};

/// A room is an open square or hexagon that reaches this far from its centre.
const ROOM_REACH: i32 = 2;
/// The eight neighbours clockwise from east, as directions.
const CLOCKWISE: [u8; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// The open cells of a block that are in no dead end. Any way out of the block is taken to lead somewhere.
#[derive(Clone, Debug)]
pub(crate) struct Thoroughfares {
    pub block: Rect,
    cells: Vec<bool>,
}

impl Thoroughfares {
    /// The block begins on an even row and column, so that its hexagons lie as the map's do.
    pub fn new(graph: &Graph, block: Rect) -> Self {
        let (grid, bounds) = (graph.grid(), Rect { x: 0, y: 0, ..block });
        let on_map = |cell: Cell| Cell::new(cell.x + block.x, cell.y + block.y);
        let leads_out =
            |&cell: &Cell| grid.beside(cell).any(|it| grid.bounds().contains(it) && !block.contains(it));
        let portals =
            grid.portals().flat_map(|portal| [portal.from, portal.to]).filter(|&end| block.contains(end));
        let ends = portals
            .chain(block.cells().filter(leads_out))
            .map(|it| Cell::new(it.x - block.x, it.y - block.y));
        if grid.edges().is_none() {
            let cells = peel(bounds, grid.hex(), ROOM_REACH, &Vec::from_iter(ends), &|it| {
                graph.is_passable(on_map(it))
            });
            return Self { block, cells };
        }
        // At twice the scale, a fence is a wall between two cells.
        let doubled = Rect { width: 2 * bounds.width - 1, height: 2 * bounds.height - 1, ..bounds };
        let is_joined = |one: Cell, other: Cell| {
            graph.is_passable(one)
                && (one == other || graph.edges_allow(one, other) || graph.edges_allow(other, one))
        };
        let ends = Vec::from_iter(ends.map(|end| Cell::new(2 * end.x, 2 * end.y)));
        let left = peel(doubled, None, 2 * ROOM_REACH, &ends, &|Cell { x, y }| {
            let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(right, down)| on_map(Cell::new((x + right) / 2, (y + down) / 2)));
            [(a, b), (b, c), (c, d), (d, a)].into_iter().all(|(one, other)| is_joined(one, other))
        });
        let cells =
            bounds.cells().map(|Cell { x, y }| left[(2 * y * doubled.width + 2 * x) as usize]).collect();
        Self { block, cells }
    }

    /// It is true of any cell beyond the block.
    pub fn contains(&self, cell: Cell) -> bool {
        let Rect { x, y, width, .. } = self.block;
        !self.block.contains(cell) || self.cells[((cell.y - y) * width + cell.x - x) as usize]
    }
}

/// What is left of the open cells when all that can be is peeled away. Rooms stay, and so do the cells `kept`.
fn peel(
    bounds: Rect,
    hex: Option<Hex>,
    room_reach: i32,
    kept: &[Cell],
    is_open: &dyn Fn(Cell) -> bool,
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
