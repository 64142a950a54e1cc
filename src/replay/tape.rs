//! The log of a run: its levels' text, every change of a pad, and digests to check it by.
//! It only ever grows at its end, so it can be saved a part at a time.

use crate::machine::{Buttons, MAX_LEVEL_BYTES, Pad, TICKS_PER_SECOND, Ticks};
use crate::records::Assist;
use crate::run::{Note, Run};

/// A run is logged for six hours, or this many bytes.
pub const MAX_TAPE_TICKS: Ticks = 6 * 3600 * TICKS_PER_SECOND;
pub const MAX_TAPE_BYTES: usize = 16 << 20;
/// The most ticks from one digest to the next.
const DIGEST_EVERY: u8 = 250;

// The first byte of each record. One below these is a seat, and its new pad follows.
const TICKS: u8 = 0xf0;
const DIGEST: u8 = 0xf1;
const LEVEL: u8 = 0xf2;
const PAUSE: u8 = 0xf3;
const ASSIST: u8 = 0xf4;
const PRESET: u8 = 0xf5;
const VACANT: u16 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("this is not a halfblock replay")]
    Foreign,
    #[error("this replay is from a newer version of halfblock")]
    Newer,
    #[error("too large: a replay is at most 128 MiB and six hours")]
    TooLarge,
    #[error("this replay has been cut short or changed")]
    Damaged,
    #[error("this replay does not play out as it says")]
    Untrue,
    #[error("this replay is from other rules, and has no film")]
    NoFilm,
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    bytes: Vec<u8>,
    pads: Vec<Pad>,
    /// Ticks that have not been written, and those since the last digest.
    unwritten: u8,
    unchecked: u8,
    /// How many of the run's levels it has.
    levels: usize,
    is_full: bool,
}

impl Tape {
    /// The log of a `run` that has not been ticked, or that `bytes` end at.
    pub fn new(run: &Run, bytes: Vec<u8>) -> Self {
        // No pad is like these, so each is written afresh.
        let pads =
            vec![Pad { turn: i16::MIN, vacant: true, ..Pad::default() }; run.spec().places()];
        let levels = if bytes.is_empty() { 0 } else { run.passed() + 1 };
        let mut tape = Self { bytes, pads, levels, ..Self::default() };
        tape.follow(run);
        tape
    }

    /// Logs the tick that `run` has just played with `pads`.
    pub fn tick(&mut self, pads: &[Pad], run: &Run) {
        if self.is_full {
            return;
        }
        for seat in 0..self.pads.len() {
            let pad = pads.get(seat).copied().unwrap_or(Pad { vacant: true, ..Pad::default() });
            if std::mem::replace(&mut self.pads[seat], pad) != pad {
                let held = pad.held.bits() | if pad.vacant { VACANT } else { 0 };
                let words = [held, pad.pressed.bits(), pad.guessed.bits(), pad.turn as u16];
                self.write(seat as u8, words.map(u16::to_le_bytes).as_flattened());
            }
        }
        (self.unwritten, self.unchecked) = (self.unwritten + 1, self.unchecked + 1);
        self.follow(run);
        let is_full = run.clock() >= MAX_TAPE_TICKS
            || self.bytes.len() > MAX_TAPE_BYTES - 2 * MAX_LEVEL_BYTES;
        if self.unchecked == DIGEST_EVERY || is_full {
            self.seal(run);
        }
        self.is_full = is_full;
    }

    pub fn note(&mut self, note: Note) {
        match note {
            _ if self.is_full || self.bytes.len() > MAX_TAPE_BYTES - MAX_LEVEL_BYTES => {}
            Note::Pause => self.write(PAUSE, &[]),
            Note::Assist(assist) => {
                self.write(ASSIST, &[assist.speed, assist.endless_lives.into()])
            }
            Note::Preset(number) => self.write(PRESET, &[number]),
        }
    }

    /// Gives all of it, brought up to date with `run`. None if that has outgrown it.
    pub fn seal(&mut self, run: &Run) -> Option<&[u8]> {
        if std::mem::take(&mut self.unchecked) > 0 {
            self.write(DIGEST, &run.digest().to_le_bytes());
        }
        (!self.is_full).then_some(&self.bytes)
    }

    fn follow(&mut self, run: &Run) {
        if std::mem::replace(&mut self.levels, run.passed() + 1) != run.passed() + 1 {
            let text = run.level().source().as_bytes();
            self.write(LEVEL, &[&(text.len() as u32).to_le_bytes(), text].concat());
        }
    }

    fn write(&mut self, kind: u8, body: &[u8]) {
        if self.unwritten > 0 {
            self.bytes.extend([TICKS, std::mem::take(&mut self.unwritten)]);
        }
        self.bytes.push(kind);
        self.bytes.extend_from_slice(body);
    }
}

enum Record<'a> {
    Pad(usize, Pad),
    Ticks(u8),
    Digest(u64),
    Level(&'a str),
    Note(Note),
}

/// Takes the first `N` of `bytes`.
pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Flaw> {
    let (first, rest) = bytes.split_first_chunk().ok_or(Flaw::Damaged)?;
    *bytes = rest;
    Ok(*first)
}

/// Takes a length, and then that many of `bytes`.
pub(super) fn take_counted<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Flaw> {
    let length = u32::from_le_bytes(take(bytes)?) as usize;
    bytes.split_off(..length).ok_or(Flaw::Damaged)
}

fn take_record<'a>(bytes: &mut &'a [u8]) -> Result<Record<'a>, Flaw> {
    Ok(match take::<1>(bytes)?[0] {
        TICKS => Record::Ticks(take::<1>(bytes)?[0]),
        DIGEST => Record::Digest(u64::from_le_bytes(take(bytes)?)),
        LEVEL => Record::Level(str::from_utf8(take_counted(bytes)?).or(Err(Flaw::Damaged))?),
        PAUSE => Record::Note(Note::Pause),
        ASSIST => {
            let [speed, endless] = take(bytes)?;
            Record::Note(Note::Assist(Assist { speed, endless_lives: endless == 1 }))
        }
        PRESET => Record::Note(Note::Preset(take::<1>(bytes)?[0])),
        seat => {
            let mut word = || take(bytes).map(u16::from_le_bytes);
            let (words, turn) = ([word()?, word()?, word()?], word()? as i16);
            let [held, pressed, guessed] = words.map(Buttons::from_bits);
            Record::Pad(
                seat.into(),
                Pad { held, pressed, guessed, turn, vacant: words[0] & VACANT != 0 },
            )
        }
    })
}

/// The text of each level of a tape.
pub(super) fn levels(mut tape: &[u8]) -> Result<Vec<&str>, Flaw> {
    let mut levels = Vec::new();
    while !tape.is_empty() {
        if let Record::Level(text) = take_record(&mut tape)? {
            levels.push(text);
        }
    }
    Ok(levels)
}

/// A run that plays a tape, and how far it has got.
#[derive(Clone)]
pub struct Reader {
    pub run: Run,
    pub pads: Vec<Pad>,
    /// The bytes that it has read.
    pub at: usize,
    /// Ticks that it has read and not played, and those since the last digest.
    unplayed: u8,
    unchecked: u8,
    /// Debug keys since the last tick. Each starts a level, which takes far longer than a tick.
    presets: u8,
}

impl Reader {
    pub fn new(run: Run) -> Self {
        Self {
            pads: vec![Pad::default(); run.spec().places()],
            run,
            at: 0,
            unplayed: 0,
            unchecked: 0,
            presets: 0,
        }
    }

    /// Plays the next tick of `rest`, which is the tape from [`Self::at`] on. Gives false at its end.
    pub fn tick(&mut self, mut rest: &[u8]) -> Result<bool, Flaw> {
        let end = self.at + rest.len();
        while self.unplayed == 0 {
            if rest.is_empty() {
                return if self.unchecked == 0 { Ok(false) } else { Err(Flaw::Damaged) };
            }
            let (run, record) = (&mut self.run, take_record(&mut rest)?);
            self.at = end - rest.len();
            match record {
                Record::Pad(seat, pad) if !pad.vacant || run.spec().mode.drop_in => {
                    *self.pads.get_mut(seat).ok_or(Flaw::Damaged)? = pad
                }
                Record::Ticks(count) if count <= DIGEST_EVERY - self.unchecked => {
                    (self.unplayed, self.unchecked) = (count, self.unchecked + count)
                }
                Record::Digest(digest) if self.unchecked > 0 && digest == run.digest() => {
                    self.unchecked = 0
                }
                Record::Level(text) if text == run.level().source() => {}
                Record::Note(note) => {
                    self.presets = self
                        .presets
                        .checked_add(matches!(note, Note::Preset(_)).into())
                        .ok_or(Flaw::Untrue)?;
                    run.note(note);
                }
                _ => return Err(Flaw::Untrue),
            }
        }
        if self.run.clock() >= MAX_TAPE_TICKS {
            return Err(Flaw::TooLarge);
        }
        (self.unplayed, self.presets) = (self.unplayed - 1, 0);
        self.run.take_cues().for_each(drop);
        self.run.tick(&self.pads);
        Ok(true)
    }
}
