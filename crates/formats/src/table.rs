//! A matrix of numbers, as people and spreadsheets save one.
//!
//! Titles and headers are passed over only above the first row of numbers. Below it, every line is data.

use trilha_core::map::MAX_SIDE;
use trilha_core::{Error, Grid, Result};

use crate::array;
use crate::text::{at_line, lines, quoted};

/// Numbers row by row, without titles, headers or an index column.
pub(crate) struct Table {
    pub width: usize,
    pub values: Vec<f64>,
    /// The line of the file that each row is on.
    pub lines: Vec<usize>,
}

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// A shorter run of 0, 1, 2… could well be data.
const SHORTEST_INDEX: usize = 4;

struct Row {
    line: usize,
    /// The first field, if it is not a number. It then stands in `values` as NaN.
    label: Option<String>,
    values: Vec<f64>,
}

impl Table {
    /// `size`, if the width and height are known, settles whether 1, 2, 3… is an index or data.
    pub fn read(text: &str, size: Option<(usize, usize)>) -> Result<Self> {
        if let Some(rows) = array::rows(text) {
            return Self::from_array(rows?);
        }
        let filled = lines(text).filter(|(_, line)| words(line).next().is_some() && !line.starts_with("```"));
        let titles = filled.clone().take_while(|(_, line)| !is_data(line));
        let data = filled.clone().skip(titles.clone().count());
        // The first rows vote, so that a slip in one is blamed on that one.
        let guesses: Vec<_> = data.clone().take(3).map(|(_, line)| likely_separator(line)).collect();
        let guess = match guesses[..] {
            [_, second, third] if second == third => second,
            [first, ..] => first,
            [] => {
                return Err(Error::malformed(
                    "found no row of numbers; docs/formats.md lists what Trilha reads",
                ));
            }
        };
        let separator = titles.clone().find_map(|(_, line)| declared_separator(line)).or(guess);
        let height = data.clone().count();
        let width = data.clone().map(|(_, line)| field_count(line, separator)).max().unwrap_or_default();
        if width.max(height) > MAX_SIDE + 1 {
            Grid::check_size(width as u64, height as u64)?;
        }
        let rows = data.map(|(number, line)| Row::read(number, line, separator));
        let mut rows = rows.collect::<Result<Vec<_>>>()?;
        let title = titles.last();
        if let Some((number, line)) = title {
            check_title(number, line, separator, rows[0].values.len())?;
        }
        let blank_corner = title
            .zip(separator)
            .is_some_and(|((_, line), separator)| line.replacen("\"\"", "", 1).starts_with(separator));
        drop_headings(&mut rows, size, blank_corner);
        Self::from_rows(rows)
    }

    /// In code a comma only ever separates, and there are no headings.
    fn from_array(rows: Vec<(usize, String)>) -> Result<Self> {
        let read = |(line, row): (usize, String)| {
            let row = row.to_lowercase().replace("true", "1").replace("false", "0").replace(',', " ");
            Grid::check_size(field_count(&row, None).max(1) as u64, 1)?;
            Row::read(line, &row, None)
        };
        Self::from_rows(rows.into_iter().map(read).collect::<Result<_>>()?)
    }

    fn from_rows(rows: Vec<Row>) -> Result<Self> {
        // If the next two rows agree, it is the first that is wrong.
        let model = match &rows[..] {
            [_, second, third, ..] if second.values.len() == third.values.len() => second,
            _ => &rows[0],
        };
        let (width, model_line) = (model.values.len(), model.line);
        for row in &rows {
            if let Some(label) = &row.label {
                return Err(not_a_number(row.line, 0, label));
            }
            if row.values.len() != width {
                let count = row.values.len();
                let cause =
                    format!("this row has {count} values, but the one on line {model_line} has {width}");
                return Err(at_line(row.line, cause));
            }
        }
        Grid::check_size(width as u64, rows.len() as u64)?;
        let lines = rows.iter().map(|row| row.line).collect();
        Ok(Self { width, lines, values: rows.into_iter().flat_map(|row| row.values).collect() })
    }

    /// An error about the value at `index`.
    pub fn fault(&self, index: usize, cause: &str) -> Error {
        at_line(self.lines[index / self.width], format!("value {} {cause}", index % self.width + 1))
    }
}

impl Row {
    fn read(line: usize, text: &str, separator: Option<char>) -> Result<Self> {
        let mut row = Self { line, label: None, values: Vec::new() };
        for (column, field) in fields(text, separator).iter().enumerate() {
            if may_be_thousands(field) {
                let cause =
                    format!("the comma in {field} may mark thousands or decimals; use a point or none");
                return Err(at_line(line, cause));
            }
            let value = number(field);
            match value {
                None if column == 0 => row.label = Some(field.into()),
                None => return Err(not_a_number(line, column, field)),
                Some(_) => (),
            }
            row.values.push(value.unwrap_or(f64::NAN));
        }
        Ok(row)
    }
}

/// Removes a header of column numbers, and a column of row numbers or row names.
fn drop_headings(rows: &mut Vec<Row>, size: Option<(usize, usize)>, mut blank_corner: bool) {
    let top = &rows[0];
    let corner = usize::from(top.label.is_some());
    let numbers = &top.values[corner..];
    let spare_row = size
        .map_or(numbers.len() >= SHORTEST_INDEX || corner == 1 && numbers.len() > 1, |(_, height)| {
            rows.len() == height + 1
        });
    let indexed_below = rows.len() > 1 && counts_up(rows[1..].iter().flat_map(|row| row.values.first()));
    let unsure = size.is_none() && numbers.len() < SHORTEST_INDEX && !indexed_below;
    if rows.len() > 1 && spare_row && !unsure && counts_up(numbers.iter()) {
        rows.remove(0);
        blank_corner |= corner == 1;
    }
    let width = rows[0].values.len();
    let named = rows.len() > 1
        && rows.iter().all(|row| row.label.as_ref().is_some_and(|label| label.parse::<f64>().is_err()));
    let spare_column = size.map_or(blank_corner || rows.len() >= SHORTEST_INDEX, |size| width == size.0 + 1);
    let numbered = spare_column && counts_up(rows.iter().flat_map(|row| row.values.first()));
    if width > 1 && (named || numbered) {
        for row in rows.iter_mut().filter(|row| !row.values.is_empty()) {
            row.values.remove(0);
            row.label = None;
        }
    }
}

/// Refuses to pass over what may be a first row with typing errors: it is as wide, and holds a number
/// or begins with the same word twice, as no header does.
fn check_title(line: usize, text: &str, separator: Option<char>, width: usize) -> Result<()> {
    if field_count(text, separator) != width {
        return Ok(());
    }
    let fields = fields(text, separator);
    let repeats = fields.get(1).is_some_and(|second| *second == fields[0]);
    let lone_symbol = width == 1 && text.trim().len() <= 3;
    let suspect = repeats || lone_symbol || fields.iter().any(|field| number(field).is_some());
    match fields.iter().position(|field| number(field).is_none()) {
        Some(column) if suspect => Err(not_a_number(line, column, &fields[column])),
        _ => Ok(()),
    }
}

fn counts_up<'a>(values: impl Iterator<Item = &'a f64> + Clone) -> bool {
    [0, 1]
        .into_iter()
        .any(|first| values.clone().zip(first..).all(|(&value, place)| value == f64::from(place)))
}

fn not_a_number(line: usize, column: usize, field: &str) -> Error {
    let found = if field.is_empty() { "empty".into() } else { quoted(field) };
    at_line(line, format!("value {} is {found}; expected a number", column + 1))
}

/// The pieces of a line, whatever separates them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
        .filter(|word| !word.is_empty())
}

/// Whether a line is mostly numbers. NaN counts, so that a row of them is refused and not taken for a title.
fn is_data(line: &str) -> bool {
    words(line)
        .take(MAX_SIDE)
        .map(|word| {
            if number(word).is_some() || word.parse::<f64>().is_ok_and(|value| !value.is_finite()) {
                1
            } else {
                -1
            }
        })
        .sum::<i32>()
        > 0
}

/// The separator in Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<char> {
    line.trim_start_matches('"').strip_prefix("sep=")?.chars().next().filter(|c| SEPARATORS.contains(c))
}

/// `None` stands for any run of white space.
fn likely_separator(line: &str) -> Option<char> {
    let mut pairs = line.split_whitespace().zip(line.split_whitespace().skip(1));
    let spaced = pairs.any(|(left, right)| !left.ends_with(SEPARATORS) && !right.starts_with(SEPARATORS));
    let labelled = words(line).next().is_some_and(|word| number(word).is_none());
    let present = |&separator: &char| line.trim().contains(separator);
    SEPARATORS.into_iter().find(present).filter(|&separator| separator != ',' || !spaced || labelled)
}

fn without_trailing(line: &str, separator: char) -> &str {
    line.trim_end_matches(|c: char| c == separator || c.is_whitespace())
}

/// At least as many as `fields` gives, found without allocating.
fn field_count(line: &str, separator: Option<char>) -> usize {
    match separator {
        Some(separator) if line.contains('"') => {
            let unquoted = without_trailing(line, separator).split('"').step_by(2);
            1 + unquoted.map(|part| part.matches(separator).count()).sum::<usize>()
        }
        Some(separator) => without_trailing(line, separator).split(separator).count(),
        None => line.split_whitespace().count(),
    }
}

fn fields(line: &str, separator: Option<char>) -> csv::StringRecord {
    fn clean(field: &str) -> &str {
        field.trim().trim_matches('"').trim()
    }
    let Some(separator) = separator else { return line.split_whitespace().map(clean).collect() };
    let line = without_trailing(line, separator).as_bytes();
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator as u8).from_reader(line);
    let record = reader.records().flatten().next().unwrap_or_default();
    let blanks = record.iter().rev().take_while(|field| clean(field).is_empty()).count();
    record.iter().take(record.len() - blanks).map(clean).collect()
}

fn number(field: &str) -> Option<f64> {
    let value = field.parse().or_else(|_| field.replace(['−', '–'], "-").replace(',', ".").parse());
    // "01" is two cells that lost their separator.
    let run_together = matches!(field.as_bytes(), [b'0', b'0'..=b'9', ..]);
    value.ok().filter(|value: &f64| value.is_finite() && !run_together)
}

fn may_be_thousands(field: &str) -> bool {
    field.split_once(',').is_some_and(|(whole, rest)| {
        rest.len() == 3 && number(field).is_some() && matches!(whole.parse::<u32>(), Ok(1..1000))
    })
}
