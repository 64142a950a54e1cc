//! The ticks that late keys may still change.
//!
//! The **confirmed** run has played only ticks that are final, and it alone is recorded. The ticks
//! since then are **open**. The run that is shown is a copy of the confirmed one that has previewed
//! them, and it is made afresh whenever one of them changes.

use super::played_cues::PlayedCues;
use crate::machine::{Cue, Pad, Seat, Seats};
use crate::replay::Recording;
use crate::run::{Run, ShownRun};
use crate::time::Time;
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Default)]
struct OpenTick {
    /// When it fell due.
    time: Time,
    pads: Vec<Pad>,
    /// The seats whose fate its preview deferred.
    deferred: Seats,
    /// It takes a life or decides the level, so the picture stands still before it.
    is_withheld: bool,
    /// The sounds of its preview.
    cues: Vec<Cue>,
}

pub struct Timeline {
    confirmed: ShownRun,
    open: VecDeque<OpenTick>,
    /// The tick that was confirmed last, whose memory the next one takes over.
    spare: OpenTick,
    /// How many of the open ticks the shown run has previewed.
    previewed: usize,
    /// The shown run no longer follows from the confirmed one and the open ticks.
    is_stale: bool,
    /// The seats whose fate waits only for other players' keys. They press nothing more in the
    /// preview, so that they are still in the same place when it comes.
    halted: Seats,
    cues: PlayedCues,
}

impl Timeline {
    /// `run` is the one that is shown, and all its ticks are final.
    pub fn starting_at(run: &ShownRun) -> Self {
        Self {
            confirmed: run.clone(),
            open: VecDeque::new(),
            spare: OpenTick::default(),
            previewed: 0,
            is_stale: false,
            halted: Seats::NONE,
            cues: PlayedCues::default(),
        }
    }

    pub fn confirmed(&self) -> &ShownRun {
        &self.confirmed
    }

    /// Opens the tick that falls due at `time`.
    pub fn push(&mut self, time: Time, pads: &[Pad]) {
        let mut tick = std::mem::take(&mut self.spare);
        tick.pads.clear();
        tick.pads.extend_from_slice(pads);
        tick.cues.clear();
        self.open.push_back(OpenTick { time, deferred: Seats::NONE, is_withheld: false, ..tick });
    }

    /// The time of each open tick with the pad of `seat`, from the oldest on.
    pub fn pads_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = (Time, Pad)> {
        self.open.iter().map(move |tick| (tick.time, tick.pads[seat.index()]))
    }

    /// Gives `seat` other pads in the latest open ticks.
    pub fn replace_pads(&mut self, seat: Seat, pads: &[Pad]) {
        let first = self.open.len() - pads.len();
        let mut has_changed_preview = false;
        for (index, &pad) in (first..).zip(pads) {
            let old_pad = std::mem::replace(&mut self.open[index].pads[seat.index()], pad);
            // A tick that is withheld has been previewed too, and may no longer need withholding.
            let is_previewed = index < self.previewed || self.open[index].is_withheld;
            has_changed_preview |= is_previewed && old_pad != pad;
        }
        if has_changed_preview {
            self.discard_preview();
        }
    }

    /// Whether `seat` would die with `pads` in the latest open ticks, or in the ticks after those with
    /// the `next_pads`. The other seats go on holding what they hold.
    pub fn is_fatal(&self, seat: Seat, pads: &[Pad], next_pads: impl Iterator<Item = Pad>) -> bool {
        let mut run = Run::clone(&self.confirmed);
        let kept = self.pads_of(seat).take(self.open.len() - pads.len()).map(|(_, pad)| pad);
        let mut all_pads = Vec::new();
        for (index, pad) in kept.chain(pads.iter().copied()).chain(next_pads).enumerate() {
            if let Some(tick) = self.open.get(index) {
                all_pads.clone_from(&tick.pads);
            } else {
                for other in &mut all_pads {
                    *other = other.without_presses();
                }
            }
            all_pads[seat.index()] = pad;
            let lives_before = run.stats(seat).lives;
            let deferred = run.preview(&all_pads, Seats::NONE);
            if deferred.has(seat) || run.stats(seat).lives < lives_before {
                return true;
            }
            if !run.is_undecided() {
                break;
            }
        }
        false
    }

    /// Makes the open ticks up to `time` final, and records them. Once the level is decided the rest
    /// are dropped, because no key can matter in them.
    pub fn confirm_until(&mut self, time: Time, recording: &mut Option<Recording>) {
        while let Some(oldest) = self.open.front().filter(|tick| tick.time <= time) {
            // The shown run has not played this tick, or has played it with something left out.
            if self.previewed == 0 || !oldest.deferred.is_empty() {
                self.discard_preview();
            }
            let Some(tick) = self.open.pop_front() else { break };
            self.previewed = self.previewed.saturating_sub(1);
            self.confirmed.tick(&tick.pads);
            if let Some(recording) = recording {
                recording.add_tick(&tick.pads, &self.confirmed);
            }
            for cue in self.confirmed.take_cues() {
                // If the preview still stands, it has played these sounds already.
                if self.is_stale {
                    self.cues.play_once(cue);
                }
            }
            self.cues.forget_until(tick.time);
            self.spare = tick;
            if !self.confirmed.is_undecided() {
                self.open.clear();
            }
        }
    }

    /// Leaves no tick open, for when play stops. What has been shown is confirmed, unless it was
    /// leading to a death or a result: the player stopped the game on an earlier picture than that.
    pub fn settle(&mut self, recording: &mut Option<Recording>) {
        if self.open.iter().any(|tick| tick.is_withheld || !tick.deferred.is_empty()) {
            self.open.clear();
        }
        self.confirm_until(Time::MAX, recording);
    }

    pub fn is_settled(&self) -> bool {
        self.open.is_empty()
    }

    /// Ends a timeline that is settled, and gives the run that follows the one that was `seen`.
    pub fn into_run(mut self, seen: &ShownRun) -> ShownRun {
        self.confirmed.ease_from(seen);
        self.confirmed
    }

    /// Brings the `shown` run up to date. `awaited_at` gives the seats whose keys for the tick at some
    /// time may still arrive.
    pub fn preview(&mut self, shown: &mut Arc<ShownRun>, awaited_at: impl Fn(Time) -> Seats) {
        // The run that the players saw last, if it has to be replaced. The new one eases from it on
        // reaching the same tick.
        let mut seen = None;
        if self.is_stale {
            self.is_stale = false;
            seen = Some(std::mem::replace(shown, Arc::new(self.confirmed.clone())));
        }
        let run = Arc::make_mut(shown);
        while let Some(tick) = self.open.get(self.previewed).filter(|tick| !tick.is_withheld) {
            if let Some(seen) = seen.take_if(|seen| seen.clock() <= run.clock()) {
                run.ease_from(&seen);
            }
            if !self.preview_next(run, awaited_at(tick.time)) {
                // A tick cannot be undone, so the run is played again as far as the one before.
                let index = self.previewed;
                self.discard_preview();
                self.open[index].is_withheld = true;
                if let Some(seen) = seen {
                    *shown = seen;
                }
                return self.preview(shown, awaited_at);
            }
        }
        if let Some(seen) = seen {
            run.ease_from(&seen);
        }
        run.show_scores_of(&self.confirmed);
    }

    /// The sounds that have not been played yet.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.take_new()
    }

    /// Previews one more tick, and gives whether that may be shown.
    fn preview_next(&mut self, run: &mut ShownRun, awaited: Seats) -> bool {
        let tick = &mut self.open[self.previewed];
        let lives_before = run.total_lives();
        tick.deferred = if self.halted.is_empty() {
            run.preview(&tick.pads, awaited)
        } else {
            let pad_of = |(seat, pad): (Seat, &Pad)| {
                if self.halted.has(seat) && !pad.vacant { Pad::default() } else { *pad }
            };
            run.preview(&Vec::from_iter(run.seats().zip(&tick.pads).map(pad_of)), awaited)
        };
        if !run.is_undecided() || run.total_lives() < lives_before {
            return false;
        }
        for seat in run.seats().filter(|&seat| tick.deferred.has(seat) && !awaited.has(seat)) {
            self.halted.add(seat);
        }
        for cue in run.take_cues() {
            self.cues.play_once(cue);
            tick.cues.push(cue);
        }
        self.previewed += 1;
        true
    }

    fn discard_preview(&mut self) {
        let newest = self.open.back().map_or(Time::ZERO, |tick| tick.time);
        for tick in &mut self.open {
            self.cues.expect_again(tick.cues.drain(..), newest);
            tick.deferred = Seats::NONE;
            tick.is_withheld = false;
        }
        self.previewed = 0;
        self.is_stale = true;
        self.halted = Seats::NONE;
    }
}
