//! The cells that a Tiled object covers.

use std::f64::consts::TAU;

use trilha_core::{Cell, Rect};

use super::model::{Object, Point};

/// An edge that lies along the side of a cell does not cover that cell.
const HAIR: f64 = 1e-6;

/// An object's corners in pixels, and whether they enclose anything.
pub(super) fn outline(object: &Object) -> (Vec<Point>, bool) {
    let &Object { width, height, .. } = object;
    // A tile hangs from its lower left corner.
    let top = if object.gid == 0 { 0.0 } else { -height };
    let on_ellipse = |step: u8| {
        let angle = TAU * f64::from(step) / 48.0;
        Point { x: width / 2.0 * (1.0 + angle.cos()), y: height / 2.0 * (1.0 + angle.sin()) }
    };
    let corners = match (&object.polygon[..], &object.polyline[..]) {
        ([], []) if object.ellipse => (0..48).map(on_ellipse).collect(),
        ([], []) => [(0.0, top), (width, top), (width, top + height), (0.0, top + height)]
            .map(|(x, y)| Point { x, y })
            .into(),
        ([], points) | (points, _) => points.to_vec(),
    };
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let place = |Point { x, y }| Point { x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos };
    (corners.into_iter().map(place).collect(), object.polyline.is_empty())
}

/// The cells of `bounds` under an outline in cells, as runs along rows.
pub(super) fn cover(corners: &[Point], closed: bool, bounds: Rect, mut mark: impl FnMut(Cell, i32)) {
    let edges = || {
        corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .take(corners.len() - usize::from(!closed && corners.len() > 1))
    };
    let extent = |part: fn(&Point) -> f64| {
        corners.iter().map(part).fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)))
    };
    let ((left, right), (top, bottom)) = (extent(|point| point.x), extent(|point| point.y));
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
            if a.y == b.y {
                run(a.x, b.x)
            } else {
                run(x_at(upper), x_at(lower))
            }
            crossings.extend((closed && (a.y < middle) != (b.y < middle)).then(|| x_at(middle)));
        }
        crossings.sort_by(f64::total_cmp);
        crossings.as_chunks().0.iter().for_each(|&[from, to]| run(from, to));
    }
}
