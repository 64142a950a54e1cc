//! The log of a run: its levels' text, every change of a pad, and digests to check it by.
//! It only ever grows at its end, so the store needs only what is new.

use super::ReplayError;
use super::bytes::{put_with_length, take, take_byte, take_with_length};
use crate::machine::{Buttons, MAX_LEVEL_BYTES, Pad, TICKS_PER_SECOND, Ticks};
use crate::records::Assist;
use crate::run::{Playable, Run, RunChange};
use parking_lot::Mutex;
use std::sync::Arc;

/// A run is logged for six hours, or this many bytes.
pub const MAX_LOG_TICKS: Ticks = 6 * 3600 * TICKS_PER_SECOND;
pub const MAX_LOG_BYTES: usize = 16 << 20;
/// The most ticks from one digest to the next.
const DIGEST_EVERY: u8 = 250;

// The first byte of each record. Any other is the number of a seat, whose new pad follows.
const TICKS: u8 = 0xf0;
const DIGEST: u8 = 0xf1;
const LEVEL: u8 = 0xf2;
const PAUSE: u8 = 0xf3;
const ASSIST: u8 = 0xf4;
const PRESET: u8 = 0xf5;
const BOARD_CLOSED: u8 = 0xf6;
const TAKE: u8 = 0xf7;
const FINISH: u8 = 0xf8;
/// Set among a pad's held buttons for a vacant seat.
const VACANT: u16 = 1 << 15;

/// A whole log as it stood at one moment. It shares the log's bytes, so taking one costs the same
/// however long the run is.
#[derive(Clone, Debug, Default)]
pub struct LogSnapshot {
    bytes: Arc<Mutex<Vec<u8>>>,
    length: usize,
}

impl LogSnapshot {
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn copy_from(&self, offset: usize) -> Vec<u8> {
        self.bytes.lock().get(offset..self.length).unwrap_or_default().into()
    }
}

impl From<Vec<u8>> for LogSnapshot {
    fn from(bytes: Vec<u8>) -> Self {
        Self { length: bytes.len(), bytes: Arc::new(bytes.into()) }
    }
}

#[derive(Debug)]
pub struct InputLog {
    written: LogSnapshot,
    /// Each seat's pad as it was last logged.
    pads: Vec<Option<Pad>>,
    unwritten_ticks: u8,
    ticks_since_digest: u8,
    levels_logged: usize,
    is_full: bool,
}

impl InputLog {
    /// Starts the log of a `run` that has not been ticked.
    pub fn new(run: &Run) -> Self {
        let mut log = Self::resume(run, Vec::new());
        if run.levels_started() > 0 {
            log.write_level(run);
        }
        log
    }

    /// Goes on from `bytes`, which have brought `run` to where it is.
    pub fn resume(run: &Run, bytes: Vec<u8>) -> Self {
        Self {
            is_full: is_at_limit(run, bytes.len()),
            written: bytes.into(),
            pads: vec![None; run.spec().rules_seats()],
            unwritten_ticks: 0,
            ticks_since_digest: 0,
            levels_logged: run.levels_started(),
        }
    }

    /// Whether the run has outgrown it, and is no longer logged.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Logs the tick that `run` has just played with `pads`.
    pub fn add_tick(&mut self, pads: &[Pad], run: &Run) {
        if self.is_full {
            return;
        }
        for seat in 0..self.pads.len() {
            let pad = pads.get(seat).copied().unwrap_or(Pad::VACANT);
            if self.pads[seat] != Some(pad) {
                self.pads[seat] = Some(pad);
                let held = pad.held.bits() | if pad.vacant { VACANT } else { 0 };
                let words = [held, pad.pressed.bits(), pad.guessed.bits(), pad.turn as u16];
                self.write(seat as u8, words.map(u16::to_le_bytes).as_flattened());
            }
        }
        self.unwritten_ticks += 1;
        self.ticks_since_digest += 1;
        if self.levels_logged < run.levels_started() {
            self.write_level(run);
        }
        self.is_full = is_at_limit(run, self.written.length);
        if self.ticks_since_digest == DIGEST_EVERY || self.is_full {
            self.write_digest(run);
        }
    }

    pub fn add_change(&mut self, change: RunChange) {
        if self.is_full || self.written.length > MAX_LOG_BYTES - MAX_LEVEL_BYTES {
            return;
        }
        match change {
            RunChange::Pause => self.write(PAUSE, &[]),
            RunChange::Assist(assist) => {
                self.write(ASSIST, &[assist.speed, assist.endless_lives.into()]);
            }
            RunChange::Preset(number) => self.write(PRESET, &[number]),
            RunChange::BoardClosed => self.write(BOARD_CLOSED, &[]),
            RunChange::Take(place) => self.write(TAKE, &[place]),
            RunChange::Finish => self.write(FINISH, &[]),
        }
    }

    /// All of it, brought up to date with `run`. It ends with a digest, as a reader requires.
    pub fn snapshot(&mut self, run: &Run) -> LogSnapshot {
        if self.ticks_since_digest > 0 {
            self.write_digest(run);
        }
        self.written.clone()
    }

    fn write_digest(&mut self, run: &Run) {
        self.write(DIGEST, &run.digest().to_le_bytes());
        self.ticks_since_digest = 0;
    }

    fn write_level(&mut self, run: &Run) {
        let mut body = Vec::new();
        put_with_length(run.level().source().as_bytes(), &mut body);
        self.write(LEVEL, &body);
        self.levels_logged = run.levels_started();
    }

    fn write(&mut self, kind: u8, body: &[u8]) {
        let mut bytes = self.written.bytes.lock();
        if self.unwritten_ticks > 0 {
            bytes.extend([TICKS, self.unwritten_ticks]);
            self.unwritten_ticks = 0;
        }
        bytes.push(kind);
        bytes.extend_from_slice(body);
        self.written.length = bytes.len();
    }
}

/// It stops early enough for one more level's text to fit.
fn is_at_limit(run: &Run, length: usize) -> bool {
    run.clock() >= MAX_LOG_TICKS || length > MAX_LOG_BYTES - 2 * MAX_LEVEL_BYTES
}

enum Record<'a> {
    Pad { seat: usize, pad: Pad },
    Ticks(u8),
    Digest(u64),
    Level(&'a str),
    Change(RunChange),
}

fn take_record<'a>(bytes: &mut &'a [u8]) -> Result<Record<'a>, ReplayError> {
    Ok(match take_byte(bytes)? {
        TICKS => Record::Ticks(take_byte(bytes)?),
        DIGEST => Record::Digest(u64::from_le_bytes(take(bytes)?)),
        LEVEL => {
            Record::Level(str::from_utf8(take_with_length(bytes)?).or(Err(ReplayError::Damaged))?)
        }
        PAUSE => Record::Change(RunChange::Pause),
        ASSIST => {
            let [speed, endless] = take(bytes)?;
            Record::Change(RunChange::Assist(Assist { speed, endless_lives: endless == 1 }))
        }
        PRESET => Record::Change(RunChange::Preset(take_byte(bytes)?)),
        BOARD_CLOSED => Record::Change(RunChange::BoardClosed),
        TAKE => Record::Change(RunChange::Take(take_byte(bytes)?)),
        FINISH => Record::Change(RunChange::Finish),
        seat => {
            let mut word = || take(bytes).map(u16::from_le_bytes);
            let held = word()?;
            let pad = Pad {
                held: Buttons::from_bits(held),
                pressed: Buttons::from_bits(word()?),
                guessed: Buttons::from_bits(word()?),
                turn: word()? as i16,
                vacant: held & VACANT != 0,
            };
            Record::Pad { seat: seat.into(), pad }
        }
    })
}

/// The text of each level in `log`.
pub fn level_texts(mut log: &[u8]) -> Result<Vec<&str>, ReplayError> {
    let mut texts = Vec::new();
    while !log.is_empty() {
        if let Record::Level(text) = take_record(&mut log)? {
            texts.push(text);
        }
    }
    Ok(texts)
}

/// Plays a log into a run, and checks the run against the log's digests.
#[derive(Clone)]
pub struct LogReader<R> {
    pub run: R,
    pub pads: Vec<Pad>,
    /// How many of the log's bytes it has read.
    pub offset: usize,
    /// Ticks that it has read and not yet played.
    unplayed_ticks: u8,
    ticks_since_digest: u8,
    /// Each preset starts a level, which takes far longer than a tick, so they are limited.
    presets_since_tick: u8,
}

impl<R: Playable> LogReader<R> {
    /// `run` is where the first `offset` bytes of the log have brought it.
    pub fn new(run: R, offset: usize) -> Self {
        Self {
            pads: vec![Pad::default(); run.run().spec().rules_seats()],
            run,
            offset,
            unplayed_ticks: 0,
            ticks_since_digest: 0,
            presets_since_tick: 0,
        }
    }

    /// Plays the next tick of `rest`, which is the log from [`Self::offset`] on. Gives false at
    /// the log's end.
    pub fn tick(&mut self, mut rest: &[u8]) -> Result<bool, ReplayError> {
        let end = self.offset + rest.len();
        while self.unplayed_ticks == 0 {
            if rest.is_empty() {
                // Ticks after the last digest would be unchecked.
                let is_checked = self.ticks_since_digest == 0;
                return if is_checked { Ok(false) } else { Err(ReplayError::Damaged) };
            }
            self.follow(take_record(&mut rest)?)?;
            self.offset = end - rest.len();
        }
        if self.run.run().clock() >= MAX_LOG_TICKS {
            return Err(ReplayError::TooLarge);
        }
        self.unplayed_ticks -= 1;
        self.presets_since_tick = 0;
        self.run.play(&self.pads);
        Ok(true)
    }

    fn follow(&mut self, record: Record) -> Result<(), ReplayError> {
        let run = self.run.run();
        match record {
            Record::Pad { seat, pad } if !pad.vacant || run.spec().mode.is_drop_in() => {
                *self.pads.get_mut(seat).ok_or(ReplayError::Damaged)? = pad;
            }
            Record::Ticks(count) if count <= DIGEST_EVERY - self.ticks_since_digest => {
                self.unplayed_ticks = count;
                self.ticks_since_digest += count;
            }
            Record::Digest(digest) if self.ticks_since_digest > 0 && digest == run.digest() => {
                self.ticks_since_digest = 0;
            }
            Record::Level(text) if text == run.level().source() => {}
            Record::Change(change) => {
                if matches!(change, RunChange::Preset(_)) {
                    self.presets_since_tick =
                        self.presets_since_tick.checked_add(1).ok_or(ReplayError::Mismatch)?;
                }
                self.run.apply(change);
            }
            _ => return Err(ReplayError::Mismatch),
        }
        Ok(())
    }
}
