//! What one client may use: its share of a thread, and of anything else that has a rate.

use crate::host::clock::{instant, now};
use crate::host::platform::process::thread_cpu_time;
use crate::time::Time;
use std::future::poll_fn;
use std::pin::pin;
use std::task::ready;

/// A task may use one part in this many of a core. The largest picture needs a twentieth.
const PARTS: u32 = 5;
/// A task may run this far ahead of its share.
const BURST: Time = Time::from_millis(30);

/// Spending that is paid off as time passes.
#[derive(Debug, Default)]
pub struct RateLimiter {
    paid_at: Time,
}

impl RateLimiter {
    /// Spends what takes `cost` to pay off, and gives how long it will all take.
    pub fn add(&mut self, cost: Time) -> Time {
        let now = now();
        self.paid_at = self.paid_at.max(now) + cost;
        self.paid_at - now
    }
}

/// Runs `task`, and makes it rest whenever it has had more than its share. This bounds all work
/// that a client can cause, also inside the SSH library.
pub async fn fairly<F: Future>(task: F) -> F::Output {
    let mut task = pin!(task);
    let mut usage = RateLimiter::default();
    let mut is_resting = false;
    let mut rest = pin!(tokio::time::sleep(Time::ZERO));
    poll_fn(|context| {
        if is_resting {
            ready!(rest.as_mut().poll(context));
        }
        // The wall clock would charge the task for any time that the whole process was stopped.
        let cpu_before = thread_cpu_time();
        let result = task.as_mut().poll(context);
        let excess =
            usage.add((thread_cpu_time() - cpu_before) * PARTS).saturating_sub(BURST * PARTS);
        is_resting = !excess.is_zero();
        if is_resting {
            rest.as_mut().reset(instant(now() + excess).into());
        }
        result
    })
    .await
}
