//! Where the hexagons of a Tiled map lie, in pixels.

use trilha_core::map::Hex;
use trilha_core::{Cell, Rect};

use super::model::{Map, Point};

/// The centre of a hexagon, given the size of a tile and the length of the sides that lie along an axis.
pub(crate) fn centre(hex: Hex, cell: Cell, [width, height]: [f64; 2], side: f64) -> [f64; 2] {
    let [x, y] = hex.position(cell);
    match hex.has_rows() {
        true => [(x + 0.5) * width, f64::from(cell.y) * (height + side) / 2.0 + height / 2.0],
        false => [f64::from(cell.x) * (width + side) / 2.0 + width / 2.0, (y + 0.5) * height],
    }
}

impl Map {
    /// The layout of its hexagons, if it has them, for a map that begins at Tiled's cell `origin`.
    pub(super) fn hex_from(&self, origin: Cell) -> Option<Hex> {
        let has_rows = !self.staggeraxis.eq_ignore_ascii_case("x");
        let is_swapped = if has_rows { origin.y } else { origin.x } % 2 != 0;
        let layout = match (has_rows, self.staggerindex.eq_ignore_ascii_case("even") != is_swapped) {
            (true, false) => Hex::OddR,
            (true, true) => Hex::EvenR,
            (false, false) => Hex::OddQ,
            (false, true) => Hex::EvenQ,
        };
        self.orientation.eq_ignore_ascii_case("hexagonal").then_some(layout)
    }

    pub(super) fn hex(&self) -> Option<Hex> {
        self.hex_from(Cell::default())
    }

    /// The hexagon in the middle of an outline, whose corners are in tiles' widths and heights.
    pub(super) fn hexagon_at(&self, hex: Hex, corners: &[Point]) -> Cell {
        let (size, side) = ([self.tilewidth, self.tileheight], self.hexsidelength.max(0.0));
        let mean = |part: fn(&Point) -> f64| corners.iter().map(part).sum::<f64>() / corners.len() as f64;
        let [x, y] = [mean(|it| it.x) * size[0], mean(|it| it.y) * size[1]];
        let [across, down] = match hex.has_rows() {
            true => [size[0], (size[1] + side) / 2.0],
            false => [(size[0] + side) / 2.0, size[1]],
        };
        let near = Rect { x: (x / across) as i32 - 2, y: (y / down) as i32 - 2, width: 4, height: 4 };
        let distance = |&cell: &Cell| {
            let [centre_x, centre_y] = centre(hex, cell, size, side);
            (centre_x - x).powi(2) + (centre_y - y).powi(2)
        };
        near.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}
