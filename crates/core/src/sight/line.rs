//! Whether one cell is in sight of another. This is the rule, and shadowcasting only applies it faster.

use crate::map::directions;
use crate::search::lines;
use crate::{Cell, Grid};

/// How high above the ground an eye is, and what it looks for, in cell widths.
pub const EYE_HEIGHT: f64 = 0.5;

/// Whether two cells of the map are in sight of each other. Opaque cells and hills between them block it, and so does a
/// corner or a side where two opaque cells meet. The two cells themselves never block it.
///
/// An opaque wall is also in sight when a clear cell next to it is, if that is no more columns and no more rows away.
/// Otherwise a wall would hide the rest of itself from anyone who looked along it.
pub fn in_sight(grid: &Grid, one: Cell, other: Cell) -> bool {
    grid.bounds().contains(one)
        && grid.bounds().contains(other)
        && (is_line_clear(grid, one, other) || sees_face(grid, one, other) || sees_face(grid, other, one))
}

pub(super) fn is_opaque_wall(grid: &Grid, cell: Cell) -> bool {
    grid.is_wall(cell) && grid.is_opaque(cell)
}

fn sees_face(grid: &Grid, viewer: Cell, wall: Cell) -> bool {
    let is_in_front = |cell: Cell| {
        let (near, far) = (viewer.span(cell), viewer.span(wall));
        near.0 <= far.0 && near.1 <= far.1
    };
    is_opaque_wall(grid, wall)
        && directions(grid.hex().map_or(u8::MAX, |hex| hex.directions(wall)))
            .map(|direction| wall.step(direction))
            .any(|cell| is_in_front(cell) && !grid.is_opaque(cell) && is_line_clear(grid, viewer, cell))
}

/// Whether nothing blocks the line between two cells' centres.
pub(super) fn is_line_clear(grid: &Grid, one: Cell, other: Cell) -> bool {
    if let Some(hex) = grid.hex() {
        return lines::sees_on_hexagons(hex, one, other, |cell| cell == other || !grid.is_opaque(cell));
    }
    // Always looking the same way makes even the rounding symmetric.
    let (from, to) = (one.min(other), one.max(other));
    let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let (low, rise) = (grid.height_at(from) + EYE_HEIGHT, grid.height_at(to) - grid.height_at(from));
    let is_below_the_line = |cell: Cell| {
        let along = f64::from(cell.x - from.x) * across + f64::from(cell.y - from.y) * down;
        grid.height_at(cell) <= low + rise * along / (across * across + down * down)
    };
    lines::sees(from, to, true, |cell| {
        cell == to || !grid.is_opaque(cell) && (grid.heights().is_none() || is_below_the_line(cell))
    })
}
