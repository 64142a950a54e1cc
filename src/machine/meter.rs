//! What a game shows in the HUD, beside the score and lives.

use super::Color;

/// Most important first: a narrow HUD drops the last ones, and a rival sees only the first.
pub type Meters = [Option<Meter>; 4];

/// One item of the HUD, such as `TIME 1:05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    /// A short word in capitals.
    pub label: &'static str,
    /// What follows the label.
    pub reading: Reading,
    /// The colour of the reading.
    pub color: Color,
}

impl Meter {
    /// A meter called `label`.
    pub const fn new(label: &'static str, reading: Reading, color: Color) -> Self {
        Self { label, reading, color }
    }
}

/// The value of a [`Meter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The label says it all.
    None,
    /// A plain number.
    Count(u32),
    /// Shown as `3/8`.
    OutOf(u32, u32),
    /// Shown as `1:05`.
    Seconds(u32),
    /// A short bar, filled to the first number out of the second.
    Bar(u32, u32),
}
