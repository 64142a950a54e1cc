//! Lowers everybody's frame rate alike while the server cannot draw all that is asked of it.

use crate::console::FrameBudget;
use crate::host::clock::{instant, now};
use crate::time::{Cap, TICK, Time, hertz};
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use tokio::time::{sleep, sleep_until};

/// It is judged once in this many ticks, by how long a task waits behind each tick's frames.
const SAMPLES: usize = 25;
/// Timers are no finer than this, so that is how long after a tick the frames are surely ahead.
const BEHIND: Time = Time::from_millis(2);
/// The rate falls above this wait, and rises when that should leave it under three quarters of it.
const TOO_LATE: Time = Time::from_millis(16);
/// It rises only after this many such judgements, or detail would come and go. One of a server
/// that is nearly idle counts five times.
const CALM_JUDGEMENTS: u32 = 20;
/// Each step asks less than the one before. Detail goes before the lowest cap does.
const STEPS: [FrameBudget; 7] = [
    FrameBudget::FULL,
    FrameBudget { ticks: 2, frugality: 0 },
    FrameBudget { ticks: 3, frugality: 0 },
    FrameBudget { ticks: 3, frugality: 1 },
    FrameBudget { ticks: 3, frugality: 2 },
    FrameBudget { ticks: 4, frugality: 2 },
    FrameBudget { ticks: 5, frugality: 2 },
];
/// Before it falls below the lowest cap, one tick's frames may run on into the next.
const FAR_TOO_LATE: Time = Time::from_millis(36);
/// With fewer pictures moving than this, frames are not what holds the server up.
const LEAST_VIEWERS: u32 = 16;

#[derive(Default)]
pub struct Overload {
    step: AtomicUsize,
    frames: AtomicU32,
}

impl Overload {
    pub fn frame_budget(&self) -> FrameBudget {
        STEPS[self.step.load(Relaxed)]
    }

    pub fn count_frame(&self) {
        self.frames.fetch_add(1, Relaxed);
    }

    pub async fn watch(&self) {
        let mut calm = 0;
        loop {
            let step = self.step.load(Relaxed);
            let mut waits = [Time::ZERO; SAMPLES];
            if self.frames.swap(0, Relaxed) * STEPS[step].ticks < LEAST_VIEWERS * SAMPLES as u32 {
                sleep(TICK * SAMPLES as u32).await;
            } else {
                for wait in &mut waits {
                    let tick = Cap::Hz50.next_flip(now());
                    sleep_until(instant(tick + BEHIND).into()).await;
                    *wait = now().saturating_sub(tick);
                }
            }
            waits.sort();
            let wanted = judge(step, waits[SAMPLES / 2], &mut calm);
            if wanted != step {
                let FrameBudget { ticks, frugality } = STEPS[wanted];
                tracing::info!(
                    most_hz = hertz(TICK * ticks),
                    frugality,
                    "the load has changed the frame rate"
                );
                self.step.store(wanted, Relaxed);
            }
        }
    }
}

/// Roughly, where a whole frame in every tick is 600.
fn cost(FrameBudget { ticks, frugality }: FrameBudget) -> u32 {
    (600 - 90 * u32::from(frugality)) / ticks
}

/// The step to be on, after a typical `wait` on this one.
fn judge(step: usize, wait: Time, calm: &mut u32) -> usize {
    let better = step.saturating_sub(1);
    let cost = |step: usize| cost(STEPS[step]);
    let limit = |step: usize| if STEPS[step].frugality > 1 { FAR_TOO_LATE } else { TOO_LATE };
    let would_fit = wait * cost(better) * 4 < limit(better) * cost(step) * 3;
    *calm = if would_fit { *calm + if wait < TOO_LATE / 4 { 5 } else { 1 } } else { 0 };
    if wait > limit(step) {
        (step + 1).min(STEPS.len() - 1)
    } else if *calm >= CALM_JUDGEMENTS {
        *calm = 0;
        better
    } else {
        step
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_settles_where_the_work_fits_and_returns_when_the_crowd_goes() {
        let mut step = 0;
        let mut calm = 0;
        for (work_ms, settled) in
            [(10, 0), (25, 1), (45, 2), (52, 3), (90, 4), (500, 6), (30, 2), (5, 0)]
        {
            let history = [(); 120].map(|()| {
                let wait = Time::from_millis(work_ms) * cost(STEPS[step]) / 600;
                step = judge(step, wait, &mut calm);
                step
            });
            assert_eq!(history[100..], [settled; 20], "{work_ms} ms a tick");
        }
    }
}
