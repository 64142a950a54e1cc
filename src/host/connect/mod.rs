//! `halfblock connect`: the system's ssh on a pty of ours, so that joypad events can be added to
//! what it sends and cues taken from what it shows.

mod filter;

pub use filter::{CueFilter, Heard};

use super::devices::Devices;
use super::signals;
use super::tty::{self, Tty};
use crate::console::{Message, Signal};
use crate::controls::{PadChange, PadEvent};
use crate::machine::Catalogue;
use anyhow::{Context, Result};
use parking_lot::Mutex;
use pty_process::blocking::{Command, Pty};
use rustix::{process, termios};
use signal_hook::consts::SIGWINCH;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::ExitCode;
use std::sync::Arc;

const NO_SSH: &str = "cannot run ssh";

/// The way to the far end, for joypads.
struct Uplink {
    pty: Arc<Pty>,
    /// Outside the console, pad events would be typed into a shell or a password prompt.
    in_console: bool,
    plugged: BTreeSet<u8>,
}

impl Uplink {
    fn send(&self, message: Message) {
        if self.in_console {
            let mut bytes = Vec::new();
            message.write(&mut bytes);
            // If ssh has gone, the main loop is about to find out.
            let _ = (&*self.pty).write_all(&bytes);
        }
    }

    fn pad(&mut self, event: PadEvent) {
        match event.change {
            PadChange::Unplugged => self.plugged.remove(&event.pad),
            _ => self.plugged.insert(event.pad),
        };
        self.send(Message::Pad(event));
    }

    fn set_in_console(&mut self, inside: bool) {
        self.in_console = inside;
        self.send(Message::Hello);
        for &pad in &self.plugged {
            self.send(Message::Pad(PadEvent { pad, change: PadChange::Plugged }));
        }
    }
}

pub fn run(arguments: &[OsString], catalogue: Catalogue) -> Result<ExitCode> {
    if !tty::is_present() {
        // There is no game to add a joypad to, but `scores` works.
        return Err(std::process::Command::new("ssh").args(arguments).exec()).context(NO_SSH);
    }
    let (pty, pts) = pty_process::blocking::open()?;
    termios::tcsetattr(&pts, termios::OptionalActions::Now, &termios::tcgetattr(io::stdin())?)?;
    let mut signals = signals::listen(signals::ENDING.into_iter().chain([SIGWINCH]))?;
    copy_size(&pty);
    let mut ssh =
        Command::new("ssh").args(["-t", "-C"]).args(arguments).spawn(pts).context(NO_SSH)?;
    let (pty, tty, pid) = (Arc::new(pty), Tty::take()?, process::Pid::from_child(&ssh));
    let stop = move || process::kill_process(pid, process::Signal::TERM).unwrap_or_default();

    let window = pty.clone();
    std::thread::spawn(move || {
        for signal in &mut signals {
            if signal == SIGWINCH { copy_size(&window) } else { stop() }
        }
    });
    let keys = pty.clone();
    tty::read_keys(move |bytes| {
        if bytes.is_empty() || (&*keys).write_all(bytes).is_err() {
            stop();
        }
    });
    let uplink = Arc::new(Mutex::new(Uplink {
        pty: pty.clone(),
        in_console: false,
        plugged: BTreeSet::new(),
    }));
    let pads = uplink.clone();
    let mut devices = Devices::open(catalogue, move |event| pads.lock().pad(event));

    let (mut filter, mut buffer, mut screen) = (CueFilter::default(), vec![0; 1 << 16], Vec::new());
    while let Ok(count @ 1..) = (&*pty).read(&mut buffer) {
        screen.clear();
        filter.feed(&buffer[..count], &mut screen, |heard| match heard {
            Heard::Signal(signal) => devices.signal(signal),
            Heard::Console(inside) => {
                devices.signal(Signal::Music(None));
                tty.set_in_console(inside);
                uplink.lock().set_in_console(inside);
            }
        });
        if tty.write(&screen).is_err() {
            stop();
        }
    }
    drop(tty);
    if uplink.lock().in_console {
        writeln!(io::stderr(), "halfblock: the link was cut")?;
    }
    Ok(ExitCode::from(ssh.wait()?.code().unwrap_or(255) as u8))
}

fn copy_size(pty: &Pty) {
    let size = tty::size();
    let _ = pty.resize(pty_process::Size::new(size.h as u16, size.w as u16));
}
