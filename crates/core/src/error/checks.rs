use std::ops::RangeInclusive;

use super::{ErrorKind, Result};

/// A number that an error can report.
pub trait Amount: PartialOrd + Copy {
    fn to_f64(self) -> f64;
}

macro_rules! amounts {
    ($($kind:ty),*) => {$(
        impl Amount for $kind {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

amounts!(u8, i32, u32, usize, f64);

/// Refuses a value outside `range`, NaN included.
pub fn check_range<T: Amount>(what: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let [value, least, most] = [value, *range.start(), *range.end()].map(T::to_f64);
    Err(ErrorKind::OutOfRange { what: what.into(), value, least, most }.into())
}

/// Refuses a fraction outside 0 to 1.
pub(crate) fn check_share(what: &str, value: f64) -> Result<()> {
    if (0.0..=1.0).contains(&value) {
        return Ok(());
    }
    Err(ErrorKind::NotAShare { what: what.into(), value }.into())
}
