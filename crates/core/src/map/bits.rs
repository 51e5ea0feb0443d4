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

    #[inline]
    pub fn set(&mut self, x: i32, y: i32, value: bool) {
        let (byte, bit) = self.locate(x, y);
        self.bytes[byte] = self.bytes[byte] & !(1 << bit) | u8::from(value) << bit;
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
