//! Cells or nodes, as a student types them or their program prints them.

use trilha_core::{Cell, Error, Grid, Result};

const WRAPPING: [char; 11] = ['(', ')', '[', ']', '{', '}', '"', '\'', ' ', '\t', '\u{feff}'];
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
/// Each step looks at all the cells that tie, so a longer trace could take minutes.
const MOST_CELLS: usize = 100_000;

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it| SEPARATORS.contains(&it) || WRAPPING.contains(&it) || "→>".contains(it))
        .filter(|it| !matches!(*it, "" | "-"))
}

fn coordinate(field: &str) -> Option<i32> {
    let number: f64 = field.parse().ok()?;
    (number.fract() == 0.0 && number.abs() < 1e6).then_some(number as i32)
}

/// A line of just one cell, or of several that each have brackets or, if `loosely`, that merely come in pairs.
fn cells_in(line: &str, loosely: bool) -> Option<Vec<Cell>> {
    let numbers: Vec<i32> = fields(line).map(coordinate).collect::<Option<_>>()?;
    let is_clear = loosely || numbers.len() <= 2 * line.matches([')', ']']).count().max(1);
    (numbers.len().is_multiple_of(2) && is_clear)
        .then(|| numbers.chunks(2).map(|it| Cell::new(it[0], it[1])).collect())
}

/// A line of names. One may hold spaces if commas or arrows part it from the others.
fn nodes_in(grid: &Grid, line: &str) -> Result<Vec<Cell>> {
    if let Ok(node) = grid.cell_named(line.trim()) {
        return Ok(vec![node]);
    }
    let (line, mut nodes) = (line.replace("->", ",").replace('→', ","), Vec::new());
    for name in line.split([',', ';', '\t']).map(|it| it.trim_matches(WRAPPING)).filter(|it| !it.is_empty()) {
        match grid.cell_named(name) {
            Ok(node) => nodes.push(node),
            Err(error) => nodes.extend(
                fields(name).map(|it| grid.cell_named(it)).collect::<Result<Vec<_>>>().or(Err(error))?,
            ),
        }
    }
    Ok(nodes)
}

fn places_in(grid: &Grid, line: &str, loosely: bool) -> Result<Vec<Cell>> {
    match grid.named() {
        Some(_) => nodes_in(grid, line),
        None => cells_in(line, loosely)
            .ok_or_else(|| Error::malformed("write each cell as its x and y, such as 3,4 or (3, 4)")),
    }
}

/// A typed answer, on any number of lines.
pub(super) fn read_places(grid: &Grid, text: &str) -> Result<Vec<Cell>> {
    Ok(text.split(['\n', '\r']).map(|line| places_in(grid, line, true)).collect::<Result<Vec<_>>>()?.concat())
}

/// The columns of a table that hold its cells, and what parts them, if this line is a header that names them.
fn columns_of(grid: &Grid, header: &str) -> Option<(char, Vec<usize>)> {
    let separator = SEPARATORS.into_iter().find(|&it| header.contains(it))?;
    let names = Vec::from_iter(header.split(separator).map(|it| it.trim_matches(WRAPPING).to_lowercase()));
    let column = |known: &[&str]| names.iter().position(|name| known.contains(&&**name));
    Some(match grid.named() {
        Some(_) => (separator, vec![column(&["node", "name"])?]),
        None => (separator, vec![column(&["x", "col", "column"])?, column(&["y", "row"])?]),
    })
}

/// The cells or nodes that a program expanded, one a line. A title or a header may come first, and a header may name the
/// columns. It fails on a line that holds none, and names it.
pub fn read_trace(grid: &Grid, text: &str) -> Result<Vec<Cell>> {
    let (mut trace, mut columns, mut title) = (Vec::new(), None, None);
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
        let chosen = columns.as_ref().map(|(separator, columns): &(char, Vec<usize>)| {
            Vec::from_iter(columns.iter().map(|&it| line.split(*separator).nth(it).unwrap_or_default()))
                .join(",")
        });
        let on_line = |error: Error| Error::malformed(format!("line {number}: {error}"));
        match places_in(grid, chosen.as_deref().unwrap_or(line), false) {
            Ok(cells) => trace.extend(cells),
            Err(_) if line.trim_start().starts_with(['#', '`']) => {}
            Err(error) if trace.is_empty() && columns.is_none() && !cells_look_mistyped(grid, line) => {
                (columns, title) = (columns_of(grid, line), title.or(Some(on_line(error))));
            }
            Err(error) => return Err(on_line(error)),
        }
        if trace.len() > MOST_CELLS {
            return Err(Error::too_large(
                "a trace of up to 100,000 expansions can be checked; use a smaller map",
            ));
        }
    }
    if trace.is_empty() {
        return Err(title.unwrap_or_else(|| Error::malformed("the trace is empty")));
    }
    Ok(trace)
}

/// A line is no title if it has digits and no letters, or two fields of which one is a coordinate.
fn cells_look_mistyped(grid: &Grid, line: &str) -> bool {
    let parts = Vec::from_iter(line.split([',', ';', '\t']).map(|it| coordinate(it.trim_matches(WRAPPING))));
    let is_bare = line.contains(|it: char| it.is_ascii_digit()) && !line.contains(char::is_alphabetic);
    grid.named().is_none() && (is_bare || matches!(parts[..], [Some(_), _] | [_, Some(_)]))
}
