//! The local terminal in raw mode, and its restoration however the program ends.

use super::platform::{IN_CONSOLE, terminal};
use crate::machine::Size;
use crate::terminal::{Environment, LEAVE};
use anyhow::{Result, ensure};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::Ordering;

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
    let (columns, rows) = terminal::size();
    known_size(columns.into(), rows.into())
}

pub fn environment() -> Environment {
    let mut environment = Environment::read(|name| std::env::var(name).ok());
    if let Some(has_true_color) = tmux_has_true_color() {
        environment.style.true_color = has_true_color;
    }
    environment
}

/// Whether the tmux that this runs in, if any, passes 24-bit colour on. `COLORTERM` does not say:
/// it is inherited from the terminal outside, even where tmux rounds every colour to xterm's 256.
fn tmux_has_true_color() -> Option<bool> {
    std::env::var_os("TMUX")?;
    let ask = |arguments: &[&str]| {
        let output = std::process::Command::new("tmux").args(arguments).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|answer| !answer.trim().is_empty())
    };
    let client = ask(&["display-message", "-p", "#{client_name}"])?;
    let capabilities = ask(&["show-messages", "-T", "-t", client.trim()])?;
    Some(capabilities.contains("setrgbf: (string)"))
}

/// Whether this process was started through somebody's sshd.
pub fn is_remote() -> bool {
    std::env::var_os("SSH_CONNECTION").is_some()
}

/// Passes on what is typed, from a thread. An empty slice means that the terminal has gone.
pub fn read_keys(mut deliver: impl FnMut(&[u8]) + Send + 'static) {
    std::thread::spawn(move || {
        let mut keys = Vec::new();
        loop {
            terminal::read_keys(&mut keys);
            deliver(&keys);
            if keys.is_empty() {
                return;
            }
            keys.clear();
        }
    });
}

/// Holds the terminal in raw mode. Dropping it, or a panic on its thread, gives the terminal back.
pub struct Tty(File);

impl Tty {
    pub fn take() -> Result<Self> {
        require()?;
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            let owner = std::thread::current().id();
            std::panic::set_hook(Box::new(move |panic| {
                if std::thread::current().id() == owner {
                    give_back();
                }
                report(panic);
            }));
        });
        // Unbuffered, so that a frame is one write.
        let tty = Self(terminal::output()?);
        tty.retake()?;
        Ok(tty)
    }

    /// Sets raw mode again, after the shell has had the terminal.
    pub fn retake(&self) -> io::Result<()> {
        give_back();
        terminal::make_raw()?;
        terminal::muffle()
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
    terminal::restore();
}
