use super::{Cell, Grid};

const SIDE: usize = 16;
const CHUNK: usize = SIDE * SIDE;

/// A number for each cell, in square chunks that exist only once written to. Memory follows what is used, and so
/// does the time to clear it.
#[derive(Clone, Debug, Default)]
pub(crate) struct ChunkedGrid {
    /// Where each chunk begins in `values`. All that are unwritten share the first, which stays blank.
    starts: Vec<u32>,
    values: Vec<f64>,
    written: Vec<u32>,
    across: usize,
}

impl ChunkedGrid {
    /// Gives every cell of a map this value.
    pub fn reset(&mut self, grid: &Grid, blank: f64) {
        self.written.drain(..).for_each(|chunk| self.starts[chunk as usize] = 0);
        self.across = grid.width().div_ceil(SIDE);
        self.starts.resize(self.across * grid.height().div_ceil(SIDE), 0);
        self.values.clear();
        self.values.resize(CHUNK, blank);
    }

    #[inline(always)]
    fn locate(&self, cell: Cell) -> (usize, usize) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        (y / SIDE * self.across + x / SIDE, y % SIDE * SIDE + x % SIDE)
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> f64 {
        let (chunk, offset) = self.locate(cell);
        self.values[self.starts[chunk] as usize + offset]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, value: f64) {
        let (chunk, offset) = self.locate(cell);
        if self.starts[chunk] == 0 {
            self.allocate(chunk);
        }
        self.values[self.starts[chunk] as usize + offset] = value;
    }

    #[cold]
    fn allocate(&mut self, chunk: usize) {
        self.starts[chunk] = self.values.len() as u32;
        self.written.push(chunk as u32);
        self.values.extend_from_within(..CHUNK);
    }

    /// How many cells the written chunks hold.
    pub fn room(&self) -> usize {
        self.written.len() * CHUNK
    }
}
