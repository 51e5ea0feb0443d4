//! For jump point search: how far each straight scan goes, so that a scan is one look-up.

use super::{Graph, Rect, opposite};

/// The diagonal between two straight directions at right angles.
#[inline]
pub(crate) const fn between(first: u8, second: u8) -> u8 {
    4 + if (first + 1) & 3 == second { first } else { second }
}

/// The directions that are forced on a cell with these `exits`, entered in `direction` from one with `before`.
#[inline(always)]
pub(crate) fn forced(cuts_corners: bool, direction: u8, before: u8, exits: u8) -> u8 {
    let has = |set: u8, direction: u8| set >> direction & 1;
    if direction >= 4 {
        let (first, second) = (direction & 3, (direction + 1) & 3);
        let round = |along: u8, back: u8| (has(exits, back) ^ 1) << between(along, back);
        return if cuts_corners {
            exits & (round(first, opposite(second)) | round(second, opposite(first)))
        } else {
            0
        };
    }
    let beside = |side: u8| match cuts_corners {
        true => (has(exits, side) ^ 1) << between(direction, side),
        false => (has(exits, side) & !has(before, side) & 1) * (1 << side | 1 << between(direction, side)),
    };
    exits & (beside((direction + 1) & 3) | beside((direction + 3) & 3))
}

impl Graph {
    /// The moves worth making from a cell entered in direction `arrival`, or 8 for none. Of the routes that
    /// differ only in the order of their moves, these keep the one that takes its diagonals first.
    #[inline(always)]
    pub(crate) fn canonical_exits(&self, index: usize, arrival: u8, cuts_corners: bool) -> u8 {
        const NATURAL: [u8; 8] = [1, 2, 4, 8, 0x13, 0x26, 0x4c, 0x89];
        const BESIDE: [u8; 8] = [10, 5, 10, 5, 0, 0, 0, 0];
        let exits = self.exits(index);
        if arrival >= 8 {
            return exits;
        }
        let before = self.exits(self.neighbour(index, opposite(arrival)));
        let may_be_forced = cuts_corners || exits & !before & BESIDE[usize::from(arrival)] != 0;
        exits
            & (NATURAL[usize::from(arrival)]
                | if may_be_forced { forced(cuts_corners, arrival, before, exits) } else { 0 })
    }
}

/// A byte for each cell and straight direction. An edit redoes only its own rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Jumps {
    scans: Vec<[u8; 4]>,
    pub cuts_corners: bool,
}

/// Set where a scan ends at a jump point, and not at a wall.
const POINT: u8 = 0x80;
/// A distance that stands for itself or more: the scan goes on from one cell short of there.
const FARTHER: u8 = 0x7f;

impl Jumps {
    pub fn new(graph: &Graph) -> Self {
        let cuts_corners = graph.movement().cuts_corners();
        let mut jumps = Self { scans: vec![[0; 4]; graph.grid().area()], cuts_corners };
        jumps.refresh(graph, graph.grid().bounds());
        jumps
    }

    #[inline(always)]
    fn measure(&mut self, graph: &Graph, index: usize, direction: u8) {
        let exits = graph.exits(index);
        self.scans[index][usize::from(direction)] = if exits >> direction & 1 == 0 {
            0
        } else {
            let next = graph.neighbour(index, direction);
            let onward = self.scans[next][usize::from(direction)];
            let is_point = forced(self.cuts_corners, direction, exits, graph.exits(next)) != 0;
            if is_point { POINT | 1 } else { onward + u8::from(onward & FARTHER != FARTHER) }
        };
    }

    /// Call with the block whose exits have changed.
    pub fn refresh(&mut self, graph: &Graph, area: Rect) {
        let (width, height) = (graph.grid().width(), graph.grid().height());
        for row in area.rows().map(|y| y as usize * width) {
            (row..row + width).rev().for_each(|index| self.measure(graph, index, 0));
            (row..row + width).for_each(|index| self.measure(graph, index, 2));
        }
        for y in 0..height {
            area.columns().for_each(|x| self.measure(graph, (height - 1 - y) * width + x as usize, 1));
            area.columns().for_each(|x| self.measure(graph, y * width + x as usize, 3));
        }
    }

    /// Whether a straight scan from a cell ends at a jump point.
    #[inline(always)]
    pub fn finds_point(&self, index: usize, direction: u8) -> bool {
        self.scans[index][usize::from(direction & 3)] & POINT != 0
    }

    /// The moves to the scan's jump point, or else to the last cell before a wall.
    #[inline(always)]
    pub fn reach(&self, graph: &Graph, mut index: usize, direction: u8) -> i32 {
        let mut moves = 0;
        loop {
            let distance = self.scans[index][usize::from(direction & 3)] & FARTHER;
            if distance != FARTHER {
                return moves + i32::from(distance);
            }
            moves += i32::from(FARTHER - 1);
            index = graph.ahead(index, direction, i32::from(FARTHER - 1));
        }
    }
}
