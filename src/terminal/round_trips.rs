//! How long the latest status queries took to be answered, with whatever else was on the link.

use crate::time::Time;

/// The extremes are remembered for between one and two of these.
const PERIOD: Time = Time::from_secs(2);

#[derive(Clone, Copy, Debug, Default)]
struct Extremes {
    shortest: Time,
    longest: Time,
}

#[derive(Debug, Default)]
pub struct RoundTrips {
    latest: Time,
    this_period: Extremes,
    last_period: Option<Extremes>,
    /// None before the first reply.
    period_ends_at: Option<Time>,
}

impl RoundTrips {
    pub fn add(&mut self, taken: Time, now: Time) {
        self.latest = taken;
        if self.period_ends_at.is_none_or(|end| now >= end) {
            self.last_period = self.period_ends_at.map(|_| self.this_period);
            self.this_period = Extremes { shortest: taken, longest: taken };
            self.period_ends_at = Some(now + PERIOD);
        }
        self.this_period.shortest = self.this_period.shortest.min(taken);
        self.this_period.longest = self.this_period.longest.max(taken);
    }

    pub fn latest(&self) -> Time {
        self.latest
    }

    pub fn longest(&self) -> Time {
        self.this_period.longest.max(self.last_period.unwrap_or(self.this_period).longest)
    }

    /// How much longer the longest was than the shortest.
    pub fn jitter(&self) -> Time {
        let last_period = self.last_period.unwrap_or(self.this_period);
        self.longest() - self.this_period.shortest.min(last_period.shortest)
    }
}
