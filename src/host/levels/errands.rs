//! Does the editor's work with files and the pilot, on threads that draw no frames.

use super::check::PILOT_TIME;
use super::file::{read, stamp};
use crate::console::{Answer, Document, Errand};
use crate::host::platform::process::usual_permissions;
use crate::host::replays;
use crate::machine::{Cartridge, Catalogue, Faults, Level};
use crate::run::{Checked, digest};
use crate::store::make_folder;
use anyhow::{Context, Result, ensure};
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

pub struct Errands {
    files: Sender<Errand>,
    filing: JoinHandle<()>,
    texts: Sender<(&'static str, String)>,
    /// Counts the texts that have been sent to be judged.
    asked: Arc<AtomicU64>,
}

impl Errands {
    pub fn start(
        data: PathBuf,
        catalogue: Catalogue,
        answer: impl Fn(Answer) + Clone + Send + 'static,
    ) -> Self {
        let ((files, errands), (texts, to_judge)) = (mpsc::channel(), mpsc::channel());
        let asked = Arc::<AtomicU64>::default();
        let (latest, verdict) = (asked.clone(), answer.clone());
        std::thread::spawn(move || judge(&to_judge, &latest, catalogue, verdict));
        let filing = std::thread::spawn(move || {
            while let Ok(first) = errands.recv() {
                let mut waiting = [first].into_iter().chain(errands.try_iter()).peekable();
                while let Some(errand) = waiting.next() {
                    // On a slow disk, only the newest of several edits is written.
                    let is_outdone = matches!((&errand, waiting.peek()),
                        (Errand::Keep { file, .. }, Some(Errand::Keep { file: next, .. })) if file == next);
                    let result = if is_outdone { Ok(None) } else { run(errand, &data, catalogue) };
                    result
                        .unwrap_or_else(|it| Some(Answer::Notice(format!("{it:#}"))))
                        .into_iter()
                        .for_each(&answer);
                }
            }
        });
        Self { files, filing, texts, asked }
    }

    pub fn send(&self, errand: Errand) {
        if let Errand::Judge { game, text } = errand {
            self.asked.fetch_add(1, Ordering::Relaxed);
            let _ = self.texts.send((game, text));
        } else {
            let _ = self.files.send(errand);
        }
    }

    /// Waits until every edit is on disk.
    pub fn finish(self) {
        drop(self.files);
        let _ = self.filing.join();
    }
}

fn judge(
    texts: &Receiver<(&str, String)>,
    asked: &AtomicU64,
    catalogue: Catalogue,
    answer: impl Fn(Answer),
) {
    for (number, (game, text)) in (1..).zip(texts) {
        let (began, is_outdone) = (Instant::now(), || asked.load(Ordering::Relaxed) != number);
        if !is_outdone() {
            let checked = Checked::read(&text, catalogue, Cartridge::find(catalogue, game));
            let verdict =
                checked.and_then(|it| it.judge(|| is_outdone() || began.elapsed() > PILOT_TIME));
            (!is_outdone()).then_some(Answer::Judged(text, verdict)).into_iter().for_each(&answer);
        }
    }
}

fn run(errand: Errand, data: &Path, catalogue: Catalogue) -> Result<Option<Answer>> {
    match errand {
        Errand::Open { game, file } => {
            let document = open_document(file, Cartridge::find(catalogue, game), data, catalogue)?;
            return Ok(Some(Answer::Opened(document)));
        }
        Errand::Keep { file, text: Some(text) } => {
            let (kept, keep) = (kept_file(&file, data), |kept: &Path| {
                make_folder(&data.join(DRAFTS))?;
                replace(kept, text.as_bytes())
            });
            keep(&kept).with_context(|| {
                format!("Your edits are not safe from a crash: {}", kept.display())
            })?
        }
        Errand::Keep { file, text: None } => drop(fs::remove_file(kept_file(&file, data))),
        Errand::Save { file, saved, force: false, .. }
            if file.exists() && read(&file).ok() != saved =>
        {
            return Ok(Some(Answer::ChangedOnDisk));
        }
        Errand::Save { file, text, .. } => {
            if file.starts_with(data) {
                file.parent().map(make_folder).transpose()?;
            }
            replace(&file, text.as_bytes())
                .with_context(|| format!("Not saved: {}", file.display()))?;
            return Ok(Some(Answer::Saved(text)));
        }
        Errand::Export(replay) => {
            let (folder, game) =
                (data.join("replays"), replay.spec().map_or("old", |it| it.cartridge.id));
            let mut names = (1..).map(|number| folder.join(format!("{game}-{number}.replay")));
            let (file, bytes) = (
                names.find(|it| !it.exists()).unwrap_or_default(),
                replays::pack(replay, catalogue, |_| true)?,
            );
            make_folder(&folder)
                .and_then(|()| replace(&file, &bytes))
                .with_context(|| format!("Not saved: {}", file.display()))?;
            return Ok(Some(Answer::Notice(format!("Saved to {}", file.display()))));
        }
        Errand::Judge { .. } => {}
    }
    Ok(None)
}

/// The folder of unsaved edits, in the data folder.
const DRAFTS: &str = "drafts";

/// Where the unsaved edits of `file` are kept.
fn kept_file(file: &Path, data: &Path) -> PathBuf {
    let path = std::path::absolute(file).unwrap_or_default();
    data.join(DRAFTS)
        .join(format!("{:016x}.txt", digest(|it| it.write(path.as_os_str().as_encoded_bytes()))))
}

/// Whatever happens, the file holds either its old bytes or the new.
fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link must stay a link.
    let file = file.canonicalize().or_else(|_| std::path::absolute(file))?;
    let old = fs::metadata(&file).ok().map(|it| it.permissions());
    if old.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = file.parent().ok_or(io::ErrorKind::IsADirectory)?;
    folder.is_dir().then_some(()).ok_or_else(|| io::Error::other("its folder does not exist"))?;
    let mut builder = tempfile::Builder::new();
    usual_permissions().map(|it| builder.permissions(it));
    let mut new = builder.tempfile_in(folder)?;
    old.map(|old| new.as_file().set_permissions(old)).transpose()?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&file)?;
    Ok(())
}

/// Reads `file` for the editor. With None, it names a new one among the player's levels.
pub fn open_document(
    file: Option<PathBuf>,
    game: Option<&'static Cartridge>,
    data: &Path,
    catalogue: Catalogue,
) -> Result<Document> {
    let numbered = |game: &Cartridge| {
        (1..)
            .map(|number| data.join(format!("levels/{}-{number}.txt", game.id)))
            .find(|it| !it.exists())
    };
    let file = file.or_else(|| numbered(game?)).context("name a file, or a game with --game")?;
    let (kept, saved) = (kept_file(&file, data), file.exists().then(|| read(&file)).transpose()?);
    let recovered = read(&kept).ok();
    let level = Level::read(
        saved.as_deref().or(recovered.as_deref()).unwrap_or_default(),
        &mut Faults::default(),
    );
    let (named, shown) =
        (level.text("game").and_then(|id| Cartridge::find(catalogue, id)), file.display());
    let cartridge = named.or(game).with_context(|| match saved {
        Some(_) => format!("{shown} names no game that this console has"),
        None => format!("{shown} is new: say which game it is for with --game"),
    })?;
    let is_other = saved.is_some() && game.is_some_and(|game| game.id != cartridge.id);
    ensure!(!is_other, "{shown} is a {} level", cartridge.id);
    let has_text = saved.as_ref().is_some_and(|text| !text.trim().is_empty());
    ensure!(
        !has_text || named.is_some() && level.size().area() > 0,
        "{shown} is not a level that can be painted: `halfblock check` says why"
    );
    let recovered = recovered.filter(|_| game.is_none_or(|game| game.id == cartridge.id));
    let outdated = recovered.is_some() && stamp(&file).map(|it| it.0) > stamp(&kept).map(|it| it.0);
    Ok(Document { cartridge: game.unwrap_or(cartridge), file, saved, recovered, outdated })
}
