//! A tmux server of the test's own, with one window.

use super::{Emulator, eventually, isolated};
use halfblock::machine::Size;
use std::path::{Path, PathBuf};

pub struct Tmux {
    folder: PathBuf,
    size: Size,
}

impl Tmux {
    pub fn start(folder: &Path, size: Size, command: &str) -> Self {
        let tmux = Self { folder: folder.into(), size };
        tmux.run(&["new", "-d", "-x", &size.w.to_string(), "-y", &size.h.to_string(), command]);
        tmux
    }

    pub fn run(&self, arguments: &[&str]) -> String {
        let mut tmux = isolated("tmux", &self.folder);
        tmux.env("LANG", "C.UTF-8").args(["-u", "-f", "/dev/null", "-S", "tmux"]).args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        let screen = || self.run(&["capture-pane", "-p"]);
        let found = eventually(|| screen().contains(text).then_some(()));
        assert!(found.is_some(), "never saw {text}:\n{}", screen());
    }

    /// What tmux holds, copied into the emulator.
    pub fn screen(&self) -> Emulator {
        let mut emulator = Emulator::new(self.size, false);
        let capture = self.run(&["capture-pane", "-p", "-e", "-N"]);
        emulator.feed(capture.trim_end_matches('\n').replace('\n', "\r\n").as_bytes());
        emulator
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}
