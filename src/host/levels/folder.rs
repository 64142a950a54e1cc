//! Folders of levels: one as a pack, and one that holds packs and is watched for changes.

use super::file::{Stamp, located, read, stamp};
use super::listing::{Entry, Listing, entries_under};
use crate::console::{InstalledLevels, LevelFile, LevelLibrary, PackFolder};
use crate::machine::{Cartridge, Catalogue, Faults, Level};
use crate::run::{Pack, PackError, PackInfo, PlayableLevel, RunSpec, digest};
use anyhow::{Result, anyhow, ensure};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// The hidden file in which `install` leaves the [pars](Pack::pars) of the pack at `path`: in a
/// pack's folder, or beside a level that is in none.
pub fn pars_file(path: &Path) -> PathBuf {
    if path.is_dir() {
        return path.join(".pars");
    }
    path.with_file_name(format!(".{}.pars", path.file_name().unwrap_or_default().display()))
}

/// Each pack's folder and each level file in `folder`, whether it can be played or not.
pub fn pack_paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = if folder.exists() { entries_under(folder)? } else { Vec::new() };
    Ok(entries.iter().map(|entry| entry.path().into()).collect())
}

/// The files of `folder`, which must all be levels of `cartridge` without a fault.
pub fn load_pack(folder: &Path, catalogue: Catalogue, cartridge: &Cartridge) -> Result<Arc<Pack>> {
    // This refuses a folder that is over the limit.
    entries_under(folder)?;
    let listing = Listing::read(folder)?;
    listing.check_manifest()?;
    let texts = listing.levels.iter().map(|file| read(file)).collect::<Result<Vec<_>>>()?;
    let pack = Pack::from_texts(listing.info(), None, texts, catalogue, Some(cartridge));
    pack.map(Arc::new).map_err(|error| match error {
        PackError::Empty => anyhow!("{}: no .txt files are in this folder", folder.display()),
        PackError::Faulty(mut faults) => {
            let (index, fault) = faults.swap_remove(0);
            located(&listing.levels[index], fault)
        }
        PackError::MixedModes(_) => anyhow!("{}: {error}", folder.display()),
    })
}

/// What the folder or the level at `path` says of itself, and the text of each of its levels. It
/// fails with the faults of all of them.
pub fn read_sources(path: &Path, catalogue: Catalogue) -> Result<(PackInfo, Vec<String>)> {
    let (info, files) = if path.is_dir() {
        let listing = Listing::read(path)?;
        listing.check_manifest()?;
        (Some(listing.info()), listing.levels)
    } else {
        (None, vec![path.into()])
    };
    let mut levels = Vec::new();
    let mut faults = Vec::new();
    for file in &files {
        match PlayableLevel::read(&read(file)?, catalogue, None) {
            Ok(playable) => levels.push(playable.level.level),
            Err(fault) => faults.push(located(file, fault).to_string()),
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    ensure!(!levels.is_empty(), "{}: no .txt files are in this folder", path.display());
    let info =
        info.unwrap_or_else(|| PackInfo { title: levels[0].name().into(), ..PackInfo::default() });
    Ok((info, levels.iter().map(|level| level.source().into()).collect()))
}

/// What was found in a file when it last changed.
struct ScannedFile {
    stamp: Option<Stamp>,
    name: String,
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
        let playable = text.and_then(|text| {
            PlayableLevel::read(&text, catalogue, None).map_err(|fault| located(file, fault))
        });
        if let Err(fault) = &playable {
            tracing::warn!(fault = format!("{fault:#}"), "a level is left out");
        }
        Self { stamp, name: level.name().into(), game, playable: playable.ok() }
    }
}

/// Reads a folder of packs again and again, and only the files that have changed.
struct Scanner {
    folder: PathBuf,
    catalogue: Catalogue,
    entries: Vec<Entry>,
    /// Of each entry's [`pars_file`].
    pars_stamps: Vec<Option<Stamp>>,
    scanned: BTreeMap<PathBuf, ScannedFile>,
}

impl Scanner {
    fn new(folder: PathBuf, catalogue: Catalogue) -> Self {
        Self {
            folder,
            catalogue,
            entries: Vec::new(),
            pars_stamps: Vec::new(),
            scanned: BTreeMap::new(),
        }
    }

    /// Gives None if nothing has changed. The folder need not exist.
    fn scan(&mut self) -> Result<Option<InstalledLevels>> {
        let entries = if self.folder.exists() { entries_under(&self.folder)? } else { Vec::new() };
        let mut earlier = std::mem::take(&mut self.scanned);
        let pars_stamps =
            Vec::from_iter(entries.iter().map(|entry| stamp(&pars_file(entry.path()))));
        let mut has_changed = entries != self.entries || pars_stamps != self.pars_stamps;
        for file in entries.iter().flat_map(Entry::levels) {
            let unchanged = earlier.remove(file).filter(|scanned| scanned.stamp == stamp(file));
            has_changed |= unchanged.is_none();
            self.scanned.insert(
                file.clone(),
                unchanged.unwrap_or_else(|| ScannedFile::read(file, self.catalogue)),
            );
        }
        self.entries = entries;
        self.pars_stamps = pars_stamps;
        Ok(has_changed.then(|| self.installed()))
    }

    fn label(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).to_string_lossy().into_owned()
    }

    /// The key and the description of the packs that `entry` makes.
    fn identify(&self, entry: &Entry) -> (String, PackInfo) {
        match entry {
            Entry::Pack(listing) => (self.label(&listing.folder), listing.info()),
            Entry::LoneLevel(file) => {
                let name = &self.scanned[file].name;
                let title = if name == "Untitled" { self.label(file) } else { name.clone() };
                (self.label(file), PackInfo { title, ..PackInfo::default() })
            }
        }
    }

    fn installed(&self) -> InstalledLevels {
        let mut installed = InstalledLevels::default();
        for entry in &self.entries {
            // A folder with levels for several games or modes makes a pack for each.
            let mut by_kind = BTreeMap::<_, Vec<_>>::new();
            for file in entry.levels() {
                let ScannedFile { name, game, playable, .. } = &self.scanned[file];
                installed.files.push(LevelFile {
                    path: file.clone(),
                    label: self.label(file),
                    name: name.clone(),
                    game: *game,
                    is_faulty: playable.is_none(),
                });
                if let Some(playable) = playable {
                    by_kind.entry((game, playable.own_mode())).or_default().push((file, playable));
                }
            }
            let (key, info) = self.identify(entry);
            if let Entry::Pack(Listing { folder, levels, .. }) = entry {
                let files = installed.files.len() - levels.len()..installed.files.len();
                installed.folders.push(PackFolder {
                    path: folder.clone(),
                    info: info.clone(),
                    files,
                });
            }
            let pars = read(&pars_file(entry.path())).unwrap_or_default();
            for files in by_kind.values() {
                let levels = Vec::from_iter(files.iter().map(|&(_, playable)| playable));
                let pack = Pack::new(info.clone(), Some(key.clone()), &levels);
                let pack = Arc::new(Pack { pars: pars.clone(), ..pack });
                let spec = RunSpec::of_pack(pack.clone(), 0);
                for (index, (file, playable)) in files.iter().enumerate() {
                    let mut old_key = spec.level_key(index);
                    old_key.id = digest(|hasher| {
                        hasher.write(file.file_name().unwrap_or_default().as_encoded_bytes())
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
    Scanner::new(folder, catalogue).scan().ok().flatten().unwrap_or_default()
}

/// Keeps a library up to date with a folder.
#[derive(Clone)]
pub struct WatchedFolder {
    pub library: LevelLibrary,
    scanner: Arc<Mutex<Scanner>>,
}

impl WatchedFolder {
    /// Makes a `change` to the folder while nothing reads it, and has the library show it at once.
    pub fn change<T>(&self, change: impl FnOnce() -> T) -> T {
        let scanner = self.scanner.lock();
        let result = change();
        drop(scanner);
        // The watching thread reports any error.
        self.library.rescan(|| self.scanner.lock().scan().ok()?);
        result
    }
}

/// Scans `folder` again and again, on a thread of its own. If the folder cannot be read or is over
/// the limit, the library stays as it was, and `report` is told once.
pub fn watch_folder(
    folder: PathBuf,
    catalogue: Catalogue,
    report: impl Fn(String) + Send + 'static,
) -> WatchedFolder {
    let scanner = Arc::new(Mutex::new(Scanner::new(folder, catalogue)));
    let watched = WatchedFolder { library: LevelLibrary::default(), scanner };
    let WatchedFolder { library, scanner } = watched.clone();
    let (first_scan_begun, waiting) = mpsc::channel();
    std::thread::spawn(move || {
        let mut last_error = None;
        loop {
            library.rescan(|| {
                let _ = first_scan_begun.send(());
                let result = scanner.lock().scan();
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
    watched
}
