//! The `.map` files of the Moving AI benchmarks.

use trilha_core::{Error, Grid, Result};

use crate::MapFile;
use crate::text::{at_line, lines, quoted};

/// The header's four lines, with room for a title above them.
const HEADER_LINES: usize = 16;

/// What follows `key` on a header line.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (word, value) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    word.eq_ignore_ascii_case(key).then(|| value.trim())
}

fn header<'a>(key: &str, text: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    lines(text).take(HEADER_LINES).filter_map(move |(number, line)| Some((number, value_of(key, line)?)))
}

/// The number of the line that says only `map`.
fn header_end(text: &str) -> Option<usize> {
    header("map", text).filter(|(_, rest)| rest.is_empty()).map(|(number, _)| number).last()
}

pub(crate) fn is_map(text: &str) -> bool {
    header("type", text).any(|(_, kind)| kind.eq_ignore_ascii_case("octile"))
        || header_end(text).is_some() && header("height", text).next().is_some()
}

fn side(key: &str, text: &str) -> Result<u64> {
    let (line, value) = header(key, text)
        .last()
        .ok_or_else(|| Error::malformed(format!("the header has no \"{key}\" line")))?;
    value
        .parse()
        .map_err(|_| at_line(line, format!("the {key} is {}; expected a whole number", quoted(value))))
}

pub(crate) fn read(text: &str) -> Result<MapFile> {
    let (width, height) = (side("width", text)?, side("height", text)?);
    Grid::check_size(width, height)?;
    let (width, height) = (width as usize, height as usize);
    let mut last_line = header_end(text).ok_or_else(|| Error::malformed("the header has no \"map\" line"))?;
    let (first_line, mut walls) = (last_line + 1, Vec::with_capacity(width * height));
    for (line, row) in lines(text).skip_while(|&(line, _)| line < first_line) {
        let (row, cells) = (row.trim(), row.trim().chars().count());
        if walls.len() == width * height {
            return Err(at_line(line, format!("there are more rows than the header's height of {height}")));
        }
        if cells != width {
            return Err(at_line(
                line,
                format!("this row has {cells} cells, but the header's width is {width}"),
            ));
        }
        for (column, symbol) in (1..).zip(row.chars()) {
            walls.push(match symbol.to_ascii_uppercase() {
                '.' | 'G' | 'S' => false,
                '@' | 'O' | 'T' | 'W' => true,
                _ => {
                    return Err(at_line(
                        line,
                        format!("cell {column} is {symbol:?}; expected one of .GS@OTW"),
                    ));
                }
            });
        }
        last_line = line;
    }
    if walls.len() < width * height {
        let rows = walls.len() / width;
        return Err(at_line(last_line, format!("the map ends after {rows} of its {height} rows")));
    }
    Ok(MapFile::bare(Grid::from_walls(width, height, walls)?, 8))
}
