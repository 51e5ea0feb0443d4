//! ESRI ASCII rasters, whose header states their size, the width of a cell and the value for no data.

use crate::legend::{Token, Tokens, number};
use crate::text::{at_line, lines, quoted};
use crate::{Error, Result};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"".contains(symbol)
}

/// The line, key and value of each entry. There is room for a title above them.
fn header(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    lines(text).take(24).filter_map(|(line, text)| {
        let (key, value) = text.trim_matches(is_separator).split_once(is_separator)?;
        Some((line, *KEYS.iter().find(|it| it.eq_ignore_ascii_case(key))?, value.trim_matches(is_separator)))
    })
}

pub(crate) fn is_raster(text: &str) -> bool {
    ["ncols", "nrows"].iter().all(|key| header(text).any(|it| it.1 == *key && number(it.2).is_some()))
}

pub(crate) fn read(text: &str) -> Result<Tokens> {
    let entry = |key: &str| header(text).find(|it| it.1 == key);
    let value = |key: &str| {
        let parse = |(line, _, value)| {
            number(value)
                .ok_or_else(|| at_line(line, format!("{key} is {}; expected a number", quoted(value))))
        };
        entry(key).map(parse).transpose()
    };
    let [width, height] = [value("ncols")?, value("nrows")?].map(|side| side.unwrap_or_default() as u64);
    let (mut tokens, end) = (Tokens::blank(width, height)?, header(text).last().map_or(0, |it| it.0));
    // A comma parts the values, unless there are enough without it: it then marks decimals.
    let fields = |has_commas: bool| {
        let rows = lines(text).filter(move |&(line, _)| line > end).map(|(_, row)| row);
        let fields =
            rows.flat_map(move |row| row.split(move |it| is_separator(it) && (has_commas || it != ',')));
        fields.map(|field| field.trim_matches(',')).filter(|field| !field.is_empty())
    };
    let has_commas = fields(false).count() != tokens.cells.len();
    if has_commas && fields(true).count() != tokens.cells.len() {
        let count = fields(true).count();
        return Err(Error::malformed(format!(
            "the header says {width} × {height}, but {count} values follow it"
        )));
    }
    let none = Token::of(entry("nodata_value").map_or("-9999", |it| it.2));
    for (index, field) in fields(has_commas).enumerate() {
        let token = Some(Token::of(field)).filter(|it| *it != none && !field.eq_ignore_ascii_case("nan"));
        tokens.put(index, token.unwrap_or(Token::NoData));
    }
    let side = value("cellsize")?;
    tokens.cell_size = side.or(value("dx")?).zip(side.or(value("dy")?));
    Ok(tokens)
}
