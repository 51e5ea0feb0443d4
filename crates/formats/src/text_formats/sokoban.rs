//! Sokoban levels, of which a file often holds many, each with a title and notes.

use trilha_core::Grid;

use super::Line;
use super::sheet::{Row, Sheet};
use crate::Result;
use crate::diagnostics::Diagnostics;
use crate::legend::{Token, Tokens};
use crate::text::raw_lines;

const MOST_LINES: usize = 1 << 18;

fn is_walled(line: &str) -> bool {
    let line = line.trim_matches([' ', '-', '_', '\t']);
    line.starts_with('#') && line.ends_with('#')
}

fn is_level(rows: &[Line]) -> bool {
    let has = |symbols: [char; 2]| rows.iter().any(|(_, row)| row.contains(symbols));
    let is_plain = |(_, row): &Line| row.trim_end().chars().all(|symbol| "#@+$*.-_ ".contains(symbol));
    rows.len() > 2 && has(['@', '+']) && has(['$', '*']) && has(['.', '*']) && rows.iter().all(is_plain)
}

/// `None` unless every drawing in the text is a level. Whether a box blocks is left to the legend.
pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Option<Result<Tokens>> {
    let rows = Vec::from_iter(raw_lines(text).filter(|(_, line)| is_walled(line)).take(MOST_LINES));
    let levels = Vec::from_iter(rows.chunk_by(|a, b| a.0 + 1 == b.0).filter(|rows| rows.len() > 1));
    (!levels.is_empty() && levels.iter().all(|rows| is_level(rows))).then(|| {
        let names = (1..).zip(&levels).map(|(number, rows)| format!("level {number}, on line {}", rows[0].0));
        let (rows, mut sheet) = (levels[diagnostics.level(names.collect(), Some(0))?], Sheet::default());
        let width = rows.iter().map(|(_, row)| row.trim_end().len()).max().unwrap_or_default();
        Grid::check_size(width as u64, rows.len() as u64)?;
        for &(line, row) in rows {
            let token =
                |symbol| if matches!(symbol, '-' | '_') { Token::Blank } else { Token::symbol(symbol) };
            let cells = row.trim_end().chars().map(|symbol| sheet.names.id(token(symbol))).collect();
            sheet.rows.push(Row { line, cells, span: width });
        }
        Ok(Tokens { is_drawn: true, has_open_blanks: true, ..sheet.flattened(width)? })
    })
}
