//! The rows of a table, as people and spreadsheets save one.
//!
//! Titles are passed over only above the first row of values. Below it, every line is data.

use std::collections::HashSet;

use trilha_core::Grid;
use trilha_core::map::MAX_SIDE;

use super::fields::{self, is_mostly, is_number, words};
use super::sheet::{Row, Sheet};
use super::{Size, content, skip_titles, states_size};
use crate::diagnostics::Diagnostics;
use crate::legend::conventions::anywhere;
use crate::legend::{Names, Token, Tokens};
use crate::text::{at_line, counted, raw_lines};
use crate::{Error, Result};

/// `sample` is some lines from its second half.
pub(super) fn read(text: &str, sample: &[&str], size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let filled = content(text).filter(|(_, line)| words(line).next().is_some() && !fields::is_rule(line));
    let is_numeric = 2 * sample.iter().filter(|line| is_mostly(line, is_number)).count() > sample.len();
    let known = HashSet::<&str>::from_iter(sample.iter().flat_map(|line| words(line).take(MAX_SIDE)));
    let is_value = |word: &str| {
        is_number(word)
            || anywhere(&Token::of(word)).is_some()
            || !is_numeric && (known.contains(word) || word.chars().nth(1).is_none())
    };
    let is_data = |line: &str| is_mostly(line, is_value) && !is_lettered(line);
    let mut titles = filled.clone().take_while(|(_, line)| !is_data(line)).count();

    let separator = separator_of(filled.clone().map(|(_, line)| line), titles)?;
    let (height, width_of) = (filled.clone().count() - titles, |line| fields::count(line, separator));
    let width = filled.clone().skip(titles).map(|(_, line)| width_of(line)).max().unwrap_or_default();
    if width.max(height) > MAX_SIDE + 2 {
        Grid::check_size(width as u64, height as u64)?;
    }
    let line = |place| filled.clone().nth(place).map_or("", |(_, line)| line);
    if titles > 0
        && is_odd_row(line(titles - 1), separator, width, |field| is_number(field) || known.contains(field))
    {
        titles -= 1;
    } else if fields::full_count(line(titles), separator) < width && states_size(line(titles), height - 1) {
        titles += 1;
    }
    let is_ragged = || filled.clone().skip(titles).any(|(_, line)| width_of(line) != width);
    if !is_numeric && separator.is_none() && (line(titles + 1).is_empty() || is_ragged()) {
        return Err(no_grid());
    }
    let titles = skip_titles(filled.clone().take(titles), diagnostics);

    let (mut names, mut marks) = (Names::default(), Marks::default());
    let rows = Vec::from_iter(filled.clone().skip(titles).map(|(line, text)| {
        let fields = fields::split(text, separator);
        let cells =
            fields.iter().inspect(|field| marks.note(line, field)).map(|field| names.id(Token::of(field)));
        Row { line, cells: cells.collect(), span: fields::full_count(text, separator) }
    }));
    marks.check()?;
    let (above, title) = filled.take(titles).last().unwrap_or_default();
    if width == 2 && names_coordinates(title) {
        return Err(at_line(
            above,
            "the table is a list of cells, and not a grid; give a value for every cell of the map",
        ));
    }
    let is_bare = |line: &str| separator.is_some_and(|it| line.contains(it)) && words(line).next().is_none();
    let skipped = raw_lines(text).take(above).filter(|(_, line)| is_bare(line)).count();
    if skipped > 0 {
        diagnostics.say(format!("{} skipped with the title", counted(skipped, "empty row")));
    }
    let bare = raw_lines(text).filter(|&(number, line)| number > above && is_bare(line));
    let sheet = Sheet {
        names,
        rows,
        bare_lines: bare.map(|(number, _)| number).take(2 * MAX_SIDE).collect(),
        is_numeric,
        has_blank_corner: separator.is_some_and(|it| title.replacen("\"\"", "", 1).starts_with(it)),
    };
    Ok(Tokens { is_csv: matches!(separator, Some(',' | ';')), ..sheet.tidied(size, diagnostics)? })
}

fn no_grid() -> Error {
    Error::malformed("found no row of numbers, and no grid of symbols")
}

/// Whether a line names columns as a spreadsheet does: A, B, C.
fn is_lettered(line: &str) -> bool {
    let letters = words(line)
        .take(26)
        .zip('a'..)
        .take_while(|(word, letter)| word.to_lowercase().chars().eq([*letter]));
    letters.count() >= words(line).take(26).count().max(3)
}

/// The first rows vote, so that a slip in one is blamed on that one.
fn separator_of<'a>(lines: impl Iterator<Item = &'a str> + Clone, titles: usize) -> Result<Option<char>> {
    let guesses = Vec::from_iter(lines.clone().skip(titles).take(3).map(fields::likely_separator));
    let guess = match guesses[..] {
        [_, second, third] if second == third => second,
        [first, ..] => first,
        [] => return Err(no_grid()),
    };
    Ok(lines.take(titles).find_map(fields::declared_separator).or(guess))
}

/// What looks like a title may be a first row with slips in it: it is as wide, and holds a value or begins with the
/// same word twice, as no header does.
fn is_odd_row(line: &str, separator: Option<char>, width: usize, is_value: impl Fn(&str) -> bool) -> bool {
    fields::count(line, separator) == width && {
        let fields = fields::split(line, separator);
        let repeats = fields.get(1).is_some_and(|second| *second == fields[0]);
        repeats || width == 1 && line.trim().len() <= 3 || fields.iter().any(is_value)
    }
}

fn names_coordinates(header: &str) -> bool {
    let names = Vec::from_iter(words(header).take(3).map(str::to_lowercase)).join(" ");
    ["x y", "y x", "row col", "col row", "row column", "column row", "i j"].contains(&&*names)
}

/// What a table shows of the comma and the point in its numbers: whether each marks decimals, and where it might not.
#[derive(Default)]
struct Marks([(bool, Option<(usize, String)>); 2]);

impl Marks {
    fn note(&mut self, line: usize, field: &str) {
        for ((is_decimal, unclear), mark) in
            self.0.iter_mut().zip([',', '.']).filter(|it| field.contains(it.1))
        {
            if fields::may_be_thousands(field, mark) {
                unclear.get_or_insert_with(|| (line, field.into()));
            } else {
                *is_decimal |= is_number(field);
            }
        }
    }

    /// 1,375 is read only beside a number such as 0,125, and 1.375 anywhere else.
    fn check(self) -> Result<()> {
        let (name, (line, field)) = match self.0 {
            [(false, Some(unclear)), _] => ("comma", unclear),
            [(true, _), (false, Some(unclear))] => ("point", unclear),
            _ => return Ok(()),
        };
        let cause =
            format!("the {name} in {field} may mark thousands or decimals; mark only decimals, with a point");
        Err(at_line(line, cause))
    }
}
