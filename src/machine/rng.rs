//! Seeded random numbers that are the same on every platform.

use oorandom::Rand32;
use std::hash::{Hash, Hasher};

/// A stream of random numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Rng(Rand32);

impl Eq for Rng {}

impl Hash for Rng {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.state().hash(hasher);
    }
}

impl Rng {
    /// The stream that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// A separate stream, so that cosmetics and pilots never disturb the draws of play.
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_seed())
    }

    /// Sixty-four random bits.
    pub fn next_seed(&mut self) -> u64 {
        u64::from(self.0.rand_u32()) << 32 | u64::from(self.0.rand_u32())
    }

    /// A number in `0..limit`. The limit is at least 1.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.rand_range(0..limit)
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    /// True once in `odds` times.
    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of `choices`, which is not empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}
