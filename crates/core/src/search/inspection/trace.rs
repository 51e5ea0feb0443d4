//! A search's expansions in order, to hold against a trace by hand.

use crate::search::{Direction, Node, Search, Status};
use crate::{Cell, Error, GraphView, Result};

const MOST_EXPANSIONS: usize = 2_000_000;

report! {
    /// One line of a trace.
    #[derive(Copy)]
    pub struct Expansion {
        pub cell: Cell,
        /// With a turn penalty, the direction in which it was entered. The start has only its facing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub heading: Option<Direction>,
        /// The cost of the path to it.
        pub g: f64,
        /// Its h, which is 0 in a search that has none.
        pub h: f64,
        /// Their sum.
        pub f: f64,
    }
}

impl Search {
    /// Runs the query that was begun to its end, and lists its expansions. Given how many there have been, `prefer` may
    /// name a cell to [prefer](Self::prefer). It fails as [`advance`](Self::advance) does, and past 2,000,000 expansions.
    pub fn trace(
        &mut self,
        view: GraphView,
        prefer: impl Fn(usize) -> Option<Cell>,
    ) -> Result<Vec<Expansion>> {
        let mut trace = Vec::new();
        while self.status() == Status::Running {
            if trace.len() == MOST_EXPANSIONS {
                return Err(Error::too_large("a trace is limited to 2,000,000 expansions"));
            }
            prefer(trace.len()).into_iter().for_each(|cell| self.prefer(cell));
            self.advance(view, 1)?;
            let expanded = self.current().filter(|_| self.expanded() as usize > trace.len());
            let line = |Node { cell, heading, g, h, .. }| Expansion { cell, heading, g, h, f: g + h };
            trace.extend(expanded.map(line));
        }
        Ok(trace)
    }
}
