//! What every text format needs: lines, and errors that point at one.

use trilha_core::Error;

/// The lines that hold anything, numbered from 1, whether they end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

pub(crate) fn at_line(line: usize, cause: impl Into<String>) -> Error {
    Error::malformed(cause).at_line(line)
}

/// A piece of the input, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    let head: String = text.chars().take(24).collect();
    format!("\"{}{}\"", head.escape_debug(), if head.len() < text.len() { "…" } else { "" })
}
