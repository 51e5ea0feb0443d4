//! What watchers add to the frame of any pane of Compare.

use super::{Detail, Frame, LayerKind, Role};
use trilha_core::Grid;
use trilha_core::sight::Watch;

/// Each cell's exposure, and the most that any has.
pub(super) struct Exposure {
    pub values: Vec<f64>,
    peak: f64,
}

impl Exposure {
    /// `None` if nobody looks. A watcher that has been walled in sees nothing here; a run that uses it says so.
    pub fn of(grid: &Grid, watch: &Watch) -> Option<Self> {
        watch.asked().next()?;
        let able = watch.watchers.iter().filter(|watcher| !grid.is_wall(watcher.cell)).copied().collect();
        let values = watch.clone().watchers(able).on(grid).ok()?;
        Some(Self { peak: values.iter().copied().fold(0.0, f64::max), values })
    }

    pub fn add_to(&self, Frame { report, picture }: &mut Frame, grid: &Grid) {
        if self.peak > 0.0 {
            picture.heat(LayerKind::Exposure, self.peak, |cell| self.values[grid.index(cell)]);
        }
        let route = picture.lines.iter().rfind(|line| line.role == Role::Route);
        let sum = route
            .map(|line| line.cells[1..].iter().fold(0.0, |sum, &cell| sum + self.values[grid.index(cell)]));
        match &mut report.detail {
            Detail::Search(detail) if detail.segments.is_none() => detail.exposure = sum,
            Detail::Genetic(detail) => detail.exposure = sum,
            Detail::Tradeoff(detail) => detail.exposure = sum,
            _ => {}
        }
    }
}
