//! The cells that a Tiled object covers.

use std::f64::consts::TAU;

use trilha_core::{Cell, Rect};

use super::model::{Map, Object, Point, Tile};

/// An edge that lies along the side of a cell does not cover that cell.
const HAIR: f64 = 1e-6;

impl Object {
    /// A label or a point says something of a place, and does not fill it.
    pub(super) fn is_label(&self) -> bool {
        let has_size = [self.width, self.height].iter().any(|side| side.is_some_and(|side| side != 0.0));
        let is_drawn = has_size || self.gid != 0 || !self.polygon.is_empty() || !self.polyline.is_empty();
        self.text.is_some() || self.point || !is_drawn && self.template.is_empty()
    }
}

/// 0 if a name marks the start, and 1 the goal.
pub(super) fn end_called(name: &str) -> Option<usize> {
    ["start", "goal"].iter().position(|end| name.trim().eq_ignore_ascii_case(end))
}

impl Map {
    /// An object's name and class. With no class of its own, it has its tile's.
    pub(super) fn names_of<'a>(&'a self, object: &'a Object) -> [&'a str; 2] {
        let class = [&*object.class, &object.kind].into_iter().find(|class| !class.is_empty());
        [&object.name, class.or(self.tile(object.gid).map(Tile::class)).unwrap_or_default()]
    }

    pub(super) fn end_of(&self, object: &Object) -> Option<usize> {
        self.names_of(object).into_iter().find_map(end_called)
    }

    /// The size of a tile's picture, in pixels.
    pub(super) fn tile_size(&self, gid: u32) -> Point {
        let (tile, tileset) = (self.tile(gid), self.tileset_of(gid));
        let widths = [tile.and_then(|it| it.width.or(it.imagewidth)), tileset.map(|it| it.tilewidth)];
        let heights = [tile.and_then(|it| it.height.or(it.imageheight)), tileset.map(|it| it.tileheight)];
        let [x, y] = [widths, heights].map(|sides| sides.into_iter().flatten().find(|&it| it > 0.0));
        Point { x: x.unwrap_or(self.tilewidth), y: y.unwrap_or(self.tileheight) }
    }

    pub(super) fn is_isometric(&self) -> bool {
        self.orientation.eq_ignore_ascii_case("isometric")
    }

    pub(super) fn is_orthogonal(&self) -> bool {
        !self.is_isometric() && self.hex().is_none()
    }

    /// A cell's size in objects' pixels. On an isometric map they are measured in tile heights along both axes.
    pub(super) fn object_tile(&self) -> Point {
        Point { x: if self.is_isometric() { self.tileheight } else { self.tilewidth }, y: self.tileheight }
    }

    /// A step on screen, in objects' pixels.
    pub(super) fn on_ground(&self, Point { x, y }: Point) -> Point {
        let across = x * self.tileheight / self.tilewidth;
        if self.is_isometric() { Point { x: y + across, y: y - across } } else { Point { x, y } }
    }

    fn on_screen(&self, Point { x, y }: Point) -> Point {
        let across = (x - y) * self.tilewidth / self.tileheight / 2.0;
        if self.is_isometric() { Point { x: across, y: (x + y) / 2.0 } } else { Point { x, y } }
    }

    /// The corners of the ground that a tile object stands on, from its anchor.
    pub(super) fn footprint(&self, object: &Object) -> [Point; 4] {
        let tileset = self.tileset_of(object.gid);
        let (size, side) = (self.tile_size(object.gid), |given: Option<f64>| given.filter(|&it| it > 0.0));
        let (width, height) = (side(object.width).unwrap_or(size.x), side(object.height).unwrap_or(size.y));
        let anchor = match tileset.map_or("", |it| &it.objectalignment) {
            "" | "unspecified" if self.is_isometric() => "bottom",
            "" | "unspecified" => "bottomleft",
            named => named,
        };
        let share = |low, high| match anchor {
            _ if anchor.contains(low) => 0.0,
            _ if anchor.contains(high) => 1.0,
            _ => 0.5,
        };
        let shift = tileset.map_or(Point::default(), |it| it.tileoffset);
        let (left, top) =
            (shift.x - share("left", "right") * width, shift.y - share("top", "bottom") * height);
        if !self.is_isometric() {
            return rectangle(left, top, width, height);
        }
        // The picture stands upright on a diamond as wide as itself.
        let foot = self.on_ground(Point { x: left + width / 2.0, y: top + height });
        let side = width / self.tilewidth * self.tileheight;
        rectangle(foot.x - side, foot.y - side, side, side)
    }

    /// An object's corners in cells, on a layer with this offset.
    pub(super) fn outline(&self, object: &Object, offset: Point) -> Vec<Point> {
        let (width, height) = (object.width.unwrap_or_default(), object.height.unwrap_or_default());
        let on_ellipse = |step: u8| {
            let angle = TAU * f64::from(step) / 48.0;
            Point { x: width / 2.0 * (1.0 + angle.cos()), y: height / 2.0 * (1.0 + angle.sin()) }
        };
        let on_capsule = |step: u8| {
            let ((sin, cos), radius) =
                ((TAU * (f64::from(step) + 0.5) / 48.0).sin_cos(), width.min(height) / 2.0);
            let along =
                |side: f64, share: f64| if share > 0.0 { side - radius } else { radius } + radius * share;
            Point { x: along(width, cos), y: along(height, sin) }
        };
        let corners = match (&object.polygon[..], &object.polyline[..]) {
            ([], []) if object.gid != 0 => self.footprint(object).into(),
            ([], []) if object.ellipse => (0..48).map(on_ellipse).collect(),
            ([], []) if object.capsule => (0..48).map(on_capsule).collect(),
            ([], []) => rectangle(0.0, 0.0, width, height).into(),
            ([], points) | (points, _) => points.to_vec(),
        };
        self.placed(object, corners, offset)
    }

    /// Some points that are given from an object's anchor, in cells.
    pub(super) fn placed(&self, object: &Object, corners: Vec<Point>, offset: Point) -> Vec<Point> {
        let ((sin, cos), tile) =
            (object.rotation.unwrap_or_default().to_radians().sin_cos(), self.object_tile());
        // Tiled turns an object, and shifts a layer, on screen.
        let place = |corner| {
            let Point { x, y } = self.on_screen(corner);
            let step =
                self.on_ground(Point { x: offset.x + x * cos - y * sin, y: offset.y + x * sin + y * cos });
            Point { x: (object.x + step.x) / tile.x, y: (object.y + step.y) / tile.y }
        };
        corners.into_iter().map(place).collect()
    }

    /// A corner in cells, moved to the grid's line along each axis on which it is under half a pixel off.
    pub(super) fn snapped(&self, corner: Point) -> Point {
        let snap = |at: f64, side: f64| {
            let miss = (at - at.round()).abs();
            if miss > HAIR && miss < (0.5 / side).min(0.125) { at.round() } else { at }
        };
        Point { x: snap(corner.x, self.object_tile().x), y: snap(corner.y, self.object_tile().y) }
    }
}

fn rectangle(left: f64, top: f64, width: f64, height: f64) -> [Point; 4] {
    [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
        .map(|(x, y)| Point { x, y })
}

/// The least and the greatest x of some corners, and then those of y.
fn spans(corners: &[Point]) -> [(f64, f64); 2] {
    let widen = |(low, high): (f64, f64), at| (low.min(at), high.max(at));
    let span = |part: fn(&Point) -> f64| corners.iter().map(part).fold((f64::MAX, f64::MIN), widen);
    [span(|point| point.x), span(|point| point.y)]
}

/// The least block of cells that holds an outline.
pub(super) fn extent(corners: &[Point]) -> Rect {
    let [(x, width), (y, height)] = spans(corners).map(|(low, high)| {
        let first = (low + HAIR).floor() as i32;
        (first, ((high - HAIR).floor() as i32 - first + 1).max(1))
    });
    Rect { x, y, width, height }
}

/// The cells of `bounds` under an outline in cells, as runs along rows.
pub(super) fn cover(corners: &[Point], closed: bool, bounds: Rect, mut mark: impl FnMut(Cell, i32)) {
    let sides = corners.len() - usize::from(!closed && corners.len() > 1);
    let edges = || corners.iter().zip(corners.iter().cycle().skip(1)).take(sides);
    let [(left, right), (top, bottom)] = spans(corners);
    // A point or a straight line has no inside to shrink into.
    let [across, down] = [right - left, bottom - top].map(|size| if size > 2.0 * HAIR { HAIR } else { 0.0 });
    for y in ((top + down).floor() as i32).max(bounds.y)
        ..=((bottom - down).floor() as i32).min(bounds.y + bounds.height - 1)
    {
        let mut run = |from: f64, to: f64| {
            let first = ((from.min(to) + across).floor() as i32).max(bounds.x);
            let last = ((from.max(to) - across).floor() as i32).min(bounds.x + bounds.width - 1);
            if first <= last {
                mark(Cell::new(first, y), last - first + 1);
            }
        };
        let (upper, middle, lower, mut crossings) =
            (f64::from(y) + down, f64::from(y) + 0.5, f64::from(y) + 1.0 - HAIR, Vec::new());
        for (a, b) in edges().filter(|(a, b)| a.y.max(b.y) >= upper && a.y.min(b.y) <= lower) {
            let x_at = |y: f64| a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)).clamp(0.0, 1.0);
            let (from, to) = if a.y == b.y { (a.x, b.x) } else { (x_at(upper), x_at(lower)) };
            run(from, to);
            crossings.extend((closed && (a.y < middle) != (b.y < middle)).then(|| x_at(middle)));
        }
        crossings.sort_by(f64::total_cmp);
        crossings.as_chunks().0.iter().for_each(|&[from, to]| run(from, to));
    }
}
