//! Folders of levels: one as a pack, and one that holds packs and is watched for changes.

use super::file::{Stamp, located, read, stamp};
use crate::console::{LevelFile, Library, Shelf};
use crate::machine::{Cartridge, Catalogue, Faults, Level, Mode};
use crate::run::{Checked, Pack, digest};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// The most level files in a folder and its packs together.
pub const MOST_LEVELS: usize = 5000;
const SCAN_EVERY: Duration = Duration::from_secs(1);

/// A level that is fit for a pack, with the modes that it suits and the most seats of each.
type Sound = (Checked, Vec<(&'static Mode, usize)>);

/// What is in `folder` and not hidden, in the order of the names. Numbers in them count as numbers.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let shown = listing.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|it| it.path()));
    paths.sort_by_cached_key(|path| {
        let name = path.file_stem().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let padding = |run: &[u8]| {
            if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 }
        };
        (
            runs.map(|run| [&vec![b'0'; padding(run)], run].concat()).collect::<Vec<_>>(),
            path.clone(),
        )
    });
    Ok(paths)
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) && !path.is_dir()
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

fn examine(
    file: &Path,
    text: &str,
    catalogue: Catalogue,
    wanted: Option<&Cartridge>,
) -> Result<Sound> {
    let examine = || {
        let checked = Checked::read(text, catalogue, wanted)?;
        let mut modes = checked.modes();
        let own = modes.next().map(|(mode, seats)| seats.map(|it| (mode, it))).transpose()?;
        let suited = own
            .into_iter()
            .chain(modes.filter_map(|(mode, seats)| Some((mode, seats.ok()?))))
            .collect();
        Ok((checked, suited))
    };
    examine().map_err(|fault| located(file, fault))
}

/// A pack of levels that are all made for one mode. A level's id comes from its file's name, so
/// progress stays with it as others are added.
fn pack(title: String, key: Option<String>, levels: &[(&Path, &Sound)]) -> Arc<Pack> {
    let (first, modes) = levels[0].1;
    let most = |mode: &Mode| {
        let seats = |modes: &[(&Mode, usize)]| {
            modes.iter().find(|it| it.0.name == mode.name).map(|it| it.1)
        };
        levels.iter().map(|(_, (_, modes))| seats(modes)).min().flatten()
    };
    let id = |file: &Path| {
        digest(|hasher| hasher.write(file.file_name().unwrap_or_default().as_encoded_bytes()))
            as u32
    };
    Arc::new(Pack {
        cartridge: first.cartridge,
        title,
        key,
        levels: levels.iter().map(|(file, (it, _))| (id(file), it.level.clone())).collect(),
        modes: modes.iter().filter_map(|&(mode, _)| Some((mode, most(mode)?))).collect(),
    })
}

/// The files of `folder`, which must all be sound levels of `cartridge`.
pub fn load_pack(folder: &Path, catalogue: Catalogue, cartridge: &Cartridge) -> Result<Arc<Pack>> {
    let files =
        Vec::from_iter(files_under(folder)?.into_iter().filter(|it| it.parent() == Some(folder)));
    let sound = files.iter().map(|file| examine(file, &read(file)?, catalogue, Some(cartridge)));
    let sound = sound.collect::<Result<Vec<_>>>()?;
    let mode = sound
        .first()
        .with_context(|| format!("{}: no .txt files are in this folder", folder.display()))?
        .0
        .mode
        .name;
    ensure!(
        sound.iter().all(|it| it.0.mode.name == mode),
        "{}: its levels are made for different modes",
        folder.display()
    );
    let title = folder.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(pack(title, None, &Vec::from_iter(files.iter().map(PathBuf::as_path).zip(&sound))))
}

/// What was found in a file when it last changed.
struct Found {
    stamp: Stamp,
    game: Option<&'static str>,
    sound: Option<Sound>,
}

impl Found {
    fn in_file(file: &Path, catalogue: Catalogue) -> Self {
        let (stamp, text) = (stamp(file), read(file));
        let level = Level::read(text.as_deref().unwrap_or_default(), &mut Faults::default());
        let game = level.text("game").and_then(|id| Cartridge::find(catalogue, id)).map(|it| it.id);
        let sound = text.and_then(|text| examine(file, &text, catalogue, None));
        let sound = sound
            .inspect_err(|it| tracing::warn!(fault = format!("{it:#}"), "a level is left out"));
        Self { stamp, game, sound: sound.ok() }
    }
}

fn shelve(folder: &Path, files: &[PathBuf], found: &BTreeMap<PathBuf, Found>) -> Shelf {
    let label =
        |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let mut shelf = Shelf::default();
    let source = |file: &Path| file.parent().filter(|&it| it != folder).unwrap_or(file).to_owned();
    for files in files.chunk_by(|a, b| source(a) == source(b)) {
        // A folder with levels for several games or modes makes a pack for each.
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for file in files {
            let Found { game, sound, .. } = &found[file];
            shelf.files.push(LevelFile {
                path: file.clone(),
                label: label(file),
                game: *game,
                is_faulty: sound.is_none(),
            });
            sound.iter().for_each(|it| {
                kinds.entry((game, it.0.mode.name)).or_default().push((file.as_path(), it))
            });
        }
        let (key, is_alone) = (label(&source(&files[0])), source(&files[0]) == files[0]);
        for levels in kinds.values() {
            let named =
                levels[0].1.0.level.text("name").filter(|&name| is_alone && name != "Untitled");
            shelf.packs.push(pack(named.unwrap_or(&key).into(), Some(key.clone()), levels));
        }
    }
    shelf
}

/// Keeps a library stocked from `folder`, on a thread of its own. The folder need not exist yet.
/// If it is over the limit, the library stays as it was, and `refused` is told.
pub fn watch_folder(
    folder: PathBuf,
    catalogue: Catalogue,
    refused: impl Fn(String) + Send + 'static,
) -> Library {
    let (library, mut found) = (Library::default(), BTreeMap::<PathBuf, Found>::new());
    let (stocked, mut refusal) = (library.clone(), None);
    std::thread::spawn(move || {
        loop {
            stocked.restock(|| {
                let files = if folder.exists() { files_under(&folder) } else { Ok(Vec::new()) };
                let cause = files.as_ref().err().map(|error| format!("{error:#}"));
                if std::mem::replace(&mut refusal, cause.clone()) != cause {
                    cause.into_iter().for_each(&refused);
                }
                let (files, mut old, mut changed) =
                    (files.ok()?, std::mem::take(&mut found), false);
                for file in &files {
                    let known = old.remove(file).filter(|it| it.stamp == stamp(file));
                    changed |= known.is_none();
                    found.insert(
                        file.clone(),
                        known.unwrap_or_else(|| Found::in_file(file, catalogue)),
                    );
                }
                (changed || !old.is_empty()).then(|| shelve(&folder, &files, &found))
            });
            std::thread::sleep(SCAN_EVERY);
        }
    });
    library
}
