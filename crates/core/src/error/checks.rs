use std::ops::RangeInclusive;

use num_traits::AsPrimitive;

use super::{ErrorKind, Result};

/// Refuses a value outside `range`, NaN included.
pub fn check_range<T: AsPrimitive<f64> + PartialOrd>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let [value, least, most] = [value, *range.start(), *range.end()].map(T::as_);
    Err(ErrorKind::OutOfRange { what: what.into(), value, least, most }.into())
}

/// Refuses a fraction outside 0 to 1.
pub(crate) fn check_share(what: &str, value: f64) -> Result<()> {
    if (0.0..=1.0).contains(&value) {
        return Ok(());
    }
    Err(ErrorKind::NotAShare { what: what.into(), value }.into())
}
