//! What a game tells the HUD and the room about one seat.

use super::{Color, Seat};

/// How a level ended. A game reports it once its own celebration or death scene is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The next level follows.
    Cleared,
    /// Nobody has a life left.
    GameOver,
    /// A versus game has a winner.
    Winner(Seat),
    Draw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub score: u32,
    /// Including the one in play.
    pub lives: u8,
    /// Most important first: a narrow HUD drops the last ones, and a rival sees only the first.
    pub meters: [Option<Meter>; Self::METERS],
    /// Makes the music faster.
    pub hurry: bool,
    /// The same for both seats.
    pub outcome: Option<Outcome>,
}

impl Status {
    pub const METERS: usize = 4;
}

/// One item of the HUD, such as `TIME 1:05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    pub label: &'static str,
    pub reading: Reading,
    pub color: Color,
}

impl Meter {
    pub const fn new(label: &'static str, reading: Reading, color: Color) -> Self {
        Self { label, reading, color }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The label says it all.
    None,
    Count(u32),
    /// Shown as `3/8`.
    OutOf(u32, u32),
    /// Shown as `1:05`.
    Seconds(u32),
    /// A short bar, filled to the first number out of the second.
    Bar(u32, u32),
}
