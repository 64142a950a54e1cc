//! `halfblock doctor`: what this terminal, joypad and sound device can do, and what to change.

use super::devices::{gamepad, speaker};
use super::reports::printable;
use super::tty::{self, Tty};
use super::{data_folder, now};
use crate::machine::{Colors, Look};
use crate::store::{Database, Store};
use crate::terminal::{Abilities, Environment, Peer, Wire};
use anyhow::Result;
use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

const PROBE_WAIT: Duration = Duration::from_secs(1);

type Finding = (&'static str, String);

pub fn run() -> Result<()> {
    let environment = tty::environment();
    let mut findings = pictures(&environment);
    match tty::is_present() {
        true => findings.extend(answers(probe(&environment)?)),
        false => findings.push(("terminal", "none here, so its size and keys are unknown".into())),
    }
    tty::muffle()?;
    findings.extend(devices());
    tty::restore();
    findings.push(("store", store()));
    for (topic, finding) in findings {
        writeln!(io::stdout(), "{topic:9} {}", printable(&finding).replace('\n', "\n          "))?;
    }
    Ok(())
}

fn pictures(environment: &Environment) -> Vec<Finding> {
    let colors = match environment.style.colors {
        Colors::Full => "256",
        Colors::Sixteen => "16, going by TERM. If it has more, use --colors 256 or Settings",
        Colors::Mono => {
            "none, going by TERM or NO_COLOR. Use --colors 256 or Settings to have them"
        }
    };
    let look = match environment.style.look {
        Look::Blocks => {
            "half blocks. If these have gaps, try another font, or --view ascii: ▀▄▀▄██"
        }
        Look::Ascii => "ASCII, because the locale is not UTF-8. Set LANG=C.UTF-8 for half blocks",
    };
    vec![("colours", colors.into()), ("glyphs", look.into())]
}

fn probe(environment: &Environment) -> Result<Abilities> {
    let (tty, mut wire, mut out) =
        (Tty::take()?, Wire::new(Peer::Local, environment, false), Vec::new());
    let (post, replies) = mpsc::channel();
    tty::read_keys(move |bytes| drop(post.send(bytes.to_vec())));
    wire.enter(environment.style, now(), &mut out);
    tty.set_in_console(true);
    tty.write(&out)?;
    let deadline = now() + PROBE_WAIT;
    while !wire.is_drained() {
        let Ok(bytes) = replies.recv_timeout(deadline.saturating_sub(now())) else { break };
        wire.receive(&bytes, now(), &mut Vec::new());
    }
    Ok(wire.abilities())
}

fn answers(abilities: Abilities) -> Vec<Finding> {
    let size = tty::size();
    let advice = if size.w < 80 || size.h < 24 {
        ". Pictures are shrunk below 80x24: make it larger"
    } else {
        ""
    };
    let keys = match abilities.releases {
        true => "releases are reported, so holds are exact",
        false => {
            "no releases were offered, so holds are inferred. For exact holds use a joypad, or a\n\
             terminal with the kitty keyboard protocol, outside tmux and screen"
        }
    };
    let link = match abilities.round_trip {
        Some(time) => format!("answers in {:.1} ms, so frames are paced", time.as_secs_f64() * 1e3),
        None => {
            "the terminal does not answer, so a slow link will lag. Lower the rate with `-`".into()
        }
    };
    let has = |has: bool| if has { "yes" } else { "no" };
    let (sync, tricks) = (has(abilities.synchronized), abilities.tricks);
    let extras = format!(
        "synchronized output {sync}, repeat {}, erase in colour {}",
        has(tricks.repeat),
        has(tricks.erase)
    );
    vec![
        ("size", format!("{}x{}{advice}", size.w, size.h)),
        ("keys", keys.into()),
        ("link", link),
        ("extras", extras),
    ]
}

fn devices() -> Vec<Finding> {
    if tty::is_remote() {
        return vec![(
            "devices",
            "not used over SSH. Log in with `halfblock connect` to bring your own".into(),
        )];
    }
    let pads = match gamepad::describe() {
        Ok(pads) if pads.is_empty() => {
            "none found. Plug one in at any time; on Linux, /dev/input must be readable".into()
        }
        Ok(pads) => pads.join("\n"),
        Err(cause) => cause,
    };
    vec![("joypad", pads), ("sound", speaker::describe().unwrap_or_else(|cause| cause))]
}

fn store() -> String {
    let file = match data_folder() {
        Ok(folder) => Store::file_in(&folder),
        Err(error) => return error.to_string(),
    };
    match file.exists().then(|| Database::open(&file)) {
        None => format!("{} will be made when you play", file.display()),
        Some(Ok(_)) => format!("{} is sound", file.display()),
        Some(Err(error)) => {
            format!("{}: {error:#}.\nNothing is saved until it is moved away", file.display())
        }
    }
}
