//! Grids that people type: tables, drawings, mazes, and arrays in programs.

mod array;
mod art;
mod brackets;
mod fields;
mod maze;
mod sheet;
mod sokoban;
mod table;

use crate::Result;
use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::Tokens;
use crate::text::{lines, listed, quoted};

/// The width and height that a grid of measures should have, if a map says so.
pub(crate) type Size = Option<(usize, usize)>;
/// A line of a file, and its number.
type Line<'a> = (usize, &'a str);

pub(crate) fn read(text: &str, size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    if let Some(level) = sokoban::read(text, diagnostics) {
        return level;
    }
    match long_string(text) {
        Some(inside) => {
            diagnostics.say("the grid was read from a string, and the program round it was skipped");
            read_plain(&inside, size, diagnostics)
        }
        None => array::read(text, size, diagnostics).unwrap_or_else(|| read_plain(text, size, diagnostics)),
    }
}

/// Whether there is a grid in a text's brackets.
pub(crate) fn holds_array(text: &str) -> bool {
    !matches!(brackets::grids(text), Ok(found) if found.grids.is_empty())
}

pub(crate) fn read_plain(text: &str, size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    if let Some(maze) = maze::read(text, diagnostics) {
        return maze;
    }
    let sample = later_lines(content(text).filter(|(_, line)| fields::words(line).next().is_some()));
    if 2 * sample.iter().filter(|line| fields::is_tabular(line)).count() >= sample.len() {
        return table::read(text, &sample, size, diagnostics);
    }
    let are_digits = sample.iter().all(|line| line.trim().bytes().all(|byte| byte.is_ascii_digit()));
    let are_cells = !are_digits
        || diagnostics.assume(Assumption::Digits, size.is_none_or(|(width, _)| width > 1), |are_cells| {
            format!("each {} was read as a cell", if are_cells { "digit" } else { "line's number" })
        });
    if are_cells { art::read(text, diagnostics) } else { table::read(text, &sample, size, diagnostics) }
}

/// The lines that hold anything, but for the fences round a block of Markdown.
fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|(_, line)| !line.trim_start().starts_with("```"))
}

/// Some lines from the second half of a file. They show what a row is like, since titles stand at the top.
fn later_lines<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Vec<&'a str> {
    let count = lines.clone().count();
    lines.skip(count.div_ceil(2).min(count.saturating_sub(1))).take(24).map(|(_, line)| line).collect()
}

/// What stands between a program's triple quotes or backticks, on the lines where it stood.
fn long_string(text: &str) -> Option<String> {
    let inside = |quote| {
        let (before, rest) =
            text.split_once(quote).filter(|(before, _)| before.trim_end().ends_with(['=', '(']))?;
        let (inside, _) = rest.split_once(quote).filter(|(inside, _)| lines(inside).nth(1).is_some())?;
        Some("\n".repeat(before.matches('\n').count()) + inside.trim_start_matches('\\'))
    };
    ["\"\"\"", "'''", "`"].into_iter().find_map(inside)
}

/// Whether a line gives the size of the `rows` below it, as in a programming contest's input.
fn states_size(line: &str, rows: usize) -> bool {
    let numbers = Vec::from_iter(fields::words(line).take(3).map(str::parse::<usize>));
    numbers.len() <= 2 && numbers.iter().all(|number| number.is_ok()) && numbers.contains(&Ok(rows))
}

/// Remarks on the lines above the first row, and tells how many of them to skip. The last can be kept.
fn skip_titles<'a>(titles: impl Iterator<Item = Line<'a>> + Clone, diagnostics: &mut Diagnostics) -> usize {
    let (count, words) =
        (titles.clone().count(), |(number, line): Line| format!("line {number} ({})", quoted(line.trim())));
    let Some(last) = titles.clone().last() else { return 0 };
    if count > 1 {
        let verb = if count > 2 { "were skipped as titles" } else { "was skipped as a title" };
        diagnostics.say(format!("{} {verb}", listed(titles.take(count - 1).map(words))));
    }
    let is_title = diagnostics.assume(Assumption::Title, true, |is_title| {
        let fate = if is_title { "skipped as a title or header" } else { "read as a row" };
        format!("{} was {fate}", words(last))
    });
    count - usize::from(!is_title)
}
