//! Every signal that would end the process, so that no way out leaves a terminal broken.

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int, c_void, siginfo_t};
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::iterator::Signals;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// The requests to end, which each host listens for.
pub const ENDING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Unless another process sent it, one of these means that this one cannot go on.
const FAULTS: [c_int; 7] = {
    use libc::*;
    [SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS]
};
const OTHERS: [c_int; 7] = {
    use libc::*;
    [SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU, SIGXFSZ]
};

/// The terminal's own settings, once this process has changed them.
pub static SETTINGS: OnceLock<Termios> = OnceLock::new();
/// Whether the console's screen and modes are on.
pub static IN_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Listens for `wanted`, and turns every other signal that would end the process into SIGTERM.
pub fn listen(wanted: impl IntoIterator<Item = c_int>) -> std::io::Result<Signals> {
    let signals = Signals::new(wanted)?;
    #[cfg(target_os = "linux")]
    let extra = [libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT]
        .into_iter()
        .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    #[cfg(not(target_os = "linux"))]
    let extra = [];
    for signal in FAULTS.into_iter().chain(OTHERS).chain(extra) {
        // SAFETY: zeroes are a valid `sigaction`, and the handler is async-signal-safe.
        // signal-hook refuses faults, and would not use the spare stack that an overflow needs.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = handle as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
    Ok(signals)
}

/// Whether the process was started with `signal` ignored, as `nohup` does.
pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: with no new action, this only fills in the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old);
        old.sa_sigaction == libc::SIG_IGN
    }
}

extern "C" fn handle(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
    // SAFETY: the kernel gives a valid `info`, and each of these calls is async-signal-safe.
    unsafe {
        let sent = (*info).si_code <= 0 && (*info).si_pid() != libc::getpid();
        if !sent && FAULTS.contains(&signal) {
            rescue_terminal();
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        } else if sent || signal != libc::SIGXFSZ {
            // A file that has reached its size limit is a failed write, and is reported as one.
            libc::kill(libc::getpid(), SIGTERM);
        }
    }
}

/// Gives the terminal back without a lock or an allocation.
pub fn rescue_terminal() {
    if IN_CONSOLE.swap(false, Ordering::Relaxed) {
        let _ = rustix::io::write(rustix::stdio::stdout(), crate::terminal::LEAVE);
    }
    if let Some(settings) = SETTINGS.get() {
        let _ = termios::tcsetattr(rustix::stdio::stdin(), OptionalActions::Now, settings);
    }
}
