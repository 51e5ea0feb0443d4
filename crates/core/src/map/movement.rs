use crate::error::check_range;
use crate::{Cell, Error, Grid, Result};

/// East, south, west and north, as the paper numbers them, then south-east and on clockwise.
pub(crate) const OFFSETS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

const MAX_SIZE: u8 = 32;

/// The set of directions, a bit each, that holds no diagonal.
pub(crate) const STRAIGHT_MOVES: u8 = 0b1111;

/// √2 rounded up to 30 binary places (by 1e-11). Sums of it are exact, so routes of equal length tie
/// exactly, in whatever order their moves were added.
pub(crate) const DIAGONAL: f64 = 1_518_500_250.0 / (1u64 << 30) as f64;

#[inline]
pub(crate) fn length_of(direction: u8) -> f64 {
    [1.0, DIAGONAL][usize::from(direction >> 2 & 1)]
}

#[inline]
pub(crate) fn opposite(direction: u8) -> u8 {
    direction ^ 2
}

/// The direction of the move from a cell to its neighbour: 0 to 7 are east, south, west, north, then south-east and on.
pub fn direction_between(from: Cell, to: Cell) -> u8 {
    OFFSETS.iter().position(|&offset| offset == (to.x - from.x, to.y - from.y)).unwrap_or_default() as u8
}

/// The same for any move, with 8 for one to a cell that is no neighbour.
pub fn move_between(from: Cell, to: Cell) -> u8 {
    Some(direction_between(from, to)).filter(|&direction| from.step(direction) == to).unwrap_or(8)
}

/// The directions in a set, in order.
#[inline]
pub(crate) fn directions(mut set: u8) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let direction = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        direction
    })
}

choice! {
    /// When a diagonal move may pass the corner of a wall.
    Corners {
        /// Both cells beside the move must be open.
        Never = "never",
        /// One of the two may be a wall.
        OneWall = "one-wall",
        /// Both may be walls.
        Always = "always",
    }
}

options! {
    /// How a unit moves.
    #[derive(Copy)]
    Movement {
        /// 4 directions, or 8 with the diagonals.
        moves: u8 = 4,
        /// When a diagonal may pass the corner of a wall.
        corners: Corners = Corners::Never,
        /// The length of a diagonal move, from 1 to 2, if it is not √2.
        diagonal: Option<f64> = None,
        /// The side of the square that it fills. Its position is its upper left cell, whose cost it pays.
        size: u8 = 1,
        /// It keeps off walls: an added cost fades to nothing over so many cells from any.
        clearance: f64 = 0.0,
        /// What that adds to a cell right beside a wall.
        clearance_weight: f64 = 1.0,
    }
}

impl Movement {
    /// Refuses rules that make no sense.
    pub fn validate(&self) -> Result<()> {
        if !matches!(self.moves, 4 | 8) {
            return Err(Error::invalid(format!("moves must be 4 or 8, not {}", self.moves)));
        }
        check_range("a diagonal's length", self.diagonal.unwrap_or(1.0), 1.0..=2.0)?;
        check_range("the clearance", self.clearance, 0.0..=64.0)?;
        check_range("the clearance's weight", self.clearance_weight, 0.0..=1000.0)?;
        check_range("the unit's size", self.size, 1..=MAX_SIZE)
    }

    /// The same, and also refuses rules that this kind of map could not honour.
    pub fn validate_on(&self, grid: &Grid) -> Result<()> {
        self.validate()?;
        let kind = match (grid.hex(), grid.named()) {
            (_, Some(_)) => "a graph of named nodes",
            (Some(_), _) => "hexagons",
            _ => return Ok(()),
        };
        let for_squares = [
            (self.moves == 8, "8 moves"),
            (self.diagonal.is_some(), "a diagonal's length"),
            (self.size > 1, "a large unit"),
            (self.clearance > 0.0, "clearance"),
        ];
        for_squares.into_iter().find(|&(is_set, _)| is_set).map_or(Ok(()), |(_, rule)| {
            Err(Error::unsupported(format!("{rule} can be had only on square cells, and not on {kind}")))
        })
    }

    /// The unit's size, within its limits.
    pub(crate) fn side(&self) -> i32 {
        self.size.clamp(1, MAX_SIZE).into()
    }

    pub(crate) fn cuts_corners(&self) -> bool {
        self.moves == 8 && self.corners != Corners::Never
    }

    /// The legal directions from the centre of a 3 × 3 block, given as nine bits row by row, set where open.
    ///
    /// A wall has exits too, for a unit that a door has shut on. No move enters one, so nothing else meets them.
    pub(crate) fn exits(&self, block: usize) -> u8 {
        let open = |x: i32, y: i32| block >> (3 * y + x + 4) & 1 == 1;
        let passes = |x: i32, y: i32| match self.corners {
            Corners::Never => open(x, 0) && open(0, y),
            Corners::OneWall => open(x, 0) || open(0, y),
            Corners::Always => true,
        };
        let legal = |&(x, y): &(i32, i32)| open(x, y) && (x * y == 0 || self.moves == 8 && passes(x, y));
        OFFSETS.iter().rev().fold(0, |exits, offset| exits << 1 | u8::from(legal(offset)))
    }
}
