//! One player's buttons, and how they are moved back to the pictures on which they were pressed.
//!
//! A key first acts in the newest tick, as it does with no link. If it is timed, or if that saves
//! a life, the player's pads in the open ticks are then rewritten to begin with it.

use super::timeline::Timeline;
use crate::controls::{Holds, PlayerInput, Stroke};
use crate::machine::{Button, Buttons, Pad, Seat};
use crate::run::RunSpec;
use crate::time::Time;

/// The furthest that a key is moved back. It covers a round trip of 250 ms with 30 ms of jitter.
const MOST_KEY_AGE: Time = Time::from_millis(280);
/// Among rivals it is less, so that a far player cannot undo much of what a near one has seen.
const MOST_KEY_AGE_AMONG_RIVALS: Time = Time::from_millis(160);
/// How many ticks beyond the newest are tried out, to see whether moving a key back saves a life.
/// It is enough for a fall from a ledge.
const RESCUE_TICKS: usize = 30;
/// A change that no key has caused, as when repeats stop, counts as made this long before its tick.
const JUST_BEFORE: Time = Time::from_micros(1);

pub struct LateKeys {
    holds: Holds,
    timed: Buttons,
    aiming: Buttons,
    /// A rival's shot is judged by what they saw, so nobody dodges it afterwards.
    may_rescue: bool,
    most_age: Time,
    /// How old this player's keys may be when they arrive.
    reach: Time,
    /// How old the latest was.
    age: Time,
    /// When the first key since the last tick was pressed.
    pressed_at: Option<Time>,
    /// The time of the tick that a key was last moved to. No later key goes before it.
    moved_to: Time,
    last_pad: Pad,
    /// As [`Holds::open_ended`] gave them after the last tick.
    last_open_ended: Buttons,
}

impl LateKeys {
    /// In a room that `is_shared`, the other players are at other terminals.
    pub fn new(spec: &RunSpec, is_shared: bool) -> Self {
        let has_rivals = is_shared && spec.mode.is_versus();
        Self {
            holds: Holds::new(spec.cartridge.actions),
            timed: spec.cartridge.timed_buttons.iter().copied().collect(),
            aiming: spec.cartridge.aiming_buttons.iter().copied().collect(),
            may_rescue: !has_rivals,
            most_age: if has_rivals { MOST_KEY_AGE_AMONG_RIVALS } else { MOST_KEY_AGE },
            reach: Time::ZERO,
            age: Time::ZERO,
            pressed_at: None,
            moved_to: Time::ZERO,
            last_pad: Pad::default(),
            last_open_ended: Buttons::NONE,
        }
    }

    pub fn reach(&self) -> Time {
        self.reach
    }

    pub fn set_reach(&mut self, reach: Time) {
        self.reach = reach.min(self.most_age);
    }

    /// Takes an `input` that was made on a picture of this `age`.
    pub fn apply(&mut self, input: PlayerInput, age: Time, now: Time) {
        let PlayerInput::Stroke(button, stroke) = input else {
            return self.holds.apply(input, now);
        };
        self.age = age.min(self.reach);
        let pressed_at = now.saturating_sub(self.age);
        if !matches!(stroke, Stroke::Repeat { .. }) {
            self.pressed_at.get_or_insert(pressed_at);
        }
        // A burst that begins earlier ends earlier.
        self.holds.apply(input, if self.timed.has(button) { pressed_at } else { now });
    }

    /// The pad for the tick that falls due at `now`. Call [`Self::end_tick`] afterwards.
    pub fn sample(&mut self, now: Time) -> Pad {
        self.holds.sample(now)
    }

    /// `pad` is the one that the newest tick has ended up with.
    pub fn end_tick(&mut self, pad: Pad) {
        self.last_pad = pad;
        self.last_open_ended = self.holds.open_ended();
        self.pressed_at = None;
    }

    /// Moves back what `seat` did in the newest tick of `timeline`, if that is called for.
    pub fn move_back(&mut self, seat: Seat, timeline: &mut Timeline) {
        let Some((now, newest)) = timeline.pads_of(seat).next_back() else { return };
        let buttons = self.buttons_to_move(newest);
        if self.reach.is_zero() || buttons.is_empty() {
            return;
        }
        let pressed_at = self.pressed_at.unwrap_or(now.saturating_sub(self.age + JUST_BEFORE));
        // Two directions cannot be pressed in one tick, or their order would be lost.
        let may_share_tick = newest.pressed.iter().all(|button| button.opposite().is_none());
        let may_take_key = |&(time, pad): &(Time, Pad)| {
            let is_in_order = time > self.moved_to || time == self.moved_to && may_share_tick;
            time > pressed_at && is_in_order && (pad.pressed & buttons).is_empty()
        };
        let earlier_ticks = timeline.pads_of(seat).rev().skip(1).take_while(may_take_key);
        let (times, mut old_pads): (Vec<Time>, Vec<Pad>) = earlier_ticks.unzip();
        let Some(&first_time) = times.last() else { return };
        old_pads.reverse();
        old_pads.push(newest);
        let is_timed = !(buttons & self.timed).is_empty();
        if is_timed && old_pads.iter().any(|pad| !(pad.pressed & self.aiming).is_empty()) {
            return;
        }

        let mut holds = self.holds.clone();
        let mut pads = vec![old_pads[0].with_buttons_of(newest, buttons)];
        for pad in &old_pads[1..] {
            pads.push(pad.with_buttons_of(holds.sample_holds(buttons, now), buttons));
        }
        let is_fatal = |pads: &[Pad], mut holds: Holds| {
            timeline.is_fatal(seat, pads, (0..RESCUE_TICKS).map(|_| holds.sample(now)))
        };
        if is_timed || is_fatal(&old_pads, self.holds.clone()) && !is_fatal(&pads, holds.clone()) {
            timeline.replace_pads(seat, &pads);
            self.holds = holds;
            self.moved_to = first_time;
        }
    }

    /// The timed buttons that the player has changed in the `newest` pad. If there are none, it gives
    /// the others, which may save a life.
    fn buttons_to_move(&self, newest: Pad) -> Buttons {
        let mut changed = differences(self.last_pad, newest) | newest.pressed;
        if changed.is_empty() {
            return changed;
        }
        // The end of a step or a burst follows from its start, and so is in the right tick already.
        changed = changed & (newest.pressed | self.last_open_ended | self.holds.open_ended());
        // A direction ends a step in the opposite one.
        changed |= Buttons::from_iter(newest.pressed.iter().filter_map(Button::opposite));
        let timed = changed & self.timed;
        if timed.is_empty() && self.may_rescue { changed } else { timed }
    }
}

/// The buttons that are held in one pad and not in the other, or are a guess in only one.
fn differences(before: Pad, after: Pad) -> Buttons {
    let in_one_alone = |one: Buttons, other: Buttons| (one - other) | (other - one);
    in_one_alone(before.held, after.held) | in_one_alone(before.guessed, after.guessed)
}
