//! `halfblock check`.

use super::file::{load, located};
use super::listing::{Entry, Listing, entries_under};
use crate::host::replays;
use crate::machine::Catalogue;
use crate::text::printable;
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// How long the pilot may search for a way through one level.
pub const PILOT_TIME: Duration = Duration::from_secs(3);

pub fn check(paths: &[PathBuf], catalogue: Catalogue) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let mut report = |result: Result<String>| match result {
        Ok(text) => writeln!(io::stdout(), "{}", printable(&text)),
        Err(error) => {
            code = ExitCode::FAILURE;
            writeln!(io::stderr(), "{}", printable(&format!("{error:#}")))
        }
    };
    for path in paths {
        if !path.is_dir() {
            report(judge(path, catalogue))?;
            continue;
        }
        match listings(path) {
            Ok(listings) => {
                for listing in listings {
                    if let Err(fault) = listing.check_manifest() {
                        report(Err(fault))?;
                    }
                    for file in &listing.levels {
                        report(judge(file, catalogue))?;
                    }
                }
            }
            Err(error) => report(Err(error))?,
        }
    }
    Ok(code)
}

/// `folder`, and the folders in it.
fn listings(folder: &Path) -> Result<Vec<Listing>> {
    let mut listings = vec![Listing::read(folder)?];
    for entry in entries_under(folder)? {
        if let Entry::Pack(listing) = entry {
            listings.push(listing);
        }
    }
    let has_levels = listings.iter().any(|listing| !listing.levels.is_empty());
    ensure!(has_levels, "{}: no .txt files are in this folder", folder.display());
    Ok(listings)
}

/// The verdict, and then why the level does not suit any other mode.
fn judge(file: &Path, catalogue: Catalogue) -> Result<String> {
    if replays::is_replay(file) {
        return replays::report(file, catalogue);
    }
    let checked = load(file, catalogue, None)?;
    let began = Instant::now();
    let verdict =
        checked.judge(|| began.elapsed() > PILOT_TIME).map_err(|fault| located(file, fault))?;
    let name = checked.level.name();
    let size = checked.level.size();
    let mut text = format!("{}: ok, \"{name}\", {}x{}: {verdict}", file.display(), size.w, size.h);
    for (mode, seats) in checked.modes() {
        match seats {
            Ok(seats) if seats == *mode.seats.end() => {}
            Ok(seats) => {
                text += &format!("\n{}: {} has room for {seats} only", file.display(), mode.name)
            }
            Err(fault) => {
                text += &format!(
                    "\n{}",
                    located(file, fault.prefixed(&format!("not for {}", mode.name)))
                )
            }
        }
    }
    Ok(text)
}
