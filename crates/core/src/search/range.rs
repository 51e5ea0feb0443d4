use super::{Search, Status};
use crate::{Cell, Field, Result};

impl Search {
    /// Every cell that `start` can reach for at most `budget`, with its cost, the cheapest first.
    pub fn within<'a>(
        &mut self,
        field: impl Into<Field<'a>>,
        start: Cell,
        budget: f64,
    ) -> Result<Vec<(Cell, f64)>> {
        let (field, mut cells, mut status) = (field.into(), Vec::new(), Status::Running);
        self.begin_flood(field, start)?;
        while status == Status::Running {
            status = self.advance(field, 1);
            // The slack covers the rounding of √2.
            let Some(entry) = self.leg.current.filter(|entry| entry.priority <= budget * (1.0 + 1e-9)) else {
                break;
            };
            cells.push((entry.cell(), entry.priority));
        }
        Ok(cells)
    }
}
