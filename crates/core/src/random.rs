use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{ErrorKind, Result};

const MAX_SEED: u64 = (1 << 53) - 1;

/// Refuses a seed that a JavaScript number could not hold exactly.
pub fn check_seed(seed: u64) -> Result<()> {
    if seed <= MAX_SEED { Ok(()) } else { Err(ErrorKind::SeedTooLarge { seed, most: MAX_SEED }.into()) }
}

/// A generator that draws only fixed-width numbers, so 32- and 64-bit platforms see the same stream.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A whole number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high)
    }

    /// A number from 0 up to, but never reaching, 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// The numbers from 0 to `length - 1`, in any order (Fisher and Yates).
    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        let mut numbers = Vec::from_iter(0..length);
        (1..length).rev().for_each(|last| numbers.swap(last, self.below(last + 1)));
        numbers
    }

    /// How many trials fail before one succeeds: one draw in place of one for each trial.
    pub fn failures(&mut self, probability: f64) -> usize {
        if probability <= 0.0 {
            return usize::MAX;
        }
        (libm::log(1.0 - self.fraction()) / libm::log1p(-probability)) as usize
    }
}
