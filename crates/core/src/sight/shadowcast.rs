//! A field of view on squares, by recursive shadowcasting with exact slopes. It gives just the cells that are
//! [`in_sight`](super::in_sight).
//!
//! Within an octant, `x` counts columns from the viewer and `y` goes from 0 to `x`. An opaque cell hides the slopes
//! strictly between those of its two outer corners, so the slopes still in view are closed intervals.

use super::line::{is_line_clear, is_opaque_wall};
use crate::map::BitGrid;
use crate::{Cell, Grid, Rect};

/// The steps across the map that add 1 to an octant's `x`, and 1 to its `y`.
type Octant = [(i32, i32); 2];

const OCTANTS: [Octant; 8] = [
    [(1, 0), (0, 1)],
    [(1, 0), (0, -1)],
    [(-1, 0), (0, 1)],
    [(-1, 0), (0, -1)],
    [(0, 1), (1, 0)],
    [(0, 1), (-1, 0)],
    [(0, -1), (1, 0)],
    [(0, -1), (-1, 0)],
];

/// A fraction, so that a line exactly through a corner is known to be.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    #[inline]
    fn is_at_most(self, other: Self) -> bool {
        self.rise * other.run <= other.rise * self.run
    }
}

struct Caster<'a> {
    grid: &'a Grid,
    viewer: Cell,
    /// The greatest square of a distance that is in range.
    range_squared: i32,
    with_walls: bool,
    /// The block of the map that is in range, and which of its cells are seen.
    block: Rect,
    seen: BitGrid,
    octant: Octant,
    /// The octant's last `x` and `y` within the block.
    last: (i32, i32),
}

/// The cells in sight and in range, row by row. The viewer must be on the map and not in an opaque wall, and the range
/// within [`MAX_RANGE`](super::MAX_RANGE).
pub(super) fn field_of_view(grid: &Grid, viewer: Cell, range: f64, with_walls: bool) -> Vec<Cell> {
    // Squaring the range may round either way.
    let mut range_squared = (range * range) as i32 + 1;
    while f64::from(range_squared).sqrt() > range {
        range_squared -= 1;
    }
    let block = Rect::of(viewer).grown(range as i32).clipped(grid.bounds());
    let seen = BitGrid::new(block.width as usize, block.height as usize);
    let mut caster =
        Caster { grid, viewer, range_squared, with_walls, block, seen, octant: OCTANTS[0], last: (0, 0) };
    for octant in OCTANTS {
        (caster.octant, caster.last) = (octant, (caster.room(octant[0]), caster.room(octant[1])));
        caster.reveal(0, 0, grid.is_opaque(viewer));
        caster.scan(1, Slope { rise: 0, run: 1 }, Slope { rise: 1, run: 1 });
    }
    let mut cells = Vec::with_capacity((block.width * block.height) as usize);
    for y in 0..block.height {
        let row = Rect { x: 0, y, width: block.width, height: 1 };
        caster.seen.visit_set(row, |cell| cells.push(Cell::new(block.x + cell.x, block.y + cell.y)));
    }
    cells
}

impl Caster<'_> {
    /// How many such steps from the viewer stay in the block.
    fn room(&self, step: (i32, i32)) -> i32 {
        let (Cell { x, y }, block) = (self.viewer, self.block);
        match step {
            (1, _) => block.x + block.width - 1 - x,
            (-1, _) => x - block.x,
            (_, 1) => block.y + block.height - 1 - y,
            _ => y - block.y,
        }
    }

    #[inline]
    fn cell(&self, x: i32, y: i32) -> Cell {
        let [along, aside] = self.octant;
        Cell::new(self.viewer.x + x * along.0 + y * aside.0, self.viewer.y + x * along.1 + y * aside.1)
    }

    #[inline]
    fn is_in_range(&self, x: i32, y: i32) -> bool {
        x <= self.last.0 && y <= self.last.1 && x * x + y * y <= self.range_squared
    }

    /// Follows the slopes from `low` to `high` outwards from a column. Nothing out of range hides anything in range.
    fn scan(&mut self, from: i32, mut low: Slope, high: Slope) {
        for x in from.. {
            // The cells that the interval passes through or touches.
            let first = (low.rise * (2 * x - 1) + low.run - 1) / (2 * low.run);
            let last = x.min((high.rise * (2 * x + 1) + high.run) / (2 * high.run));
            if !self.is_in_range(x, first) {
                return;
            }
            let mut y = first;
            while y <= last && self.is_in_range(x, y) {
                let (centre, is_opaque) = (Slope { rise: y, run: x }, self.grid.is_opaque(self.cell(x, y)));
                if low.is_at_most(centre) && centre.is_at_most(high) {
                    self.reveal(x, y, is_opaque);
                }
                if is_opaque {
                    let below = Slope { rise: 2 * y - 1, run: 2 * x + 1 };
                    if low.is_at_most(below) {
                        self.scan(x + 1, low, below);
                    }
                    low = Slope { rise: 2 * y + 1, run: 2 * x - 1 };
                    // No line passes between this cell and an opaque one that meets it at that corner.
                    if !low.is_at_most(high) || self.grid.is_opaque(self.cell(x - 1, y + 1)) {
                        return;
                    }
                }
                y += 1;
            }
        }
    }

    /// Takes in a cell that no opaque cell hides, and the walls that it lies in front of.
    #[inline(always)]
    fn reveal(&mut self, x: i32, y: i32, is_opaque: bool) {
        let (grid, cell) = (self.grid, self.cell(x, y));
        if grid.heights().is_some() && !is_line_clear(grid, self.viewer, cell) {
            return;
        }
        if self.with_walls || !grid.is_wall(cell) {
            self.mark(cell);
        }
        if self.with_walls && !is_opaque {
            self.reveal_wall(x + 1, y);
            self.reveal_wall(x, y + 1);
            self.reveal_wall(x + 1, y + 1);
        }
    }

    #[inline(always)]
    fn reveal_wall(&mut self, x: i32, y: i32) {
        let cell = self.cell(x, y);
        if is_opaque_wall(self.grid, cell) && self.is_in_range(x, y) {
            self.mark(cell);
        }
    }

    #[inline]
    fn mark(&mut self, cell: Cell) {
        self.seen.set(cell.x - self.block.x, cell.y - self.block.y);
    }
}
