//! Plays a run again from its log, as it is saved. Only what that second run earns goes on the boards.

use super::input_log::LogReader;
use super::{ReplayError, RunSave, TrackWriter};
use crate::machine::{Seat, Ticks};
use crate::records::{Board, BoardEntry, Ghost, LevelKey};
use crate::run::Run;
use parking_lot::Mutex;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A handle to the second run of one recording. The host does its work, off the frame path.
#[derive(Clone)]
pub struct Verifier {
    state: Arc<Mutex<State>>,
    has_failed: Arc<AtomicBool>,
}

struct State {
    reader: LogReader<Run>,
    /// The tick at which the level in play began.
    level_start: Ticks,
    /// The score that the run had on its board before it was continued. It stays under the week
    /// that it was earned in.
    score_on_board: u32,
    /// The score that the server's log last gave for the whole run.
    score_logged: u32,
}

/// A level that a run has cleared, with the poses for its ghost.
pub struct ClearedLevel {
    pub level: LevelKey,
    pub ticks: Ticks,
    pub track: TrackWriter,
}

/// A save that has no rows or ghosts yet.
pub struct UnverifiedSave {
    pub save: RunSave,
    pub(super) verifier: Option<Verifier>,
    pub(super) cleared: Vec<ClearedLevel>,
}

impl fmt::Debug for UnverifiedSave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.save.id.fmt(f)
    }
}

impl Verifier {
    /// `run` is where the first `log_offset` bytes of its log have brought it.
    pub(super) fn new(run: Run, log_offset: usize) -> Self {
        let reader = LogReader::new(run, log_offset);
        let state = State { reader, level_start: 0, score_on_board: 0, score_logged: 0 };
        Self { state: Arc::new(state.into()), has_failed: Arc::default() }
    }

    /// Tells it what a run that is continued has behind it.
    pub(super) fn resuming(self, level_start: Ticks, score_on_board: u32) -> Self {
        {
            let mut state = self.state.lock();
            state.level_start = level_start;
            state.score_on_board = score_on_board;
        }
        self
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}

impl UnverifiedSave {
    pub fn is_ranked(&self) -> bool {
        self.verifier.is_some()
    }

    /// Gives the save, with all that it has earned. Once a run has failed to play out, or has
    /// panicked, it gives None: the store keeps the last save that agreed with its rows.
    pub fn verify(self) -> Option<RunSave> {
        let Self { mut save, verifier, cleared } = self;
        let Some(verifier) = verifier else { return Some(save) };
        if verifier.has_failed() {
            return None;
        }
        let add_entries = || verifier.state.lock().add_entries(&mut save);
        let result = catch_unwind(AssertUnwindSafe(add_entries));
        if let Err(error) = result.unwrap_or(Err(ReplayError::Mismatch)) {
            tracing::error!(name = name_of(&save), run = %save.id, %error, "a run is not ranked");
            verifier.has_failed.store(true, Ordering::Relaxed);
            return None;
        }
        for ClearedLevel { level, ticks, track } in cleared {
            if let Some(track) = track.to_bytes() {
                let name = name_of(&save).into();
                save.ghosts.push(Ghost { level, version: save.header.version, name, ticks, track });
            }
        }
        Some(save)
    }
}

fn name_of(save: &RunSave) -> &str {
    save.summary.seats.first().map_or("", |seat| &seat.name)
}

fn log_result(save: &RunSave, entry: &BoardEntry) {
    let BoardEntry { board, name, score, ticks, replay, .. } = entry;
    let owner = save.player.owner();
    tracing::info!(name, owner, game = board.game, board = board.name, score, ticks, %replay, "a result");
}

impl State {
    /// Plays what is new in the log of `save`.
    fn add_entries(&mut self, save: &mut RunSave) -> Result<(), ReplayError> {
        let start = self.reader.offset;
        let new_bytes = save.log.copy_from(start);
        let mut levels_passed = self.reader.run.levels_passed();
        while self.reader.tick(&new_bytes[self.reader.offset - start..])? {
            let run = &self.reader.run;
            if run.levels_passed() != levels_passed {
                levels_passed = run.levels_passed();
                self.level_start = run.clock();
            }
            if run.has_just_cleared() && run.is_ranked() && run.spec().has_level_boards() {
                self.add_level_entries(save);
            }
        }
        let run = &self.reader.run;
        let score = run.stats(Seat::FIRST).score;
        if run.is_ranked() && run.spec().is_whole() && score > self.score_on_board {
            let entry = self.entry(save, run.spec().board());
            if save.is_closed && self.score_logged != score {
                self.score_logged = score;
                log_result(save, &entry);
            }
            save.entries.push(entry);
        }
        Ok(())
    }

    fn add_level_entries(&self, save: &mut RunSave) {
        let run = &self.reader.run;
        let Some(level) = run.level_index() else { return };
        let boards = run.spec().level_boards(level);
        let time_entry = BoardEntry {
            score: run.stats(Seat::FIRST).score.saturating_sub(run.level_start_stats().score),
            ticks: run.level_time(),
            start: self.level_start,
            ..self.entry(save, boards.time)
        };
        log_result(save, &time_entry);
        save.entries.extend([BoardEntry { board: boards.score, ..time_entry.clone() }, time_entry]);
    }

    /// The whole run so far, as a row of `board`.
    fn entry(&self, save: &RunSave, board: Board) -> BoardEntry {
        let run = &self.reader.run;
        BoardEntry {
            board,
            name: name_of(save).into(),
            initials: save.initials.clone().unwrap_or_default(),
            score: run.stats(Seat::FIRST).score,
            ticks: run.clock(),
            level: run.level_number().unwrap_or(1) as u32,
            at: save.summary.at,
            replay: save.id,
            start: 0,
        }
    }
}
