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

    /// Whether it holds the name at this place among its names.
    pub fn uses(&self, name: usize) -> bool {
        self.0.uses(name)
    }

    /// The parts that a formula adds up, each as it was written and with its sign. One that is no sum has one part. It
    /// fails as [`parse`](Self::parse) does.
    pub fn terms<'a>(text: &'a str, names: &[&str]) -> Result<Vec<(&'a str, Self)>> {
        let whole = Self::parse(text, names)?;
        let (mut terms, mut from, mut depth) = (Vec::new(), 0, 0);
        for (at, symbol) in text.char_indices() {
            match symbol {
                '(' => depth += 1,
                ')' => depth -= 1,
                '<' | '>' | '=' | '≠' | '≤' | '≥' | '&' | '|' if depth == 0 => {
                    return Ok(vec![(text.trim(), whole)]);
                }
                // After an operator, or in 1e-3, what comes before the sign is no formula.
                '+' | '-' | '−' if depth == 0 => {
                    if let Ok(term) = Self::parse(&text[from..at], names) {
                        terms.push((text[from..at].trim(), term));
                        from = at;
                    }
                }
                _ => {}
            }
        }
        terms.push((text[from..].trim(), Self::parse(&text[from..], names)?));
        Ok(terms)
    }
}
