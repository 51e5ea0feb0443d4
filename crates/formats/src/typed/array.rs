//! A grid in a program, or as one prints it: nested arrays, rows one after another, strings, or one flat array.

use std::cmp::Reverse;
use std::ops::Range;

use trilha_core::{Error, ErrorKind, Grid, Result};

use super::brackets::{self, Found, Rows, Value};
use super::sheet::{Row, Sheet};
use super::{Size, maze, read_plain};
use crate::Setting;
use crate::inquiry::Inquiry;
use crate::legend::{Token, Tokens, number};
use crate::text::{at_line, quoted};

/// Counts lines on the way through a text.
struct Source<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, counted: 0, line: 1 }
    }

    fn of(&self, value: &Value) -> &'a str {
        &self.text[value.start as usize..value.end as usize]
    }

    /// Ask in the order of the text.
    fn line(&mut self, value: &Value) -> usize {
        let passed = &self.text[self.counted..value.start as usize];
        self.line += passed.matches('\n').count().max(passed.matches('\r').count());
        self.counted = value.start as usize;
        self.line
    }
}

fn unquoted(value: &str) -> Option<&str> {
    value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// A value without what its language adds: quotes, the `f` of `1.0f`, the `math.` of `math.inf`.
fn token(value: &str) -> Token {
    let value = unquoted(value).unwrap_or(value);
    let literal = number(value).or_else(|| match value.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        None if value.starts_with(char::is_alphabetic) => {
            let name = value.rsplit(['.', ':', '_']).next()?;
            number(name.strip_prefix("Positive").unwrap_or(name)).filter(|value| value.is_infinite())
        }
        None => {
            let (digits, suffix) = value.split_at(value.find(['f', 'F', 'd', 'u', 'i', 'L'])?);
            number(digits.trim_end_matches('_'))
                .filter(|_| suffix[1..].bytes().all(|byte| byte.is_ascii_digit()))
        }
    });
    literal.map_or_else(|| Token::of(value), Token::number)
}

/// `None` if the text holds no array.
pub(super) fn read(text: &str, size: Size, inquiry: &mut Inquiry) -> Option<Result<Tokens>> {
    match brackets::grids(text) {
        Ok(found) if found.grids.is_empty() => None,
        found => Some(found.and_then(|found| read_grid(text, found, size, inquiry))),
    }
}

fn read_grid(text: &str, mut found: Found, size: Size, inquiry: &mut Inquiry) -> Result<Tokens> {
    let (rows, mut source) = (choose(text, &mut found, inquiry)?, Source::new(text));
    let all = || rows.lists.iter().flat_map(|list| &found.values[list.values.clone()]);
    if let Some(value) = rows.stray.as_ref().or_else(|| all().find(|value| source.of(value) == "...")) {
        let cause = match source.of(value) {
            "..." => "the array was printed with a part left out (...); print or save all of it".into(),
            stray => format!("{} stands between two rows", quoted(stray)),
        };
        return Err(at_line(source.line(value), cause));
    }
    let (is_flat, strings) =
        (rows.lists.len() == 1 && !rows.is_nested, all().map(|value| unquoted(source.of(value))));
    let are_lines = strings.clone().all(|string| string.is_some())
        && strings.clone().flatten().any(|string| string.chars().nth(1).is_some())
        && (rows.lists.len() == 1 || rows.count() == rows.lists.len());
    if are_lines {
        let plain = String::from_iter(strings.clone().flatten().flat_map(|string| [string, "\n"]));
        // A drawing keeps its quotes, which show where the spaces at a row's end stop.
        let drawn = || String::from_iter(strings.flatten().flat_map(|string| ["\"", string, "\"\n"]));
        let lines = if plain.contains(',') || maze::is_maze(&plain) { plain } else { drawn() };
        let above = all().next().map_or(0, |first| Source::new(text).line(first) - 1);
        return read_plain(&("\n".repeat(above) + &lines), size, inquiry);
    }
    let lists: Vec<&[Value]> = if is_flat {
        let values = &found.values[rows.lists[0].values.clone()];
        values.chunks(row_width(text, values, size.map(|size| size.0), found.width, inquiry)?).collect()
    } else {
        rows.lists.iter().map(|list| &found.values[list.values.clone()]).collect()
    };
    Grid::check_size(
        lists.iter().map(|list| list.len()).max().unwrap_or_default() as u64,
        lists.len() as u64,
    )?;
    let mut sheet = Sheet::default();
    for list in lists {
        let cells = list.iter().map(|value| sheet.names.id(token(source.of(value)))).collect();
        sheet.rows.push(Row { line: source.line(&list[0]), cells, span: list.len() });
    }
    sheet.into_tokens()
}

/// The largest grid, unless the user asks for another. A list of two or three values beside it is no level.
fn choose(text: &str, Found { values, grids, .. }: &mut Found, inquiry: &mut Inquiry) -> Result<Rows> {
    let (first, last) = (
        |rows: &Rows| &values[rows.lists[0].values.start],
        |rows: &Rows| &values[rows.lists[rows.lists.len() - 1].values.end - 1],
    );
    let bulk = |rows: &Rows| {
        let lengths = rows.lists.iter().flat_map(|list| &values[list.values.clone()]);
        lengths
            .map(|value| unquoted(&text[value.start as usize..value.end as usize]).map_or(1, str::len))
            .sum::<usize>()
    };
    let largest = grids.iter().map(bulk).max().unwrap_or_default();
    grids.retain(|rows| bulk(rows) >= largest.min(4));
    grids.sort_by_key(|rows| first(rows).start);
    let usual = (0..grids.len()).min_by_key(|&place| Reverse(bulk(&grids[place]))).unwrap_or_default();
    let mut source = Source::new(text);
    let names = (1..)
        .zip(&*grids)
        .map(|(number, rows)| format!("grid {number}, on line {}", source.line(first(rows))));
    let place = if grids.len() > 1 { inquiry.level(names.collect(), usual)? } else { 0 };
    let (from, to) = (first(&grids[place]).start as usize, last(&grids[place]).end as usize);
    if grids.len() == 1 && has_more(text, from..to, &grids[0]) {
        let line = Source::new(text).line(first(&grids[0]));
        inquiry.say(format!("the array on line {line} was read, and the text round it was skipped"));
    }
    Ok(grids.swap_remove(place))
}

/// Whether a text says more than one grid, which spans these bytes, and the statement that it is in.
fn has_more(text: &str, span: Range<usize>, rows: &Rows) -> bool {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let opening = before.trim_end_matches(|symbol: char| symbol.is_whitespace() || "[{(".contains(symbol));
    // Printed rows have no statement, so anything beside them is more.
    let (above, below) = match rows.is_nested || rows.lists.len() == 1 {
        true => {
            (opening.rsplit_once('\n').map_or("", |it| it.0), after.split_once('\n').map_or("", |it| it.1))
        }
        false => (before, after),
    };
    [above, below].iter().any(|part| part.contains(char::is_alphanumeric))
}

/// How many values of a flat array make a row. `known` is the width of the map that they are for.
fn row_width(
    text: &str,
    values: &[Value],
    known: Option<usize>,
    declared: Option<usize>,
    inquiry: &mut Inquiry,
) -> Result<usize> {
    inquiry.heed(Setting::RowWidth);
    let (count, fits) = (values.len(), |width: &usize| *width > 0 && values.len().is_multiple_of(*width));
    if let Some(width) = inquiry.options.row_width.map(|width| width as usize).or(known) {
        let misfit =
            || Error::invalid(format!("the array's {count} values do not make whole rows of {width}"));
        return Some(width).filter(fits).ok_or_else(misfit);
    }
    // A semicolon ends a row in MATLAB.
    let is_same_line =
        |a: &Value, b: &Value| !text[a.end as usize..b.start as usize].contains(['\n', '\r', ';']);
    let mut lines = values.chunk_by(is_same_line).map(<[Value]>::len);
    let even = lines.next().filter(|&first| (2..count).contains(&first) && lines.all(|other| other == first));
    let square = Some(count.isqrt()).filter(|side| side * side == count);
    let (width, reason) = match (declared.filter(fits), even, square) {
        (Some(width), ..) => (width, "as the program says"),
        (_, Some(width), _) => (width, "one for each line"),
        (.., Some(width)) => (width, "which makes a square"),
        _ => return Err(ErrorKind::UnknownWidth { count }.into()),
    };
    inquiry.doubt(Setting::RowWidth, format!("the flat array was cut into rows of {width}, {reason}"));
    Ok(width)
}
