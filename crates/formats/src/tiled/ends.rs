//! The start and the goal of a Tiled map, which are point objects of those names.

use trilha_core::{Cell, Grid, Rect};

use super::model::{Layer, Map, Object};

impl Object {
    fn marks(&self, end: &str) -> bool {
        self.point && self.name.trim().eq_ignore_ascii_case(end)
    }

    pub(super) fn is_end(&self) -> bool {
        self.marks("start") || self.marks("goal")
    }
}

impl Layer {
    /// Such a layer has no walls, so no one need be asked about it.
    pub(super) fn holds_only_ends(&self) -> bool {
        !self.objects.is_empty() && self.objects.iter().all(Object::is_end)
    }
}

impl Map {
    /// The open cell that is marked as this end. A mark that cannot be followed adds a remark.
    pub(super) fn end(
        &self,
        end: &str,
        grid: &Grid,
        bounds: Rect,
        remarks: &mut Vec<String>,
    ) -> Option<Cell> {
        let (leaves, tile) = (self.leaves(), self.object_tile());
        let along = |pixels: f64, side: f64, first: i32| ((pixels / side).floor() - f64::from(first)) as i32;
        let mut cells = leaves.iter().flat_map(|leaf| {
            leaf.layer.objects.iter().filter(|object| object.marks(end)).map(|object| {
                let (x, y) = (object.x + leaf.offset.x, object.y + leaf.offset.y);
                Cell::new(along(x, tile.x, bounds.x), along(y, tile.y, bounds.y))
            })
        });
        let cell = cells.next()?;
        if grid.is_wall(cell) {
            remarks.push(format!(
                "the point called \"{end}\" is not on open ground, so another {end} was chosen"
            ));
            return None;
        }
        if cells.next().is_some() {
            remarks.push(format!("of the points called \"{end}\", the first was taken"));
        }
        Some(cell)
    }
}
