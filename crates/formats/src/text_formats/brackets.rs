//! Finds the grids in a program of any language, by its brackets alone.

use std::ops::Range;

use trilha_core::map::MAX_SIDE;

use crate::legend::number;
use crate::{Error, Result};

const DEEPEST: usize = 64;
/// The largest map, with room for the rest of a program.
const MOST_VALUES: usize = MAX_SIDE * MAX_SIDE + (1 << 20);
const MOST_ROWS: usize = 16 * MAX_SIDE;

/// Where a number, a name or a string with its quotes lies in the text.
pub(super) type Value = Range<u32>;

/// Brackets that hold only values.
#[derive(Clone)]
pub(super) struct List {
    pub values: Range<usize>,
    pub bracket: u8,
    /// Whether it follows `=` or `:`.
    is_assigned: bool,
    /// The last name before it that `=` or `:` followed.
    pub key: Value,
}

/// The width and height that a file states.
type Stated = [Option<usize>; 2];

/// Lists that are the rows of one grid, or one list alone.
pub(super) struct Rows {
    pub lists: Vec<List>,
    /// Whether brackets round them say that each is a row.
    pub is_nested: bool,
    /// A value that stands among the rows, in none of them.
    pub stray: Option<Value>,
    /// From the nearest brackets round it that state any.
    pub size: Stated,
}

impl Rows {
    pub fn count(&self) -> usize {
        self.lists.iter().map(|list| list.values.len()).sum()
    }

    /// Whether lists that no brackets enclose are a grid, and not a title's "(rows, columns)".
    fn is_meant(&self, values: &[Value], text: &str) -> bool {
        let (first, last) = (&self.lists[0], &self.lists[self.lists.len() - 1]);
        let span = &text[values[first.values.start].start as usize..values[last.values.end - 1].end as usize];
        let are_strings = span.starts_with(['"', '\'']);
        let is_most_of_the_text = 2 * (span.len() + 4) >= text.trim().len();
        let is_yaml_item =
            text[..values[first.values.start].start as usize].trim_end_matches([' ', '[']).ends_with('-');
        let is_declared = (first.is_assigned || is_yaml_item)
            && (self.count() >= 4 || are_strings && first.bracket != b'(');
        (are_strings || self.count() > self.lists.len())
            && (is_most_of_the_text || is_declared || self.lists.len() > 2)
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub values: Vec<Value>,
    pub grids: Vec<Rows>,
}

#[derive(Default)]
struct Group {
    bracket: u8,
    first_value: usize,
    first_grid: usize,
    key: Value,
    size: Stated,
    lists: Vec<List>,
    has_inner: bool,
    is_assigned: bool,
    /// Whether it follows a name, as a call or an index does.
    is_applied: bool,
    /// Whether it holds statements or fields, and not just items.
    is_code: bool,
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    found: Found,
    group: Group,
    outer: Vec<Group>,
    /// The last value that could be a name, the last that `=` or `:` followed, and whether one just did.
    last: Value,
    key: Value,
    is_assigning: bool,
    /// Where the last name or index ended.
    name_end: usize,
}

/// The grids in a text; none if it is not a program, or a program's output.
pub(super) fn grids(text: &str) -> Result<Found> {
    if !text.contains(['[', '{', '(']) {
        return Ok(Found::default());
    }
    let (mut scanner, mut at) = (Scanner { text, name_end: usize::MAX, ..Scanner::default() }, 0);
    while at < text.len() && scanner.outer.len() < DEEPEST {
        at += scanner.step(at);
        let rows = scanner.group.lists.len().max(scanner.found.grids.len());
        if scanner.found.values.len() > MOST_VALUES || rows > MOST_ROWS {
            return Err(Error::too_large("the array is past the limit of 4,096 × 4,096 cells"));
        }
    }
    scanner.finish()
}

fn is_delimiter(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b",;=[]{}()\"'".contains(&byte)
}

/// 0 if a name is that of a map's width, and 1 of its height.
fn side_named(name: &str) -> Option<usize> {
    let name = name.trim_matches(['"', '\'']).to_lowercase();
    let is_of_cells =
        !["tile", "cell", "screen", "canvas", "window", "pixel", "px"].iter().any(|it| name.contains(it));
    let is_called = |(letter, endings): &(&str, &[&str])| {
        name == *letter || is_of_cells && endings.iter().any(|it| name.ends_with(it))
    };
    [("w", &["width", "cols", "columns"][..]), ("h", &["height", "rows"])].iter().position(is_called)
}

impl<'a> Scanner<'a> {
    fn of(&self, value: &Value) -> &'a str {
        &self.text[value.start as usize..value.end as usize]
    }

    /// Reads what begins at a byte, and tells how long it is.
    fn step(&mut self, at: usize) -> usize {
        let rest = &self.text.as_bytes()[at..];
        let until =
            |ends: &dyn Fn(usize) -> bool| (1..rest.len()).find(|&place| ends(place)).unwrap_or(rest.len());
        let is_line_end = |place: usize| matches!(rest[place], b'\n' | b'\r');
        match rest {
            [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => return until(&is_line_end),
            [b'#', next, ..] if *next == b' ' || next.is_ascii_alphabetic() => return until(&is_line_end),
            [b'/', b'*', ..] => return until(&|place| rest[..place].ends_with(b"*/")),
            [b'[' | b'{' | b'(', ..] => self.open(at),
            [b']' | b'}' | b')', ..] => self.close(at),
            [b'=' | b':', ..] => {
                (self.is_assigning, self.group.is_code, self.key) = (true, true, self.last.clone())
            }
            [quote @ (b'"' | b'\''), ..] => {
                let end = until(&|place| rest[place] == *quote || is_line_end(place));
                // An apostrophe in a title opens no string.
                return if rest.get(end) == Some(quote) { self.value(at, end + 1) } else { 1 };
            }
            [byte, ..] if !is_delimiter(*byte) => {
                let is_colon = |place: usize| {
                    rest[place] == b':' && rest[place - 1] != b':' && rest.get(place + 1) != Some(&b':')
                };
                let is_comment = |place: usize| matches!(rest[place..], [b'/', b'/' | b'*', ..]);
                return self.value(
                    at,
                    until(&|place| is_delimiter(rest[place]) || is_colon(place) || is_comment(place)),
                );
            }
            _ => (),
        }
        1
    }

    fn value(&mut self, at: usize, length: usize) -> usize {
        let value: &'a str = &self.text[at..at + length];
        if self.is_assigning
            && let Some(side) = side_named(self.of(&self.key))
        {
            let stated =
                number(value).filter(|it| it.fract() == 0.0 && *it >= 1.0).map(|it| it as u32 as usize);
            self.group.size[side] = self.group.size[side].or(stated);
        }
        // `= new int[]` and `= np.array` still lead to what is assigned.
        self.is_assigning &= value.starts_with(char::is_alphabetic);
        if value.ends_with(char::is_alphanumeric) {
            self.name_end = at + length;
        }
        if !value.starts_with(|first: char| first.is_ascii_digit()) {
            self.last = at as u32..(at + length) as u32;
        }
        self.found.values.extend((!self.outer.is_empty()).then_some(at as u32..(at + length) as u32));
        length
    }

    fn open(&mut self, at: usize) {
        let inner = Group {
            bracket: self.text.as_bytes()[at],
            first_value: self.found.values.len(),
            first_grid: self.found.grids.len(),
            key: self.key.clone(),
            is_assigned: std::mem::take(&mut self.is_assigning),
            is_applied: self.name_end == at,
            ..Group::default()
        };
        self.outer.push(std::mem::replace(&mut self.group, inner));
    }

    fn close(&mut self, at: usize) {
        let Some(outer) = self.outer.pop() else { return };
        let mut inner = std::mem::replace(&mut self.group, outer);
        let (values, is_assigned) = (inner.first_value..self.found.values.len(), inner.is_assigned);
        let has_name = inner.is_applied && values.start > self.group.first_value && !self.outer.is_empty();
        self.is_assigning = false;
        match (inner.has_inner, inner.bracket, values.len()) {
            // An index, a size or a call without arguments holds no cells.
            (false, _, 0) | (false, b'[', _) if inner.is_applied || values.is_empty() => {
                self.found.values.truncate(values.start - usize::from(has_name && inner.bracket == b'('));
                (self.name_end, self.is_assigning) = (at + 1, is_assigned);
                return;
            }
            // `float("inf")` and `list("#..#")` are their argument.
            (false, b'(', 1) if has_name => {
                self.found.values.remove(values.start - 1);
                return;
            }
            (false, ..) if inner.is_code => self.adopt_size(&inner),
            (false, bracket, _) => {
                self.group.lists.push(List { values, bracket, is_assigned, key: inner.key })
            }
            // `array([0, 1], dtype=int8)` is its list.
            (true, b'(', _) if inner.lists.len() == 1 => {
                self.group.lists.extend(inner.lists.pop().map(|list| List { is_assigned, ..list }));
            }
            (true, ..) => {
                self.adopt_size(&inner);
                self.gather(inner);
            }
        }
        self.group.has_inner = true;
    }

    /// A size may stand in an object of its own, beside the grid.
    fn adopt_size(&mut self, inner: &Group) {
        let key = self.of(&inner.key).trim_matches(['"', '\'']).to_lowercase();
        if self.group.size == [None; 2]
            && ["size", "dimensions", "info", "meta", "metadata", "header"].contains(&&*key)
        {
            self.group.size = inner.size;
        }
    }

    /// Makes grids of a group's lists. Among statements, only those that follow each other alike are one grid.
    fn gather(&mut self, Group { lists, is_code, bracket, first_value, first_grid, size, .. }: Group) {
        let is_nested = !is_code && bracket != 0;
        // `row1` and `row2` are rows of one grid, as `floor` and `walls` or two layers are not.
        let is_same_key = |last: &List, next: &List| {
            let [one, other] =
                [last, next].map(|list| self.of(&list.key).to_lowercase().replace(char::is_numeric, ""));
            last.key == next.key || one == other && !one.contains("layer") && !one.contains("level")
        };
        let is_next_row = |last: &List, next: &List| {
            let are_printed = !last.is_assigned && !next.is_assigned;
            let (first, end) =
                (&self.found.values[last.values.start], &self.found.values[last.values.end - 1]);
            let is_one_line = || !self.text[first.start as usize..end.end as usize].contains('\n');
            is_nested
                || last.bracket == next.bracket
                    && is_same_key(last, next)
                    && (are_printed
                        || last.values.len() == next.values.len() && next.values.len() > 2 && is_one_line())
        };
        let starts = lists.iter().map(|list| list.values.start).chain([self.found.values.len()]);
        let between = [first_value].into_iter().chain(lists.iter().map(|list| list.values.end)).zip(starts);
        let stray =
            between.filter(|_| is_nested).flat_map(|(from, to)| &self.found.values[from..to]).find(|value| {
                let value = &self.text[value.start as usize..value.end as usize];
                value == "..." || number(value).is_some()
            });
        let grids = lists.chunk_by(is_next_row).map(|lists| Rows {
            lists: lists.into(),
            is_nested,
            stray: stray.cloned(),
            size,
        });
        let grids = Vec::from_iter(grids);
        self.found.grids.extend(grids);
        let inside =
            self.found.grids.iter_mut().skip(if size == [None; 2] { usize::MAX } else { first_grid });
        inside.filter(|rows| rows.size == [None; 2]).for_each(|rows| rows.size = size);
    }

    fn finish(mut self) -> Result<Found> {
        while let Some(outer) = self.outer.pop() {
            let open = std::mem::replace(&mut self.group, outer);
            let is_array =
                !open.is_code && (open.bracket != b'(' && !open.lists.is_empty() || open.is_assigned);
            let is_filled = self.found.values.len() >= open.first_value + 2;
            if is_filled && (is_array || self.text.trim_start().starts_with('[')) {
                return Err(Error::malformed("the array is cut off before its last bracket"));
            }
            self.gather(Group { is_code: true, ..open });
        }
        let top = std::mem::take(&mut self.group);
        self.gather(top);
        let (values, text) = (&self.found.values, self.text);
        self.found.grids.retain(|rows| rows.is_nested || rows.is_meant(values, text));
        Ok(self.found)
    }
}
