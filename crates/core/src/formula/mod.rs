//! Arithmetic that a user types. It is data: evaluating it does nothing else, and gives the same result everywhere.
//!
//! ```
//! use trilha_core::formula::Formula;
//!
//! let octile = Formula::parse("max(dx, dy) + 0.5 * min(dx, dy)", &["dx", "dy"])?;
//! assert_eq!(octile.value(&[3.0, 2.0]), 4.0);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod parse;
mod tree;

use tree::Expression;

use crate::Result;

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 500;
/// The most brackets that may be open at once.
pub const MAX_NESTING: usize = 32;

/// An expression over some named values.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Expression);

impl Formula {
    /// Reads a formula in which `names` may appear, or points at its first mistake.
    pub fn parse(text: &str, names: &[&str]) -> Result<Self> {
        parse::whole(text, names).map(Self)
    }

    /// Its value, given one for each of its names in their order. Where any part is undefined, it is not finite.
    #[inline]
    pub fn value(&self, values: &[f64]) -> f64 {
        self.0.value(values)
    }
}
