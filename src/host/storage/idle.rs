//! Threads for slow work, which get only the time that players' frames leave.

use crate::host::platform::process::lower_thread_priority;

pub fn spawn_idle(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(|| {
        lower_thread_priority();
        work();
    });
}
