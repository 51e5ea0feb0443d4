//! Of the routes that differ only in the order of their moves, keeps the one that takes its diagonals first.

use crate::map::{Movement, opposite};

/// The diagonal between two straight directions at right angles.
fn between(first: u8, second: u8) -> u8 {
    4 + if (first + 1) & 3 == second { first } else { second }
}

/// The turns that `sides` force on a cell entered in `direction`. With corner cutting those are its blocked
/// straight moves, and without it the straight moves that the cell before lacked.
fn turns(cuts_corners: bool, direction: u8, sides: u8) -> u8 {
    let has = |side: u8| sides >> side & 1;
    if direction >= 4 {
        let (first, second) = (direction & 3, (direction + 1) & 3);
        let round = |along: u8, back: u8| (has(back) & u8::from(cuts_corners)) << between(along, back);
        return round(first, opposite(second)) | round(second, opposite(first));
    }
    let beside = |side: u8| has(side) * (u8::from(!cuts_corners) << side | 1 << between(direction, side));
    beside((direction + 1) & 3) | beside((direction + 3) & 3)
}

/// The rules as a table, since walls lie too irregularly for a branch to be predicted.
#[derive(Clone, Debug)]
pub(crate) struct Pruning {
    pub cuts_corners: bool,
    turns: [[u8; 16]; 8],
}

impl Pruning {
    pub fn new(movement: Movement) -> Self {
        let cuts_corners = movement.cuts_corners();
        let row = |direction| std::array::from_fn(|sides| turns(cuts_corners, direction as u8, sides as u8));
        Self { cuts_corners, turns: std::array::from_fn(row) }
    }

    /// The directions that are forced on a cell with these `exits`, entered in `direction` from one with `before`.
    #[inline(always)]
    pub fn forced(&self, direction: u8, before: u8, exits: u8) -> u8 {
        let sides = if self.cuts_corners { !exits } else { exits & !before };
        exits & self.turns[usize::from(direction & 7)][usize::from(sides & 15)]
    }

    /// The moves worth making from such a cell: the forced ones, and those that carry on the way it came.
    #[inline(always)]
    pub fn onward(&self, direction: u8, before: u8, exits: u8) -> u8 {
        const NATURAL: [u8; 8] = [1, 2, 4, 8, 0x13, 0x26, 0x4c, 0x89];
        exits & NATURAL[usize::from(direction & 7)] | self.forced(direction, before, exits)
    }
}
