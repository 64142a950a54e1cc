//! Players' own level files: reading, checking, and noticing when they are saved.

use super::text::printable;
use crate::machine::{Cartridge, Catalogue, Fault, Level, MAX_LEVEL_BYTES};
use anyhow::{Context, Result, anyhow, ensure};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const WATCH_EVERY: Duration = Duration::from_millis(200);

/// Reads and checks the text of a level, which must be for `wanted` if that is given.
pub fn read_level(
    text: &str,
    catalogue: Catalogue,
    wanted: Option<&'static Cartridge>,
) -> Result<Level, Fault> {
    let level = Level::parse(text)?;
    let named = level.text("game").unwrap_or_default();
    let cartridge = Cartridge::find(catalogue, named).ok_or_else(|| {
        let ids: Vec<&str> = catalogue.iter().map(|game| game.id).collect();
        level.fault_in("game", format!("unknown game `{named}`: use {}", ids.join(", ")))
    })?;
    if let Some(wanted) = wanted.filter(|wanted| wanted.id != cartridge.id) {
        return Err(
            level.fault_in("game", format!("this is a {} level, not {}", cartridge.id, wanted.id))
        );
    }
    cartridge.check(&level)?;
    Ok(level)
}

pub fn load(
    file: &Path,
    catalogue: Catalogue,
    wanted: Option<&'static Cartridge>,
) -> Result<Level> {
    let read = || {
        let metadata = fs::metadata(file)?;
        ensure!(metadata.is_file(), "not a file");
        ensure!(
            metadata.len() <= MAX_LEVEL_BYTES as u64,
            "too large: a level file is at most 64 KiB"
        );
        Ok(fs::read_to_string(file)?)
    };
    let text = read().with_context(|| file.display().to_string())?;
    read_level(&text, catalogue, wanted).map_err(|fault| anyhow!("{}:{fault}", file.display()))
}

pub fn check(files: &[PathBuf], catalogue: Catalogue) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for file in files {
        match load(file, catalogue, None) {
            Ok(level) => {
                let (name, size) = (level.name(), level.size());
                let line = format!("{}: ok, \"{name}\", {}x{}", file.display(), size.w, size.h);
                writeln!(io::stdout(), "{}", printable(&line))?;
            }
            Err(error) => {
                writeln!(io::stderr(), "{}", printable(&format!("{error:#}")))?;
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

/// Reloads `file` whenever it has changed. It looks at the path, because editors save by renaming.
pub fn watch(
    catalogue: Catalogue,
    cartridge: &'static Cartridge,
    file: PathBuf,
    reloaded: impl Fn(Result<Level, String>) + Send + 'static,
) {
    let stamp = |file: &Path| fs::metadata(file).and_then(|it| Ok((it.modified()?, it.len()))).ok();
    let mut seen = stamp(&file);
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(WATCH_EVERY);
            if let Some(latest) = stamp(&file).filter(|&latest| seen != Some(latest)) {
                seen = Some(latest);
                reloaded(
                    load(&file, catalogue, Some(cartridge)).map_err(|error| format!("{error:#}")),
                );
            }
        }
    });
}
