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
    /// `latest_when_asked` is what [`Self::latest`] gave when this reply's query was sent.
    pub fn add(&mut self, taken: Time, latest_when_asked: Time, now: Time) {
        if let Some(before) = self.latest {
            let change = taken.abs_diff(before).min(MOST_COUNTED_CHANGE);
            self.jitter = (self.jitter * (JITTER_REPLIES - 1) + change) / JITTER_REPLIES;
        }
        self.latest = Some(taken);
        if now >= self.period_ends_at {
            self.longest_last_period = std::mem::take(&mut self.longest_this_period);
            self.period_ends_at = now + PERIOD;
        }
        // One hiccup delays all the replies that are on their way, but not the one before them. It must
        // not count, or everybody in the room would see deaths and scores that much later for seconds.
        let lasting =
            if latest_when_asked.is_zero() { taken } else { taken.min(latest_when_asked) };
        self.longest_this_period = self.longest_this_period.max(lasting);
    }

    pub fn latest(&self) -> Time {
        self.latest.unwrap_or_default()
    }

    /// The longest of late that was more than a hiccup.
    pub fn longest(&self) -> Time {
        self.longest_this_period.max(self.longest_last_period)
    }

    /// How much one usually differs from the one before.
    pub fn jitter(&self) -> Time {
        self.jitter
    }
}
