//! Numbers as the page writes them, and as students type them.

use trilha_core::{Error, Grid, Result};

fn rounded(value: f64, decimals: usize) -> String {
    let text = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let groups = Vec::from_iter(whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy));
    let digits =
        format!("{}.{fraction}", groups.join(",")).trim_end_matches('0').trim_end_matches('.').to_owned();
    if value < 0.0 && digits != "0" { format!("-{digits}") } else { digits }
}

/// To two decimals at most.
pub(super) fn number(value: f64) -> String {
    rounded(value, 2)
}

/// A way to write figures under which these two differ.
pub(super) fn telling_apart(a: f64, b: f64) -> impl Fn(f64) -> String {
    let decimals = if number(a) == number(b) { 10 } else { 2 };
    move |value| rounded(value, decimals)
}

pub(super) fn percent(share: f64) -> String {
    format!("{}%", rounded(100.0 * share, 1))
}

/// Such as "1 wall" or "2 walls".
pub(super) fn count(many: impl TryInto<u64>, noun: &str) -> String {
    let many = many.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", number(many as f64), if many == 1 { "" } else { "s" })
}

/// Such as "a, b and c".
pub(super) fn listed(things: &[String]) -> String {
    match things.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => things.concat(),
    }
}

/// What a map is made of.
pub(super) fn noun(grid: &Grid) -> &'static str {
    if grid.named().is_some() { "node" } else { "cell" }
}

fn decimal(text: &str) -> Result<f64> {
    let text = text.trim();
    let groups = Vec::from_iter(text.split('.').next().unwrap_or_default().split(','));
    let is_grouped = groups.len() > 1
        && groups[1..].iter().all(|it| it.len() == 3)
        && !matches!(groups[0], "0" | "-0" | "");
    if is_grouped && groups.len() == 2 && !text.contains('.') {
        let (whole, fraction) = (text.replace(',', ""), text.replace(',', "."));
        return Err(Error::malformed(format!("{text} could be {whole} or {fraction}; write one of those")));
    }
    let number =
        text.replace(',', if is_grouped { "" } else { "." }).parse().ok().filter(|it: &f64| it.is_finite());
    number.ok_or_else(|| Error::malformed("write a number, such as 12, 3.5, 1/4 or 25%"))
}

/// Reads "3.5", "3,5", "7/2", "350%" or "f = 1 + 2.5 = 3.5".
pub(super) fn read_number(text: &str) -> Result<f64> {
    let text = text.rsplit('=').next().unwrap_or_default().trim().replace('−', "-");
    match (text.strip_suffix('%'), text.split_once('/')) {
        (Some(percentage), _) => Ok(decimal(percentage)? / 100.0),
        (_, Some((over, under))) if decimal(under)? != 0.0 => Ok(decimal(over)? / decimal(under)?),
        _ => decimal(&text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for text in ["3.5", " 3,5 ", "7/2", "350 %", "f = 1 + 2.5 = 3.50", "3.5e0"] {
            assert_eq!(read_number(text), Ok(3.5), "{text}");
        }
        assert_eq!(["0,125", "1,234.5", "−2"].map(|text| read_number(text).unwrap()), [0.125, 1234.5, -2.0]);
        assert!(["1,234", "", "NaN", "1/0", "twelve"].iter().all(|text| read_number(text).is_err()));
    }

    #[test]
    fn numbers_are_written_as_on_the_page() {
        assert_eq!([0.0, -0.001, 100.0, 1234.5, -2.414].map(number), ["0", "0", "100", "1,234.5", "-2.41"]);
    }
}
