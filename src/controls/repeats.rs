//! Tells taps from auto-repeats on a terminal that reports no releases, and learns the
//! keyboard's repeat delay and rate while it does.

use super::Stroke;
use crate::time::Time;
use std::ops::RangeInclusive;

const fn ms(count: u64) -> Time {
    Time::from_millis(count)
}

/// Until it is learnt, assume the longest common delay (X11's), so that no hold stalls.
const FIRST_DELAY: Time = ms(660);
const DELAYS: RangeInclusive<Time> = ms(150)..=ms(1000);
/// Fingers do not strike one key this fast, and keyboards do not repeat more slowly.
const SLOWEST_REPEAT: Time = ms(95);
/// Allows for the jitter of the scheduler and the link.
const MARGIN: Time = ms(45);

#[derive(Clone, Copy, Debug)]
struct LastKey<K> {
    key: K,
    last: Time,
    /// The gap before the last arrival, if the same key came before it.
    gap: Option<Time>,
    flowing: bool,
}

#[derive(Clone, Debug)]
pub struct RepeatDetector<K> {
    delay: Time,
    interval: Time,
    last_key: Option<LastKey<K>>,
}

impl<K> Default for RepeatDetector<K> {
    fn default() -> Self {
        Self { delay: FIRST_DELAY, interval: ms(40), last_key: None }
    }
}

impl<K: Copy + PartialEq> RepeatDetector<K> {
    /// Classifies a key that arrived at `now`.
    pub fn strike(&mut self, key: K, now: Time) -> Stroke {
        let before = self.last_key.filter(|run| run.key == key);
        let gap = before.map(|run| now.saturating_sub(run.last));
        let flowing = gap.is_some_and(|gap| gap <= SLOWEST_REPEAT);
        self.last_key = Some(LastKey { key, last: now, gap, flowing });
        let (Some(before), Some(gap), true) = (before, gap, flowing) else {
            // The first repeat looks like a second tap, so it is taken for one.
            return Stroke::Tap { until: now + self.delay + MARGIN };
        };
        if !before.flowing {
            // Repeats have begun, so the gap before the previous arrival was the delay.
            self.delay = before.gap.filter(|delay| DELAYS.contains(delay)).unwrap_or(self.delay);
        }
        // A slower gap counts at once, and a faster one gradually: links bunch keys up.
        self.interval = gap.max((self.interval * 7 + gap) / 8);
        Stroke::Repeat { until: now + self.interval * 3 / 2 + MARGIN }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_teaches_the_delay_and_later_taps_end_sooner() {
        let mut typing = RepeatDetector::default();
        assert_eq!(typing.strike('d', ms(0)), Stroke::Tap { until: FIRST_DELAY + MARGIN });
        typing.strike('d', ms(250));
        assert!(matches!(typing.strike('d', ms(283)), Stroke::Repeat { .. }));
        assert_eq!(typing.strike('a', ms(1000)), Stroke::Tap { until: ms(1250) + MARGIN });
    }

    #[test]
    fn quick_tapping_is_not_taken_for_repeats() {
        let mut typing = RepeatDetector::default();
        for tap in 0..8 {
            let now = ms(tap * 160);
            assert_eq!(typing.strike('x', now), Stroke::Tap { until: now + FIRST_DELAY + MARGIN });
        }
    }
}
