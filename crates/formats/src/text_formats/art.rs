//! Maps drawn in text, a symbol a cell.

use std::collections::HashSet;

use trilha_core::Grid;
use trilha_core::map::MAX_SIDE;

use super::sheet::{Row, Sheet, add_rows};
use super::{content, later_lines, skip_titles, states_size};
use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::conventions::anywhere;
use crate::legend::{Names, Token, Tokens};
use crate::text::{at_line, raw_lines};
use crate::{Error, Meaning, Result};

/// Room for a space after every cell.
const LONGEST_LINE: usize = 2 * MAX_SIDE + 1;

/// A line without the quotes and separators that a program or a spreadsheet puts round it.
fn unpacked(line: &str) -> &str {
    let quote = line.trim_start().chars().next().filter(|first| matches!(first, '"' | '\''));
    let quoted = quote.and_then(|quote| Some(line.split_once(quote)?.1.rsplit_once(quote)?.0));
    quoted
        .unwrap_or_else(|| line.trim_end_matches(|end: char| end.is_whitespace() || matches!(end, ',' | ';')))
}

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    unpacked(line).chars().filter(|symbol| !matches!(symbol, '\t' | '\u{fe0f}')).take(LONGEST_LINE)
}

fn ink(line: &str) -> impl Iterator<Item = char> + Clone {
    symbols(line).filter(|symbol| !symbol.is_whitespace())
}

pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let lines = content(text).filter(|(_, line)| !unpacked(line).is_empty());
    let titles = skip_titles(lines.clone().take(count_titles(lines.clone(), diagnostics)), diagnostics);
    let (mut sheet, lines) = (Sheet::default(), lines.skip(titles));
    let width = lines.clone().map(|(_, line)| ink(line).count()).max().unwrap_or_default();
    Grid::check_size(width.max(1) as u64, lines.clone().count() as u64)?;
    for (line, row) in lines {
        let cells = Vec::from_iter(symbols(row).map(|symbol| sheet.names.id(Token::symbol(symbol))));
        sheet.rows.push(Row { line, span: cells.len(), cells });
    }
    let meaning = |token| diagnostics.options.legend.of(token).or_else(|| anywhere(token));
    // Where something marks the open ground, every row is whole, and a space may be only layout.
    let is_dotted = sheet.names.all[1..].iter().any(|token| anywhere(token) == Some(Meaning::Open));
    let is_wall = |id: &u32| meaning(sheet.names.get(*id)) == Some(Meaning::Wall);
    let is_walled = sheet.rows.iter().all(|row| row.cells.first().is_some_and(is_wall));
    let is_closed = sheet.rows.iter().all(|row| row.cells.last().is_some_and(is_wall));
    drop_layout(&mut sheet.rows, is_dotted, diagnostics);
    // Rooms drawn in spaces may have any outline, if each row ends in a wall.
    let is_outlined = is_closed && sheet.rows.iter().any(|row| row.cells.contains(&Names::BLANK));

    let (first, last) = (&sheet.rows[0], &sheet.rows[sheet.rows.len() - 1]);
    if let Some(row) =
        sheet.rows.iter().find(|row| is_dotted && !is_outlined && row.cells.len() != first.cells.len())
    {
        let cause =
            format!("this row has {} cells, but the first has {}", row.cells.len(), first.cells.len());
        return Err(at_line(row.line, cause));
    }
    // Without dots, an editor may have trimmed the open ground at a row's end, or all of a row.
    let width = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or_default();
    if width == 0 {
        return Err(Error::malformed("found no row of numbers, and no grid of symbols"));
    }
    let (inside, may_be_bare) = (first.line..last.line, !is_dotted && !is_walled);
    let is_spaced_out =
        sheet.rows.len() > 2 && sheet.rows.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
    let empty = raw_lines(text).filter(|(number, line)| {
        unpacked(line).is_empty() && (inside.contains(number) || may_be_bare && line.chars().count() >= width)
    });
    add_rows(&mut sheet.rows, empty.map(|(number, _)| number), may_be_bare && !is_spaced_out, diagnostics)?;
    Ok(Tokens { is_drawn: true, has_open_blanks: true, ..sheet.flattened(width)? })
}

fn is_prose(symbols: HashSet<char>) -> bool {
    symbols.len() > 2 && symbols.iter().all(|&symbol| symbol.is_alphanumeric() || ":,'-!?()".contains(symbol))
}

/// A row is mostly of symbols that have a meaning, or that later rows have too. So is any line as wide as they are
/// that does not read as words.
fn count_titles<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    diagnostics: &Diagnostics,
) -> usize {
    let sample = later_lines(lines.clone());
    let later = HashSet::<char>::from_iter(sample.iter().flat_map(|line| ink(line)));
    let has_digits = later.iter().any(char::is_ascii_digit);
    let is_known = |symbol: &char| {
        let token = Token::symbol(*symbol);
        later.contains(symbol)
            || has_digits && symbol.is_ascii_digit()
            || diagnostics.options.legend.of(&token).or_else(|| anywhere(&token)).is_some()
    };
    let width = sample.iter().map(|line| symbols(line).count()).max().unwrap_or_default();
    let is_in_letters = later.iter().filter(|symbol| symbol.is_lowercase()).count() > 4;
    let is_row = |line: &str| {
        let is_as_wide = symbols(line).count() == width;
        2 * ink(line).filter(is_known).count() >= ink(line).count()
            || is_as_wide && is_in_letters
            || is_as_wide && !is_prose(ink(line).filter(|it| !is_known(it)).collect())
    };
    let titles = lines.clone().take_while(|(_, line)| !is_row(line)).count();
    let mut rows = lines.skip(titles).map(|(_, line)| line);
    let is_size = rows.next().is_some_and(|line| {
        (symbols(line).count() != width || line.trim().contains(' ')) && states_size(line, rows.count())
    });
    titles + usize::from(is_size)
}

/// Removes the spaces that only part cells, or indent them.
fn drop_layout(rows: &mut [Row], is_dotted: bool, diagnostics: &mut Diagnostics) {
    let blanks = |row: &Row| Vec::from_iter(row.cells.iter().map(|&id| id == Names::BLANK));
    if !rows.iter().any(|row| row.cells.contains(&Names::BLANK)) {
        return;
    }
    let is_parted = rows.iter().all(|row| row.cells.iter().skip(1).step_by(2).all(|&id| id == Names::BLANK));
    let (first, ink) =
        (blanks(&rows[0]), |row: &Row| row.cells.iter().filter(|&&id| id != Names::BLANK).count());
    let are_layout = match is_dotted {
        true if rows.iter().all(|row| blanks(row) == first) => true,
        true => {
            rows.iter().any(|row| row.span != first.len())
                && (is_parted || rows.iter().all(|row| ink(row) == ink(&rows[0])))
        }
        false => is_parted && rows.len() > 1 && rows.iter().any(|row| row.span > 3),
    };
    let words = |are_layout| {
        format!("spaces were {}", if are_layout { "skipped as layout" } else { "read as cells" })
    };
    if (is_dotted || is_parted) && diagnostics.assume(Assumption::Spaces, are_layout, words) {
        for row in rows {
            let mut place = 0..;
            row.cells.retain(
                |&id| if is_dotted { id != Names::BLANK } else { place.next().unwrap_or(0) % 2 == 0 },
            );
        }
    }
}
