//! Folders of levels: one as a pack, and one that holds packs and is watched for changes.

use super::file::{Stamp, located, read, stamp};
use crate::console::{InstalledLevels, LevelFile, LevelLibrary};
use crate::machine::{Cartridge, Catalogue, Faults, Level};
use crate::run::{CheckedLevel, Pack, PackLevel, RunSpec, SuitedMode, digest};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// The most level files in a folder and its packs together.
pub const MOST_LEVELS: usize = 5000;
const SCAN_EVERY: Duration = Duration::from_secs(1);
/// Numbers in names are padded to this many digits, so that they sort as numbers.
const SORTED_DIGITS: usize = 20;

/// A level that is fit for a pack.
struct PlayableLevel {
    file: PathBuf,
    cartridge: &'static Cartridge,
    level: PackLevel,
    /// The first is the one that it is made for.
    modes: Vec<SuitedMode>,
}

impl PlayableLevel {
    fn read(
        file: &Path,
        text: &str,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
    ) -> Result<Self> {
        let checked =
            CheckedLevel::read(text, catalogue, wanted).map_err(|fault| located(file, fault))?;
        let mut modes = Vec::new();
        for (mode, seats) in checked.modes() {
            match seats {
                Ok(most_seats) => modes.push(SuitedMode { mode, most_seats }),
                Err(fault) if modes.is_empty() => return Err(located(file, fault)),
                Err(_) => {}
            }
        }
        Ok(Self {
            file: file.into(),
            cartridge: checked.cartridge,
            level: PackLevel::new(checked.cartridge, checked.level),
            modes,
        })
    }

    fn own_mode(&self) -> &'static str {
        self.modes[0].mode.name
    }
}

/// What `path` is sorted by: its name in lower case, where numbers count as numbers.
fn sort_key(path: &Path) -> Vec<Vec<u8>> {
    let name = path.file_stem().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    let padded = |part: &[u8]| {
        let zeros =
            if part[0].is_ascii_digit() { SORTED_DIGITS.saturating_sub(part.len()) } else { 0 };
        [&vec![b'0'; zeros], part].concat()
    };
    name.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
        .map(padded)
        .collect()
}

/// What is in `folder` and not hidden, in order.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let shown =
        listing.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.sort_by_cached_key(|path| (sort_key(path), path.clone()));
    Ok(paths)
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        && !path.is_dir()
}

/// The level files of `folder`, and of the folders in it.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let within =
        |path: PathBuf| if path.is_dir() { entries(&path).unwrap_or_default() } else { vec![path] };
    let files = entries(folder)?.into_iter().flat_map(within).filter(|path| is_level(path));
    let files = Vec::from_iter(files.take(MOST_LEVELS + 1));
    ensure!(
        files.len() <= MOST_LEVELS,
        "{}: a folder holds at most {MOST_LEVELS} levels",
        folder.display()
    );
    Ok(files)
}

/// The `levels` must all be made for one game and one mode, and there must be at least one.
fn make_pack(title: String, key: Option<String>, levels: &[&PlayableLevel]) -> Arc<Pack> {
    let suiting_all = |&SuitedMode { mode, .. }: &SuitedMode| {
        let most_seats_in = |level: &&PlayableLevel| {
            level
                .modes
                .iter()
                .find(|suited| suited.mode.name == mode.name)
                .map(|suited| suited.most_seats)
        };
        // None is less than any number, so one level that does not suit the mode rules it out.
        Some(SuitedMode { mode, most_seats: levels.iter().map(most_seats_in).min()?? })
    };
    Arc::new(Pack {
        cartridge: levels[0].cartridge,
        title,
        key,
        levels: levels.iter().map(|playable| playable.level.clone()).collect(),
        modes: levels[0].modes.iter().filter_map(suiting_all).collect(),
    })
}

/// The files of `folder`, which must all be levels of `cartridge` without a fault.
pub fn load_pack(folder: &Path, catalogue: Catalogue, cartridge: &Cartridge) -> Result<Arc<Pack>> {
    let mut levels = Vec::new();
    for file in files_under(folder)?.iter().filter(|file| file.parent() == Some(folder)) {
        levels.push(PlayableLevel::read(file, &read(file)?, catalogue, Some(cartridge))?);
    }
    let first = levels
        .first()
        .with_context(|| format!("{}: no .txt files are in this folder", folder.display()))?;
    ensure!(
        levels.iter().all(|level| level.own_mode() == first.own_mode()),
        "{}: its levels are made for different modes",
        folder.display()
    );
    let title = folder.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(make_pack(title, None, &Vec::from_iter(&levels)))
}

/// What was found in a file when it last changed.
struct ScannedFile {
    stamp: Option<Stamp>,
    game: Option<&'static str>,
    /// None if it has a fault.
    playable: Option<PlayableLevel>,
}

impl ScannedFile {
    fn read(file: &Path, catalogue: Catalogue) -> Self {
        let stamp = stamp(file);
        let text = read(file);
        let level = Level::read(text.as_deref().unwrap_or_default(), &mut Faults::default());
        let game =
            level.text("game").and_then(|id| Cartridge::find(catalogue, id)).map(|game| game.id);
        let playable = text.and_then(|text| PlayableLevel::read(file, &text, catalogue, None));
        if let Err(fault) = &playable {
            tracing::warn!(fault = format!("{fault:#}"), "a level is left out");
        }
        Self { stamp, game, playable: playable.ok() }
    }
}

/// Reads a folder of packs again and again, and only the files that have changed.
struct Scanner {
    folder: PathBuf,
    catalogue: Catalogue,
    scanned: BTreeMap<PathBuf, ScannedFile>,
}

impl Scanner {
    /// Gives None if nothing has changed. The folder need not exist.
    fn scan(&mut self) -> Result<Option<InstalledLevels>> {
        let files = if self.folder.exists() { files_under(&self.folder)? } else { Vec::new() };
        let mut earlier = std::mem::take(&mut self.scanned);
        let mut has_changed = false;
        for file in &files {
            let unchanged = earlier.remove(file).filter(|scanned| scanned.stamp == stamp(file));
            has_changed |= unchanged.is_none();
            self.scanned.insert(
                file.clone(),
                unchanged.unwrap_or_else(|| ScannedFile::read(file, self.catalogue)),
            );
        }
        Ok((has_changed || !earlier.is_empty()).then(|| self.installed(&files)))
    }

    fn label(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy().into_owned()
    }

    /// The folder of the pack that `file` is in, or the file itself if it is in none.
    fn pack_path<'a>(&self, file: &'a Path) -> &'a Path {
        file.parent().filter(|&parent| parent != self.folder).unwrap_or(file)
    }

    fn installed(&self, files: &[PathBuf]) -> InstalledLevels {
        let mut installed = InstalledLevels::default();
        for files in files.chunk_by(|left, right| self.pack_path(left) == self.pack_path(right)) {
            // A folder with levels for several games or modes makes a pack for each.
            let mut by_kind = BTreeMap::<_, Vec<_>>::new();
            for file in files {
                let ScannedFile { game, playable, .. } = &self.scanned[file];
                installed.files.push(LevelFile {
                    path: file.clone(),
                    label: self.label(file),
                    game: *game,
                    is_faulty: playable.is_none(),
                });
                if let Some(playable) = playable {
                    by_kind.entry((game, playable.own_mode())).or_default().push(playable);
                }
            }
            let key = self.label(self.pack_path(&files[0]));
            let is_lone_level = self.pack_path(&files[0]) == files[0];
            for levels in by_kind.values() {
                let own_name = levels[0]
                    .level
                    .level
                    .text("name")
                    .filter(|&name| is_lone_level && name != "Untitled");
                let pack = make_pack(own_name.unwrap_or(&key).into(), Some(key.clone()), levels);
                let spec = RunSpec::of_pack(pack.clone(), 0);
                for (index, playable) in levels.iter().enumerate() {
                    let mut old_key = spec.level_key(index);
                    old_key.id = digest(|hasher| {
                        hasher
                            .write(playable.file.file_name().unwrap_or_default().as_encoded_bytes())
                    }) as u32;
                    installed.ids_by_file_name.push((old_key, playable.level.id));
                }
                installed.packs.push(pack);
            }
        }
        installed
    }
}

/// The levels in `folder`, read once. There are none if it cannot be read.
pub fn scan_folder(folder: PathBuf, catalogue: Catalogue) -> InstalledLevels {
    Scanner { folder, catalogue, scanned: BTreeMap::new() }
        .scan()
        .ok()
        .flatten()
        .unwrap_or_default()
}

/// Keeps a library up to date with `folder`, on a thread of its own. If the folder cannot be read
/// or is over the limit, the library stays as it was, and `report` is told once.
pub fn watch_folder(
    folder: PathBuf,
    catalogue: Catalogue,
    report: impl Fn(String) + Send + 'static,
) -> LevelLibrary {
    let library = LevelLibrary::default();
    let thread_library = library.clone();
    let (first_scan_begun, waiting) = mpsc::channel();
    std::thread::spawn(move || {
        let mut scanner = Scanner { folder, catalogue, scanned: BTreeMap::new() };
        let mut last_error = None;
        loop {
            thread_library.rescan(|| {
                let _ = first_scan_begun.send(());
                let result = scanner.scan();
                let error = result.as_ref().err().map(|error| format!("{error:#}"));
                if let Some(error) =
                    error.clone().filter(|error| Some(error) != last_error.as_ref())
                {
                    report(error);
                }
                last_error = error;
                result.ok()?
            });
            std::thread::sleep(SCAN_EVERY);
        }
    });
    // From here on, whoever waits for a scan to end waits for the first too.
    let _ = waiting.recv();
    library
}
