//! For jump point search: what a sweep meets at each cell, kept in the sweep's own order.
//!
//! Cell by cell, a diagonal would fetch a new line of memory at every move. Here one read gives fourteen moves.

use crate::map::{Cell, Graph, Jumps, OFFSETS, Rect, directions};

/// The directions that are swept: the diagonals or, without them, down and up.
pub(crate) fn swept_directions(diagonals: bool) -> u8 {
    if diagonals { 0xf0 } else { 0b1010 }
}

/// The two directions in which a sweep scans.
#[inline(always)]
pub(crate) fn sides_of(sweep: u8) -> [u8; 2] {
    if sweep < 4 { [0, 2] } else { [sweep & 3, (sweep + 1) & 3] }
}

/// Four flags for each of the next cells of a sweep, the nearest lowest.
#[derive(Clone, Copy)]
pub(crate) struct Stretch(u64);

impl Stretch {
    pub const CELLS: i32 = 14;
    /// The cell is a jump point itself.
    pub const POINT: u64 = 1;
    /// The scans to its first and second side find one.
    pub const SIDES: u64 = 2 | 4;
    /// No move leads on.
    const LAST: u64 = 8;
    const EACH: u64 = 0x11_1111_1111_1111;

    /// Raises flags on the cell so many moves on.
    #[inline(always)]
    pub fn mark(&mut self, moves: i32, flags: u64) {
        self.0 |= flags << (4 * (moves - 1));
    }

    /// The flags up to the first that ends the sweep.
    #[inline(always)]
    fn swept(self) -> u64 {
        let ends = self.0 & (Self::EACH * (Self::POINT | Self::LAST));
        self.0 & (ends ^ ends.wrapping_sub(1))
    }

    /// The scans that find something, in order: after how many moves, and to which side.
    #[inline(always)]
    pub fn finds(self) -> impl Iterator<Item = (i32, usize)> {
        let mut flags = self.swept() & (Self::EACH * Self::SIDES);
        std::iter::from_fn(move || {
            let bit = (flags != 0).then(|| flags.trailing_zeros())?;
            flags &= flags - 1;
            Some((bit as i32 / 4 + 1, bit as usize % 4 / 2))
        })
    }

    /// If the sweep ends here: after how many moves, and whether at a jump point.
    #[inline(always)]
    pub fn end(self) -> Option<(i32, bool)> {
        let ends = self.0 & (Self::EACH * (Self::POINT | Self::LAST));
        (ends != 0).then(|| (ends.trailing_zeros() as i32 / 4 + 1, ends.trailing_zeros().is_multiple_of(4)))
    }
}

/// Numbers the cells so that a move in one direction adds 1.
#[derive(Clone, Copy, Debug, Default)]
struct Numbering {
    origin: i32,
    per_column: i32,
    per_row: i32,
}

impl Numbering {
    #[inline(always)]
    fn of(self, cell: Cell) -> usize {
        (self.origin + cell.x * self.per_column + cell.y * self.per_row) as usize
    }
}

/// Half a byte for each cell and swept direction.
#[derive(Clone, Debug)]
pub(crate) struct Sweeps {
    directions: u8,
    numberings: [Numbering; 8],
    flags: Vec<u8>,
}

impl Sweeps {
    pub fn new(graph: &Graph, jumps: &Jumps, diagonals: bool) -> Self {
        const STRIP: i32 = 64;
        let (bounds, swept) = (graph.grid().bounds(), swept_directions(diagonals));
        let (mut numberings, mut cells) = ([Numbering::default(); 8], 0);
        for direction in directions(swept) {
            let (x, y) = OFFSETS[usize::from(direction)];
            // Each line gets the room of the longest, which is the map's shorter side.
            let (per_column, per_row) = match x {
                0 => (bounds.height, y),
                _ if bounds.width < bounds.height => (x * (1 - bounds.width), y * bounds.width),
                _ => (x * bounds.height, y * (1 - bounds.height)),
            };
            let (across, down) = (per_column * (bounds.width - 1), per_row * (bounds.height - 1));
            let origin = cells - across.min(0) - down.min(0);
            numberings[usize::from(direction)] = Numbering { origin, per_column, per_row };
            cells += across.abs() + down.abs() + 1;
        }
        let mut sweeps = Self { directions: swept, numberings, flags: vec![0; cells as usize / 2 + 9] };
        // In strips, so that the lines being written stay in the cache.
        for x in bounds.columns().step_by(STRIP as usize) {
            sweeps.refresh(graph, jumps, Rect { x, width: STRIP, ..bounds }.clipped(bounds));
        }
        sweeps
    }

    /// Call with a block whose exits or scans have changed, once `jumps` knows of it.
    #[inline(never)]
    pub fn refresh(&mut self, graph: &Graph, jumps: &Jumps, area: Rect) {
        let pruning = graph.pruning();
        for direction in directions(self.directions) {
            let ([first, second], numbering) = (sides_of(direction), self.numberings[usize::from(direction)]);
            for start in area.rows().map(|y| Cell::new(area.x, y)) {
                let row = graph.grid().index(start)..graph.grid().index(start) + area.width as usize;
                let (mut number, pairs) = (numbering.of(start), &mut self.flags[..]);
                for (&exits, finding) in graph.exits_along(row.clone()).iter().zip(jumps.finding_along(row)) {
                    let flags = u8::from(pruning.cuts_corners && pruning.forced(direction, 0, exits) != 0)
                        | (finding >> first & 1) << 1
                        | (finding >> second & 1) << 2
                        | (!exits >> direction & 1) << 3;
                    let (pair, shift) = (&mut pairs[number / 2], number % 2 * 4);
                    *pair = *pair & !(15 << shift) | flags << shift;
                    number = number.wrapping_add_signed(numbering.per_column as isize);
                }
            }
        }
    }

    /// The cells after one from which there is a move in `direction`.
    #[inline(always)]
    pub fn after(&self, cell: Cell, direction: u8) -> Stretch {
        let next = self.numberings[usize::from(direction & 7)].of(cell) + 1;
        let bytes = self.flags[next / 2..].first_chunk().copied().unwrap_or_default();
        Stretch(u64::from_le_bytes(bytes) >> (next % 2 * 4) & (Stretch::EACH * 15))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Patch;
    use crate::random::Random;
    use crate::{Corners, Grid, Movement};

    #[test]
    fn after_edits_it_equals_a_fresh_one_and_reads_as_a_walk_would() {
        let mut random = Random::new(1);
        for (&corners, (width, height)) in
            Corners::ALL.iter().cycle().zip([(1, 9), (150, 7), (20, 33), (31, 31)])
        {
            let mut graph =
                Graph::new(Grid::new(width, height).unwrap(), Movement::default().moves(8).corners(corners));
            for _ in 0..60 {
                let fresh = Jumps::new(&graph);
                for (index, direction) in (0..width * height).flat_map(|it| (0..4).map(move |way| (it, way)))
                {
                    let reach = |jumps: &Jumps| jumps.reach(&graph, index, direction);
                    assert_eq!(reach(graph.jumps()), reach(&fresh));
                }
                for diagonals in [false, true] {
                    assert_eq!(graph.sweeps(diagonals).flags, Sweeps::new(&graph, &fresh, diagonals).flags);
                }
                let cell = graph.grid().cell(random.below(width * height));
                graph.edit(&Patch::wall(cell, !graph.grid().is_wall(cell))).unwrap();
            }
            let can_move = |cell, direction: u8| graph.exits(graph.grid().index(cell)) >> direction & 1 == 1;
            for (cell, direction) in
                graph.grid().bounds().cells().flat_map(|cell| directions(0xfa).map(move |it| (cell, it)))
            {
                let walk = std::iter::successors(Some(cell), |&at| {
                    can_move(at, direction).then(|| at.step(direction))
                });
                let moves = walk.count() as i32 - 1;
                match (moves > 0).then(|| graph.sweeps(direction >= 4).after(cell, direction).end()) {
                    Some(Some((end, is_point))) => assert!(end == moves || is_point && end < moves),
                    Some(None) => assert!(moves > Stretch::CELLS),
                    None => (),
                }
            }
        }
    }
}
