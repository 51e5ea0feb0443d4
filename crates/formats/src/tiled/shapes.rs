//! The objects of a map's layers, sorted into walls, labels and the two ends.

use std::collections::BTreeSet;

use trilha_core::{Cell, Rect};

use super::collision::Blocked;
use super::dependencies::Templates;
use super::extent::index_in;
use super::layers::{FARTHEST, Leaf};
use super::model::{Map, Point};
use super::objects::{cover, extent};
use super::walls::{Role, Walls};
use crate::diagnostics::{Assumption, Diagnostics};
use crate::text::{counted, listed, quoted};
use crate::{Error, Result, Setting};

/// How many corners, rows and cells a map's shapes have come to in all.
#[derive(Default)]
pub(super) struct Budget(u64);

impl Budget {
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.0 = self.0.saturating_add(work);
        (self.0 <= 1 << 28)
            .then_some(())
            .ok_or_else(|| Error::too_large("the objects cover the map too many times over to be read"))
    }
}

/// An object's corners in cells, and whether they enclose anything.
pub(super) struct Outline {
    pub corners: Vec<Point>,
    pub is_closed: bool,
}

impl Outline {
    pub fn new(corners: Vec<Point>, is_closed: bool) -> Result<Self> {
        match corners.iter().all(|point| (0.0..FARTHEST).contains(&(point.x.abs() + point.y.abs()))) {
            true => Ok(Self { corners, is_closed }),
            false => Err(Error::malformed(
                "an object has no place on the map; check its position and the tiles' size",
            )),
        }
    }
}

#[derive(Default)]
pub(super) struct Shapes {
    walls: Vec<Outline>,
    /// What the collision shapes of tile objects block.
    pub props: Vec<Blocked>,
    /// The start and the goal, in Tiled's own cells.
    pub ends: [Option<Cell>; 2],
}

impl Shapes {
    /// An end counts in any layer, and a wall only as its layer's role says.
    pub fn read(
        map: &Map,
        layers: &[(Leaf, Role)],
        walls: &Walls,
        diagnostics: &mut Diagnostics,
    ) -> Result<Self> {
        let (mut shapes, mut labels, mut templates) = (Self::default(), Vec::new(), Templates::of(map));
        let (mut marks, mut budget, mut unread) = ([0; 2], Budget::default(), BTreeSet::new());
        for (leaf, role, object) in
            layers.iter().flat_map(|(leaf, role)| leaf.layer.objects.iter().map(move |it| (leaf, *role, it)))
        {
            let object = match templates.complete(object, map, diagnostics.options) {
                Err(_) if role == Role::Unread || map.end_of(object).is_some() => object.clone(),
                complete => complete?,
            };
            let corners = map.outline(&object, leaf.offset);
            budget.spend(16 * corners.len() as u64)?;
            let outline = Outline::new(corners, object.polyline.is_empty());
            if let Some(end) = map.end_of(&object) {
                let corners = outline?.corners;
                let Rect { x, y, width, height } = extent(&corners);
                let square = Cell::new(x + width / 2, y + height / 2);
                shapes.ends[end].get_or_insert(map.hex().map_or(square, |hex| map.hexagon_at(hex, &corners)));
                marks[end] += 1;
            } else if role == Role::Unread || role == Role::Marked && !walls.marks(&object) {
                unread.extend((role == Role::Marked && !object.is_label()).then_some(&leaf.layer.name));
            } else if let Some(hex) = map.hex() {
                // A point or a tile stands on one hexagon, and is kept as a point in the middle of that cell.
                if object.gid == 0 && !object.is_label() {
                    return Err(Error::unsupported(format!(
                        "the shapes in {} cannot be laid on hexagons; draw them as tiles, or choose other layers",
                        quoted(&leaf.layer.name)
                    )));
                }
                let Cell { x, y } = map.hexagon_at(hex, &outline?.corners);
                let middle =
                    Outline::new(vec![Point { x: f64::from(x) + 0.5, y: f64::from(y) + 0.5 }], false)?;
                if object.is_label() { &mut labels } else { &mut shapes.walls }.push(middle);
            } else if object.is_label() {
                labels.push(outline?);
            } else if walls.has_exact_shapes(object.gid) && !map.is_isometric() {
                shapes.props.push(map.blocked_by_object(&object, leaf.offset, &mut budget)?);
            } else {
                shapes.walls.push(outline?);
            }
        }
        if !unread.is_empty() {
            let names = listed(unread.into_iter().map(|name| quoted(name)));
            diagnostics.suggest(
                Setting::Layers,
                format!("objects in {names} that nothing marks as walls were left out"),
            );
        }
        for (end, _) in ["start", "goal"].iter().zip(marks).filter(|(_, marks)| *marks > 1) {
            diagnostics.say(format!("of the objects called \"{end}\", the first was taken"));
        }
        let words = |are_skipped| match (labels.len(), are_skipped) {
            (1, true) => "1 label or point was skipped".into(),
            (1, false) => "1 label or point was read as a wall".into(),
            (count, true) => format!("{count} labels or points were skipped"),
            (count, false) => format!("{count} labels or points were read as walls"),
        };
        if !labels.is_empty() && !diagnostics.assume(Assumption::Labels, true, words) {
            shapes.walls.append(&mut labels);
        }
        shapes.snap(map, diagnostics);
        Ok(shapes)
    }

    fn snap(&mut self, map: &Map, diagnostics: &mut Diagnostics) {
        // An ellipse has many corners, of which some are near a line by chance.
        let is_off = |it: &&Outline| {
            it.corners.len() != 48 && it.corners.iter().any(|&corner| map.snapped(corner) != corner)
        };
        let count = self.walls.iter().filter(is_off).count();
        let words = |is_moved| {
            let fate = if is_moved { "moved onto it" } else { "left there" };
            format!("{} under half a pixel off the grid, and {fate}", counted(count, "object"))
        };
        if count > 0 && diagnostics.assume(Assumption::Snap, true, words) {
            let corners =
                self.walls.iter_mut().filter(|it| it.corners.len() != 48).flat_map(|it| &mut it.corners);
            corners.for_each(|corner| *corner = map.snapped(*corner));
        }
    }

    /// The block that each wall lies in.
    pub fn extents(&self) -> impl Iterator<Item = Rect> {
        let props = self.props.iter().flat_map(|blocked| blocked.cells(Cell::default())).map(Rect::of);
        self.walls.iter().map(|outline| extent(&outline.corners)).chain(props)
    }

    /// Whether any wall covers each cell of a block, row by row.
    pub fn covered(&self, bounds: Rect) -> Result<Vec<bool>> {
        let (mut covered, mut budget) =
            (vec![false; (bounds.width * bounds.height) as usize], Budget::default());
        for Outline { corners, is_closed } in &self.walls {
            let (rows, mut area) = (extent(corners).height.min(bounds.height) as u64 + 1, 0);
            budget.spend(16 * corners.len() as u64 * rows)?;
            cover(corners, *is_closed, bounds, |cell, length| {
                covered[index_in(bounds, cell)..][..length as usize].fill(true);
                area += length as u64;
            });
            budget.spend(area / 16)?;
        }
        let props = self.props.iter().flat_map(|blocked| blocked.cells(Cell::default()));
        props.filter(|&cell| bounds.contains(cell)).for_each(|cell| covered[index_in(bounds, cell)] = true);
        Ok(covered)
    }
}
