//! What both sides share.

use std::sync::atomic::AtomicBool;

/// The exit code when the terminal has gone, as a shell gives it for SIGHUP.
pub const HUNG_UP: u8 = 129;

/// Whether the console's screen and modes are on.
pub static IN_CONSOLE: AtomicBool = AtomicBool::new(false);

/// What the system has to say to the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It must end, with this exit code.
    End(u8),
    Resized,
    Suspend,
    Resumed,
}

/// Which notices are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listener {
    /// Only the end.
    Server,
    /// Resizes too.
    Terminal,
    /// All of them.
    Console,
}
