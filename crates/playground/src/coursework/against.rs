//! Holds someone's order of expansion against the search's own rules.

use trilha_core::capability::Feature;
use trilha_core::search::Direction;
use trilha_core::{Cell, Graph, Query, Result};

use super::figures::{count, number};
use super::referee::{Referee, priority_name, rule_of, unpruned};

report! {
    /// Where a trace first departs from the search.
    pub struct Difference {
        /// The expansion, counted from 1.
        pub step: usize,
        /// What the trace has there, unless it has ended.
        pub theirs: Option<Cell>,
        /// What the search expands there, unless it has ended.
        pub ours: Option<Cell>,
        /// Why, in the search's own numbers.
        pub reason: String,
        /// The same without the cell that the search expands, for a student who may try again.
        #[serde(skip)]
        pub hint: String,
        /// The kind of mistake, in words that are the same for every trace that makes it.
        pub mistake: String,
    }

    pub struct Comparison {
        /// `None` if the whole trace is one that the search could have made.
        pub first_difference: Option<Difference>,
        /// The query that follows the trace furthest. It opens every neighbour, and may take them in another order.
        #[serde(skip)]
        pub query: Query,
    }
}

fn first_difference(mut referee: Referee, trace: &[Cell], most: usize) -> Result<Option<Difference>> {
    for step in 1..=most {
        let theirs = trace.get(step - 1).copied();
        let verdict = theirs.filter(|_| referee.is_running()).map(|cell| referee.check(cell));
        let verdict = verdict.filter(|verdict| verdict.is_ok() || referee.next().is_some());
        let node = referee.expand(theirs.filter(|_| matches!(verdict, Some(Ok(_)))))?;
        let ours = node.map(|node| node.cell);
        if theirs.is_some() && theirs == ours {
            continue;
        }
        let expands = node.map(|it| {
            format!(" The search expands {}, at {}.", referee.name(it.cell), referee.figures(&it, &number))
        });
        let done = count(step - 1, "expansion");
        let (mistake, hint) = match (theirs, ours, verdict) {
            (None, None, _) => break,
            (None, ..) => {
                ("Stopped too soon".into(), format!("The trace ends after {done}, and the search does not."))
            }
            (Some(theirs), None, _) => {
                let reason = format!(
                    "The search ends after {done}, but the trace goes on to {}.",
                    referee.name(theirs)
                );
                ("Went on after the end".into(), reason)
            }
            (.., Some(Err(mistake))) => (mistake.kind, mistake.reason),
            _ => ("Missed a new round or leg".into(), "A new round or leg begins here.".into()),
        };
        let reason = format!("{hint}{}", expands.unwrap_or_default());
        return Ok(Some(Difference { step, theirs, ours, reason, hint, mistake }));
    }
    Ok(None)
}

/// Every order of the four directions.
fn orders() -> impl Iterator<Item = Vec<Direction>> {
    (0..24usize).map(|number| {
        let mut left = Direction::ALL[..4].to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|place| left.remove(place)).into()
    })
}

/// As [`compare`], for the first `most` expansions.
pub(super) fn compare_first(
    graph: &Graph,
    query: &Query,
    fixed: bool,
    trace: &[Cell],
    most: usize,
) -> Result<Comparison> {
    let run = |query: Query, trace: &[Cell]| {
        let first_difference = first_difference(Referee::new(graph, query.clone(), fixed)?, trace, most)?;
        Ok(Comparison { first_difference, query })
    };
    let reach = |it: &Comparison| it.first_difference.as_ref().map_or(usize::MAX, |it| it.step);
    let (query, grid) = (unpruned(query.clone()), graph.grid());
    let mut best: Comparison = run(query.clone(), trace)?;
    // In a queue or a stack, the neighbours of one cell are what tie.
    let goes_by_order = priority_name(query.algorithm).is_none();
    let has_four = grid.named().is_none() && grid.hex().is_none() && graph.movement().moves == 4;
    let may_reorder =
        !fixed && goes_by_order && has_four && query.algorithm.metadata().honours(Feature::Order);
    for order in orders().filter(|_| may_reorder) {
        if best.first_difference.is_some() {
            let other: Result<Comparison> =
                run(query.clone().options(query.options.clone().order(order)), trace);
            best = std::cmp::max_by_key(other?, best, reach);
        }
    }
    if grid.named().is_none() && best.first_difference.is_some() {
        let swapped =
            run(best.query.clone(), &Vec::from_iter(trace.iter().map(|cell| Cell::new(cell.y, cell.x))))?;
        if let Some(difference) =
            best.first_difference.as_mut().filter(|_| swapped.first_difference.is_none())
        {
            for text in [&mut difference.reason, &mut difference.hint] {
                *text += " With x and y swapped, the trace is right: x is the column, and comes first.";
            }
        }
    }
    if let Some(difference) = best.first_difference.as_mut().filter(|_| goes_by_order) {
        difference.reason = format!("{} {}", difference.reason, rule_of(&best.query, graph, true));
    }
    Ok(best)
}

/// Finds the first cell of a trace that the search could not have expanded next. Unless the ties are `fixed`, any of the
/// cells that tie will do, and the search goes on from it. It fails where the search does.
pub fn compare(graph: &Graph, query: &Query, fixed: bool, trace: &[Cell]) -> Result<Comparison> {
    compare_first(graph, query, fixed, trace, usize::MAX)
}
