//! All that is needed to save a run in play. Its room has it, so it goes wherever the run does.

use super::save::{ROOM_SLOT_PREFIX, slot_of};
use super::verifier::{ClearedLevel, Verifier};
use super::{Film, Header, InputLog, Lease, Replay, RunSave, Summary, TrackWriter, UnverifiedSave};
use crate::machine::Pad;
use crate::records::ReplayId;
use crate::run::{Phase, Run, RunChange, ShownRun};

/// A game with more seats is a world that never ends, and is not recorded.
const MOST_RECORDED_SEATS: usize = 8;

pub struct Recording {
    pub(super) id: ReplayId,
    pub(super) lease: Lease,
    /// As [`RunSave::continues`].
    pub(super) continues: Option<ReplayId>,
    pub(super) header: Header,
    pub(super) slot: String,
    pub(super) log: InputLog,
    /// Only a run that is ranked has one.
    pub(super) verifier: Option<Verifier>,
    /// The poses of this level so far, for its ghost.
    pub(super) track: TrackWriter,
    /// The levels that have been cleared since the last save.
    pub(super) cleared: Vec<ClearedLevel>,
}

impl Recording {
    /// Starts to record a `run` that has not been ticked. Gives None for a kind that is not recorded.
    pub fn start(run: &Run, id: ReplayId) -> Option<Self> {
        let spec = run.spec();
        if spec.demo || spec.rules_seats() > MOST_RECORDED_SEATS {
            return None;
        }
        Some(Self {
            id,
            lease: Lease::default(),
            continues: None,
            header: Header::of(spec),
            slot: slot_of(spec),
            log: InputLog::new(run),
            verifier: run.is_ranked().then(|| Verifier::new(run.clone(), 0)),
            track: TrackWriter::default(),
            cleared: Vec::new(),
        })
    }

    /// Says that its run is played in a server's room. It then has a place in Continue that no game at
    /// one terminal takes, and one with strangers does not take that of one with friends.
    pub fn in_room(self, is_with_strangers: bool) -> Self {
        if self.slot.is_empty() {
            return self;
        }
        let partners = if is_with_strangers { "strangers" } else { "friends" };
        Self { slot: format!("{ROOM_SLOT_PREFIX}{partners} {}", self.slot), ..self }
    }

    pub fn id(&self) -> ReplayId {
        self.id
    }

    /// Whether the run has been continued at another terminal.
    pub fn is_taken_over(&self) -> bool {
        self.lease.is_lost()
    }

    /// Why the run is no longer being saved, if it is not.
    pub fn why_stopped(&self) -> Option<&'static str> {
        if self.log.is_full() {
            Some("This run has outlasted its log, so no more of it is saved or ranked")
        } else if self.verifier.as_ref().is_some_and(Verifier::has_failed) {
            Some("Sorry, this run cannot be verified, so no more of it is saved or ranked")
        } else {
            None
        }
    }

    /// Records the tick that `run` has just played with `pads`.
    pub fn add_tick(&mut self, pads: &[Pad], run: &ShownRun) {
        self.log.add_tick(pads, run);
        if self.verifier.is_some()
            && run.is_ranked()
            && let Some(cleared) = self.track.follow(run)
        {
            self.cleared.push(cleared);
        }
    }

    pub fn add_change(&mut self, change: RunChange) {
        self.log.add_change(change);
    }

    /// Goes on under a new `id`, unranked. The rows that the run has earned stay with the old id,
    /// whose replay ends here, and so still gives their scores.
    pub fn continue_unranked(&mut self, id: ReplayId) {
        self.id = id;
        self.lease = Lease::default();
        self.verifier = None;
        self.track = TrackWriter::default();
    }

    /// The `run` as it stands, to be verified and stored. None once it has outgrown its log.
    pub fn save(
        &mut self,
        run: &Run,
        summary: Summary,
        is_leaving: bool,
    ) -> Option<UnverifiedSave> {
        if self.log.is_full() {
            return None;
        }
        let spec = run.spec();
        let is_resumable = !spec.mode.is_versus() && spec.is_lasting() && !spec.is_time_trial();
        let save = RunSave {
            id: self.id,
            lease: self.lease.clone(),
            continues: self.continues,
            header: self.header.clone(),
            summary,
            log: self.log.snapshot(run),
            slot: self.slot.clone(),
            can_continue: is_resumable && !run.is_over(),
            is_closed: is_leaving || run.is_over(),
            ..RunSave::default()
        };
        let cleared = std::mem::take(&mut self.cleared);
        Some(UnverifiedSave { save, verifier: self.verifier.clone(), cleared })
    }

    /// The `run` so far, to watch or to write to a file. None once it has outgrown its log.
    pub fn replay(&mut self, run: &Run, summary: Summary) -> Option<Replay> {
        if self.log.is_full() {
            return None;
        }
        let log = self.log.snapshot(run).copy_from(0);
        Some(Replay { header: self.header.clone(), summary, log, film: Film::default() })
    }
}

impl TrackWriter {
    /// Adds the tick that `run` has just played. If that cleared the level, it gives the finished
    /// track, and starts again.
    pub(super) fn follow(&mut self, run: &ShownRun) -> Option<ClearedLevel> {
        let level = run.level_index().filter(|_| run.spec().has_level_boards())?;
        if run.level_time() == 0 {
            *self = Self::default();
        } else if run.level_time() > self.ticks() && run.phase() == Phase::Playing {
            self.push(run.pose());
        }
        if !run.has_just_cleared() {
            return None;
        }
        if run.level_time() > self.ticks() {
            self.push(run.pose());
        }
        let track = std::mem::take(self);
        Some(ClearedLevel { level: run.spec().level_key(level), ticks: run.level_time(), track })
    }
}
