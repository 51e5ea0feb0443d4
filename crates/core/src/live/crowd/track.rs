//! Where a unit is at each moment, and whether two keep apart.
//!
//! Times count from the beginning of the tick that is being played, or was played last.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Rect};

/// Fractions of a tick that add up to one must make one, whatever their rounding.
pub(super) const EPSILON: f64 = 1e-9;
/// The least time that a move takes, which bounds the moves in a tick however cheap the ground.
const QUICKEST: f64 = 1.0 / 16.0;
/// How far apart two units keep along an axis, and along both together. That is an octagon just small enough for one
/// to pass another's corner, or to follow it round one.
const GAP: f64 = 0.7;
const CORNER_GAP: f64 = 0.99;

type Point = [f64; 2];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    pub from: Cell,
    pub to: Cell,
    pub start: f64,
    pub end: f64,
    pub cost: f64,
    /// The speed for which it was timed.
    pub speed: f64,
    /// Through a portal, a unit stays at one end for half of the time, and is then at the other.
    pub jumps: bool,
    pub heading: f64,
}

impl Move {
    pub fn duration(&self) -> f64 {
        (self.cost / self.speed).clamp(QUICKEST, 1e12)
    }

    pub fn set_times(&mut self, start: f64, duration: f64) {
        let end = start + duration;
        (self.start, self.end) = (start, if (end - end.round()).abs() < EPSILON { end.round() } else { end });
    }

    pub fn middle(&self) -> f64 {
        self.start.midpoint(self.end)
    }

    pub fn progress(&self, time: f64) -> f64 {
        ((time - self.start) / (self.end - self.start)).clamp(0.0, 1.0)
    }
}

/// A unit's moves in the present tick. The last may go on beyond it, and the unit then rests for ever.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Track {
    /// Where they end. All planning is from here.
    pub cell: Cell,
    /// As of the beginning of the tick.
    heading: f64,
    pub moves: Vec<Move>,
}

impl Track {
    pub fn place(&mut self, cell: Cell) {
        (self.heading, self.cell) = (self.heading(), cell);
        self.moves.clear();
    }

    pub fn begin_tick(&mut self) {
        self.heading = self.heading();
        self.moves.retain_mut(|it| {
            (it.start, it.end) = (it.start - 1.0, it.end - 1.0);
            it.end > 0.0
        });
    }

    pub fn heading(&self) -> f64 {
        self.moves.iter().rfind(|it| !it.jumps).map_or(self.heading, |it| it.heading)
    }

    /// When it can begin another move.
    pub fn end(&self) -> f64 {
        self.moves.last().map_or(0.0, |it| it.end)
    }

    pub fn has_waited(&self) -> bool {
        self.moves.iter().map(|it| it.end.min(1.0) - it.start.max(0.0)).sum::<f64>() < 1.0 - EPSILON
    }

    /// The cell under it, which changes halfway through a move.
    pub fn cell_at(&self, time: f64) -> Cell {
        self.moves.iter().find(|it| time <= it.middle() + EPSILON).map_or(self.cell, |it| it.from)
    }

    pub fn position_at(&self, time: f64) -> Point {
        self.span([time, time], |cell| [cell.x.into(), cell.y.into()])[0]
    }

    /// Its positions at the two ends of an interval in which it does one thing.
    fn span(&self, times: [f64; 2], place: impl Fn(Cell) -> Point) -> [Point; 2] {
        let within = times[0].midpoint(times[1]);
        match self.moves.iter().find(|it| within < it.end).filter(|it| !it.jumps) {
            Some(it) => times.map(|time| {
                let (from, to, progress) = (place(it.from), place(it.to), it.progress(time));
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * progress)
            }),
            None => [place(self.cell_at(within)); 2],
        }
    }

    fn next_change(&self, after: f64) -> f64 {
        let changes = self.moves.iter().flat_map(|it| [it.start, it.middle(), it.end]);
        changes.filter(|&time| time > after + 1e-12).fold(f64::INFINITY, f64::min)
    }
}

/// The cells that a unit of some size fills.
pub(super) fn footprint(Cell { x, y }: Cell, size: i32) -> Rect {
    Rect { x, y, width: size, height: size }
}

/// Whether two units keep apart, and on different cells, from the first one's last move on. Each has a size.
pub(super) fn keep_apart(
    grid: &Grid,
    (one, size): (&Track, i32),
    (other, other_size): (&Track, i32),
) -> bool {
    let Some(last) = one.moves.last() else { return true };
    let (shift, extent) = (f64::from(size - other_size) / 2.0, f64::from(size + other_size) / 2.0 - 1.0);
    let mut time = last.start.max(0.0);
    while let next = one.next_change(time).min(other.next_change(time))
        && next.is_finite()
    {
        let [own, theirs] = [one, other].map(|track| track.span([time, next], |cell| grid.position(cell)));
        let offsets = [0, 1].map(|end| [0, 1].map(|axis| own[end][axis] - theirs[end][axis] + shift));
        let [cell, other_cell] = [one, other].map(|track| track.cell_at(time.midpoint(next)));
        if enters_octagon(offsets, extent) || footprint(cell, size).meets(footprint(other_cell, other_size)) {
            return false;
        }
        time = next;
    }
    !seem_to_cross(one, other, (last.middle() + EPSILON).floor())
}

/// Clips a line by each pair of the octagon's sides (Liang and Barsky), and tells whether any of it is left.
fn enters_octagon([from, to]: [Point; 2], extent: f64) -> bool {
    let (side, corner) = (extent + GAP, 2.0 * extent + CORNER_GAP);
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (x, y, limit) in [(1.0, 0.0, side), (0.0, 1.0, side), (1.0, 1.0, corner), (1.0, -1.0, corner)] {
        let [first, last] = [from, to].map(|point| x * point[0] + y * point[1]);
        if first.min(last) >= limit || first.max(last) <= -limit {
            return false;
        }
        if first != last {
            let [one, other] = [-limit, limit].map(|bound| (bound - first) / (last - first));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
    }
    enters < leaves
}

/// Whether, to a game that reads only their cells, two swap places or cross on a diagonal in the tick from `time`.
fn seem_to_cross(one: &Track, other: &Track, time: f64) -> bool {
    let [[from, to], theirs] = [one, other].map(|track| [track.cell_at(time), track.cell_at(time + 1.0)]);
    let (first, second) = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
    theirs == [to, from]
        || from.span(to) == (1.0, 1.0) && (theirs == [first, second] || theirs == [second, first])
}
