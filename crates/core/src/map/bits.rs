use std::ops::Range;

use super::{Cell, Rect};

/// One bit a cell, inside a border of clear bits that lets a reader run off any edge.
#[derive(Clone, Debug, Default)]
pub(crate) struct BitGrid {
    bytes_per_row: usize,
    bytes: Vec<u8>,
}

/// Clear bits before the first column, and at least as many after the last.
const MARGIN: i32 = 64;

impl BitGrid {
    pub fn new(width: usize, height: usize) -> Self {
        let bytes_per_row = width / 8 + 9;
        Self { bytes_per_row, bytes: vec![0; bytes_per_row * (height + 2) + 16] }
    }

    #[inline]
    fn locate(&self, x: i32, y: i32) -> (usize, u32) {
        let column = (x + MARGIN) as usize;
        ((y + 1) as usize * self.bytes_per_row + column / 8, (column % 8) as u32)
    }

    /// Sets part of a row, a byte at a time.
    #[inline(always)]
    pub fn fill(&mut self, columns: Range<i32>, y: i32, value_at: impl Fn(i32) -> bool) {
        let mut x = columns.start;
        while x < columns.end {
            let (byte, first) = self.locate(x, y);
            let count = (8 - first as i32).min(columns.end - x);
            let bits = (0..count).fold(0, |bits, bit| bits | u8::from(value_at(x + bit)) << bit);
            self.bytes[byte] = self.bytes[byte] & !(u8::MAX >> (8 - count) << first) | bits << first;
            x += count;
        }
    }

    pub fn is_unallocated(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Sets or clears a block that is at most 56 cells wide.
    #[inline]
    pub fn set_block(&mut self, block: Rect, value: bool) {
        for y in block.rows() {
            let (byte, bit) = self.locate(block.x, y);
            let Some(bytes) = self.bytes[byte..].first_chunk_mut() else { continue };
            let (word, mask) = (u64::from_le_bytes(*bytes), ((1 << block.width) - 1) << bit);
            *bytes = if value { word | mask } else { word & !mask }.to_le_bytes();
        }
    }

    /// Takes a block, and the rest of the bytes that it lies in, from a grid of the same size.
    pub fn copy_block(&mut self, source: &Self, block: Rect) {
        for y in block.rows() {
            let bytes = self.locate(block.x, y).0..=self.locate(block.columns().end - 1, y).0;
            self.bytes[bytes.clone()].copy_from_slice(&source.bytes[bytes]);
        }
    }

    /// The 3 × 3 block round a cell, as nine bits row by row.
    #[inline]
    pub fn around(&self, Cell { x, y }: Cell) -> usize {
        let [above, here, below] = [y - 1, y, y + 1].map(|y| self.ahead(x - 1, y) & 7);
        (above | here << 3 | below << 6) as usize
    }

    /// Visits the cells of a block whose bit is set.
    #[inline]
    pub fn visit_set(&self, block: Rect, mut visit: impl FnMut(Cell)) {
        const CELLS_PER_WORD: i32 = 56;
        let (mut x, end) = (block.x, block.columns().end);
        while x < end {
            let ((mut byte, bit), mask) = (self.locate(x, block.y), (1 << CELLS_PER_WORD.min(end - x)) - 1);
            for y in block.rows() {
                let mut bits = self.word(byte) >> bit & mask;
                while bits != 0 {
                    visit(Cell::new(x + bits.trailing_zeros() as i32, y));
                    bits &= bits - 1;
                }
                byte += self.bytes_per_row;
            }
            x += CELLS_PER_WORD;
        }
    }

    #[inline]
    pub fn get(&self, x: i32, y: i32) -> bool {
        self.ahead(x, y) & 1 == 1
    }

    /// At least 57 cells from `x` rightwards, with `x` as the lowest bit.
    #[inline]
    pub fn ahead(&self, x: i32, y: i32) -> u64 {
        let (byte, bit) = self.locate(x, y);
        self.word(byte) >> bit
    }

    #[inline]
    fn word(&self, byte: usize) -> u64 {
        self.bytes[byte..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }
}
