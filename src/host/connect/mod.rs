//! `halfblock connect`: the system's ssh behind this process, so that joypad events can be added to
//! what it sends and cues taken from what it shows.

mod filter;

pub use filter::{Heard, SignalFilter};

use super::devices::Devices;
use super::platform::ssh::{self, Ssh};
use super::platform::{Listener, Notice, signals};
use super::tty::{self, Tty};
use crate::console::{Message, Signal};
use crate::controls::{JoypadChange, JoypadEvent};
use crate::machine::Catalogue;
use anyhow::{Context, Result};
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::sync::Arc;

const NO_SSH: &str = "cannot run ssh";
/// Without this, OpenSSH 9.5 and later hold each key back for up to 20 ms.
const SEND_KEYS_AT_ONCE: &str = "-oObscureKeystrokeTiming=no";
const KEYSTROKE_OPTION_IN_LOWER_CASE: &str = "obscurekeystroketiming";

/// The way to the far end, for joypads.
struct Uplink {
    ssh: Arc<Ssh>,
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
            let _ = self.ssh.write(&bytes);
        }
    }

    fn pad(&mut self, event: JoypadEvent) {
        match event.change {
            JoypadChange::Unplugged => self.plugged.remove(&event.pad),
            _ => self.plugged.insert(event.pad),
        };
        self.send(Message::Joypad(event));
    }

    fn set_in_console(&mut self, inside: bool) {
        self.in_console = inside;
        self.send(Message::Hello { size: Some(tty::size()), knows_tune_ids: true });
        for &pad in &self.plugged {
            self.send(Message::Joypad(JoypadEvent { pad, change: JoypadChange::Plugged }));
        }
    }
}

pub fn run(arguments: &[OsString], catalogue: Catalogue) -> Result<ExitCode> {
    if !tty::is_present() {
        // There is no game to add a joypad to, but `scores` works.
        return ssh::hand_over(arguments).map(exit_code).context(NO_SSH);
    }
    // A stock sshd compresses only if it is asked to.
    let mut own_options = vec![OsString::from("-C")];
    if tty::environment().style.true_color {
        own_options.push("-oSendEnv=COLORTERM".into());
    }
    // ssh takes the first value that it is given, so ours would override the user's.
    let sets_keystroke_timing = |argument: &OsString| {
        argument.to_string_lossy().to_lowercase().contains(KEYSTROKE_OPTION_IN_LOWER_CASE)
    };
    if !arguments.iter().any(sets_keystroke_timing) && ssh_accepts(SEND_KEYS_AT_ONCE) {
        own_options.push(SEND_KEYS_AT_ONCE.into());
    }
    let arguments = [&own_options, arguments].concat();
    let (ssh, mut child) = Ssh::spawn(&arguments, tty::size()).context(NO_SSH)?;
    let ssh = Arc::new(ssh);
    let uplink = Uplink { ssh: ssh.clone(), in_console: false, plugged: BTreeSet::new() };
    let uplink = Arc::new(Mutex::new(uplink));
    let window = ssh.clone();
    let sizes = uplink.clone();
    signals::listen(Listener::Terminal, move |notice| match notice {
        Notice::Resized => {
            window.resize(tty::size());
            // That lock is held while ssh is slow to read, and must not hold up a signal.
            let sizes = sizes.clone();
            std::thread::spawn(move || sizes.lock().send(Message::Resize(tty::size())));
        }
        _ => window.stop(),
    })?;
    // Until it has something to show, ssh may be asking its own questions of the terminal.
    let mut buffer = vec![0; 1 << 16];
    if let Ok(count @ 1..) = ssh.read(&mut buffer) {
        relay(&ssh, &uplink, buffer, count, catalogue).inspect_err(|_| ssh.stop())?;
    }
    if uplink.lock().in_console {
        writeln!(io::stderr(), "halfblock: the link was cut")?;
    }
    Ok(exit_code(child.wait()?))
}

/// An older `ssh` refuses an option that it does not know. `IgnoreUnknown` would mend that, but on the
/// command line it replaces the user's own list, which their configuration may need.
fn ssh_accepts(option: &str) -> bool {
    let mut ssh = Command::new("ssh");
    ssh.args([option, "-V"]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    ssh.status().is_ok_and(|status| status.success())
}

fn exit_code(status: ExitStatus) -> ExitCode {
    ExitCode::from(status.code().unwrap_or(255) as u8)
}

/// Stands between the terminal and `ssh` until that ends. Its first `count` bytes are in `buffer`.
fn relay(
    ssh: &Arc<Ssh>,
    uplink: &Arc<Mutex<Uplink>>,
    mut buffer: Vec<u8>,
    mut count: usize,
    catalogue: Catalogue,
) -> Result<()> {
    let tty = Tty::take()?;
    let keys = ssh.clone();
    let pads = uplink.clone();
    tty::read_keys(move |bytes| {
        if bytes.is_empty() || keys.write(bytes).is_err() {
            keys.stop();
        }
    });
    let mut devices = Devices::open(catalogue, move |event| pads.lock().pad(event));
    let mut filter = SignalFilter::default();
    let mut screen = Vec::new();
    while count > 0 {
        screen.clear();
        filter.feed(&buffer[..count], &mut screen, |heard| match heard {
            Heard::Signal(signal) => devices.signal(signal),
            Heard::Console(inside) => {
                devices.signal(Signal::StopMusic);
                tty.set_in_console(inside);
                uplink.lock().set_in_console(inside);
            }
        });
        if tty.write(&screen).is_err() {
            ssh.stop();
        }
        count = ssh.read(&mut buffer).unwrap_or(0);
    }
    Ok(())
}
