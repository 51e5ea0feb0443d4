//! Which of a table's rows and columns are the map, and which are headings or padding.

use std::collections::HashSet;

use trilha_core::Grid;

use super::Size;
use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::conventions::{anywhere, unflipped};
use crate::legend::{Names, Token, Tokens};
use crate::text::{at_line, counted};
use crate::{Meaning, Reading, Result};

/// A shorter run of 0, 1, 2… could well be data.
const SHORTEST_INDEX: usize = 4;

#[derive(Default)]
pub(super) struct Row {
    pub line: usize,
    /// Without the blanks at its end.
    pub cells: Vec<u32>,
    /// How many fields it has, with those blanks.
    pub span: usize,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub names: Names,
    /// At least one.
    pub rows: Vec<Row>,
    /// The lines that hold only separators.
    pub bare_lines: Vec<usize>,
    pub is_numeric: bool,
    /// Whether a header leaves its first field empty, as above an index.
    pub has_blank_corner: bool,
}

impl Sheet {
    /// `size`, if the width and height are known, settles whether 1, 2, 3… is an index or data.
    pub fn tidied(mut self, size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
        self.drop_header(size, diagnostics);
        self.drop_index(size, diagnostics);
        let are_measures =
            size.is_some() || matches!(diagnostics.options.read_as, Some(Reading::Costs | Reading::Heights));
        let is_sparse = diagnostics.options.legend.of(&Token::Blank).is_some()
            || !are_measures && self.is_sparse(diagnostics);
        let (width, has_margins) = self.fit_columns(is_sparse, diagnostics);
        if !is_sparse {
            self.check_rows(width)?;
        }
        let has_empty_rows = self.add_empty_rows(is_sparse, diagnostics)?;
        let has_open_blanks = is_sparse || has_margins || has_empty_rows;
        Ok(Tokens { has_open_blanks, ..self.flattened(width)? })
    }

    /// The tokens of rows that have no headings or padding, and must all be as long.
    pub fn into_tokens(self) -> Result<Tokens> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or_default();
        self.check_rows(width)?;
        self.flattened(width)
    }

    /// Fills short rows with blanks.
    pub fn flattened(self, width: usize) -> Result<Tokens> {
        Grid::check_size(width as u64, self.rows.len() as u64)?;
        let (mut cells, lines) =
            (Vec::with_capacity(width * self.rows.len()), self.rows.iter().map(|row| row.line).collect());
        for row in self.rows {
            cells.extend(row.cells.into_iter().chain(std::iter::repeat(Names::BLANK)).take(width));
        }
        Ok(Tokens { width, names: self.names, cells, lines, ..Tokens::default() })
    }

    fn counts_up<'a>(&self, ids: impl Iterator<Item = &'a u32> + Clone) -> bool {
        let from = |first| {
            ids.clone().zip(first..).all(|(&id, place): (_, u32)| *self.names.get(id) == Token::number(place))
        };
        from(0) || from(1)
    }

    fn first_column(&self, from: usize) -> impl Iterator<Item = &u32> + Clone {
        self.rows[from..].iter().map(|row| row.cells.first().unwrap_or(&Names::BLANK))
    }

    fn drop_header(&mut self, size: Size, diagnostics: &mut Diagnostics) {
        let (top, height) = (&self.rows[0], self.rows.len());
        let corner = usize::from(top.cells.first().is_some_and(|&id| self.names.get(id).value().is_none()));
        let (numbers, line) = (&top.cells[corner..], top.line);
        // Parted by spaces, a header has no field for its corner.
        let is_above_index = corner == 1 || self.rows.get(1).is_some_and(|next| next.span == top.span + 1);
        let is_spare = match size {
            Some((_, wanted)) => height == wanted + 1,
            None => {
                numbers.len() >= SHORTEST_INDEX
                    || is_above_index && numbers.len() > 1 && self.counts_up(self.first_column(1))
            }
        };
        let words = |is_header| match is_header {
            true => format!("line {line} counts up, so it was skipped as a header"),
            false => format!("line {line} counts up, and was read as a row"),
        };
        if height > 1
            && is_spare
            && self.counts_up(numbers.iter())
            && diagnostics.assume(Assumption::Header, true, words)
        {
            self.rows.remove(0);
            self.bare_lines.retain(|&bare| bare > line);
            self.has_blank_corner |= is_above_index;
        }
    }

    fn drop_index(&mut self, size: Size, diagnostics: &mut Diagnostics) {
        let (width, mut seen) = (self.rows[0].span, HashSet::new());
        let is_name = |&id: &u32| {
            let token = self.names.get(id);
            let is_text = matches!(token, Token::Word(word) if !word.eq_ignore_ascii_case("nan"))
                || matches!(token, Token::Symbol(symbol) if symbol.is_alphabetic());
            is_text && diagnostics.options.legend.of(token).is_none() && seen.insert(id)
        };
        let has_meaning = self.first_column(0).all(|&id| anywhere(self.names.get(id)).is_some());
        let is_named =
            self.is_numeric && self.rows.len() > 1 && !has_meaning && self.first_column(0).all(is_name);
        let is_spare = size.map_or(self.has_blank_corner || self.rows.len() >= SHORTEST_INDEX, |size| {
            self.rows[0].cells.len() == size.0 + 1
        });
        let words = |is_index| {
            let fate = if is_index { "so it was skipped" } else { "and was read as cells" };
            format!("the first column seems to {} the rows, {fate}", if is_named { "name" } else { "number" })
        };
        let is_numbered = is_spare && self.counts_up(self.first_column(0));
        if width > 1 && (is_named || is_numbered) && diagnostics.assume(Assumption::Index, true, words) {
            self.drop_columns(1);
        }
    }

    fn drop_columns(&mut self, count: usize) {
        for row in &mut self.rows {
            row.cells.drain(..count.min(row.cells.len()));
            row.span = row.span.saturating_sub(count);
        }
    }

    /// Whether blanks are the open ground: there are some, and nothing else is.
    fn is_sparse(&self, diagnostics: &Diagnostics) -> bool {
        let meanings = Vec::from_iter(
            self.names.all.iter().map(|it| diagnostics.options.legend.of(it).or_else(|| anywhere(it))),
        );
        let cells = || self.rows.iter().flat_map(|row| &row.cells);
        let has_blanks = !self.bare_lines.is_empty()
            || self.rows.iter().any(|row| row.span > row.cells.len())
            || cells().any(|&id| id == Names::BLANK);
        // In a CSV from Tiled, -1 is.
        let is_from_tiled = diagnostics.options.overrule.contains(&Assumption::TiledCsv)
            || self.names.all.iter().any(|it| unflipped(it).is_some());
        has_blanks && !is_from_tiled && !cells().any(|&id| meanings[id as usize] == Some(Meaning::Open))
    }

    /// Keeps or drops the empty columns at either side, and gives the width and whether any were kept.
    fn fit_columns(&mut self, is_sparse: bool, diagnostics: &mut Diagnostics) -> (usize, bool) {
        let most = |of: fn(&Row) -> usize| self.rows.iter().map(of).max().unwrap_or_default();
        let (filled, span) = (most(|row| row.cells.len()), most(|row| row.span));
        let leading = self.rows.iter().filter_map(|row| row.cells.iter().position(|&id| id != Names::BLANK));
        let leading = leading.min().unwrap_or_default();
        let empty = leading + span.saturating_sub(filled);
        let words = |are_kept| fate_of_empty(empty, "empty column", are_kept);
        if empty > 0 && diagnostics.assume(Assumption::EmptyColumns, is_sparse, words) {
            return (span.max(filled), true);
        }
        self.drop_columns(leading);
        (filled - leading, false)
    }

    /// A row that ends in blanks is whole. One with too few fields, or too many, is not.
    fn check_rows(&self, width: usize) -> Result<()> {
        let length = |row: &Row| row.span.min(width);
        // If the next two rows agree, it is the first that is wrong.
        let model = match &self.rows[..] {
            [_, second, third, ..] if length(second) == length(third) => second,
            rows => &rows[0],
        };
        let Some(row) = self.rows.iter().find(|row| length(row) != length(model)) else { return Ok(()) };
        let (count, line, width) = (length(row), model.line, length(model));
        Err(at_line(row.line, format!("this row has {count} values, but the one on line {line} has {width}")))
    }

    /// Makes rows of the lines without values, if they are meant as such, and tells whether it did.
    fn add_empty_rows(&mut self, is_sparse: bool, diagnostics: &mut Diagnostics) -> Result<bool> {
        let filled = Vec::from_iter(self.rows.iter().map(|row| row.line));
        let are_rows = is_sparse && !self.bare_lines.is_empty();
        let gaps = filled.windows(2).flat_map(|pair| pair[0] + 1..pair[1]);
        let unseparated = gaps.filter(|line| self.bare_lines.binary_search(line).is_err());
        if are_rows && unseparated.clone().next().is_some() {
            diagnostics.say(format!("{} skipped", counted(unseparated.clone().count(), "empty line")));
        }
        let empty = self.bare_lines.iter().copied().chain(unseparated.filter(|_| !are_rows));
        add_rows(&mut self.rows, empty, are_rows, diagnostics)
    }
}

fn fate_of_empty(count: usize, noun: &str, are_kept: bool) -> String {
    format!("{} {}", counted(count, noun), if are_kept { "read as open ground" } else { "skipped" })
}

/// Puts in a row of blanks for each `empty` line, if that is `usual` or the user overrules it. Tells whether it did.
pub(super) fn add_rows(
    rows: &mut Vec<Row>,
    empty: impl Iterator<Item = usize> + Clone,
    usual: bool,
    diagnostics: &mut Diagnostics,
) -> Result<bool> {
    let count = empty.clone().count();
    let words = |are_kept| fate_of_empty(count, "empty row", are_kept);
    if count == 0 || !diagnostics.assume(Assumption::EmptyRows, usual, words) {
        return Ok(false);
    }
    Grid::check_size(1, (rows.len() + count) as u64)?;
    rows.extend(empty.map(|line| Row { line, ..Row::default() }));
    rows.sort_by_key(|row| row.line);
    Ok(true)
}
