//! All that passes between a console and its host.

use super::Signal;
use crate::controls::JoypadEvent;
use crate::machine::{Cartridge, Fault, Level, Size, Ticks};
use crate::records::{
    Best, Board, LevelKey, MatchRecord, ProfileChanges, Progress, ReplayId, Standings,
};
use crate::replay::{ContinuedRun, LastRun, Replay, Track, UnverifiedSave, VerifiedReplay};
use crate::run::{LevelAddress, LevelJob, Verdict};
use crate::terminal::Sent;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Debug)]
pub enum Event<'a> {
    Bytes(&'a [u8]),
    Resize(Size),
    Joypad(JoypadEvent),
    Response(HostResponse),
    /// Whether the host has bytes that it cannot yet write.
    Clogged(bool),
    FrameBudget(FrameBudget),
    Suspend,
    Resume,
    Quit,
}

/// What one step gives. The host empties it.
#[derive(Debug, Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    /// The frame, if one was drawn.
    pub picture: Option<Sent>,
    pub requests: Vec<HostRequest>,
}

/// What a server can spare for each console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameBudget {
    /// It may draw one frame in this many ticks.
    pub ticks: u32,
    /// The least frugality that its [`View`](crate::machine::View) may have.
    pub frugality: u8,
}

impl FrameBudget {
    pub const FULL: Self = Self { ticks: 1, frugality: 0 };
}

#[derive(Debug)]
pub enum HostRequest {
    SaveProfile(ProfileChanges),
    SaveRun(Box<UnverifiedSave>),
    /// They are answered once all that the console has sent before them has been saved, and then
    /// [`HostResponse::QueriesDone`] follows. The console sends no more until it has.
    Queries {
        /// The player's name, as boards have it.
        name: String,
        queries: Vec<Query>,
    },
    /// It cancels any earlier one.
    Load(Load),
    CancelLoad,
    File(FileRequest),
    /// It has no response: the run takes its level as soon as that is there.
    Generate(LevelJob),
    /// Only a local host is asked. It reports its progress in notices.
    SaveGif(Box<Replay>),
    Signal(Signal),
    /// The terminal has been given back. Stop the process, and then send [`Event::Resume`].
    Suspend,
    /// The terminal has been given back for good.
    Quit,
}

/// Something that the store can find quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Standings(Board),
    OwnRecords,
    /// The latest that the player may see.
    Matches,
    /// The player's own ghost, or else the leader's.
    Ghost {
        level: LevelKey,
        is_own: bool,
    },
    FilmPiece {
        replay: ReplayId,
        number: usize,
    },
}

/// Something that has to be played through before it can be shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Load {
    StoredReplay {
        id: ReplayId,
        from: Ticks,
    },
    /// A replay that is at hand.
    Replay(Arc<Replay>),
    /// The player's unfinished run of a game: the one with this id, or else the newest.
    UnfinishedRun {
        game: &'static str,
        id: Option<ReplayId>,
        /// The kind of a run of partners. It is found by that, because its id changes whenever one of
        /// them continues it.
        room_slot: Option<String>,
    },
}

/// What only a local host does, because it has the player's files and time to spare.
#[derive(Clone, Debug)]
pub enum FileRequest {
    /// Writes a replay to a new file in the player's own folder. It has an id if it is in the store.
    ExportReplay {
        replay: Arc<VerifiedReplay>,
        id: Option<ReplayId>,
    },
    OpenLevel {
        file: PathBuf,
    },
    /// Opens a level that has no file yet. It is to go in the folder of a `pack`, or else in none.
    NewLevel {
        game: &'static Cartridge,
        pack: Option<PathBuf>,
    },
    /// Reports what `file` holds, soon and after each change, until another file or None is given.
    WatchLevel {
        file: Option<PathBuf>,
    },
    /// Keeps unsaved text safe from a crash. None forgets it.
    KeepDraft {
        file: PathBuf,
        text: Option<String>,
    },
    /// Writes the file, unless it has come to differ from `saved_before` and is not to be overwritten.
    SaveLevel {
        file: PathBuf,
        text: String,
        saved_before: Option<String>,
        overwrite: bool,
    },
    /// Has the pilot try a level. It cancels any earlier check.
    CheckLevel {
        game: &'static str,
        text: String,
    },
    /// Writes a new file in the folder of `beside`, which is called after the level's name.
    SaveLevelAs {
        beside: PathBuf,
        text: String,
    },
    GenerateLevel(LevelAddress),
    /// Makes a folder among the player's levels. The `game` comes back in the response.
    NewPack {
        title: String,
        game: Option<&'static Cartridge>,
    },
    ChangePack {
        folder: PathBuf,
        change: PackChange,
    },
    /// Moves a pack's folder, or a level that is in no pack, to the data folder's `deleted`.
    Delete {
        path: PathBuf,
    },
}

/// None of these renames the pack's folder, which its records are stored under.
#[derive(Clone, Debug)]
pub enum PackChange {
    SetTitle(String),
    SetDescription(String),
    SetMaker(String),
    /// Copies a level's file to the end of the pack.
    AddCopy(PathBuf),
    /// Moves a level this many places later.
    Move {
        file: PathBuf,
        places: isize,
    },
    /// Changes the name of a level, and that of its file.
    Rename {
        file: PathBuf,
        name: String,
    },
    Delete(PathBuf),
}

#[derive(Debug)]
pub enum HostResponse {
    Standings(Standings),
    OwnRecords(OwnRecords),
    Matches(Vec<MatchRecord>),
    Ghost {
        level: LevelKey,
        track: Arc<Track>,
    },
    FilmPiece {
        replay: ReplayId,
        number: usize,
        compressed: Vec<u8>,
    },
    /// With why nothing is being saved, if that is so.
    QueriesDone {
        save_error: Option<String>,
    },
    /// It has an id if it is in the store.
    ReplayLoaded {
        replay: Arc<VerifiedReplay>,
        from: Ticks,
        id: Option<ReplayId>,
    },
    RunLoaded(Box<ContinuedRun>),
    LoadFailed(String),
    LevelOpened(Document),
    LevelSaved {
        file: PathBuf,
        text: String,
    },
    /// What the watched file holds now.
    LevelOnDisk {
        file: PathBuf,
        text: String,
    },
    LevelGenerated {
        seed: u64,
        level: Arc<Level>,
    },
    PackMade {
        folder: PathBuf,
        game: Option<&'static Cartridge>,
    },
    /// The library has the change already.
    PackChanged,
    /// The level was not saved, because something else has changed its file.
    ChangedOnDisk,
    LevelChecked {
        text: String,
        verdict: Result<Verdict, Fault>,
    },
    /// The file of the level in play has been saved. It is checked, or comes with its fault.
    LevelChanged(Result<Level, String>),
    /// A line for the player.
    Notice(String),
}

/// What the store has of the player.
#[derive(Clone, Debug, Default)]
pub struct OwnRecords {
    pub bests: BTreeMap<Board, Best>,
    /// Newest first.
    pub last_runs: Vec<LastRun>,
    /// It has the levels that they have cleared at other terminals too.
    pub progress: Progress,
    /// The boards of whole runs that are under earlier rules, or for packs, whose levels may have
    /// changed since. Anybody may be on them.
    pub earlier_boards: Vec<Board>,
}

/// A level file, as it was when the editor opened it.
#[derive(Clone, Debug)]
pub struct Document {
    pub cartridge: &'static Cartridge,
    pub file: PathBuf,
    /// Nobody has chosen its `file`, so the first save calls one after the level's name.
    pub is_unnamed: bool,
    /// None for a new file.
    pub saved: Option<String>,
    /// Edits that an earlier editor did not get to save.
    pub recovered: Option<String>,
    /// The file has changed since those edits were made.
    pub outdated: bool,
}
