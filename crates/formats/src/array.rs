//! An array of arrays, as JSON, Python or NumPy writes one.

use trilha_core::map::MAX_SIDE;
use trilha_core::{Error, Grid, Result};

use crate::text::{at_line, lines};

fn code(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).map(|(number, line)| {
        (number, line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or_default())
    })
}

/// The line and byte of the outer bracket: the last of those that open before any value, but one.
fn opening(text: &str) -> Option<(usize, usize)> {
    let mut open = Vec::new();
    for (line, code) in code(text).take(MAX_SIDE) {
        for (place, symbol) in
            code.char_indices().take(MAX_SIDE).filter(|(_, symbol)| !symbol.is_whitespace())
        {
            match (symbol, &open[..]) {
                ('[' | '(', _) => open.push((line, place)),
                (_, [.., outer, _]) => return Some(*outer),
                _ => open.clear(),
            }
        }
    }
    None
}

/// Each inner array's values, with the line that it begins on; `None` if the text holds no such array.
pub(crate) fn rows(text: &str) -> Option<Result<Vec<(usize, String)>>> {
    opening(text).map(|(first_line, first_byte)| {
        let (mut rows, mut depth) = (Vec::<(usize, String)>::new(), 0);
        for (line, code) in code(text).skip_while(|&(line, _)| line < first_line) {
            for symbol in code[if line == first_line { first_byte } else { 0 }..].chars().chain([' ']) {
                match (symbol, depth) {
                    ('[' | '(', 0) => depth = 1,
                    ('[' | '(', 1) => {
                        Grid::check_size(1, rows.len() as u64 + 1)?;
                        rows.push((line, String::new()));
                        depth = 2;
                    }
                    ('[' | '(', _) => {
                        return Err(at_line(
                            line,
                            "the arrays are nested three deep; expected rows of numbers",
                        ));
                    }
                    (']' | ')', 1) => return Ok(rows),
                    (']' | ')', _) => depth = 1,
                    (_, 2) => rows.last_mut().into_iter().for_each(|(_, row)| row.push(symbol)),
                    _ if symbol == ',' || symbol.is_whitespace() => (),
                    _ => return Err(at_line(line, format!("{symbol:?} stands between two rows"))),
                }
            }
        }
        Err(Error::malformed("the array is cut off before its last bracket"))
    })
}
