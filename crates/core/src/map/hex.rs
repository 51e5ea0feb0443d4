//! Hexagons in offset coordinates. A hexagon's six moves are six of a square's eight, so both kinds share their tables.

use super::{Cell, STRAIGHT_MOVES, direction_between};

choice! {
    /// Which rows or columns of hexagons are shifted by half a cell.
    Hex {
        /// Pointed tops, with the odd rows shifted right.
        OddR = "odd-r",
        /// Pointed tops, with the even rows shifted right.
        EvenR = "even-r",
        /// Flat tops, with the odd columns shifted down.
        OddQ = "odd-q",
        /// Flat tops, with the even columns shifted down.
        EvenQ = "even-q",
    }
}

/// How far apart two rows of hexagons are, where neighbours are 1 apart: √3 / 2.
const PITCH: f64 = 0.866_025_403_784_438_6;

impl Hex {
    /// Whether the hexagons lie in rows, and not in columns.
    pub fn has_rows(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR)
    }

    /// Whether a cell is in one of the rows or columns that are shifted.
    #[inline]
    fn is_shifted(self, Cell { x, y }: Cell) -> bool {
        let line = if self.has_rows() { y } else { x };
        (line & 1 == 1) == matches!(self, Self::OddR | Self::OddQ)
    }

    /// The directions of a cell's six neighbours, a bit each.
    pub(crate) fn directions(self, cell: Cell) -> u8 {
        let [south_east, south_west, north_west, north_east] = [1 << 4, 1 << 5, 1 << 6, 1 << 7];
        STRAIGHT_MOVES
            | match (self.has_rows(), self.is_shifted(cell)) {
                (true, true) => north_east | south_east,
                (true, false) => north_west | south_west,
                (false, true) => south_west | south_east,
                (false, false) => north_west | north_east,
            }
    }

    /// A cell's place along its row or column, in half cells, and the number of that row or column.
    #[inline]
    pub(crate) fn doubled(self, cell: Cell) -> (i32, i32) {
        let (along, line) = if self.has_rows() { (cell.x, cell.y) } else { (cell.y, cell.x) };
        (2 * along + i32::from(self.is_shifted(cell)), line)
    }

    /// The cell at such a place.
    pub(crate) fn undoubled(self, (along, line): (i32, i32)) -> Cell {
        let along = along.div_euclid(2);
        if self.has_rows() { Cell::new(along, line) } else { Cell::new(line, along) }
    }

    /// A cell's six neighbours, in order round it.
    pub(crate) fn ring(self, cell: Cell) -> [Cell; 6] {
        let (along, line) = self.doubled(cell);
        [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
            .map(|by| self.undoubled((along + by.0, line + by.1)))
    }

    /// The compass direction that a step is nearest to. It stays the same along a straight line, as the step does not.
    pub(crate) fn heading(self, from: Cell, direction: u8) -> u8 {
        let (to, from) = (self.doubled(from.step(direction)), self.doubled(from));
        let (along, lines) = ((to.0 - from.0).signum(), to.1 - from.1);
        let offset = if self.has_rows() { (along, lines) } else { (lines, along) };
        direction_between(Cell::default(), offset.into())
    }

    /// The most columns or rows between two cells that are no farther apart than this.
    pub(crate) fn lines_within(distance: f64) -> i32 {
        (distance / PITCH + 0.5) as i32
    }

    /// The fewest moves between two cells on open ground.
    #[inline]
    pub fn moves_between(self, from: Cell, to: Cell) -> i32 {
        let (from, to) = (self.doubled(from), self.doubled(to));
        let (along, lines) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
        lines + (along - lines).max(0) / 2
    }

    /// The straight-line distance between two cells' centres, where neighbours are 1 apart.
    pub fn distance(self, from: Cell, to: Cell) -> f64 {
        let (from, to) = (self.doubled(from), self.doubled(to));
        let (along, lines) = (f64::from(from.0 - to.0), f64::from(from.1 - to.1));
        (along * along + 3.0 * lines * lines).sqrt() / 2.0
    }

    /// A cell's centre, on that scale.
    pub fn position(self, cell: Cell) -> [f64; 2] {
        let (along, line) = self.doubled(cell);
        let (along, across) = (f64::from(along) / 2.0, f64::from(line) * PITCH);
        if self.has_rows() { [along, across] } else { [across, along] }
    }
}
