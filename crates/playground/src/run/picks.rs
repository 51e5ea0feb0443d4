//! Breaks a search's first ties as a student did by hand.

use trilha_core::search::Status;
use trilha_core::{Cell, Graph, Result, Search};

/// Has the search take the cell that was picked for its next expansion, if that cell ties for it.
pub(super) fn prefer_next(picks: &[Cell], search: &mut Search) -> bool {
    picks.get(search.expanded() as usize).map(|&pick| search.prefer(pick)).is_some()
}

/// As [`Search::advance`], but it follows the picks.
pub(crate) fn advance_with(picks: &[Cell], search: &mut Search, graph: &Graph, steps: u32) -> Result<Status> {
    let until = search.expanded().saturating_add(steps);
    while search.status() == Status::Running && search.expanded() < until && prefer_next(picks, search) {
        search.advance(graph, 1)?;
    }
    search.advance(graph, until.saturating_sub(search.expanded()))
}
