//! Keeps a sound from being played twice, when the tick that it belongs to is played again.

use crate::machine::Cue;
use crate::time::Time;

struct ExpectedCue {
    cue: Cue,
    /// If it has not come again when the tick at this time is final, a late key has done away with it.
    until: Time,
}

#[derive(Default)]
pub struct PlayedCues {
    expected: Vec<ExpectedCue>,
    new: Vec<Cue>,
}

impl PlayedCues {
    /// Notes that `cues` have been heard in ticks that will be played again.
    pub fn expect_again(&mut self, cues: impl Iterator<Item = Cue>, until: Time) {
        self.expected.extend(cues.map(|cue| ExpectedCue { cue, until }));
    }

    /// Plays `cue`, unless it is one that has been heard. It may have moved to another tick or pitch.
    pub fn play_once(&mut self, cue: Cue) {
        let is_same =
            |heard: &ExpectedCue| heard.cue.sound == cue.sound && heard.cue.seat == cue.seat;
        match self.expected.iter().position(is_same) {
            Some(index) => _ = self.expected.remove(index),
            None => self.new.push(cue),
        }
    }

    /// Call when the tick at `time` has been confirmed.
    pub fn forget_until(&mut self, time: Time) {
        self.expected.retain(|heard| heard.until > time);
    }

    pub fn take_new(&mut self) -> impl Iterator<Item = Cue> {
        self.new.drain(..)
    }
}
