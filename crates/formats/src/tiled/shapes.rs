//! The objects of a map's layers, sorted into walls, labels and the two ends.

use trilha_core::{Cell, Error, Rect, Result};

use super::companions::Templates;
use super::layers::{FARTHEST, Leaf};
use super::model::{Map, Point};
use super::objects::{cover, extent};
use crate::inquiry::{Assumption, Inquiry};
use crate::text::counted;

/// How many corners, rows and cells a map's objects may come to in all.
const MOST_WORK: usize = 1 << 28;

/// An object's corners in cells, and whether they enclose anything.
struct Outline {
    corners: Vec<Point>,
    is_closed: bool,
}

#[derive(Default)]
pub(super) struct Shapes {
    walls: Vec<Outline>,
    /// The start and the goal, in Tiled's own cells.
    pub ends: [Option<Cell>; 2],
}

fn overworked() -> Error {
    Error::too_large("the objects cover the map too many times over to be read")
}

impl Shapes {
    /// An end counts in any layer, and a wall only in one that is chosen.
    pub fn read(map: &Map, layers: &[(Leaf, bool)], inquiry: &mut Inquiry) -> Result<Self> {
        let (mut shapes, mut labels, mut templates, mut work) =
            (Self::default(), Vec::new(), Templates::default(), 0);
        let mut marks = [0; 2];
        for (leaf, is_chosen, object) in layers
            .iter()
            .flat_map(|(leaf, is_chosen)| leaf.layer.objects.iter().map(move |it| (leaf, *is_chosen, it)))
        {
            let object = match templates.complete(object, map, inquiry.options) {
                Err(_) if !is_chosen || object.end().is_some() => object.clone(),
                complete => complete?,
            };
            if !is_chosen && object.end().is_none() {
                continue;
            }
            let outline =
                Outline { corners: map.outline(&object, leaf.offset), is_closed: object.polyline.is_empty() };
            if outline.corners.iter().any(|point| !(0.0..FARTHEST).contains(&(point.x.abs() + point.y.abs())))
            {
                return Err(Error::malformed(
                    "an object has no place on the map; check its position and the tiles' size",
                ));
            }
            work += 16 * outline.corners.len();
            if work > MOST_WORK {
                return Err(overworked());
            }
            match object.end() {
                Some(end) => {
                    let Rect { x, y, width, height } = extent(&outline.corners);
                    shapes.ends[end].get_or_insert(Cell::new(x + width / 2, y + height / 2));
                    marks[end] += 1;
                }
                None if object.is_label() => labels.push(outline),
                None => shapes.walls.push(outline),
            }
        }
        for (end, _) in ["start", "goal"].iter().zip(marks).filter(|(_, marks)| *marks > 1) {
            inquiry.say(format!("of the objects called \"{end}\", the first was taken"));
        }
        let words = |are_skipped| match (labels.len(), are_skipped) {
            (1, true) => "1 label or point was skipped".into(),
            (1, false) => "1 label or point was read as a wall".into(),
            (count, true) => format!("{count} labels or points were skipped"),
            (count, false) => format!("{count} labels or points were read as walls"),
        };
        if !labels.is_empty() && !inquiry.assume(Assumption::Labels, true, words) {
            shapes.walls.append(&mut labels);
        }
        shapes.snap(map, inquiry);
        Ok(shapes)
    }

    fn snap(&mut self, map: &Map, inquiry: &mut Inquiry) {
        // An ellipse has many corners, of which some are near a line by chance.
        let is_off = |it: &&Outline| {
            it.corners.len() != 48 && it.corners.iter().any(|&corner| map.snapped(corner) != corner)
        };
        let count = self.walls.iter().filter(is_off).count();
        let words = |is_moved| {
            let fate = if is_moved { "moved onto it" } else { "left there" };
            format!("{} under half a pixel off the grid, and {fate}", counted(count, "object"))
        };
        if count > 0 && inquiry.assume(Assumption::Snap, true, words) {
            let corners =
                self.walls.iter_mut().filter(|it| it.corners.len() != 48).flat_map(|it| &mut it.corners);
            corners.for_each(|corner| *corner = map.snapped(*corner));
        }
    }

    /// The block that each wall lies in.
    pub fn extents(&self) -> impl Iterator<Item = Rect> {
        self.walls.iter().map(|outline| extent(&outline.corners))
    }

    /// Whether any wall covers each cell of a block, row by row.
    pub fn covered(&self, bounds: Rect) -> Result<Vec<bool>> {
        let (mut covered, mut work) = (vec![false; (bounds.width * bounds.height) as usize], 0);
        for Outline { corners, is_closed } in &self.walls {
            work += corners.len() * (extent(corners).height.min(bounds.height) as usize + 1) * 16;
            if work > MOST_WORK {
                return Err(overworked());
            }
            cover(corners, *is_closed, bounds, |Cell { x, y }, length| {
                covered[((y - bounds.y) * bounds.width + x - bounds.x) as usize..][..length as usize]
                    .fill(true);
                work += length as usize / 16;
            });
        }
        Ok(covered)
    }
}
