//! The open and closed sets of a search, in a form that is quick to take and to keep.

use crate::Cell;
use crate::search::Search;

/// Some cells of a map, as runs along its rows.
#[derive(Clone, Debug, Default)]
pub struct CellRuns {
    /// The width of the map.
    pub width: u32,
    /// The row-by-row index of each run's first cell, and its length. They come in any order, and may repeat.
    pub runs: Vec<[u32; 2]>,
}

impl CellRuns {
    /// Lists the cells, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let mut indices = Vec::from_iter(self.runs.iter().flat_map(|&[first, length]| first..first + length));
        indices.sort_unstable();
        indices.dedup();
        let cell = |index| Cell::new((index % self.width) as i32, (index / self.width) as i32);
        indices.into_iter().map(cell).collect()
    }
}

/// The cells that a search has reached.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explored {
    /// Those that wait to be expanded.
    pub open: CellRuns,
    /// Those that have been.
    pub closed: CellRuns,
}

impl Search {
    /// What this leg has reached so far. It takes about as long as clearing the search's memory does.
    pub fn explored(&self) -> Explored {
        let blank = CellRuns { width: self.frontier.pool.bounds.width as u32, runs: Vec::new() };
        let mut explored = Explored { open: blank.clone(), closed: blank };
        self.frontier.pool.runs(|first, length, closed| {
            if closed { &mut explored.closed } else { &mut explored.open }.runs.push([first, length]);
        });
        explored
    }
}
