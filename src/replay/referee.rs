//! Plays a run again from its tape, a part at a time. Only what it finds goes on the boards.

use super::{Flaw, Reader, Track};
use crate::machine::{Seat, Ticks};
use crate::records::{Batch, Board, Entry, Ghost, Part};
use crate::run::{Phase, Run, RunSpec};
use crate::time::day_of;
use parking_lot::Mutex;
use std::fmt;
use std::sync::Arc;

/// A day's challenge can be finished this many seconds after the day.
const DAILY_GRACE: u64 = 3600;

/// A handle. The visit keeps one for each run, and the host does its work.
#[derive(Clone)]
pub struct Referee(Arc<Mutex<State>>);

struct State {
    spec: RunSpec,
    resumed: (Ticks, u32),
    /// Made at the first part. It is dropped again once the run cannot be ranked.
    reader: Option<Reader>,
    is_done: bool,
    /// This level's, with the tick at which the level began.
    track: (Ticks, Track),
    /// The score, time and level of the whole run, as far as it is ranked.
    whole: (u32, Ticks, usize),
}

/// A part of a run, and who played it.
#[derive(Clone)]
pub struct Claim {
    pub part: Part,
    /// None for a run that cannot be ranked.
    pub referee: Option<Referee>,
    pub name: String,
    pub initials: String,
    /// In Unix time.
    pub at: u64,
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.part.id.fmt(f)
    }
}

impl Referee {
    /// `spec` is as it was before the run began. What it had earned by the tick and the score that it
    /// is `resumed` at is on the boards already, under the week that it was earned in.
    pub fn new(spec: RunSpec, resumed: (Ticks, u32)) -> Self {
        Self(Arc::new(Mutex::new(State {
            spec,
            resumed,
            reader: None,
            is_done: false,
            track: Default::default(),
            whole: (0, 0, 0),
        })))
    }
}

impl Claim {
    /// Adds the part to `batch`, with what it has earned. With a flaw, it has earned nothing more.
    pub fn settle(self, batch: &mut Batch) -> Result<(), Flaw> {
        let result = self
            .referee
            .as_ref()
            .map_or(Ok(()), |referee| self.judge(&mut referee.0.lock(), batch));
        batch.parts.push(self.part);
        result
    }

    fn judge(&self, state: &mut State, batch: &mut Batch) -> Result<(), Flaw> {
        if !std::mem::replace(&mut state.is_done, true) {
            let mut reader =
                state.reader.take().unwrap_or_else(|| Reader::new(Run::new(state.spec.clone())));
            let mut earned = Batch::default();
            let whole = self.follow(&mut reader, state, &mut earned)?;
            earned.entries.into_iter().for_each(|entry| batch.add_entry(entry));
            batch.ghosts.extend(earned.ghosts);
            (state.whole, state.is_done) = (whole, !reader.run.is_ranked());
            state.reader = Some(reader).filter(|_| !state.is_done);
        }
        let (score, ticks, level) = state.whole;
        let is_late =
            state.spec.day.is_some_and(|day| day_of(self.at.saturating_sub(DAILY_GRACE)) > day);
        if score > state.resumed.1 && state.spec.is_whole() && !is_late {
            batch.add_entry(self.entry(state.spec.board(), score, ticks, level, 0));
        }
        Ok(())
    }

    fn follow(
        &self,
        reader: &mut Reader,
        state: &mut State,
        earned: &mut Batch,
    ) -> Result<(u32, Ticks, usize), Flaw> {
        let (mut whole, Part { from, tape, .. }) = (state.whole, &self.part);
        loop {
            let was = reader.run.phase();
            let rest =
                reader.at.checked_sub(*from).and_then(|at| tape.get(at..)).ok_or(Flaw::Damaged)?;
            if !reader.tick(rest)? {
                return Ok(whole);
            }
            let run = &reader.run;
            match (was, run.phase()) {
                _ if !run.is_ranked() => continue,
                (Phase::Playing, now) => {
                    state.track.1.push(run.pose());
                    if let (Phase::Cleared(_), Some(level), true) = (
                        now,
                        run.level_index(),
                        state.spec.has_level_boards() && run.clock() > state.resumed.0,
                    ) {
                        self.clear(run, level, &state.track, earned);
                    }
                }
                (Phase::Cleared(_), Phase::Ready(_)) => {
                    state.track = (run.clock(), Track::default())
                }
                _ => {}
            }
            whole = (run.stats(Seat::FIRST).score, run.clock(), run.level_index().unwrap_or(0));
        }
    }

    fn clear(&self, run: &Run, level: usize, (start, track): &(Ticks, Track), earned: &mut Batch) {
        let (spec, ticks) = (run.spec(), run.level_time());
        let score = run.stats(Seat::FIRST).score.saturating_sub(run.level_stats().score);
        earned.entries.extend(
            spec.level_boards(level).map(|board| self.entry(board, score, ticks, level, *start)),
        );
        let (level, version, name) =
            (spec.progress_at(level), spec.cartridge.version, self.name.clone());
        earned.ghosts.extend(
            track
                .to_bytes()
                .map(|track| (self.part.id, Ghost { level, version, name, ticks, track })),
        );
    }

    fn entry(&self, board: Board, score: u32, ticks: Ticks, level: usize, start: Ticks) -> Entry {
        let (name, initials, level) = (self.name.clone(), self.initials.clone(), level as u32 + 1);
        Entry {
            board,
            name,
            initials,
            score,
            ticks,
            level,
            at: self.at,
            replay: self.part.id,
            start,
        }
    }
}
