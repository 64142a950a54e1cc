//! The one clock.

use crate::time::Time;
use std::sync::LazyLock;
use std::time::Instant;

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Time {
    EPOCH.elapsed()
}

pub fn instant(time: Time) -> Instant {
    *EPOCH + time
}
