//! The rules that a trace by hand must agree on: the order of neighbours, and the choice among equals.

use super::node_id::NodeId;
use crate::map::directions;
use crate::{Error, Result};

choice! {
    /// Which of the open cells with the lowest priority is expanded. One whose g improves enters anew.
    Ties {
        /// The one that entered last.
        Newest = "newest",
        /// The one that entered first.
        Oldest = "oldest",
        /// The one with the lowest h and, of those, the newest.
        LowH = "low-h",
        /// The one with the highest h and, of those, the newest.
        HighH = "high-h",
        /// The first by name on a graph, and in reading order on a grid. Of two ways into one cell, the oldest.
        Alphabetical = "alphabetical",
    }
}

choice! {
    /// When a node is tested for being the goal.
    GoalTest {
        /// As it is expanded.
        Late = "late",
        /// As it is generated. A* and Dijkstra may then miss the cheapest route.
        Early = "early",
    }
}

choice! {
    /// A move. North is up.
    Direction {
        East = "E" | "east",
        South = "S" | "south",
        West = "W" | "west",
        North = "N" | "north",
        SouthEast = "SE" | "south-east" | "southeast",
        SouthWest = "SW" | "south-west" | "southwest",
        NorthWest = "NW" | "north-west" | "northwest",
        NorthEast = "NE" | "north-east" | "northeast",
    }
}

impl Direction {
    /// Reads an order as people type it: in any case and with any separator, or as four letters such as `NESW`. It
    /// fails on a name that is no direction.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        if text.trim().len() == 4 && text.trim().chars().all(|letter| "NESWnesw".contains(letter)) {
            return text.trim().chars().map(|letter| letter.to_string().parse()).collect();
        }
        text.split(|it: char| !it.is_alphanumeric()).filter(|name| !name.is_empty()).map(str::parse).collect()
    }
}

/// How a queue chooses among equal priorities, where that is not the usual way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TieRule {
    pub ties: Ties,
    /// Priorities are rounded to this, so that sums which differ only by rounding tie as they would by hand.
    grain: f64,
}

impl TieRule {
    pub fn new(ties: Ties, cheapest: f64) -> Self {
        // A power of two, so that rounding leaves whole numbers and halves as they are.
        Self { ties, grain: libm::exp2(libm::floor(libm::log2(cheapest)) - 22.0) }
    }

    #[inline(always)]
    pub fn round(self, priority: f64) -> f64 {
        const WHOLE: f64 = (3u64 << 51) as f64;
        priority + WHOLE * self.grain - WHOLE * self.grain
    }

    /// Of equal priorities, the greatest of these comes out first. `number` counts the entries.
    pub fn precedence(self, node: NodeId, h: f64, number: u32) -> u64 {
        // Flipped like this, a float's bits order as its value does.
        let bits = (h as f32 + 0.0).to_bits();
        let height = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
        let (first, then) = match self.ties {
            Ties::Newest => (0, number),
            Ties::Oldest => (0, !number),
            Ties::LowH => (!height, number),
            Ties::HighH => (height, number),
            Ties::Alphabetical => (!node.reading_order(), !number),
        };
        u64::from(first) << 32 | u64::from(then)
    }
}

/// The order in which a cell's neighbours are tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order([u8; 8]);

impl Default for Order {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6, 7])
    }
}

impl Order {
    /// Refuses a list that is not empty, the four straight moves or all eight.
    pub fn check(listed: &[Direction]) -> Result<()> {
        let wanted =
            &Direction::ALL[..if listed.iter().any(|&direction| direction as u8 >= 4) { 8 } else { 4 }];
        if let Some((_, twice)) =
            listed.iter().enumerate().find(|&(place, direction)| listed[..place].contains(direction))
        {
            return Err(Error::invalid(format!("the order names {twice} twice")));
        }
        let missing =
            Vec::from_iter(wanted.iter().filter(|direction| !listed.contains(direction)).map(|it| it.name()));
        if listed.is_empty() || missing.is_empty() {
            return Ok(());
        }
        Err(Error::invalid(format!("the order leaves out {}", missing.join(", "))))
    }

    /// From a list that has been checked.
    pub fn new(listed: &[Direction]) -> Self {
        let mut order = Self::default();
        order.0.iter_mut().zip(listed).for_each(|(slot, &direction)| *slot = direction as u8);
        order
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    #[inline(always)]
    pub fn is_default(self) -> bool {
        self == Self::default()
    }

    /// The directions in a set, in this order.
    #[inline(always)]
    pub fn of(&self, set: u8) -> impl Iterator<Item = u8> {
        let positions = if self.is_default() { set } else { self.positions_of(set) };
        directions(positions).map(|place| self.0[usize::from(place & 7)])
    }

    #[inline(never)]
    fn positions_of(&self, set: u8) -> u8 {
        self.0.iter().rev().fold(0, |positions, direction| positions << 1 | set >> direction & 1)
    }
}
