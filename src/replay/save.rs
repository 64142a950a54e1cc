//! What the store keeps of a run, and who may write it.

use super::{Header, LogSnapshot, Summary};
use crate::records::{BoardEntry, Ghost, Identity, MatchRecord, ReplayId};
use crate::run::RunSpec;
use crate::time::date;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Begins the kind of each run that partners play in a server's room.
pub(super) const ROOM_SLOT_PREFIX: &str = "room of ";

/// The kind of a run for an event's board.
const EVENT_SLOT: &str = "event";
const CO_OP_EXPEDITION_SLOT: &str = "co-op expedition";

/// The kind of run that `spec` begins. All matches of rivals are of one kind.
pub(super) fn slot_of(spec: &RunSpec) -> String {
    if spec.mode.is_versus() {
        return String::new();
    } else if spec.event.is_some() {
        return EVENT_SLOT.into();
    } else if spec.rules_seats() > 1 && spec.is_expedition() {
        return CO_OP_EXPEDITION_SLOT.into();
    }
    match spec.first_level() {
        None if spec.day.is_some() => "daily".into(),
        None if spec.is_expedition() => spec.board_name(),
        None => "file".into(),
        Some(_) if spec.is_time_trial() => RunSpec::TIME_TRIAL.into(),
        Some(0) => spec.board_name(),
        Some(_) => format!("later {}", spec.board_name()),
    }
}

/// The right to save a run. A run has one owner, and the store refuses a save under any other
/// lease than the one that it has on record.
#[derive(Clone, Debug, Default)]
pub struct Lease {
    /// It is 0 for whoever began the run, and random for each who has continued it.
    pub number: i64,
    is_lost: Arc<AtomicBool>,
}

impl Lease {
    pub const FIRST_NUMBER: i64 = 0;

    pub fn new(number: i64) -> Self {
        Self { number, is_lost: Arc::default() }
    }

    /// Whether the store has refused it, because the run has been continued elsewhere.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub fn mark_lost(&self) {
        self.is_lost.store(true, Ordering::Relaxed);
    }
}

/// A claim to become a run's owner. It holds only if the run is still as the claimant read it.
#[derive(Clone, Copy, Debug)]
pub struct Takeover {
    pub previous_lease: i64,
    pub log_length: usize,
}

/// A run as it stands, whole, so a newer save can take the place of an older one. The store writes
/// all of it in one transaction, which is why a row's replay always gives the row's score.
#[derive(Clone, Debug, Default)]
pub struct RunSave {
    pub id: ReplayId,
    pub lease: Lease,
    pub takeover: Option<Takeover>,
    /// The id under which partners had saved the run, before one of them continued it. It takes that
    /// one's place in Continue for them all.
    pub continues: Option<ReplayId>,
    pub player: Identity,
    pub header: Header,
    pub summary: Summary,
    pub log: LogSnapshot,
    /// The kind of run. A player has one last run of each kind in each game.
    pub slot: String,
    pub can_continue: bool,
    /// It has ended, or its player has left it.
    pub is_closed: bool,
    /// For all of the run's rows. None leaves them as they are.
    pub initials: Option<String>,
    /// The rows that it has earned since its last save.
    pub entries: Vec<BoardEntry>,
    pub ghosts: Vec<Ghost>,
    /// One save of a finished match in a room has this.
    pub match_record: Option<MatchRecord>,
}

impl RunSave {
    /// Whether partners have played it in a server's room, where they may still be.
    pub fn is_of_room(&self) -> bool {
        self.slot.starts_with(ROOM_SLOT_PREFIX)
    }

    /// Takes over what only an `older` save of the same run has, so that that one can be dropped.
    pub fn absorb(&mut self, older: &Self) {
        self.takeover = older.takeover.or(self.takeover);
        self.match_record = self.match_record.take().or_else(|| older.match_record.clone());
        self.initials = self.initials.take().or_else(|| older.initials.clone());
        let newer_entries = std::mem::replace(&mut self.entries, older.entries.clone());
        self.entries.retain(|old| newer_entries.iter().all(|new| new.board != old.board));
        self.entries.extend(newer_entries);
        self.ghosts.splice(..0, older.ghosts.iter().cloned());
        // The player may have been renamed in between.
        if let Some(seat) = self.summary.seats.first() {
            for entry in &mut self.entries {
                entry.name.clone_from(&seat.name);
            }
            for ghost in &mut self.ghosts {
                ghost.name.clone_from(&seat.name);
            }
        }
    }
}

/// A player's last run of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastRun {
    pub id: ReplayId,
    pub game: String,
    pub slot: String,
    /// The day whose challenge it is.
    pub day: Option<u32>,
    pub summary: Summary,
    pub can_continue: bool,
}

impl LastRun {
    /// As [`RunSave::is_of_room`].
    pub fn is_of_room(&self) -> bool {
        self.slot.starts_with(ROOM_SLOT_PREFIX)
    }

    /// Whether a new run of `spec`, at one terminal, would be saved in its place.
    pub fn is_replaced_by(&self, spec: &RunSpec) -> bool {
        self.game == spec.cartridge.id && self.slot == slot_of(spec)
    }

    /// What tells it apart from the player's other runs of its game. A generated level's name would not.
    pub fn description(&self) -> String {
        if let Some(day) = self.day {
            format!("daily of {}", date(day))
        } else if self.slot.ends_with(CO_OP_EXPEDITION_SLOT) {
            CO_OP_EXPEDITION_SLOT.into()
        } else if [EVENT_SLOT, RunSpec::EXPEDITION].contains(&self.slot.as_str()) {
            self.slot.clone()
        } else {
            self.summary.level.name.clone()
        }
    }
}
