//! A field of view on squares, by recursive shadowcasting with exact slopes. It gives just the cells that are
//! [`in_sight`](super::in_sight).
//!
//! Within an octant, `x` counts columns from the viewer and `y` goes from 0 to `x`. An opaque cell hides the slopes
//! strictly between those of its two outer corners, so the slopes still in view are closed intervals.

use super::line::is_line_clear;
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
    #[inline(always)]
    fn is_at_most(self, other: Self) -> bool {
        self.rise * other.run <= other.rise * self.run
    }
}

/// Where an octant's cells stand in a row-by-row list.
#[derive(Clone, Copy, Default)]
struct Strides {
    origin: i32,
    x: i32,
    y: i32,
}

impl Strides {
    fn new(octant: Octant, origin: Cell, width: i32) -> Self {
        let [along, aside] = octant;
        Self {
            origin: origin.y * width + origin.x,
            x: along.1 * width + along.0,
            y: aside.1 * width + aside.0,
        }
    }

    #[inline(always)]
    fn index(self, x: i32, y: i32) -> usize {
        (self.origin + x * self.x + y * self.y) as usize
    }
}

/// What stays the same while one octant is scanned.
struct Caster<'a> {
    grid: &'a Grid,
    walls: &'a [bool],
    /// Empty if no cell has a setting.
    opacity: &'a [Option<bool>],
    has_heights: bool,
    with_walls: bool,
    viewer: Cell,
    /// For each column on the map and in range, the last `y` in range.
    tops: &'a [i32],
    /// No cell with a greater `y` is both on the map and in range.
    last_y: i32,
    on_map: Strides,
    /// In the bitmap of the cells that are seen.
    in_bitmap: Strides,
}

/// The cells in sight and in range, row by row. The viewer must be on the map and not in an opaque wall, and the range
/// within [`MAX_RANGE`](super::MAX_RANGE).
pub(super) fn field_of_view(grid: &Grid, viewer: Cell, range: f64, with_walls: bool) -> Vec<Cell> {
    let block = Rect::of(viewer).grown(range as i32).clipped(grid.bounds());
    let in_block = Cell::new(viewer.x - block.x, viewer.y - block.y);
    let room = |step| match step {
        (1, _) => block.width - 1 - in_block.x,
        (-1, _) => in_block.x,
        (_, 1) => block.height - 1 - in_block.y,
        _ => in_block.y,
    };
    let circle = circle(range);
    let words_a_row = (block.width as usize).div_ceil(64);
    let mut seen = vec![0; words_a_row * block.height as usize];
    for octant in OCTANTS {
        let caster = Caster {
            grid,
            walls: grid.walls(),
            opacity: grid.opacity().unwrap_or_default(),
            has_heights: grid.heights().is_some(),
            with_walls,
            viewer,
            tops: &circle[..=room(octant[0]) as usize],
            last_y: room(octant[1]),
            on_map: Strides::new(octant, viewer, grid.width() as i32),
            in_bitmap: Strides::new(octant, in_block, 64 * words_a_row as i32),
        };
        caster.reveal(&mut seen, 0, 0, grid.is_opaque(viewer));
        caster.scan(&mut seen, 1, Slope { rise: 0, run: 1 }, Slope { rise: 1, run: 1 });
    }
    cells_of(&seen, words_a_row, block)
}

/// For each `x` in range, the greatest `y` that is.
fn circle(range: f64) -> Vec<i32> {
    // Squaring the range may round either way.
    let mut squared = (range * range) as i32 + 1;
    while f64::from(squared).sqrt() > range {
        squared -= 1;
    }
    let (mut tops, mut y) = (vec![0; range as usize + 1], range as i32);
    for (x, top) in (0..).zip(&mut tops) {
        while x * x + y * y > squared {
            y -= 1;
        }
        *top = y;
    }
    tops
}

/// The cells of a block whose bits are set.
fn cells_of(bitmap: &[u64], words_a_row: usize, block: Rect) -> Vec<Cell> {
    let mut cells = Vec::with_capacity((block.width * block.height) as usize);
    let (mut x, mut y) = (0, block.y);
    for &word in bitmap {
        let mut bits = word;
        while bits != 0 {
            cells.push(Cell::new(block.x + x + bits.trailing_zeros() as i32, y));
            bits &= bits - 1;
        }
        (x, y) = if x + 64 < 64 * words_a_row as i32 { (x + 64, y) } else { (0, y + 1) };
    }
    cells
}

impl Caster<'_> {
    /// The last `y` of a column that is on the map and in range, or -1 if none is.
    #[inline(always)]
    fn top(&self, x: i32) -> i32 {
        self.tops.get(x as usize).map_or(-1, |&top| top.min(self.last_y))
    }

    /// [`Grid::is_opaque`] for a cell that is known to be on the map.
    #[inline(always)]
    fn is_opaque(&self, x: i32, y: i32) -> bool {
        let index = self.on_map.index(x, y);
        match self.opacity.get(index) {
            Some(&Some(is_opaque)) => is_opaque,
            _ => self.walls[index],
        }
    }

    /// Follows the slopes from `low` to `high` outwards from a column. Nothing out of range hides anything in range.
    fn scan(&self, seen: &mut [u64], mut x: i32, mut low: Slope, high: Slope) {
        loop {
            // The cells that the interval passes through or touches.
            let mut y = (low.rise * (2 * x - 1) + low.run - 1) / (2 * low.run);
            let last = ((high.rise * (2 * x + 1) + high.run) / (2 * high.run)).min(x).min(self.top(x));
            if y > last {
                return;
            }
            while y <= last {
                let (centre, is_opaque) = (Slope { rise: y, run: x }, self.is_opaque(x, y));
                if low.is_at_most(centre) && centre.is_at_most(high) {
                    self.reveal(seen, x, y, is_opaque);
                }
                if is_opaque {
                    let below = Slope { rise: 2 * y - 1, run: 2 * x + 1 };
                    if low.is_at_most(below) {
                        self.scan(seen, x + 1, low, below);
                    }
                    low = Slope { rise: 2 * y + 1, run: 2 * x - 1 };
                    // No line passes between this cell and an opaque one that meets it at that corner.
                    if !low.is_at_most(high) || y == self.last_y || self.is_opaque(x - 1, y + 1) {
                        return;
                    }
                }
                y += 1;
            }
            x += 1;
        }
    }

    /// Takes in a cell that no opaque cell hides, and the walls that it lies in front of.
    #[inline(always)]
    fn reveal(&self, seen: &mut [u64], x: i32, y: i32, is_opaque: bool) {
        if self.has_heights && self.is_behind_a_hill(x, y) {
            return;
        }
        if self.with_walls || !self.walls[self.on_map.index(x, y)] {
            self.mark(seen, x, y);
        }
        if self.with_walls && !is_opaque {
            self.reveal_wall(seen, x + 1, y);
            self.reveal_wall(seen, x, y + 1);
            self.reveal_wall(seen, x + 1, y + 1);
        }
    }

    fn is_behind_a_hill(&self, x: i32, y: i32) -> bool {
        !is_line_clear(self.grid, self.viewer, self.grid.cell(self.on_map.index(x, y)))
    }

    /// Off the map the index is another cell's, or none, but most cells are no wall and need no more than that look.
    #[inline(always)]
    fn reveal_wall(&self, seen: &mut [u64], x: i32, y: i32) {
        if matches!(self.walls.get(self.on_map.index(x, y)), Some(true))
            && y <= self.top(x)
            && self.is_opaque(x, y)
        {
            self.mark(seen, x, y);
        }
    }

    #[inline(always)]
    fn mark(&self, seen: &mut [u64], x: i32, y: i32) {
        let bit = self.in_bitmap.index(x, y);
        seen[bit / 64] |= 1 << (bit % 64);
    }
}
