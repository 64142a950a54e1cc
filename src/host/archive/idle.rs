//! Work that can wait.

/// Starts a thread that gets only the time which players' frames leave.
pub fn spawn_idle(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(|| {
        // Elsewhere this would slow the whole process down.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        work();
    });
}
