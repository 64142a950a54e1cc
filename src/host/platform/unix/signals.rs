//! Every signal that would end the process, so that no way out leaves a terminal broken.

use crate::host::platform::notice::{IN_CONSOLE, Listener, Notice};
use libc::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, c_int, c_void, siginfo_t,
};
use rustix::process;
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::iterator::Signals;
use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;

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
pub(super) static SETTINGS: OnceLock<Termios> = OnceLock::new();

pub fn listen(
    listener: Listener,
    deliver: impl Fn(Notice) + Send + Sync + 'static,
) -> io::Result<()> {
    let own: &[c_int] = match listener {
        Listener::Server if is_ignored(SIGHUP) => &[],
        Listener::Server => &[SIGHUP],
        Listener::Terminal => &[SIGHUP, SIGWINCH],
        Listener::Console => &[SIGHUP, SIGWINCH, SIGTSTP, SIGCONT],
    };
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].iter().chain(own))?;
    catch_the_rest();
    let notice = |signal| match signal {
        SIGWINCH => Notice::Resized,
        SIGTSTP => Notice::Suspend,
        SIGCONT => Notice::Resumed,
        _ => Notice::End(128 + signal as u8),
    };
    std::thread::spawn(move || signals.forever().map(notice).for_each(deliver));
    Ok(())
}

/// Stops until [`Notice::Resumed`].
pub fn suspend() -> io::Result<()> {
    // With no shell above it to continue it, a stopped console would hang for good.
    if process::getsid(None)? == process::getpgrp() {
        return Ok(process::kill_process(process::getpid(), process::Signal::CONT)?);
    }
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}

/// Turns every other signal that would end the process into SIGTERM.
fn catch_the_rest() {
    #[cfg(target_os = "linux")]
    let extra = [libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT]
        .into_iter()
        .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    #[cfg(not(target_os = "linux"))]
    let extra = [libc::SIGEMT];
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
}

/// Whether the process was started with `signal` ignored, as `nohup` does.
fn is_ignored(signal: c_int) -> bool {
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
        // Only Linux has codes that tell who raised a fault. Elsewhere the kernel's has no sender.
        let by_process =
            if cfg!(target_os = "linux") { (*info).si_code <= 0 } else { (*info).si_pid() != 0 };
        let sent = by_process && (*info).si_pid() != libc::getpid();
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
fn rescue_terminal() {
    if IN_CONSOLE.swap(false, Ordering::Relaxed) {
        let _ = rustix::io::write(rustix::stdio::stdout(), crate::terminal::LEAVE);
    }
    if let Some(settings) = SETTINGS.get() {
        let _ = termios::tcsetattr(rustix::stdio::stdin(), OptionalActions::Now, settings);
    }
}
