//! The real parts that tests and benchmarks share: an independent terminal emulator, a pty,
//! tmux, emulated devices, and a server with the stock `ssh` client.

mod desk;
pub mod devices;
pub mod distant;
pub mod doors;
mod emulator;
pub mod far;
mod kept;
mod party;
mod server;
mod term;
mod tmux;

pub use desk::{Desk, online};
pub use emulator::{Emulator, xterm};
pub use far::Far;
pub use kept::assert_kept;
pub use party::Party;
pub use server::Server;
pub use term::{Kind, Term};
pub use tmux::Tmux;

use halfblock::arcade::{JoinRequest, Name, Privacy};
use halfblock::console::{RoomRequest, Start};
use halfblock::machine::Cartridge;
use halfblock::records::BoardEntry;
use halfblock::replay::RunSave;
use halfblock::run::RunSpec;
use halfblock::store::Change;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_halfblock");

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ESC: &str = "\x1b";
pub const ENTER: &str = "\r";
pub const CTRL_C: &str = "\x03";

pub fn game(id: &str) -> &'static Cartridge {
    halfblock::CATALOGUE.iter().find(|game| game.id == id).unwrap()
}

/// The first level of `game`, in its first way for two to play.
pub fn pair(game: &'static Cartridge) -> RunSpec {
    RunSpec::new(game, 0, 1).in_mode(game.mode_for(2).unwrap())
}

pub fn in_mode(id: &str, mode: &str) -> RunSpec {
    let mode = game(id).modes.iter().find(|known| known.name == mode).unwrap();
    RunSpec::new(game(id), 0, 1).in_mode(mode)
}

/// Somebody with the key `name`, who comes to a lobby after `seconds`.
pub fn login(name: &str, seconds: u64) -> JoinRequest {
    let waker = std::task::Waker::noop().clone();
    let now = Duration::from_secs(seconds);
    JoinRequest {
        name: Name::new(name),
        key: Some(name.into()),
        waker,
        now,
        id_seed: 0,
        privacy: Privacy { is_listed: true, allows_watchers: true },
    }
}

pub fn room_request(name: Name, spec: RunSpec) -> Start {
    Start::Room(RoomRequest {
        name,
        new_room: spec.into(),
        is_mode_chosen: true,
        has_options: false,
    })
}

/// A save that puts `entries` on their boards, with no run behind them.
pub fn rows(entries: Vec<BoardEntry>) -> Change {
    let id = entries.first().map(|entry| entry.replay).unwrap_or_default();
    Change::Run(RunSave { id, entries, is_closed: true, ..RunSave::default() }.into())
}

/// `program` with none of this machine's settings, no sound card, and its data in `folder`.
pub fn isolated(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.envs([
        ("TERM", "xterm-256color"),
        ("USER", "tester"),
        ("ALSA_CONFIG_PATH", "/dev/null"),
    ]);
    command.env("HALFBLOCK_DATA", folder).env("HOME", folder).current_dir(folder);
    command
}

pub fn halfblock(folder: &Path, arguments: &str) -> Command {
    let mut command = isolated(BINARY, folder);
    command.args(arguments.split_whitespace());
    command
}

/// Runs `command` to its end, and gives whether it succeeded, its output and its errors.
pub fn outcome(mut command: Command) -> (bool, String, String) {
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.success(), out, errors)
}

pub fn count(bytes: &[u8], marker: &[u8]) -> usize {
    bytes.windows(marker.len()).filter(|window| *window == marker).count()
}

/// This test program again, to run the ignored test `name` as a process of its own.
pub fn helper(folder: &Path, name: &str) -> Command {
    let mut command = isolated(std::env::current_exe().unwrap().to_str().unwrap(), folder);
    command.args(["--ignored", "--nocapture", "--exact", name]).env("HELPER", "1");
    command
}

/// Waits for `probe` to give something. The limit only turns a hang into a failure.
pub fn eventually<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match probe() {
            None if start.elapsed() < Duration::from_secs(30) => {
                std::thread::sleep(Duration::from_millis(5))
            }
            found => return found,
        }
    }
}
