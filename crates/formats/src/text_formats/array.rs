//! A grid in a program, or as one prints it: nested arrays, rows one after another, strings, or one flat array.

use std::collections::HashSet;
use std::ops::Range;

use trilha_core::Grid;

use super::brackets::{self, Found, Rows, Value};
use super::sheet::{Row, Sheet};
use super::{Size, maze, read_plain};
use crate::diagnostics::Diagnostics;
use crate::legend::{Token, Tokens, number};
use crate::text::{at_line, listed, quoted};
use crate::{Error, ReadErrorKind, Result, Setting, json};

/// Pairs of whole numbers under such a name are coordinates.
const LISTS: [&str; 10] =
    ["obstacle", "wall", "block", "barrier", "solid", "cell", "coord", "point", "pos", "path"];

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
pub(super) fn read(text: &str, size: Size, diagnostics: &mut Diagnostics) -> Option<Result<Tokens>> {
    match brackets::grids(text) {
        Ok(found) if found.grids.is_empty() => None,
        found => Some(found.and_then(|found| read_grid(text, found, size, diagnostics))),
    }
}

fn read_grid(text: &str, mut found: Found, size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let (rows, mut source) = (choose(text, &mut found, diagnostics)?, Source::new(text));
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
        return read_plain(&("\n".repeat(above) + &lines), size, diagnostics);
    }
    let lists: Vec<&[Value]> = if is_flat {
        let values = &found.values[rows.lists[0].values.clone()];
        values.chunks(row_width(text, values, size.map(|size| size.0), &rows, diagnostics)?).collect()
    } else {
        check_shape(text, &rows, &found.values, diagnostics)?;
        rows.lists.iter().map(|list| &found.values[list.values.clone()]).collect()
    };
    let width = lists.iter().map(|list| list.len()).max().unwrap_or_default();
    Grid::check_size(width as u64, lists.len() as u64)?;
    let mut sheet = Sheet::default();
    for list in lists {
        let cells = list.iter().map(|value| sheet.names.id(token(source.of(value)))).collect();
        sheet.rows.push(Row { line: source.line(&list[0]), cells, span: list.len() });
    }
    sheet.into_tokens()
}

/// The largest grid, unless the user asks for another or two are as large. A list of two or three values is no level.
fn choose(
    text: &str,
    Found { values, grids, .. }: &mut Found,
    diagnostics: &mut Diagnostics,
) -> Result<Rows> {
    let first = |rows: &Rows| &values[rows.lists[0].values.start];
    let last = |rows: &Rows| &values[rows.lists[rows.lists.len() - 1].values.end - 1];
    let bulk = |rows: &Rows| {
        let lengths = rows.lists.iter().flat_map(|list| &values[list.values.clone()]);
        lengths
            .map(|value| unquoted(&text[value.start as usize..value.end as usize]).map_or(1, str::len))
            .sum::<usize>()
    };
    let largest = grids.iter().map(bulk).max().unwrap_or_default();
    grids.retain(|rows| bulk(rows) >= largest.min(4));
    grids.sort_by_key(|rows| first(rows).start);
    let mut largest = (0..grids.len()).filter(|&place| bulk(&grids[place]) == largest);
    let (usual, mut source) = (largest.next().filter(|_| largest.next().is_none()), Source::new(text));
    let keys = Vec::from_iter(grids.iter().map(|rows| key_of(text, rows)));
    let are_named =
        HashSet::<&str>::from_iter(keys.iter().copied().filter(|key| !key.is_empty())).len() == keys.len();
    let names = (1..).zip(&*grids).map(|(number, rows)| match are_named {
        true => keys[number - 1].into(),
        false => format!("grid {number}, on line {}", source.line(first(rows))),
    });
    let place = if grids.len() > 1 { diagnostics.level(names.collect(), usual)? } else { 0 };
    let (from, to) = (first(&grids[place]).start as usize, last(&grids[place]).end as usize);
    if grids.len() == 1 && has_more(text, from..to, &grids[0]) {
        let line = Source::new(text).line(first(&grids[0]));
        diagnostics.say(format!("the array on line {line} was read, and the text round it was skipped"));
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

fn key_of<'a>(text: &'a str, rows: &Rows) -> &'a str {
    let key = Source::new(text).of(&rows.lists[0].key);
    unquoted(key).unwrap_or(key)
}

fn disagreement(found: String, [width, height]: [Option<usize>; 2]) -> Error {
    let stated = [width.map(|it| format!("a width of {it}")), height.map(|it| format!("a height of {it}"))];
    Error::malformed(format!(
        "the file states {}, but its array has {found}",
        listed(stated.into_iter().flatten())
    ))
}

/// Refuses rows that are a list of cells, or that contradict the size which a JSON file states.
fn check_shape(text: &str, rows: &Rows, values: &[Value], diagnostics: &mut Diagnostics) -> Result<()> {
    let (width, height, key) =
        (rows.lists[0].values.len(), rows.lists.len(), key_of(text, rows).to_lowercase());
    let fits = |scale: usize| {
        rows.size.iter().zip([width, height]).all(|(stated, own)| stated.is_none_or(|it| it == own * scale))
    };
    let is_index = |value: &Value| Source::new(text).of(value).parse::<u32>().is_ok();
    let are_pairs = rows
        .lists
        .iter()
        .all(|list| list.values.len() == 2 && values[list.values.clone()].iter().all(is_index));
    let mentions = |words: &[&str]| words.iter().any(|word| key.contains(word));
    let is_list = rows.lists[0].bracket == b'(' || mentions(&LISTS) || !fits(1);
    if are_pairs && is_list && !mentions(&["grid", "maze", "map"]) {
        diagnostics.uses(Setting::RowWidth);
        if diagnostics.options.row_width != Some(2) {
            let question = "the array is a list of cells, which cannot be read as a map; if it is a grid, give its width of 2";
            diagnostics.ask_for("--row-width", question);
        }
        return Ok(());
    }
    // The size may be in pixels. In a program, it may well be that of something else.
    let scale = rows.size[0].map_or(rows.size[1].unwrap_or_default() / height, |it| it / width.max(1));
    match fits(1) || scale >= 4 && fits(scale) || !json::is_object(text) {
        true => Ok(()),
        false => Err(disagreement(format!("{height} rows of {width}"), rows.size)),
    }
}

/// How many values of a flat array make a row. `known` is the width of the map that they are for.
fn row_width(
    text: &str,
    values: &[Value],
    known: Option<usize>,
    rows: &Rows,
    diagnostics: &mut Diagnostics,
) -> Result<usize> {
    diagnostics.uses(Setting::RowWidth);
    let (count, fits) = (values.len(), |width: &usize| *width > 0 && values.len().is_multiple_of(*width));
    if let Some(width) = diagnostics.options.row_width.map(|width| width as usize).or(known) {
        let misfit =
            || Error::invalid(format!("the array's {count} values do not make whole rows of {width}"));
        return Some(width).filter(fits).ok_or_else(misfit);
    }
    let stated = match rows.size {
        [Some(width), Some(height)] if width.checked_mul(height) == Some(count) => Some(width),
        // So large a size is in pixels.
        [Some(width), Some(height)] if width.saturating_mul(height) / 16 >= count => None,
        [Some(_), Some(_)] => return Err(disagreement(format!("{count} values"), rows.size)),
        [width, height] => width.filter(fits).or(height.filter(fits).map(|height| count / height)),
    };
    // A semicolon ends a row in MATLAB.
    let is_same_line =
        |a: &Value, b: &Value| !text[a.end as usize..b.start as usize].contains(['\n', '\r', ';']);
    let mut lines = values.chunk_by(is_same_line).map(<[Value]>::len);
    let even = lines.next().filter(|&first| (2..count).contains(&first) && lines.all(|other| other == first));
    let width = stated.or(even).ok_or(ReadErrorKind::UnknownWidth { count })?;
    let reason = if stated.is_some() { "as the file says" } else { "one for each line" };
    diagnostics.suggest(Setting::RowWidth, format!("the flat array was cut into rows of {width}, {reason}"));
    Ok(width)
}
