//! For jump point search: how far each straight scan goes, so that a scan is one look-up.

use std::cell::Cell;
use std::ops::Range;

use crate::map::{Graph, Pruning, Rect, opposite};

/// A byte for each cell and straight direction. An edit redoes only the scans that it changes.
#[derive(Clone, Debug)]
pub(crate) struct Jumps {
    scans: Vec<[u8; 4]>,
}

/// Set where a scan ends at a jump point, and not at a wall.
const POINT: u8 = 0x80;
/// A distance that stands for itself or more: the scan goes on from one cell short of there.
const FARTHER: u8 = 0x7f;

/// The scan from a cell with these `exits`, given the `next` cell's exits and its `onward` scan.
#[inline(always)]
fn measure(pruning: &Pruning, direction: u8, exits: u8, next: u8, onward: u8) -> u8 {
    let is_point = pruning.forced(direction, exits, next) != 0;
    let longer = onward + u8::from(onward & FARTHER != FARTHER);
    std::hint::select_unpredictable(is_point, POINT | 1, longer) * (exits >> direction & 1)
}

/// The product gathers the top bit of each byte.
#[inline(always)]
fn finding(scans: [u8; 4]) -> u8 {
    ((u32::from_le_bytes(scans) & u32::from_le_bytes([POINT; 4])).wrapping_mul(0x0020_4081) >> 28) as u8
}

impl Jumps {
    pub fn new(graph: &Graph) -> Self {
        let mut jumps = Self { scans: vec![[0; 4]; graph.grid().area()] };
        jumps.measure_block(graph, graph.grid().bounds());
        jumps
    }

    /// Call with the block whose exits have changed. Gives the blocks whose scans may have.
    pub fn refresh(&mut self, graph: &Graph, changed: Rect) -> Vec<Rect> {
        let (grid, block) = (graph.grid(), changed.grown(1).clipped(graph.grid().bounds()));
        self.measure_block(graph, block);
        let mut rescanned = vec![block];
        for (rim, direction) in block.cells().flat_map(|cell| (0..4).map(move |direction| (cell, direction)))
        {
            // Outside the block, follow each scan that runs into it backwards, until one is as it was.
            let (mut last, slot) = (rim, usize::from(direction));
            while let cell = last.step(opposite(direction))
                && grid.bounds().contains(cell)
                && !block.contains(cell)
            {
                let (here, next) = (grid.index(cell), grid.index(last));
                let onward = self.scans[next][slot];
                let scan = measure(graph.pruning(), direction, graph.exits(here), graph.exits(next), onward);
                if std::mem::replace(&mut self.scans[here][slot], scan) == scan {
                    break;
                }
                last = cell;
            }
            rescanned.extend((last != rim).then(|| Rect::of(rim).union(Rect::of(last))));
        }
        rescanned
    }

    /// Measures the scans within a block, given those that lead out of it.
    fn measure_block(&mut self, graph: &Graph, block: Rect) {
        let (width, pruning) = (block.width as usize, graph.pruning());
        let span = |y: i32| {
            let first = y as usize * graph.grid().width() + block.x as usize;
            first..first + width
        };
        for row in block.rows().map(span) {
            let (scans, exits) = (&mut self.scans[row.clone()], graph.exits_along(row));
            let (mut east, mut west) = (scans[width - 1][0], scans[0][2]);
            for (x, back) in (1..width).zip((0..width - 1).rev()) {
                east = measure(pruning, 0, exits[back], exits[back + 1], east);
                west = measure(pruning, 2, exits[x], exits[x - 1], west);
                (scans[back][0], scans[x][2]) = (east, west);
            }
        }
        let Range { start: top, end: bottom } = block.rows();
        for (y, back) in (top + 1..bottom).zip((top..bottom - 1).rev()) {
            self.refresh_across(graph, 1, span(back), span(back + 1));
            self.refresh_across(graph, 3, span(y), span(y - 1));
        }
    }

    /// Measures the scans from part of a row, given those from the `next` row in their direction.
    #[inline(always)]
    fn refresh_across(&mut self, graph: &Graph, direction: u8, row: Range<usize>, next: Range<usize>) {
        let exits = graph.exits_along(row.clone()).iter().zip(graph.exits_along(next.clone()));
        let (scans, slot) = (Cell::from_mut(&mut self.scans[..]).as_slice_of_cells(), usize::from(direction));
        for ((scan, onward), (&exits, &next)) in scans[row].iter().zip(&scans[next]).zip(exits) {
            let length = measure(graph.pruning(), direction, exits, next, onward.get()[slot]);
            scan.as_array_of_cells()[slot].set(length);
        }
    }

    /// Whether a straight scan from a cell ends at a jump point.
    #[inline(always)]
    pub fn finds_point(&self, index: usize, direction: u8) -> bool {
        self.scans[index][usize::from(direction & 3)] & POINT != 0
    }

    /// The directions in which one does.
    #[inline(always)]
    pub fn finding(&self, index: usize) -> u8 {
        finding(self.scans[index])
    }

    pub fn finding_along(&self, indices: Range<usize>) -> impl Iterator<Item = u8> {
        self.scans[indices].iter().copied().map(finding)
    }

    /// The moves to the scan's jump point, or else to the last cell before a wall.
    #[inline(always)]
    pub fn reach(&self, graph: &Graph, mut index: usize, direction: u8) -> i32 {
        let mut moves = 0;
        loop {
            let distance = self.scans[index][usize::from(direction & 3)] & FARTHER;
            if distance != FARTHER {
                return moves + i32::from(distance);
            }
            moves += i32::from(FARTHER - 1);
            index = graph.ahead(index, direction, i32::from(FARTHER - 1));
        }
    }
}
