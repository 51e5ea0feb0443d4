//! A line of a typed graph, split into names, arrows and punctuation.

use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrow {
    Forward,
    Back,
    Both,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Word {
    /// A name, a keyword or a number.
    Text(String),
    Arrow(Arrow),
    Mark(char),
}

/// Each comes before any that it begins with.
const ARROWS: [(&str, Arrow); 16] = [
    ("<-->", Arrow::Both),
    ("<->", Arrow::Both),
    ("<=>", Arrow::Both),
    ("-->", Arrow::Forward),
    ("<--", Arrow::Back),
    ("---", Arrow::Both),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("–>", Arrow::Forward),
    ("—>", Arrow::Forward),
    ("<-", Arrow::Back),
    ("--", Arrow::Both),
    ("→", Arrow::Forward),
    ("←", Arrow::Back),
    ("↔", Arrow::Both),
    ("—", Arrow::Both),
];
const MARKS: [char; 6] = ['(', ')', '=', ':', ',', ';'];
const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];

fn arrow(text: &str) -> Option<(Arrow, &str)> {
    let may_begin = !text.starts_with(char::is_alphanumeric);
    may_begin.then(|| ARROWS.iter().find_map(|&(sign, arrow)| Some((arrow, text.strip_prefix(sign)?))))?
}

/// A name up to its closing quote, and the rest of the line.
fn in_quotes(text: &str, close: char) -> Result<(String, &str)> {
    let (mut name, mut symbols) = (String::new(), text.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => name.extend(symbols.next().map(|it| match it {
                'n' => '\n',
                'r' => '\r',
                other => other,
            })),
            _ if symbol == close => return Ok((name, symbols.as_str())),
            _ => name.push(symbol),
        }
    }
    Err(Error::malformed("a name's closing quote is missing"))
}

fn next_word(text: &str, first: char) -> Result<(Word, &str)> {
    let after = &text[first.len_utf8()..];
    if let Some((arrow, rest)) = arrow(text) {
        return Ok((Word::Arrow(arrow), rest));
    } else if MARKS.contains(&first) {
        return Ok((Word::Mark(first), after));
    } else if let Some(&(_, close)) = QUOTES.iter().find(|(open, _)| *open == first) {
        return in_quotes(after, close).map(|(name, rest)| (Word::Text(name), rest));
    }
    let ends =
        |&(at, it): &(usize, char)| it.is_whitespace() || MARKS.contains(&it) || arrow(&text[at..]).is_some();
    Ok(match text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)) {
        ("-" | "–", rest) => (Word::Arrow(Arrow::Both), rest),
        (word, rest) => (Word::Text(word.into()), rest),
    })
}

/// The words before any comment.
pub(super) fn split(line: &str) -> Result<Vec<Word>> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    let is_comment = |text: &str| ["#", "//", "```"].iter().any(|sign| text.starts_with(sign));
    while let Some(first) = rest.chars().next().filter(|_| !is_comment(rest)) {
        let (word, after) = next_word(rest, first)?;
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

/// A name as [`split`] would read it back.
pub(super) fn spelled(name: &str) -> String {
    if name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_') {
        return name.into();
    }
    let escaped = name.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    format!("\"{escaped}\"")
}
