//! Work that can wait.

/// Starts a thread that gets only the time which players' frames leave.
pub fn spawn_idle(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(|| {
        crate::host::platform::process::lower_thread_priority();
        work();
    });
}
