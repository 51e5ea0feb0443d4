use std::ops::Range;

/// One bit a cell, inside a border of clear bits that lets a reader run off any edge.
#[derive(Clone, Debug)]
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

    /// Takes whole rows from a grid of the same size.
    pub fn copy_rows(&mut self, source: &Self, rows: Range<i32>) {
        let bytes = self.locate(0, rows.start).0..self.locate(0, rows.end).0;
        self.bytes[bytes.clone()].copy_from_slice(&source.bytes[bytes]);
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
