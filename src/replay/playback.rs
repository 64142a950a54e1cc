//! Verifying a replay, and then going to any moment of it.

use super::tape::levels;
use super::{FILM_TICKS, Film, Flaw, Reader, Replay, Still, Summary};
use crate::machine::{Buttons, Catalogue, Cue, Seat, TICKS_PER_SECOND, Ticks};
use crate::run::{Pack, Run, RunSpec};
use std::fmt;
use std::sync::Arc;

/// Copies of the run are kept this often, or more rarely if they would be too many.
const SNAPSHOT_EVERY: Ticks = 10 * TICKS_PER_SECOND;
const MOST_SNAPSHOTS: Ticks = 120;

/// A replay that has played out as it says, or that is from other rules and has a film.
pub struct Verified {
    pub replay: Replay,
    /// In order, from its start to its end. There are none under other rules.
    snapshots: Vec<Reader>,
}

impl fmt::Debug for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.replay.header.fmt(f)
    }
}

impl Verified {
    pub fn new(replay: Replay, catalogue: Catalogue, packs: &[Arc<Pack>]) -> Result<Self, Flaw> {
        let Some(spec) = replay.header.spec(&levels(&replay.tape)?, catalogue, packs)? else {
            return Self::by_film(replay);
        };
        let (mut reader, said) = (Reader::new(Run::new(spec)), &replay.summary);
        let (mut snapshots, every) = (Vec::new(), SNAPSHOT_EVERY.max(said.ticks / MOST_SNAPSHOTS));
        loop {
            if reader.run.clock() % every == 0 {
                snapshots.push(reader.clone());
            }
            if !reader.tick(&replay.tape[reader.at..])? || reader.run.clock() > said.ticks {
                break;
            }
        }
        let name =
            |seat: Seat| said.seats.get(seat.index()).map(|it| it.0.clone()).unwrap_or_default();
        // A pack that is not here gives its levels no ids.
        let found =
            Summary { level: said.level.clone(), ..Summary::of(&reader.run, name, said.at) };
        snapshots.push(reader);
        if found == *said { Ok(Self { replay, snapshots }) } else { Err(Flaw::Untrue) }
    }

    /// For one of our own. If that no longer plays out it is from other rules, whatever its version says.
    pub fn or_film(
        replay: Replay,
        catalogue: Catalogue,
        packs: &[Arc<Pack>],
    ) -> Result<Self, Flaw> {
        Self::new(replay.clone(), catalogue, packs).or_else(|_| Self::by_film(replay))
    }

    /// Takes it on trust, to play its film.
    fn by_film(replay: Replay) -> Result<Self, Flaw> {
        if replay.film.0.is_empty() {
            return Err(Flaw::NoFilm);
        }
        replay.film.still((replay.summary.ticks / FILM_TICKS) as usize, &mut None)?;
        Ok(Self { replay, snapshots: Vec::new() })
    }

    /// The same with no film, if it needs none to be played.
    pub fn lightened(mut self) -> Self {
        if self.run().is_some() {
            self.replay.film = Film::default();
        }
        self
    }

    /// How the run began, unless it is from other rules.
    pub fn spec(&self) -> Option<&RunSpec> {
        self.snapshots.first().map(|reader| reader.run.spec())
    }

    /// The run as it ended, unless it is from other rules.
    pub fn run(&self) -> Option<&Run> {
        self.snapshots.last().map(|reader| &reader.run)
    }
}

pub enum Picture<'a> {
    Run(&'a Run),
    Still(&'a Still),
}

pub struct Playback {
    pub verified: Arc<Verified>,
    tick: Ticks,
    /// None while the film plays.
    reader: Option<Reader>,
    still: Still,
    piece: Option<(usize, Vec<u8>)>,
}

impl Playback {
    pub fn new(verified: Arc<Verified>) -> Self {
        let mut playback = Self {
            reader: verified.snapshots.first().cloned(),
            verified,
            tick: 0,
            still: Still::default(),
            piece: None,
        };
        playback.seek(0, &mut Vec::new());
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
        let (Verified { replay, snapshots }, tick) = (&*self.verified, tick.min(self.length()));
        let before = std::mem::replace(&mut self.tick, tick);
        let Some(reader) = &mut self.reader else {
            if self.still.cells.is_empty() || before / FILM_TICKS != tick / FILM_TICKS {
                self.still = replay
                    .film
                    .still((tick / FILM_TICKS) as usize, &mut self.piece)
                    .unwrap_or_default();
                cues.extend(&self.still.cues);
            }
            return;
        };
        let nearest = &snapshots[snapshots.partition_point(|it| it.run.clock() <= tick) - 1];
        if tick < before || nearest.run.clock() > before + TICKS_PER_SECOND {
            reader.clone_from(nearest);
        }
        while reader.run.clock() < tick && reader.tick(&replay.tape[reader.at..]) == Ok(true) {
            cues.extend(reader.run.take_cues());
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        self.reader.as_ref().map_or(Picture::Still(&self.still), |reader| Picture::Run(&reader.run))
    }

    /// What `seat` holds just now.
    pub fn held(&self, seat: Seat) -> Buttons {
        let filmed = || self.still.pads.get(seat.index()).copied();
        self.reader
            .as_ref()
            .map_or_else(filmed, |it| it.pads.get(seat.index()).map(|pad| pad.held))
            .unwrap_or_default()
    }
}
