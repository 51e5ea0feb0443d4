//! What every text format needs: lines, and errors that point at one.

use crate::Error;

/// Every line, numbered from 1, whether it ends in LF, CRLF or CR.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The lines that hold anything.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    raw_lines(text).filter(|(_, line)| !line.trim().is_empty())
}

pub(crate) fn at_line(line: usize, cause: impl Into<String>) -> Error {
    Error::malformed(cause).at_line(line)
}

/// A piece of the input, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    let head: String = text.chars().take(24).collect();
    format!("\"{}{}\"", head.escape_debug(), if head.len() < text.len() { "…" } else { "" })
}

/// A few things in a sentence: "a", "a and b", "a, b and c", or the first eight and how many more.
pub(crate) fn listed(things: impl Iterator<Item = String>) -> String {
    let mut things = things.fuse();
    let mut first = Vec::from_iter(things.by_ref().take(8));
    first.extend(Some(things.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    match first.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => first.concat(),
    }
}

/// "1 row was" or "2 rows were".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun} was") } else { format!("{count} {noun}s were") }
}
