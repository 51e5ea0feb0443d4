use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why some input was refused, in words fit to show a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

/// A result that fails with an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }
}

/// Refuses a value outside `range`, NaN included.
pub(crate) fn check_range<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::new(format!("{what} must be from {} to {}, not {value}", range.start(), range.end())))
}

/// Refuses a fraction outside 0 to 1, and speaks of it as a percentage, as the page shows it.
pub(crate) fn check_share(what: &str, value: f64) -> Result<()> {
    if (0.0..=1.0).contains(&value) {
        return Ok(());
    }
    Err(Error::new(format!("{what} must be from 0% to 100% (0 to 1), not {}%", (value * 1e8).round() / 1e6)))
}
