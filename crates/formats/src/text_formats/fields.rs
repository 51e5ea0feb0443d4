//! How a line of a table falls into fields.

use trilha_core::map::MAX_SIDE;

use crate::legend::conventions::anywhere;
use crate::legend::{Token, number};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// The pieces of a line, whatever separates them.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
        .filter(|word| !word.is_empty())
}

/// NaN counts, so that a row of them is refused and not taken for a title.
pub(super) fn is_number(word: &str) -> bool {
    number(word).is_some() || word.eq_ignore_ascii_case("nan")
}

/// Whether most of a line's words pass a test.
pub(super) fn is_mostly(line: &str, passes: impl Fn(&str) -> bool) -> bool {
    words(line).take(MAX_SIDE).map(|word| if passes(word) { 1 } else { -1 }).sum::<i32>() > 0
}

/// Whether a line is a row of separate values, and not of a drawing.
pub(super) fn is_tabular(line: &str) -> bool {
    let is_alone = words(line).nth(1).is_none();
    // A bar is a wall in many drawings.
    let is_barred =
        || line.contains('|') && line.trim().trim_matches('|').split('|').all(|it| !it.trim().is_empty());
    let is_parted = line.trim_start_matches('\t').contains([',', ';', '\t']) || !is_alone && is_barred();
    let vote = |word: &str| match Token::of(word) {
        _ if is_alone && word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit()) => -1,
        Token::Symbol(_) => i32::from(is_parted || line.contains('\t')),
        ref token if is_number(word) || anywhere(token).is_some() => 1,
        _ => {
            let is_name = word.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
            let is_repeat = word.chars().all(|symbol| word.starts_with(symbol));
            let is_word = !is_repeat && word.contains(char::is_lowercase);
            if !is_alone && is_name && (is_parted || is_word) { 1 } else { -1 }
        }
    };
    words(line).take(MAX_SIDE).map(vote).sum::<i32>() > 0
}

/// The line under the header of a table in Markdown.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains("---") && line.chars().all(|symbol| "|-: ".contains(symbol))
}

/// The separator in Excel's `sep=;` line.
pub(super) fn declared_separator(line: &str) -> Option<char> {
    line.trim_start_matches('"').strip_prefix("sep=")?.chars().next().filter(|c| SEPARATORS.contains(c))
}

/// `None` stands for any run of white space.
pub(super) fn likely_separator(line: &str) -> Option<char> {
    let mut pairs = line.split_whitespace().zip(line.split_whitespace().skip(1));
    let spaced = pairs.any(|(left, right)| !left.ends_with(SEPARATORS) && !right.starts_with(SEPARATORS));
    let labelled = words(line).next().is_some_and(|word| number(word).is_none());
    let present = |&separator: &char| line.trim().contains(separator);
    let among_blanks = (line.contains('\t') && words(line).nth(1).is_none()).then_some('\t');
    let first = SEPARATORS.into_iter().find(present);
    first.filter(|&separator| separator != ',' || !spaced || labelled).or(among_blanks)
}

fn without_trailing(line: &str, separator: char) -> &str {
    line.trim_end_matches(|c: char| c == separator || c.is_whitespace())
}

/// How many fields a line has, with any empty ones at its end, found without allocating.
pub(super) fn full_count(line: &str, separator: Option<char>) -> usize {
    let Some(separator) = separator else { return line.split_whitespace().count() };
    1 + line.split('"').step_by(2).map(|unquoted| unquoted.matches(separator).count()).sum::<usize>()
}

/// At least as many as `split` gives.
pub(super) fn count(line: &str, separator: Option<char>) -> usize {
    full_count(separator.map_or(line, |separator| without_trailing(line, separator)), separator)
}

/// A line's fields, without the empty ones at its end.
pub(super) fn split(line: &str, separator: Option<char>) -> csv::StringRecord {
    fn clean(field: &str) -> &str {
        field.trim().trim_matches('"').trim()
    }
    let Some(separator) = separator else { return line.split_whitespace().map(clean).collect() };
    let line = without_trailing(line, separator).as_bytes();
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator as u8).from_reader(line);
    let record = reader.records().flatten().next().unwrap_or_default();
    let blanks = record.iter().rev().take_while(|field| clean(field).is_empty()).count();
    record.iter().take(record.len() - blanks).map(clean).collect()
}

/// Whether a field is a number in which this mark could part thousands, as in 1,375.
pub(super) fn may_be_thousands(field: &str, mark: char) -> bool {
    field.split_once(mark).is_some_and(|(whole, rest)| {
        let whole = whole.trim_start_matches(['-', '−']).parse::<u32>();
        rest.len() == 3 && number(field).is_some() && matches!(whole, Ok(1..1000))
    })
}
