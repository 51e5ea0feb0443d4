//! The key to a search that is worked by hand.

use trilha_core::search::Node;
use trilha_core::{Error, Result};

use super::referee::{Referee, priority_name, query_of, rule_of, unpruned};
use crate::Scenario;
use crate::lesson::PaneSide;

/// More than anyone works by hand.
const MOST_ROWS: usize = 200;

report! {
    /// A cell on the open list.
    pub struct OpenEntry {
        pub name: String,
        /// What orders the list or, in a queue or a stack, its g.
        pub value: f64,
    }

    /// One expansion.
    pub struct WorksheetRow {
        /// The cell or node.
        pub name: String,
        pub g: f64,
        pub h: f64,
        pub f: f64,
        /// The open list after it, with the next first.
        pub open: Vec<OpenEntry>,
    }

    pub struct Worksheet {
        /// How the search chooses, ties included.
        pub rule: String,
        /// What each entry's value is: f, g, h or priority.
        pub value: &'static str,
        pub rows: Vec<WorksheetRow>,
        /// The cells or nodes of the route; empty if none is found.
        pub route: Vec<String>,
        pub cost: Option<f64>,
    }
}

/// Works a pane's search as a textbook would, with every neighbour opened. It fails if the pane holds no search, and past
/// 200 expansions.
pub fn worksheet(scenario: &Scenario, pane: PaneSide) -> Result<Worksheet> {
    let (graph, query) = (scenario.graph(), unpruned(query_of(scenario, pane)?));
    let (priority, rule) = (priority_name(query.algorithm), rule_of(&query, &graph, true));
    let (mut referee, mut rows) = (Referee::new(&graph, query, true)?, Vec::new());
    let name = |node: &Node| match node.heading {
        Some(heading) => format!("{} {heading}", graph.grid().name_of(node.cell)),
        None => graph.grid().name_of(node.cell),
    };
    while referee.is_running() {
        if rows.len() == MOST_ROWS {
            return Err(Error::too_large(
                "a worksheet holds up to 200 expansions, and this search takes more; use a smaller map",
            ));
        }
        let node = referee.expand(None)?;
        let entry =
            |node: &Node| OpenEntry { name: name(node), value: priority.map_or(node.g, |_| node.priority) };
        let open = referee.search.next_up(usize::MAX).iter().map(entry).collect();
        rows.extend(node.map(|it| WorksheetRow { name: name(&it), g: it.g, h: it.h, f: it.g + it.h, open }));
    }
    let outcome = referee.search.outcome(&graph)?;
    let route = outcome.path.iter().map(|&cell| graph.grid().name_of(cell)).collect();
    Ok(Worksheet { rule, value: priority.unwrap_or("g"), rows, route, cost: outcome.cost })
}
