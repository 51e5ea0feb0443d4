//! The `.map` files of the Moving AI benchmarks.

use crate::diagnostics::Diagnostics;
use crate::legend::{Token, Tokens, apply_legend};
use crate::text::{at_line, lines, quoted};
use crate::{Error, MapFile, Meaning, Result};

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

fn usual(token: &Token) -> Option<Meaning> {
    let Token::Symbol(symbol) = token else { return None };
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Meaning::Open),
        '@' | 'O' | 'T' | 'W' => Some(Meaning::Wall),
        _ => None,
    }
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let mut tokens = Tokens { is_drawn: true, ..Tokens::blank(side("width", text)?, side("height", text)?)? };
    let (width, height) = (tokens.width, tokens.height());
    let end = header_end(text).ok_or_else(|| Error::malformed("the header has no \"map\" line"))?;
    for (line, row) in lines(text) {
        let (row, cells) = (row.trim(), row.trim().chars().count());
        if line <= end {
            if ["type", "width", "height", "map"].iter().all(|key| value_of(key, row).is_none()) {
                diagnostics
                    .say(format!("line {line} ({}) is no part of the header, and was skipped", quoted(row)));
            }
            continue;
        }
        if tokens.lines.len() == height {
            return Err(at_line(line, format!("there are more rows than the header's height of {height}")));
        }
        if cells != width {
            return Err(at_line(
                line,
                format!("this row has {cells} cells, but the header's width is {width}"),
            ));
        }
        for (index, symbol) in (tokens.lines.len() * width..).zip(row.chars()) {
            tokens.put(index, Token::symbol(symbol));
        }
        tokens.lines.push(line);
    }
    if tokens.lines.len() < height {
        let (line, rows) = (tokens.lines.last().copied().unwrap_or(end), tokens.lines.len());
        return Err(at_line(line, format!("the map ends after {rows} of its {height} rows")));
    }
    apply_legend(tokens, &usual, 8, diagnostics)
}
