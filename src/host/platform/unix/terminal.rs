//! The tty.

use super::signals::SETTINGS;
use crossterm::terminal;
use parking_lot::Mutex;
use rustix::io::Errno;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};

/// Only some terminals do, and they say so when asked.
pub const ALWAYS_REPORTS_RELEASES: bool = false;

/// The real standard error, while that is muffled.
static STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

/// In columns and rows, or zeros.
pub fn size() -> (u16, u16) {
    terminal::window_size().map_or((0, 0), |size| (size.columns, size.rows))
}

/// Standard output, with no buffer.
pub fn output() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

pub fn make_raw() -> io::Result<()> {
    let _ = SETTINGS.set(rustix::termios::tcgetattr(io::stdin())?);
    terminal::enable_raw_mode()
}

/// Sends standard error nowhere, because ALSA writes its complaints there, over the picture.
pub fn muffle() -> io::Result<()> {
    let mut saved = STDERR.lock();
    if saved.is_none() {
        *saved = Some(io::stderr().as_fd().try_clone_to_owned()?);
        rustix::stdio::dup2_stderr(File::options().write(true).open("/dev/null")?)?;
    }
    Ok(())
}

/// Undoes [`make_raw`] and [`muffle`]. Failure means that there is no terminal left to restore.
pub fn restore() {
    let _ = terminal::disable_raw_mode();
    if let Some(stderr) = STDERR.lock().take() {
        let _ = rustix::stdio::dup2_stderr(stderr);
    }
}

/// Waits for keys, and puts them in `keys`. It puts none if the terminal has gone.
pub fn read_keys(keys: &mut Vec<u8>) {
    keys.reserve(4096);
    // Waiting in `read` would stop a suspended job again before it could be killed.
    let mut read = || {
        wait_for_input();
        rustix::io::read(io::stdin(), rustix::buffer::spare_capacity(keys))
    };
    while matches!(read(), Err(Errno::INTR | Errno::AGAIN)) {}
}

/// It uses `select`, because on macOS `poll` does not work for /dev/tty.
fn wait_for_input() {
    use std::ptr::null_mut;
    loop {
        // SAFETY: zeroes are an empty set, standard input fits in one, and the rest may be null.
        let ready = unsafe {
            let mut set: libc::fd_set = std::mem::zeroed();
            libc::FD_SET(libc::STDIN_FILENO, &mut set);
            libc::select(libc::STDIN_FILENO + 1, &mut set, null_mut(), null_mut(), null_mut())
        };
        if ready >= 0 || io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return;
        }
    }
}
