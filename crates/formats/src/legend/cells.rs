//! From tokens and their meanings to a map.

use std::cmp::Reverse;

use trilha_core::map::{MAX_COST, MIN_COST};
use trilha_core::{Cell, Grid};

use super::{Meaning, Token, Tokens};
use crate::diagnostics::{Diagnostics, Setting};
use crate::text::{listed, quoted};
use crate::{MapFile, ReadErrorKind, Result, TokenUse};

const MOST_LISTED: usize = 256;
const MOST_NAMED: usize = 12;
/// In the order of a cell's edge bits, each with its step.
const HEADINGS: [(Meaning, i32, i32); 4] =
    [(Meaning::East, 1, 0), (Meaning::South, 0, 1), (Meaning::West, -1, 0), (Meaning::North, 0, -1)];

/// Makes a map of some tokens. `usual` is the format's own legend, which the user's comes before.
pub(crate) fn apply_legend(
    mut tokens: Tokens,
    usual: &dyn Fn(&Token) -> Option<Meaning>,
    moves: u8,
    diagnostics: &mut Diagnostics,
) -> Result<MapFile> {
    let meanings = explain(&tokens, usual, diagnostics);
    let (mut grid, area) = (Grid::new(tokens.width, tokens.height())?, tokens.cells.len());
    let (mut walls, mut costs, mut edges) = (vec![false; area], None, tokens.edges.take());
    for (index, id) in tokens.placed() {
        match meanings[id] {
            Meaning::Wall => walls[index] = true,
            Meaning::Cost(cost) if !(MIN_COST..=MAX_COST).contains(&cost) => {
                let cause = format!("is {cost}; a cost must be from {MIN_COST} to {MAX_COST}");
                return Err(tokens.fault(index, &cause));
            }
            Meaning::Cost(cost) => costs.get_or_insert_with(|| vec![1.0; area])[index] = cost,
            Meaning::Open | Meaning::Start | Meaning::Goal => (),
            heading => {
                admit_only(heading, grid.cell(index), &grid, edges.get_or_insert_with(|| vec![0; area]))
            }
        }
    }
    grid = Grid::from_walls(grid.width(), grid.height(), walls)?;
    grid = costs.into_iter().try_fold(grid, Grid::with_costs)?;
    grid = edges.into_iter().try_fold(grid, Grid::with_edges)?;
    let [start, goal] = [0, 1].map(|end| find_end(end, &tokens, &meanings, &grid, diagnostics));
    Ok(MapFile { grid, start: start?, goal: goal?, moves })
}

/// Gives each token its meaning, lists them all for the user, and asks about any that has none.
fn explain(
    tokens: &Tokens,
    usual: &dyn Fn(&Token) -> Option<Meaning>,
    diagnostics: &mut Diagnostics,
) -> Vec<Meaning> {
    let (legend, all, counts) = (&diagnostics.options.legend, &tokens.names.all, tokens.counts());
    let mut used = Vec::from_iter((0..all.len()).filter(|&id| counts[id] > 0));
    let given = |token| tokens.names_of(token).find_map(|name| legend.of(name));
    let is_given = |end| used.iter().any(|&id| given(&all[id]) == Some(end));
    let given_ends =
        [Meaning::Start, Meaning::Goal].map(|end| (!legend.is_empty() && is_given(end)).then_some(end));
    // An end that the user names takes the place of the format's own.
    let own = |token| usual(token).map(|it| if given_ends.contains(&Some(it)) { Meaning::Open } else { it });
    let rest = legend.of_the_rest();
    let meanings = Vec::from_iter(all.iter().map(|token| given(token).or_else(|| own(token)).or(rest)));

    diagnostics.uses(Setting::Legend);
    let strangers = legend.strangers(used.iter().flat_map(|&id| tokens.names_of(&all[id])));
    if !strangers.is_empty() {
        let names = listed(strangers.into_iter().map(quoted));
        diagnostics.say(format!("the legend names {names}, which no cell has"));
    }
    used.sort_by_key(|&id| Reverse(counts[id]));
    let describe = |&id: &usize| TokenUse {
        name: all[id].to_string(),
        label: tokens.labels.get(&all[id]).cloned(),
        count: counts[id],
        meaning: meanings[id],
    };
    diagnostics.choices.tokens = used.iter().take(MOST_LISTED).map(describe).collect();
    diagnostics.choices.more_tokens = used.len().saturating_sub(MOST_LISTED);

    let settled = Vec::from_iter(meanings.iter().map(|meaning| meaning.unwrap_or(Meaning::Open)));
    let Some((index, first)) = tokens.placed().find(|&(_, id)| meanings[id].is_none()) else {
        return settled;
    };
    used.retain(|&id| meanings[id].is_none());
    let short = |&id: &usize| all[id].to_string().chars().take(48).collect();
    let unknown = ReadErrorKind::UnknownTokens {
        place: tokens.place(index),
        found: match all[first] {
            Token::Symbol(symbol) if tokens.is_drawn => format!("{symbol:?}"),
            _ => all[first].shown(),
        },
        tokens: used.iter().take(MOST_NAMED).map(short).collect(),
        more: used.len().saturating_sub(MOST_NAMED),
        measures: !diagnostics.choices.readings.is_empty() && all[first].value().is_some(),
    };
    diagnostics.ask(tokens.on_its_line(index, unknown.into()));
    settled
}

/// Shuts the moves into a cell from every side but one.
fn admit_only(heading: Meaning, cell: Cell, grid: &Grid, edges: &mut [u8]) {
    for (bit, (other, x, y)) in HEADINGS.into_iter().enumerate() {
        let from = Cell::new(cell.x - x, cell.y - y);
        if other != heading && grid.bounds().contains(from) {
            edges[grid.index(from)] |= 1 << bit;
        }
    }
}

/// In text a second mark is a slip. In a picture or a level a mark may well cover several cells.
fn find_end(
    end: usize,
    tokens: &Tokens,
    meanings: &[Meaning],
    grid: &Grid,
    diagnostics: &mut Diagnostics,
) -> Result<Option<Cell>> {
    let meaning = [Meaning::Start, Meaning::Goal][end];
    let marked = tokens.placed().filter(|&(_, id)| meanings[id] == meaning).map(|(index, _)| index);
    let count = if meanings.contains(&meaning) { marked.clone().count() } else { 0 };
    if count > 1 && !tokens.lines.is_empty() {
        return Err(
            tokens.fault(marked.clone().nth(1).unwrap_or_default(), &format!("is a second {meaning}"))
        );
    }
    let middle = (count > 0).then(|| marked.clone().nth(count / 2)).flatten().map(|index| grid.cell(index));
    let Some(cell) = middle.or(tokens.ends[end]) else { return Ok(None) };
    if grid.is_wall(cell) {
        diagnostics
            .say(format!("the {meaning} that the file marks is not on open ground, so another was chosen"));
        return Ok(None);
    }
    if count > 1 {
        diagnostics.say(format!("{count} cells are marked as the {meaning}, and {cell} was taken"));
    }
    Ok(Some(cell))
}
