//! Maps drawn in text: `#` for a wall, `.` or a space for open ground, `S` and `G` for the ends.

use std::borrow::Cow;

use trilha_core::map::MAX_SIDE;
use trilha_core::{Grid, Result};

use crate::MapFile;
use crate::text::{at_line, lines};

/// `*` is a route, as the command line draws one.
const SYMBOLS: &str = "#.SGsg*";
/// What a spreadsheet or a list of strings puts round the symbols.
const PACKAGING: &str = ",;\t\"'[]";

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&symbol| !PACKAGING.contains(symbol))
}

/// Whether at least half of a line is map symbols, as in a row with a slip in it and not in a title.
fn is_row(line: &str) -> bool {
    let inked = symbols(line).filter(|symbol| !symbol.is_whitespace()).take(MAX_SIDE);
    let known = inked.clone().filter(|&symbol| SYMBOLS.contains(symbol)).count();
    known > 0 && 2 * known >= inked.count() && !line.trim_start().starts_with("```")
}

fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text)
        .filter(|(_, line)| symbols(line).any(|symbol| !symbol.is_whitespace()) && !line.starts_with("```"))
}

/// The rows in a program's list of strings, or list of lists of symbols. Any other text is left as it is.
fn unlisted(text: &str) -> Cow<'_, str> {
    let Some((before, _)) = text.split_once(['"', '\'']) else { return text.into() };
    let opening = before.chars().rev().filter(|symbol| !symbol.is_whitespace());
    let depth = opening.take_while(|&symbol| symbol == '[').count();
    if depth == 0 {
        return text.into();
    }
    let mut rows = String::new();
    for (place, piece) in text[before.len()..].split(['"', '\'']).enumerate().skip(1) {
        if place % 2 == 1 {
            rows += &piece.replace(' ', ".");
        } else if depth == 1 || piece.contains(']') {
            rows.push('\n');
        }
    }
    rows.into()
}

pub(crate) fn is_art(text: &str) -> bool {
    let text = &unlisted(text);
    let mut rows = filled(text).skip_while(|(_, line)| !is_row(line)).take(9).peekable();
    rows.peek().is_some()
        && rows
            .map(
                |(_, line)| if is_row(line) && !line.contains(|c: char| c.is_ascii_digit()) { 1 } else { -1 },
            )
            .sum::<i32>()
            > 0
}

pub(crate) fn read(text: &str) -> Result<MapFile> {
    let text = &unlisted(text);
    let rows = filled(text).skip_while(|(_, line)| !is_row(line));
    // Where dots mark the open ground, spaces are only layout.
    let dotted = rows.clone().any(|(_, line)| line.contains('.'));
    let (mut cells, mut ends) = (Vec::new(), [None, None]);
    for (line, row) in rows {
        let is_table = row.contains([',', ';', '\t'])
            && row.split([',', ';', '\t']).all(|field| field.trim().trim_matches('"').len() <= 1);
        let row: Vec<char> = match (is_table, dotted) {
            (true, false) => row
                .split([',', ';', '\t'])
                .map(|field| symbols(field.trim()).next().unwrap_or(' '))
                .take(MAX_SIDE + 1)
                .collect(),
            (false, false) => symbols(row.trim_end()).take(MAX_SIDE + 1).collect(),
            (_, true) => symbols(row).filter(|symbol| !symbol.is_whitespace()).take(MAX_SIDE + 1).collect(),
        };
        Grid::check_size(row.len().max(1) as u64, cells.len() as u64 + 1)?;
        for (x, &symbol) in row.iter().enumerate() {
            if !SYMBOLS.contains(symbol) && symbol != ' ' {
                return Err(at_line(line, format!("cell {} is {symbol:?}; expected #, ., S or G", x + 1)));
            }
            if let Some(end) = "SG".find(symbol.to_ascii_uppercase())
                && ends[end].replace((x as i32, cells.len() as i32).into()).is_some()
            {
                return Err(at_line(line, format!("cell {} is a second {}", x + 1, ["start", "goal"][end])));
            }
        }
        cells.push((line, row));
    }
    // Without dots, a row of open ground looks like no row at all, unless the map has a wall down its side.
    let fenced = cells.iter().all(|(_, row)| row.first() == Some(&'#'));
    if let Some(pair) = cells.windows(2).find(|pair| !dotted && !fenced && pair[1].0 > pair[0].0 + 1) {
        return Err(at_line(
            pair[0].0 + 1,
            "this empty row may be open ground or nothing; mark open cells with dots",
        ));
    }
    let width = cells.iter().map(|(_, row)| row.len()).max().unwrap_or_default();
    // Without dots, an editor may have trimmed the open ground at a row's end.
    if let Some((line, row)) = cells.iter().find(|(_, row)| dotted && row.len() != cells[0].1.len()) {
        return Err(at_line(
            *line,
            format!("this row has {} cells, but the first has {}", row.len(), cells[0].1.len()),
        ));
    }
    let walls = cells.iter().flat_map(|(_, row)| (0..width).map(|x| row.get(x) == Some(&'#'))).collect();
    Ok(MapFile {
        start: ends[0],
        goal: ends[1],
        ..MapFile::bare(Grid::from_walls(width, cells.len(), walls)?, 4)
    })
}
