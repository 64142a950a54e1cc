//! What one client may use: its share of a thread, and of anything else that has a rate.

use crate::host::clock::{instant, now};
use crate::time::Time;
use std::future::poll_fn;
use std::pin::pin;
use std::task::ready;

/// A task may use one part in this many of a core. The largest picture needs a twentieth.
const PARTS: u32 = 5;
/// It may run this far ahead of that.
const BURST: Time = Time::from_millis(30);

/// Spending that is paid off as time passes.
#[derive(Debug, Default)]
pub struct Debt {
    paid_at: Time,
}

impl Debt {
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
    let (mut task, mut debt, mut resting) = (pin!(task), Debt::default(), false);
    let mut rest = pin!(tokio::time::sleep(Time::ZERO));
    poll_fn(|context| {
        if resting {
            ready!(rest.as_mut().poll(context));
        }
        let start = now();
        let result = task.as_mut().poll(context);
        let excess = debt.add((now() - start) * PARTS).saturating_sub(BURST * PARTS);
        resting = !excess.is_zero();
        if resting {
            rest.as_mut().reset(instant(now() + excess).into());
        }
        result
    })
    .await
}
