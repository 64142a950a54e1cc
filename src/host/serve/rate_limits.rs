//! What one client may use: its share of a thread, and of anything else that has a rate.

use crate::host::clock::{instant, now};
use crate::host::platform::process::thread_cpu_time;
use crate::time::Time;
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::ready;

/// A task may use one part in this many of a core. The largest picture needs a twentieth.
const PARTS: u32 = 5;
/// A task may run this far ahead of its share.
const BURST: Time = Time::from_millis(30);

/// Asking for a thread's processor time is a system call, so work up to this long goes by the wall
/// clock, and the answer is reused for this long.
const CPU_TIME_PRECISION: Time = Time::from_millis(2);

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

#[derive(Clone, Copy)]
struct CpuReading {
    at: Time,
    cpu_time: Time,
}

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "on Windows it overlooks the `const`")]
    static LAST_CPU_READING: Cell<Option<CpuReading>> = const { Cell::new(None) };
}

/// Runs `work`, and gives the processor time that it took. The wall clock alone would also count any
/// time for which the whole process was stopped.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Time) {
    let began = now();
    let reading = match LAST_CPU_READING.get() {
        Some(reading) if began <= reading.at + CPU_TIME_PRECISION => reading,
        _ => CpuReading { at: began, cpu_time: thread_cpu_time() },
    };
    LAST_CPU_READING.set(Some(reading));
    let result = work();
    let elapsed = now() - began;
    if elapsed <= CPU_TIME_PRECISION {
        (result, elapsed)
    } else {
        (result, elapsed.min(thread_cpu_time() - reading.cpu_time))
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
        let (result, time_used) = timed(|| task.as_mut().poll(context));
        let excess = usage.add(time_used * PARTS).saturating_sub(BURST * PARTS);
        is_resting = !excess.is_zero();
        if is_resting {
            rest.as_mut().reset(instant(now() + excess).into());
        }
        result
    })
    .await
}
