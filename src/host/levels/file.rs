//! One level file: reading it, and noticing when it is saved.

use crate::machine::{Cartridge, Catalogue, Fault, Level, MAX_LEVEL_BYTES};
use crate::run::{CheckedLevel, RunSpec};
use anyhow::{Context, Result, anyhow, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const WATCH_EVERY: Duration = Duration::from_millis(100);
/// Past this many, a file's faults are only counted.
const MOST_FAULTS: usize = 100;

/// Changes when a file does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub modified: SystemTime,
    length: u64,
}

/// None if the file cannot be found.
pub fn stamp(file: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(file).ok()?;
    Some(Stamp { modified: metadata.modified().ok()?, length: metadata.len() })
}

/// Notices changes to a file. It looks at the path, because editors save by renaming.
pub struct WatchedFile {
    pub path: PathBuf,
    reported: Option<Stamp>,
    last_seen: Option<Stamp>,
}

impl WatchedFile {
    /// What the file holds now counts as a change.
    pub fn unread(path: PathBuf) -> Self {
        Self { path, reported: None, last_seen: None }
    }

    /// A change counts once two calls have seen it, so that a file that is half written does not.
    pub fn has_changed(&mut self) -> bool {
        let latest = stamp(&self.path);
        let has_changed = latest.is_some() && latest == self.last_seen && latest != self.reported;
        self.last_seen = latest;
        if has_changed {
            self.reported = latest;
        }
        has_changed
    }
}

pub fn read(file: &Path) -> Result<String> {
    let read = || {
        let metadata = fs::metadata(file)?;
        ensure!(metadata.is_file(), "not a file");
        ensure!(
            metadata.len() <= MAX_LEVEL_BYTES as u64,
            "too large: a level file is at most 64 KiB"
        );
        let text = fs::read_to_string(file)?;
        let starts_a_pack = |line: &String| line.trim().to_lowercase().starts_with("[pack:");
        ensure!(
            !Level::lines(&text).iter().any(starts_a_pack),
            "this is a whole pack in one file: `halfblock install FILE` adds it to your own"
        );
        Ok(text)
    };
    read().with_context(|| file.display().to_string())
}

/// One line for each fault of `file`.
pub fn located(file: &Path, fault: Fault) -> anyhow::Error {
    let faults = fault.all();
    let file = file.display();
    let lines = faults.iter().take(MOST_FAULTS).map(|fault| format!("{file}:{fault}"));
    let rest = (faults.len() > MOST_FAULTS)
        .then(|| format!("{file}: {} more faults", faults.len() - MOST_FAULTS));
    anyhow!(Vec::from_iter(lines.chain(rest)).join("\n"))
}

pub fn load(file: &Path, catalogue: Catalogue, wanted: Option<&Cartridge>) -> Result<CheckedLevel> {
    CheckedLevel::read(&read(file)?, catalogue, wanted).map_err(|fault| located(file, fault))
}

/// Reloads `file` for the players of `spec` whenever it has changed.
pub fn watch(
    catalogue: Catalogue,
    spec: RunSpec,
    file: PathBuf,
    reloaded: impl Fn(Result<Level, String>) + Send + 'static,
) {
    let mut watched = WatchedFile { reported: stamp(&file), ..WatchedFile::unread(file) };
    let reload = move |file: &Path| {
        let level = load(file, catalogue, Some(spec.cartridge))?.level;
        spec.starts(&level).map_err(|fault| located(file, fault))?;
        anyhow::Ok(Level::clone(&level))
    };
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(WATCH_EVERY);
            if watched.has_changed() {
                let first_line = |error| format!("{error:#}").lines().take(1).collect();
                reloaded(reload(&watched.path).map_err(first_line));
            }
        }
    });
}
