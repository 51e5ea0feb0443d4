//! What a tile's collision shapes block: the cells whose centres they cover, and the moves that would cross them.

use std::collections::BTreeSet;

use trilha_core::{Cell, Rect};

use super::model::{Map, Object, Point, Tile};
use super::objects::extent;
use super::shapes::{Budget, Outline};
use crate::Result;

/// A shape that only touches a centre, as half a tile does, covers it.
const TOUCH: f64 = 1e-3;

#[derive(Default)]
pub(super) struct Blocked {
    pub cells: BTreeSet<(i32, i32)>,
    /// The cells whose move east, or with `true` south, is shut in both directions.
    pub moves: BTreeSet<(i32, i32, bool)>,
}

impl Tile {
    /// A point marks a place, such as that of a light, and blocks nothing.
    pub fn shapes(&self) -> impl Iterator<Item = &Object> {
        self.objectgroup.objects.iter().filter(|object| !object.is_label())
    }
}

impl Map {
    /// A tile's shapes, flipped as its id says, in a picture from (0, 0) to (1, 1).
    fn unit_shapes(&self, gid: u32) -> impl Iterator<Item = Outline> {
        let (size, [is_across, is_down, is_diagonal]) =
            (self.tile_size(gid), [31, 30, 29].map(|bit| gid >> bit & 1 == 1));
        let place = move |corner: Point| {
            let (x, y) = (corner.x * self.tilewidth / size.x, corner.y * self.tileheight / size.y);
            let (x, y) = if is_diagonal { (y, x) } else { (x, y) };
            Point { x: if is_across { 1.0 - x } else { x }, y: if is_down { 1.0 - y } else { y } }
        };
        // On any other map the shapes follow the picture, and say nothing of square cells.
        self.tile(gid).filter(|_| self.is_orthogonal()).into_iter().flat_map(Tile::shapes).map(move |shape| {
            Outline {
                corners: self.outline(shape, Point::default()).into_iter().map(place).collect(),
                is_closed: shape.polyline.is_empty(),
            }
        })
    }

    /// What a tile in cell (0, 0) of a layer blocks. Its picture rises from the cell's lower left corner.
    pub(super) fn blocked_by_tile(&self, gid: u32, budget: &mut Budget) -> Result<Blocked> {
        let (tileset, cell, size) = (self.tileset_of(gid), self.object_tile(), self.tile_size(gid));
        let size = if gid >> 29 & 1 == 1 { Point { x: size.y, y: size.x } } else { size };
        let size = if tileset.is_some_and(|it| it.tilerendersize == "grid") { cell } else { size };
        let shift = tileset.map_or(Point::default(), |it| it.tileoffset);
        let place = |Point { x, y }| Point {
            x: (shift.x + x * size.x) / cell.x,
            y: 1.0 + (shift.y + (y - 1.0) * size.y) / cell.y,
        };
        Blocked::by(self.unit_shapes(gid), |corners| corners.into_iter().map(place).collect(), budget)
    }

    /// The same for a tile that is placed as an object, and so may be stretched and turned.
    pub(super) fn blocked_by_object(
        &self,
        object: &Object,
        offset: Point,
        budget: &mut Budget,
    ) -> Result<Blocked> {
        let [low, _, high, _] = self.footprint(object);
        let place =
            |Point { x, y }| Point { x: low.x + x * (high.x - low.x), y: low.y + y * (high.y - low.y) };
        let placed =
            |corners: Vec<Point>| self.placed(object, corners.into_iter().map(place).collect(), offset);
        Blocked::by(self.unit_shapes(object.gid), placed, budget)
    }
}

impl Blocked {
    fn by(
        shapes: impl Iterator<Item = Outline>,
        place: impl Fn(Vec<Point>) -> Vec<Point>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut blocked = Self::default();
        for Outline { corners, is_closed } in shapes {
            let outline = Outline::new(place(corners), is_closed)?;
            let Rect { width, height, .. } = extent(&outline.corners);
            let [width, height] = [width, height].map(|side| side as u64);
            budget.spend(256 * width * height + 16 * (width + height) * outline.corners.len() as u64)?;
            [false, true].into_iter().for_each(|is_down| blocked.scan(&outline, is_down));
        }
        Ok(blocked)
    }

    /// Follows the line through the centres of each row, or of each column, across a shape.
    fn scan(&mut self, Outline { corners, is_closed }: &Outline, is_down: bool) {
        let corners =
            Vec::from_iter(corners.iter().map(|&it| if is_down { Point { x: it.y, y: it.x } } else { it }));
        let (rows, sides) = (extent(&corners), corners.len() - usize::from(!is_closed));
        for (row, nudge) in
            (rows.y..rows.y + rows.height).flat_map(|row| [(row, -TOUCH / 2.0), (row, TOUCH / 2.0)])
        {
            let (y, cell) = (f64::from(row) + 0.5 + nudge, |x| if is_down { (row, x) } else { (x, row) });
            let sides = corners.iter().zip(corners.iter().cycle().skip(1)).take(sides);
            let crossed = sides.filter(|(a, b)| (a.y < y) != (b.y < y));
            let mut crossings =
                Vec::from_iter(crossed.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) - 0.5));
            crossings.sort_by(f64::total_cmp);
            for span in crossings.chunks(if *is_closed { 2 } else { 1 }) {
                let (first, last) =
                    ((span[0] - TOUCH).ceil() as i32, (span[span.len() - 1] + TOUCH).floor() as i32);
                self.cells.extend((first..=last).map(cell));
                self.moves.extend((first > last).then(|| (cell(last).0, cell(last).1, is_down)));
            }
        }
    }

    pub fn cells(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(move |(x, y)| Cell::new(from.x + x, from.y + y))
    }

    /// Shuts its moves in the edge bits of a block of cells.
    pub fn shut(&self, from: Cell, bounds: Rect, edges: &mut Option<Vec<u8>>) {
        for &(x, y, is_down) in &self.moves {
            let near = Cell::new(from.x + x, from.y + y);
            let far = Cell::new(near.x + i32::from(!is_down), near.y + i32::from(is_down));
            if bounds.contains(near) && bounds.contains(far) {
                let edges = edges.get_or_insert_with(|| vec![0; (bounds.width * bounds.height) as usize]);
                edges[super::index_in(bounds, near)] |= 1 << u8::from(is_down);
                edges[super::index_in(bounds, far)] |= 4 << u8::from(is_down);
            }
        }
    }
}
