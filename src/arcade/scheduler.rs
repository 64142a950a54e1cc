//! The tick scheduler. Ticks fall on fixed multiples of 20 ms, so it never drifts.

use crate::time::{TICK, Time};

const TICK_MS: u64 = TICK.as_millis() as u64;

/// After a stall, older ticks than these are skipped rather than played unseen. An overloaded server
/// plays five for each frame.
const MOST_OVERDUE: u64 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Scheduler {
    /// The number of the last tick that was handed out.
    done: u64,
}

impl Scheduler {
    pub fn starting(now: Time) -> Self {
        Self { done: now.as_millis() as u64 / TICK_MS }
    }

    /// The time of each tick that has fallen due by `now`, once.
    pub fn due(&mut self, now: Time) -> impl Iterator<Item = Time> + use<> {
        let last = Self::starting(now).done.max(self.done);
        let first = self.done.max(last.saturating_sub(MOST_OVERDUE)) + 1;
        self.done = last;
        (first..=last).map(|tick| Time::from_millis(tick * TICK_MS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Cap;

    #[test]
    fn late_wakes_neither_lose_ticks_nor_drift() {
        for cap in Cap::ALL {
            let mut scheduler = Scheduler::starting(Time::ZERO);
            let mut now = Time::ZERO;
            let mut ticks = 0;
            let mut flips = 0;
            while now < Time::from_secs(60) {
                now = cap.next_flip(now) + Time::from_millis(flips % 7);
                ticks += scheduler.due(now).count();
                flips += 1;
            }
            assert_eq!((ticks, cap.period() * flips as u32), (3000, Time::from_secs(60)));
        }
    }

    #[test]
    fn a_stall_is_not_played_back_in_a_rush() {
        let due = Scheduler::starting(Time::ZERO).due(Time::from_secs(9));
        assert_eq!(due.count() as u64, MOST_OVERDUE);
    }
}
