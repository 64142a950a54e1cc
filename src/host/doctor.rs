//! `halfblock doctor`: what this terminal, joypad and sound device can do, and what to change.

use super::clock::now;
use super::devices::{gamepad, speaker};
use super::folders::data_folder;
use super::platform::{Listener, signals, terminal};
use super::tty::{self, Tty};
use crate::machine::{Colors, Look};
use crate::store::{Database, Store, StoreError};
use crate::terminal::{Abilities, BlockProblem, Environment, FineGlyphs, Peer, Style, Wire};
use crate::text::printable;
use anyhow::Result;
use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

const PROBE_WAIT: Duration = Duration::from_secs(1);

/// A topic, and what has been found about it.
type Finding = (&'static str, String);

pub fn run() -> Result<()> {
    let environment = tty::environment();
    let abilities = tty::is_present().then(|| probe(&environment)).transpose()?;
    let mut findings =
        pictures(abilities.map_or(environment.style, |abilities| abilities.style), abilities);
    match abilities {
        Some(abilities) => findings.extend(answers(abilities)),
        None => findings.push(("terminal", "none here, so its size and keys are unknown".into())),
    }
    terminal::muffle()?;
    findings.extend(devices());
    terminal::restore();
    findings.push(("store", store()));
    for (topic, finding) in findings {
        writeln!(io::stdout(), "{topic:9} {}", printable(&finding).replace('\n', "\n          "))?;
    }
    Ok(())
}

fn pictures(style: Style, abilities: Option<Abilities>) -> Vec<Finding> {
    let colors = match style.colors {
        Colors::Full if style.true_color => "24-bit",
        Colors::Full => {
            "256, because it is not known to have 24-bit colour.\nIf it has, use --colors true or Settings. GNU screen 4 does not"
        }
        Colors::Sixteen => "16, going by TERM. If it has more, use --colors 256 or Settings",
        Colors::Mono => {
            "none, going by TERM or NO_COLOR. Use --colors 256 or Settings to have them"
        }
    };
    let look = match style.look {
        Look::Blocks | Look::Fine => {
            "half blocks. If these have gaps, try another font, or --view ascii: ▀▄▀▄██"
        }
        _ => match abilities.and_then(|abilities| abilities.block_problem) {
            Some(BlockProblem::Wide) => {
                "ASCII, because this terminal draws half blocks two columns wide"
            }
            Some(BlockProblem::Encoding) => "ASCII, because this terminal does not read UTF-8",
            None => "ASCII, because the locale is not UTF-8. Set LANG=C.UTF-8 for half blocks",
        },
    };
    let fine = match (style.look, abilities) {
        (Look::Fine, _) => {
            format!("automatic, because this terminal draws {}", style.fine_glyphs.name())
        }
        (Look::Blocks, Some(abilities)) if abilities.draws[FineGlyphs::Sextants] == Some(false) => {
            "not available, because its glyphs do not take one column each here".into()
        }
        (Look::Blocks, Some(abilities)) if abilities.draws[FineGlyphs::Octants] == Some(false) => {
            "not automatic. Octants are dropped here, but sextants may work.\n\
             Choose it in Settings, which shows a sample first"
                .into()
        }
        (Look::Ascii, _) => "not available".into(),
        _ => "not automatic, because it is not known to draw octants or sextants.\n\
              Choose it in Settings, which shows a sample first"
            .into(),
    };
    vec![("colours", colors.into()), ("glyphs", look.into()), ("fine view", fine)]
}

fn probe(environment: &Environment) -> Result<Abilities> {
    let tty = Tty::take()?;
    let mut wire = Wire::new(Peer::Local, environment, false);
    let mut out = Vec::new();
    let (post, replies) = mpsc::channel();
    tty::read_keys(move |bytes| drop(post.send(bytes.to_vec())));
    // The wait is short, so a signal is simply outlasted.
    signals::listen(Listener::Terminal, drop)?;
    wire.enter(now(), &mut out);
    tty.set_in_console(true);
    let deadline = now() + PROBE_WAIT;
    loop {
        wire.measure_glyphs(Some(FineGlyphs::Octants), now(), &mut out);
        tty.write(&std::mem::take(&mut out))?;
        let wait = if wire.is_drained() { Duration::ZERO } else { deadline.saturating_sub(now()) };
        let Ok(bytes) = replies.recv_timeout(wait) else { break };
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
    let keys = if abilities.releases || terminal::ALWAYS_REPORTS_RELEASES {
        "releases are reported, so holds are exact"
    } else {
        "no releases were offered, so holds are inferred. For exact holds use a joypad, or a\n\
         terminal with the kitty keyboard protocol, outside tmux and screen"
    };
    let link = match abilities.round_trip {
        Some(_) if abilities.multiplexed => {
            "tmux or screen answers in the terminal's place, so a slow link beyond it will lag.\n\
             Lower the rate with `-`, or play outside it"
                .into()
        }
        Some(time) => format!("answers in {:.1} ms, so frames are paced", time.as_secs_f64() * 1e3),
        None => {
            "the terminal does not answer, so a slow link will lag. Lower the rate with `-`".into()
        }
    };
    let has = |has: bool| if has { "yes" } else { "no" };
    let sync = has(abilities.synchronized);
    let features = abilities.features;
    let extras = format!(
        "synchronized output {sync}, repeat {}, erase in colour {}",
        has(features.repeat),
        has(features.erase)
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
    // Where there is no store yet, a trial one shows whether one can be made.
    let exists = file.exists();
    let shown = file.display();
    let tried = if exists { file.clone() } else { file.with_extension("trial") };
    let verdict = Database::open(&tried).and_then(|mut database| database.try_writing());
    if !exists {
        let _ = std::fs::remove_file(tried);
    }
    match verdict {
        Ok(()) if exists => format!("{shown} is sound"),
        Ok(()) => format!("{shown} will be made when you play"),
        Err(error @ (StoreError::Damaged | StoreError::Foreign)) => {
            format!("{shown}: {error}.\nNothing is saved until it is moved away")
        }
        Err(error) => format!("{shown}: {error}.\nNothing is saved until that is mended"),
    }
}
