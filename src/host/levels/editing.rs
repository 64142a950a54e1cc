//! Carries out a local console's requests for files and for the pilot, on threads that draw no frames.

use super::Drafts;
use super::check::PILOT_TIME;
use super::file::{WATCH_EVERY, WatchedFile, read, stamp};
use super::folder::WatchedFolder;
use super::pack_editing::{change_pack, file_called_after, new_pack, put_last};
use crate::console::{Document, FileRequest, HostResponse};
use crate::host::{files, replays};
use crate::machine::{Cartridge, Catalogue, Faults, Level};
use crate::records::ReplayId;
use crate::replay::VerifiedReplay;
use crate::run::{CheckedLevel, LevelAddress, Manifest};
use crate::store::make_folder;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

/// The text of a level that the pilot is to try.
struct Check {
    game: &'static str,
    text: String,
}

pub struct FileWorker {
    requests: Sender<FileRequest>,
    thread: JoinHandle<()>,
    checks: Sender<Check>,
    checks_sent: Arc<AtomicU64>,
    /// Of the levels that are to be generated.
    addresses: Sender<LevelAddress>,
}

/// What the thread for files works with.
struct Files {
    data: PathBuf,
    levels: WatchedFolder,
    drafts: Drafts,
    catalogue: Catalogue,
    /// The file that is open in the editor.
    watched: Option<WatchedFile>,
}

impl FileWorker {
    pub fn start(
        data: PathBuf,
        levels: WatchedFolder,
        drafts: Drafts,
        catalogue: Catalogue,
        respond: impl Fn(HostResponse) + Clone + Send + 'static,
    ) -> Self {
        let (checks, check_queue) = mpsc::channel();
        let checks_sent = Arc::<AtomicU64>::default();
        let latest_check = checks_sent.clone();
        let respond_to_check = respond.clone();
        std::thread::spawn(move || {
            run_checks(check_queue, &latest_check, catalogue, respond_to_check)
        });
        let (addresses, address_queue) = mpsc::channel();
        let respond_with_level = respond.clone();
        std::thread::spawn(move || generate_levels(&address_queue, respond_with_level));
        let (requests, request_queue) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            Files { data, levels, drafts, catalogue, watched: None }.serve(&request_queue, respond)
        });
        Self { requests, thread, checks, checks_sent, addresses }
    }

    pub fn send(&self, request: FileRequest) {
        match request {
            FileRequest::CheckLevel { game, text } => {
                self.checks_sent.fetch_add(1, Ordering::Relaxed);
                let _ = self.checks.send(Check { game, text });
            }
            FileRequest::GenerateLevel(address) => _ = self.addresses.send(address),
            request => _ = self.requests.send(request),
        }
    }

    /// Waits until every edit is on disk.
    pub fn finish(self) {
        drop(self.requests);
        let _ = self.thread.join();
    }
}

/// Of several levels that wait, only the newest is still wanted.
fn generate_levels(addresses: &Receiver<LevelAddress>, respond: impl Fn(HostResponse)) {
    for first in addresses {
        let address = addresses.try_iter().last().unwrap_or(first);
        respond(HostResponse::LevelGenerated { seed: address.seed, level: address.generate() });
    }
}

/// A check is given up as soon as a newer one has been sent.
fn run_checks(
    checks: Receiver<Check>,
    checks_sent: &AtomicU64,
    catalogue: Catalogue,
    respond: impl Fn(HostResponse),
) {
    for (number, Check { game, text }) in (1..).zip(checks) {
        let is_outdated = || checks_sent.load(Ordering::Relaxed) != number;
        if is_outdated() {
            continue;
        }
        let began = Instant::now();
        let level = CheckedLevel::read(&text, catalogue, Cartridge::find(catalogue, game));
        let verdict =
            level.and_then(|level| level.judge(|| is_outdated() || began.elapsed() > PILOT_TIME));
        if !is_outdated() {
            respond(HostResponse::LevelChecked { text, verdict });
        }
    }
}

impl Files {
    fn serve(mut self, requests: &Receiver<FileRequest>, respond: impl Fn(HostResponse)) {
        while let Some(first) = self.next_request(requests, &respond) {
            let mut waiting = [first].into_iter().chain(requests.try_iter()).peekable();
            while let Some(request) = waiting.next() {
                // On a slow disk, only the newest of several edits is written.
                if let (
                    FileRequest::KeepDraft { file, .. },
                    Some(FileRequest::KeepDraft { file: next, .. }),
                ) = (&request, waiting.peek())
                    && file == next
                {
                    continue;
                }
                match self.carry_out(request) {
                    Ok(Some(response)) => respond(response),
                    Ok(None) => {}
                    Err(error) => respond(HostResponse::Notice(format!("{error:#}"))),
                }
            }
        }
    }

    /// Waits for a request, and meanwhile reports changes to the watched file. Gives None at the end.
    fn next_request(
        &mut self,
        requests: &Receiver<FileRequest>,
        respond: &impl Fn(HostResponse),
    ) -> Option<FileRequest> {
        let Some(watched) = &mut self.watched else { return requests.recv().ok() };
        loop {
            match requests.recv_timeout(WATCH_EVERY) {
                Err(RecvTimeoutError::Timeout) => {}
                result => return result.ok(),
            }
            if watched.has_changed()
                && let Ok(text) = read(&watched.path)
            {
                respond(HostResponse::LevelOnDisk { file: watched.path.clone(), text });
            }
        }
    }

    fn open(&mut self, file: PathBuf, game: Option<&'static Cartridge>) -> Result<Document> {
        open_document(Some(file), game, &self.data, &mut self.drafts, self.catalogue)
    }

    fn carry_out(&mut self, request: FileRequest) -> Result<Option<HostResponse>> {
        Ok(match request {
            FileRequest::OpenLevel { file } => {
                ensure!(file.exists(), "{} has gone", file.display());
                Some(HostResponse::LevelOpened(self.open(file, None)?))
            }
            FileRequest::NewLevel { game, pack } => {
                let folder = pack.unwrap_or_else(|| self.data.join("levels"));
                let document =
                    self.open(files::unused_file(&folder, game.id, "txt"), Some(game))?;
                Some(HostResponse::LevelOpened(Document { is_unnamed: true, ..document }))
            }
            FileRequest::WatchLevel { file } => {
                self.watched = file.map(WatchedFile::unread);
                None
            }
            FileRequest::KeepDraft { file, text } => {
                self.drafts.keep(&file, text.as_deref()).with_context(|| {
                    format!(
                        "Your edits are not safe from a crash: {}",
                        self.drafts.file_for(&file).unwrap_or(&file).display()
                    )
                })?;
                None
            }
            FileRequest::SaveLevel { file, saved_before, overwrite: false, .. }
                if file.exists() && read(&file).ok() != saved_before =>
            {
                Some(HostResponse::ChangedOnDisk)
            }
            FileRequest::SaveLevel { file, text, .. } => {
                self.write(&file, text.as_bytes())?;
                Some(HostResponse::LevelSaved { file, text })
            }
            FileRequest::SaveLevelAs { beside, text } => {
                let file = self.levels.change(|| self.write_beside(&beside, &text))?;
                self.drafts.keep(&beside, None)?;
                self.drafts.open(&file);
                Some(HostResponse::LevelSaved { file, text })
            }
            FileRequest::NewPack { title, game } => {
                let folder = self.levels.change(|| new_pack(&self.data.join("levels"), title));
                Some(HostResponse::PackMade { folder: folder.context("No pack was made")?, game })
            }
            FileRequest::ChangePack { folder, change } => {
                let deleted = self.data.join("deleted");
                let result = self.levels.change(|| change_pack(&folder, change, &deleted));
                result.context("That did not work")?;
                Some(HostResponse::PackChanged)
            }
            FileRequest::Delete { path } => {
                let deleted = self.data.join("deleted");
                let result = self.levels.change(|| files::move_to_deleted(&path, &deleted));
                result.context("That did not work")?;
                Some(HostResponse::PackChanged)
            }
            FileRequest::ExportReplay { replay, id } => {
                Some(HostResponse::Notice(self.export(replay, id)?))
            }
            FileRequest::CheckLevel { .. } | FileRequest::GenerateLevel(_) => None,
        })
    }

    /// Writes a level to a new file in the folder of `beside`, and gives that file.
    fn write_beside(&self, beside: &Path, text: &str) -> Result<PathBuf> {
        let folder = beside.parent().unwrap_or(beside);
        // A key that is pressed twice must not make two files.
        let holds_it = |file: &Path| read(file).is_ok_and(|held| held == text);
        let file = file_called_after(text, folder, holds_it);
        let is_new = !file.exists();
        self.write(&file, text.as_bytes())?;
        let is_pack = folder.parent() == Some(&self.data.join("levels"))
            || folder.join(Manifest::FILE_NAME).exists();
        if is_new && is_pack {
            // The level is saved whatever comes of this, and then has its place by its name.
            let _ = std::path::absolute(&file).map(|file| put_last(&file));
        }
        Ok(file)
    }

    /// Folders are made for it only within the data folder.
    fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let write = || {
            if let Some(folder) = file.parent().filter(|folder| folder.starts_with(&self.data)) {
                make_folder(folder)?;
            }
            files::replace(file, bytes)
        };
        write().with_context(|| format!("Not saved: {}", file.display()))
    }

    fn export(&self, replay: Arc<VerifiedReplay>, id: Option<ReplayId>) -> Result<String> {
        let game = Cartridge::find(self.catalogue, &replay.replay.header.game)
            .map_or("old", |game| game.id);
        let file = files::unused_file(&self.data.join("replays"), game, "replay");
        let bytes = match id.filter(|_| replay.plays_its_film()) {
            Some(id) => replays::load_stored(Some(id), true, self.catalogue)?.replay.to_bytes(),
            None => replays::to_bytes_with_film(replay, self.catalogue, |_| true)?,
        };
        self.write(&file, &bytes)?;
        Ok(format!("Saved to {}", file.display()))
    }
}

/// Reads `file` for the editor. With None, it names a new one among the player's levels.
pub fn open_document(
    file: Option<PathBuf>,
    game: Option<&'static Cartridge>,
    data: &Path,
    drafts: &mut Drafts,
    catalogue: Catalogue,
) -> Result<Document> {
    let is_unnamed = file.is_none();
    let new_file = || Some(files::unused_file(&data.join("levels"), game?.id, "txt"));
    let file = file.or_else(new_file).context("name a file, or a game with --game")?;
    let shown = file.display();
    let saved = if file.exists() { Some(read(&file)?) } else { None };
    let draft = drafts.open(&file);
    // Release 0.2 could leave a draft that is larger than a level may be.
    let mut recovered = std::fs::read_to_string(&draft).ok();
    let level = Level::read(
        saved.as_deref().or(recovered.as_deref()).unwrap_or_default(),
        &mut Faults::default(),
    );
    let named_game = level.text("game").and_then(|id| Cartridge::find(catalogue, id));
    let cartridge = named_game.or(game).with_context(|| match saved {
        Some(_) => format!("{shown} names no game that this console has"),
        None => format!("{shown} is new: say which game it is for with --game"),
    })?;
    if game.is_some_and(|game| game.id != cartridge.id) {
        ensure!(saved.is_none(), "{shown} is a {} level", cartridge.id);
        recovered = None;
    }
    let has_text = saved.as_ref().is_some_and(|text| !text.trim().is_empty());
    ensure!(
        !has_text || named_game.is_some() && level.size().area() > 0,
        "{shown} is not a level that can be painted: `halfblock check` says why"
    );
    let modified = |file| stamp(file).map(|stamp| stamp.modified);
    let outdated = recovered.is_some() && modified(&file) > modified(&draft);
    Ok(Document {
        cartridge: game.unwrap_or(cartridge),
        file,
        is_unnamed,
        saved,
        recovered,
        outdated,
    })
}
