//! The local terminal in raw mode, and its restoration however the program ends.

use super::signals::{IN_CONSOLE, SETTINGS};
use crate::machine::Size;
use crate::terminal::{Environment, LEAVE};
use anyhow::{Result, ensure};
use crossterm::terminal;
use parking_lot::Mutex;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::Once;
use std::sync::atomic::Ordering;

/// The real standard error, while that is muffled.
static STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn require() -> Result<()> {
    ensure!(is_present(), "this needs a terminal; `halfblock record` works without one");
    Ok(())
}

/// A terminal that does not know its size, such as a serial line, is taken to be 80x24.
pub fn known_size(columns: u32, rows: u32) -> Size {
    let cells = |count: u32| count.min(u16::MAX.into()) as i32;
    if columns == 0 || rows == 0 {
        Size::new(80, 24)
    } else {
        Size::new(cells(columns), cells(rows))
    }
}

pub fn size() -> Size {
    let (columns, rows) = terminal::window_size().map_or((0, 0), |size| (size.columns, size.rows));
    known_size(columns.into(), rows.into())
}

pub fn environment() -> Environment {
    Environment::read(|name| std::env::var(name).ok())
}

/// Whether this process was started through somebody's sshd.
pub fn is_remote() -> bool {
    std::env::var_os("SSH_CONNECTION").is_some()
}

/// Passes on what is typed, from a thread. An empty slice means that the terminal has gone.
pub fn read_keys(mut deliver: impl FnMut(&[u8]) + Send + 'static) {
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            // Waiting in `read` would stop a suspended job again before it could be killed.
            let ready = poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], None);
            let count = match ready.and_then(|_| rustix::io::read(io::stdin(), &mut buffer)) {
                Err(Errno::INTR | Errno::AGAIN) => continue,
                result => result.unwrap_or(0),
            };
            deliver(&buffer[..count]);
            if count == 0 {
                return;
            }
        }
    });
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

/// Undoes raw mode and [`muffle`]. Failure means that there is no terminal left to restore.
pub fn restore() {
    let _ = terminal::disable_raw_mode();
    if let Some(stderr) = STDERR.lock().take() {
        let _ = rustix::stdio::dup2_stderr(stderr);
    }
}

/// Holds the terminal in raw mode. Dropping it, or a panic on its thread, gives the terminal back.
pub struct Tty(File);

impl Tty {
    pub fn take() -> Result<Self> {
        require()?;
        let _ = SETTINGS.set(rustix::termios::tcgetattr(io::stdin())?);
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let (report, owner) = (std::panic::take_hook(), std::thread::current().id());
            std::panic::set_hook(Box::new(move |panic| {
                if std::thread::current().id() == owner {
                    give_back();
                }
                report(panic);
            }));
        });
        // Unbuffered, so that a frame is one write.
        let tty = Self(File::from(io::stdout().as_fd().try_clone_to_owned()?));
        tty.retake()?;
        Ok(tty)
    }

    /// Sets raw mode again, after the shell has had the terminal.
    pub fn retake(&self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        muffle()
    }

    /// Says whether the console's screen and modes are on, and must be undone on the way out.
    pub fn set_in_console(&self, inside: bool) {
        IN_CONSOLE.store(inside, Ordering::Relaxed);
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        (&self.0).write_all(bytes)
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// Undoes the console's screen and modes too, if they are on.
pub fn give_back() {
    if IN_CONSOLE.swap(false, Ordering::Relaxed) {
        let _ = io::stdout().write_all(LEAVE).and_then(|()| io::stdout().flush());
    }
    restore();
}
