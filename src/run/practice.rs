//! What keeps a run off the boards.

use crate::machine::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};
use std::fmt;

/// More pauses than this, within [`PAUSE_WINDOW`] of play, are stepping.
const MOST_PAUSES: usize = 5;
const PAUSE_WINDOW: Ticks = 6 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    Seed,
    Debug,
    Assist,
    Stepping,
    /// It is for a day or an event that has closed.
    Late,
}

impl fmt::Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::Seed => "its seed was chosen",
            Self::Debug => "it has debug keys",
            Self::Assist => "it has an assist",
            Self::Stepping => "it was stepped through with pauses",
            Self::Late => "its challenge has closed",
        };
        write!(f, "This run is practice, and not ranked: {cause}")
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pauses {
    /// When the latest pauses came, in ticks of play, newest first.
    times: [Option<Ticks>; MOST_PAUSES + 1],
}

impl Pauses {
    /// Pauses with no play between them count as one.
    pub fn add(&mut self, now: Ticks) {
        if self.times[0] != Some(now) {
            self.times.rotate_right(1);
            self.times[0] = Some(now);
        }
    }

    /// How many more would pass for ordinary ones just now. None once there have been too many.
    pub fn left(&self, now: Ticks) -> Option<usize> {
        MOST_PAUSES
            .checked_sub(self.times.iter().flatten().filter(|&at| now - at < PAUSE_WINDOW).count())
    }
}
