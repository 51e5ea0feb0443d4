use crate::map::{Cell, Graph};

/// Two tables for each landmark: the costs to it, and those from it.
pub(crate) const TABLES: usize = 16;

/// Costs between every cell and a few far ones. By the triangle inequality, they bound the cost between any two
/// cells from below, far more tightly than a straight line does (Goldberg and Harrelson, 2005).
///
/// Moves were rounded down to whole units before they were added up, so the bound is consistent, with no rounding.
#[derive(Clone, Debug)]
pub(crate) struct Landmarks {
    /// For each cell, a row that fills one cache line.
    pub rows: Vec<Row>,
    pub unit: f64,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Row(pub [i32; TABLES]);

impl Landmarks {
    pub fn row(&self, graph: &Graph, cell: Cell) -> Row {
        self.rows[graph.grid().index(cell)]
    }

    /// The least that a route between the cells of two rows can cost.
    #[inline(always)]
    pub fn bound(&self, from: &Row, to: &Row) -> f64 {
        self.unit * f64::from((0..TABLES).fold(0, |most, table| most.max(from.0[table] - to.0[table])))
    }
}
