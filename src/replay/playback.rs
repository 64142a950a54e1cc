//! Verifying a replay, and then going to any moment of it.

use super::film::FilmPiece;
use super::input_log::{LogReader, level_texts};
use super::{FILM_TICKS, Replay, ReplayError, Still};
use crate::machine::{Buttons, Catalogue, Cue, Seat, TICKS_PER_SECOND, Ticks};
use crate::run::{Playable, Run, RunSpec, ShownRun};
use std::fmt;
use std::sync::Arc;

/// Copies of the run are kept this often for seeking, or more rarely if they would be too many.
const CHECKPOINT_EVERY: Ticks = 10 * TICKS_PER_SECOND;
const MOST_CHECKPOINTS: Ticks = 120;

impl Replay {
    /// How its run began. It is None if the run was played under other rules.
    pub fn spec(&self, catalogue: Catalogue) -> Result<Option<RunSpec>, ReplayError> {
        self.header.spec(&level_texts(&self.log)?, catalogue)
    }

    /// Plays it from `spec` to its end, which must be as its summary says. `observe` is shown the
    /// start and each tick, and can stop it with an error.
    pub(super) fn play_through<R: Playable>(
        &self,
        spec: RunSpec,
        mut observe: impl FnMut(&LogReader<R>) -> Result<(), ReplayError>,
    ) -> Result<LogReader<R>, ReplayError> {
        let mut reader = LogReader::new(R::start(spec), 0);
        observe(&reader)?;
        while reader.tick(&self.log[reader.offset..])? {
            if reader.run.run().clock() > self.summary.ticks {
                return Err(ReplayError::Mismatch);
            }
            observe(&reader)?;
        }
        if self.summary.describes(reader.run.run()) {
            Ok(reader)
        } else {
            Err(ReplayError::Mismatch)
        }
    }

    /// Plays it by the rules alone, and gives the run as it ended. That is None if it was played
    /// under other rules.
    pub fn verify(&self, catalogue: Catalogue) -> Result<Option<Run>, ReplayError> {
        let Some(spec) = self.spec(catalogue)? else { return Ok(None) };
        Ok(Some(self.play_through(spec, |_| Ok(()))?.run))
    }

    /// Whether it has a film that reaches its end.
    pub fn check_film(&self) -> Result<(), ReplayError> {
        if self.film.is_empty() {
            return Err(ReplayError::NoFilm);
        }
        let end = self.summary.ticks;
        self.film.piece(FilmPiece::number_at(end))?.still_at(end).map(drop)
    }
}

/// A replay that can be watched: it has played out as it says, or else it has a film.
pub struct VerifiedReplay {
    pub replay: Replay,
    /// In order, from the start. There are none if the film must be played.
    checkpoints: Vec<LogReader<ShownRun>>,
}

impl fmt::Debug for VerifiedReplay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.replay.header.fmt(f)
    }
}

impl VerifiedReplay {
    /// For a replay from a file, which is refused unless it is true or from other rules.
    pub fn new(replay: Replay, catalogue: Catalogue) -> Result<Self, ReplayError> {
        let checkpoints = make_checkpoints(&replay, catalogue, || true)?;
        if checkpoints.is_empty() {
            replay.check_film()?;
        }
        Ok(Self { replay, checkpoints })
    }

    /// For a replay from the store, where any film stays. One that no longer plays out is from
    /// other rules, whatever its version says. It gives up when `is_wanted` gives false.
    pub fn from_store(
        replay: Replay,
        has_film: bool,
        catalogue: Catalogue,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Self, ReplayError> {
        let checkpoints = match make_checkpoints(&replay, catalogue, is_wanted) {
            Err(ReplayError::Cancelled) => return Err(ReplayError::Cancelled),
            result => result.unwrap_or_default(),
        };
        if checkpoints.is_empty() && !has_film {
            return Err(ReplayError::NoFilm);
        }
        Ok(Self { replay, checkpoints })
    }

    pub fn plays_its_film(&self) -> bool {
        self.checkpoints.is_empty()
    }
}

fn make_checkpoints(
    replay: &Replay,
    catalogue: Catalogue,
    is_wanted: impl Fn() -> bool,
) -> Result<Vec<LogReader<ShownRun>>, ReplayError> {
    let mut checkpoints = Vec::new();
    if let Some(spec) = replay.spec(catalogue)? {
        let interval = CHECKPOINT_EVERY.max(replay.summary.ticks / MOST_CHECKPOINTS);
        replay.play_through(spec, |reader: &LogReader<ShownRun>| {
            if reader.run.clock().is_multiple_of(interval) {
                checkpoints.push(reader.clone());
            }
            if is_wanted() { Ok(()) } else { Err(ReplayError::Cancelled) }
        })?;
    }
    Ok(checkpoints)
}

pub enum Picture<'a> {
    Run(&'a ShownRun),
    Still(&'a Still),
}

enum Source {
    Log(Box<LogReader<ShownRun>>),
    /// It holds the piece that is playing, and perhaps the next.
    Film {
        pieces: Vec<FilmPiece>,
        still: Still,
    },
}

pub struct Playback {
    pub verified: Arc<VerifiedReplay>,
    tick: Ticks,
    source: Source,
}

impl Playback {
    pub fn new(verified: Arc<VerifiedReplay>) -> Self {
        let source = match verified.checkpoints.first() {
            Some(start) => Source::Log(start.clone().into()),
            None => Source::Film { pieces: Vec::new(), still: Still::default() },
        };
        let mut playback = Self { verified, tick: 0, source };
        playback.show_still();
        playback
    }

    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub fn length(&self) -> Ticks {
        self.verified.replay.summary.ticks
    }

    /// Goes to `tick`, and adds the sounds on the way to `cues`.
    pub fn seek(&mut self, tick: Ticks, cues: &mut Vec<Cue>) {
        let tick_before = self.tick;
        self.tick = tick.min(self.length());
        let Source::Log(reader) = &mut self.source else {
            if tick_before / FILM_TICKS != self.tick / FILM_TICKS {
                cues.extend(self.show_still().into_iter().flatten());
            }
            return;
        };
        let VerifiedReplay { replay, checkpoints } = &*self.verified;
        let passed = checkpoints.partition_point(|checkpoint| checkpoint.run.clock() <= self.tick);
        let nearest = &checkpoints[passed - 1];
        if self.tick < tick_before || nearest.run.clock() > tick_before + TICKS_PER_SECOND {
            **reader = nearest.clone();
        }
        while reader.run.clock() < self.tick
            && reader.tick(&replay.log[reader.offset..]) == Ok(true)
        {
            cues.extend(reader.run.take_cues());
        }
    }

    /// Takes the still of this tick from the film, if its piece is at hand. Gives its sounds.
    fn show_still(&mut self) -> Option<&[Cue]> {
        let Source::Film { pieces, still } = &mut self.source else { return None };
        let number = FilmPiece::number_at(self.tick);
        pieces.retain(|piece| piece.number == number || piece.number == number + 1);
        if pieces.iter().all(|piece| piece.number != number) {
            pieces.push(self.verified.replay.film.piece(number).ok()?);
        }
        let piece = pieces.iter().find(|piece| piece.number == number)?;
        *still = piece.still_at(self.tick).ok()?;
        Some(&still.cues)
    }

    /// The piece to fetch next, of a film that has been left in the store.
    pub fn missing_piece(&self) -> Option<usize> {
        let Source::Film { pieces, .. } = &self.source else { return None };
        if !self.verified.replay.film.is_empty() {
            return None;
        }
        let playing = FilmPiece::number_at(self.tick);
        let mut wanted = playing..=(playing + 1).min(FilmPiece::number_at(self.length()));
        wanted.find(|&number| pieces.iter().all(|piece| piece.number != number))
    }

    /// Whether it cannot go on until the [missing piece](Self::missing_piece) comes.
    pub fn is_waiting(&self) -> bool {
        self.missing_piece() == Some(FilmPiece::number_at(self.tick))
    }

    pub fn add_piece(&mut self, number: usize, compressed: &[u8]) -> Result<(), ReplayError> {
        if let Source::Film { pieces, .. } = &mut self.source {
            pieces.retain(|piece| piece.number != number);
            pieces.push(FilmPiece::decompress(number, compressed)?);
            self.show_still();
        }
        Ok(())
    }

    pub fn picture(&self) -> Picture<'_> {
        match &self.source {
            Source::Log(reader) => Picture::Run(&reader.run),
            Source::Film { still, .. } => Picture::Still(still),
        }
    }

    /// What `seat` holds just now.
    pub fn held(&self, seat: Seat) -> Buttons {
        let held = match &self.source {
            Source::Log(reader) => reader.pads.get(seat.index()).map(|pad| pad.held),
            Source::Film { still, .. } => still.pads.get(seat.index()).copied(),
        };
        held.unwrap_or_default()
    }
}
