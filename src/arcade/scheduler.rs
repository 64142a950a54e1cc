//! The tick scheduler. Fields fall on fixed multiples of 20 ms, so it never drifts.

use crate::Time;
use crate::machine::FIELDS_PER_SECOND;
use serde::{Deserialize, Serialize};

const FIELD_MS: u64 = 1000 / FIELDS_PER_SECOND as u64;
pub const FIELD: Time = Time::from_millis(FIELD_MS);

/// After a stall, older fields than these are skipped rather than played unseen.
const MOST_OVERDUE: u64 = 6;

/// How often a frame is flipped. It changes smoothness and bandwidth, never the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Cap {
    #[serde(rename = "17")]
    #[value(name = "17")]
    Hz17,
    #[serde(rename = "25")]
    #[value(name = "25")]
    Hz25,
    #[default]
    #[serde(rename = "50")]
    #[value(name = "50")]
    Hz50,
}

impl Cap {
    pub const ALL: [Self; 3] = [Self::Hz17, Self::Hz25, Self::Hz50];

    /// The rate by which it is known. 17 is 50/3.
    pub const fn hertz(self) -> u32 {
        [17, 25, 50][self as usize]
    }

    pub const fn period(self) -> Time {
        FIELD.saturating_mul(3 - self as u32)
    }

    /// The first flip after `now`.
    pub fn next_flip(self, now: Time) -> Time {
        let period = self.period().as_millis() as u64;
        Time::from_millis((now.as_millis() as u64 / period + 1) * period)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Scheduler {
    /// The number of the last field that was handed out.
    done: u64,
}

impl Scheduler {
    pub fn starting(now: Time) -> Self {
        Self { done: now.as_millis() as u64 / FIELD_MS }
    }

    /// The time of each field that has fallen due by `now`, once.
    pub fn due(&mut self, now: Time) -> impl Iterator<Item = Time> + use<> {
        let last = Self::starting(now).done.max(self.done);
        let first = std::mem::replace(&mut self.done, last).max(last.saturating_sub(MOST_OVERDUE));
        (first + 1..=last).map(|field| Time::from_millis(field * FIELD_MS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_wakes_neither_lose_fields_nor_drift() {
        for cap in Cap::ALL {
            let (mut scheduler, mut now) = (Scheduler::starting(Time::ZERO), Time::ZERO);
            let (mut fields, mut flips) = (0, 0);
            while now < Time::from_secs(60) {
                now = cap.next_flip(now) + Time::from_millis(flips % 7);
                fields += scheduler.due(now).count();
                flips += 1;
            }
            assert_eq!((fields, cap.period() * flips as u32), (3000, Time::from_secs(60)));
        }
    }

    #[test]
    fn a_stall_is_not_played_back_in_a_rush() {
        let due = Scheduler::starting(Time::ZERO).due(Time::from_secs(9));
        assert_eq!(due.count() as u64, MOST_OVERDUE);
    }
}
