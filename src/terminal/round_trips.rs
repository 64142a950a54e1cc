//! How long the latest status queries took to be answered, with whatever else was on the link.

use crate::time::Time;

/// The longest is remembered for between one and two of these.
const PERIOD: Time = Time::from_secs(2);
/// The jitter is a running mean over about this many replies.
const JITTER_REPLIES: u32 = 8;
/// A reply adds no more than this to it, so that one hiccup is soon forgotten.
const MOST_COUNTED_CHANGE: Time = Time::from_millis(30);

#[derive(Debug, Default)]
pub struct RoundTrips {
    /// None before the first reply.
    latest: Option<Time>,
    jitter: Time,
    longest_this_period: Time,
    longest_last_period: Time,
    period_ends_at: Time,
}

impl RoundTrips {
    pub fn add(&mut self, taken: Time, now: Time) {
        if let Some(before) = self.latest {
            let change = taken.abs_diff(before).min(MOST_COUNTED_CHANGE);
            self.jitter = (self.jitter * (JITTER_REPLIES - 1) + change) / JITTER_REPLIES;
        }
        self.latest = Some(taken);
        if now >= self.period_ends_at {
            self.longest_last_period = std::mem::take(&mut self.longest_this_period);
            self.period_ends_at = now + PERIOD;
        }
        self.longest_this_period = self.longest_this_period.max(taken);
    }

    pub fn latest(&self) -> Time {
        self.latest.unwrap_or_default()
    }

    pub fn longest(&self) -> Time {
        self.longest_this_period.max(self.longest_last_period)
    }

    /// How much one usually differs from the one before.
    pub fn jitter(&self) -> Time {
        self.jitter
    }
}
