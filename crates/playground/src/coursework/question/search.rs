//! Questions about a search. It opens every neighbour, as a textbook's does.

use std::collections::BTreeSet;

use trilha_core::search::{CellState, Node};
use trilha_core::{Cell, Error, Graph, Grid, Query, Result, Search};

use super::{Key, Question};
use crate::Scenario;
use crate::coursework::Mark;
use crate::coursework::against::compare_first;
use crate::coursework::challenge::report_at;
use crate::coursework::figures::{count, noun, number};
use crate::coursework::referee::{Referee, fixes_ties, query_of, rule_of, unpruned};
use crate::lesson::{
    Figure, MAX_LISTED, NumberQuestion, OpenListQuestion, OrderQuestion, PaneSide, Quantity, ValueQuestion,
};
use crate::run::{Detail, Stage};
use crate::scenario::END;

/// The answer for an open list that is empty.
pub(super) const NONE: &str = "none";

/// The search after so many expansions, or at its end if that is sooner.
fn after<'a>(graph: &'a Graph, scenario: &Scenario, pane: PaneSide, expansions: u32) -> Result<Referee<'a>> {
    let mut referee = Referee::new(graph, unpruned(query_of(scenario, pane)?), true)?;
    (0..expansions).try_for_each(|_| referee.expand(None).map(drop)).map(|()| referee)
}

fn title(scenario: &Scenario, pane: PaneSide) -> &'static str {
    pane.method(&scenario.settings).title()
}

fn too_long(what: &str) -> Error {
    Error::too_large(format!(
        "its {what} is too long to type, at over {MAX_LISTED}; ask about fewer expansions"
    ))
}

pub(super) fn value(
    &ValueQuestion { pane, of, step, cell }: &ValueQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    let graph = scenario.graph();
    let Referee { search, query, .. } = after(&graph, scenario, pane, step)?;
    cell.map_or(Ok(()), |cell| scenario.grid.check_open("its cell", cell))?;
    // The last of the open list is the one least likely to be guessed from the search so far.
    let node =
        cell.map_or_else(|| search.next_up(usize::MAX).pop().or(search.current()), |cell| search.node(cell));
    let done = count(search.expanded(), "expansion");
    let Node { cell, g, h, .. } =
        node.ok_or_else(|| Error::invalid(format!("the search has not reached its cell after {done}")))?;
    let name = scenario.grid.name_of(cell);
    let values = [(Quantity::G, g), (Quantity::H, h), (Quantity::F, g + h)];
    let slips = values
        .iter()
        .filter(|it| it.0 != of)
        .map(|&(other, value)| (value, format!("Gave {other} in place of {of}")));
    let working = format!("{name} has g = {}, h = {} and f = {}.", number(g), number(h), number(g + h));
    let prompt = format!("{} has done {done}. What is {of} for {name}?", title(scenario, pane));
    let question = Question::of_number(prompt, values[of as usize].1, working, slips.collect());
    Ok(Question {
        rule: rule_of(&query, &graph, true),
        step: Some(search.expanded()),
        cell: Some(cell),
        ..question
    })
}

pub(super) fn open_list(
    &OpenListQuestion { pane, step }: &OpenListQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    let graph = scenario.graph();
    let Referee { search, query, .. } = after(&graph, scenario, pane, step)?;
    let mut listed = BTreeSet::new();
    let nodes = search.tree(usize::MAX).unwrap_or_default();
    let ordered = search.next_up(usize::MAX).into_iter().chain(nodes.iter().copied().filter(|it| !it.closed));
    let open = Vec::from_iter(ordered.map(|it| it.cell).filter(|&cell| listed.insert(cell)));
    if open.len() > MAX_LISTED {
        return Err(too_long("open list"));
    }
    let closed =
        nodes.iter().map(|it| it.cell).filter(|&cell| search.state(cell) == CellState::Closed).collect();
    let (title, done) = (title(scenario, pane), count(search.expanded(), "expansion"));
    let prompt = format!(
        "Work {title} by hand. Which {}s are open after {done}? Give them in any order, or write “{NONE}”.",
        noun(&scenario.grid)
    );
    let question = Question::of_places(prompt, scenario, &open, Key::OpenList { open: open.clone(), closed });
    let answer = if open.is_empty() { NONE.into() } else { question.answer.clone() };
    Ok(Question { rule: rule_of(&query, &graph, true), step: Some(0), answer, ..question })
}

/// It earns the cells that both lists have, over those that either has.
pub(super) fn mark_open_list(grid: &Grid, open: &[Cell], closed: &[Cell], given: &[Cell]) -> Mark {
    let (noun, given) = (noun(grid), BTreeSet::from_iter(given.iter().copied()));
    let (right, extra): (Vec<Cell>, Vec<Cell>) = given.iter().partition(|cell| open.contains(cell));
    let missing = open.len() - right.len();
    let mut faults = Vec::from_iter(extra.first().map(|cell| match closed.contains(cell) {
        true => (
            format!("Listed a {noun} that was closed"),
            format!("{} is closed by then.", grid.name_of(*cell)),
        ),
        false => (
            format!("Listed a {noun} that was not yet open"),
            format!("{} is not open then.", grid.name_of(*cell)),
        ),
    }));
    faults.extend(
        (missing > 0)
            .then(|| (format!("Left out an open {noun}"), format!("It lacks {}.", count(missing, noun)))),
    );
    if faults.is_empty() {
        return Mark::right("That is the whole open list.");
    }
    let (mistakes, reasons): (_, Vec<_>) = faults.into_iter().unzip();
    Mark {
        score: right.len() as f64 / (open.len() + extra.len()) as f64,
        reason: reasons.join(" "),
        mistakes,
    }
}

pub(super) fn order(
    &OrderQuestion { pane, count: most, fixed }: &OrderQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    let (graph, query) = (scenario.graph(), unpruned(query_of(scenario, pane)?));
    let fixed = fixed.unwrap_or(fixes_ties(pane.pane(&scenario.settings)));
    let (mut referee, mut cells) = (Referee::new(&graph, query.clone(), true)?, Vec::new());
    while referee.is_running() && cells.len() < most.unwrap_or(MAX_LISTED + 1) {
        cells.extend(referee.expand(None)?.map(|it| it.cell));
    }
    if cells.len() > MAX_LISTED {
        return Err(too_long("order of expansion"));
    }
    let (title, noun) = (title(scenario, pane), noun(&scenario.grid));
    let which =
        most.map_or(String::new(), |most| format!(" Stop after {most}, or sooner if the search ends."));
    let goal = if referee.search.generated_goal().is_some() {
        ""
    } else {
        " The goal counts as expanded when it is taken."
    };
    let prompt = format!(
        "Work {title} by hand. In what order does it expand the {noun}s, beginning with the start?{which}{goal}"
    );
    let rule = rule_of(&query, &graph, fixed);
    let key = Key::Order { query: query.into(), fixed, count: most.unwrap_or(usize::MAX) };
    Ok(Question { rule, step: Some(0), ..Question::of_places(prompt, scenario, &cells, key) })
}

/// It earns the share of the expansions that come before its first mistake.
pub(super) fn mark_order(
    scenario: &Scenario,
    query: &Query,
    fixed: bool,
    most: usize,
    given: &[Cell],
) -> Result<Mark> {
    let graph = scenario.graph();
    let Some(difference) = compare_first(&graph, query, fixed, given, most)?.first_difference else {
        return Ok(Mark::right("The search can expand them in that order."));
    };
    let mut search = Search::new();
    search.begin(&graph, query)?;
    search.advance(&graph, most.min(MAX_LISTED) as u32)?;
    let (right, total) = (difference.step - 1, (search.expanded() as usize).max(difference.step));
    let reason = format!("The first mistake is at number {}. {}", difference.step, difference.hint);
    Ok(Mark { score: right as f64 / total as f64, reason, mistakes: vec![difference.mistake] })
}

pub(super) fn figure(
    &NumberQuestion { pane, of, answer, tolerance }: &NumberQuestion,
    scenario: &Scenario,
) -> Result<Question> {
    let mut question = match of {
        Some(figure) => figure_of_run(figure, pane, scenario)?,
        None => Question::of_number(String::new(), answer.unwrap_or_default(), String::new(), Vec::new()),
    };
    if let (Some(tolerance), Key::Number { tolerance: own, .. }) = (tolerance, &mut question.key) {
        *own = tolerance;
        question.form = if tolerance > 0.0 {
            format!("Write a number, to within {tolerance}.")
        } else {
            "Write a number.".into()
        };
    }
    Ok(question)
}

fn figure_of_run(figure: Figure, pane: PaneSide, scenario: &Scenario) -> Result<Question> {
    let mut textbook = scenario.clone();
    (textbook.settings.left.search.prune, textbook.settings.right.search.prune) = (false, false);
    let (report, title) = (report_at(&mut Stage::new(textbook), pane, END)?, title(scenario, pane));
    let (cost, optimal, moves) = match &report.detail {
        // A search gives the optimum only where its own route may differ.
        Detail::Search(it) => (it.cost, it.optimal.or(it.cost), it.moves),
        Detail::Genetic(it) => (it.cost, it.optimal, it.cost.map(|_| it.moves)),
        Detail::Tour(it) => (it.cost, it.optimal, None),
        _ => (None, None, None),
    };
    let found = if matches!(report.detail, Detail::Tour(_)) { "tour" } else { "route" };
    let (value, prompt) = match figure {
        Figure::Cost => (cost, format!("{title} runs to its end. What does its {found} cost?")),
        Figure::Optimal => (optimal, format!("What does the cheapest {found} cost?")),
        Figure::Moves => {
            (moves.map(f64::from), format!("{title} runs to its end. How many moves does its route have?"))
        }
        Figure::Expanded => {
            let expanded = matches!(report.detail, Detail::Search(_)).then_some(report.step.into());
            (
                expanded,
                format!("{title} runs to its end. How many expansions does it make, counting the last?"),
            )
        }
    };
    let value = value.ok_or_else(|| Error::invalid(format!("its run has no \"{figure}\" to ask for")))?;
    let slips = [(cost, "Gave the cost of this method's route"), (optimal, "Gave the optimum")];
    let slips = slips.into_iter().filter_map(|(value, slip)| Some((value?, slip.to_owned())));
    let slips = slips.filter(|_| matches!(figure, Figure::Cost | Figure::Optimal)).collect();
    let query = query_of(scenario, pane).ok().filter(|_| figure != Figure::Optimal);
    let rule = query.map(|query| rule_of(&query, &scenario.graph(), true)).unwrap_or_default();
    // Nobody can work a random method by hand, or see distances between cities, so those figures are read from the run.
    let is_by_hand =
        matches!((&report.detail, figure), (Detail::Search(_), _) | (Detail::Genetic(_), Figure::Optimal));
    Ok(Question {
        rule,
        step: is_by_hand.then_some(0),
        ..Question::of_number(prompt, value, String::new(), slips)
    })
}
