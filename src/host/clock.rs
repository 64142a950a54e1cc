//! The one clock.

use crate::time::Time;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Time {
    EPOCH.elapsed()
}

pub fn instant(time: Time) -> Instant {
    *EPOCH + time
}

pub fn unix_time() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The Unix time at which [`now`] was zero.
pub fn epoch() -> Time {
    unix_time().saturating_sub(now())
}
