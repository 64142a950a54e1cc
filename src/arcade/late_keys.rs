//! One player's buttons, and how they are moved back to the pictures on which they were pressed.
//!
//! A key first acts in the newest tick, as it does with no link. If it is timed, or if that saves
//! a life, the player's pads in the open ticks are then rewritten to begin with it.

use super::timeline::Timeline;
use crate::controls::{Holds, PlayerInput, Stroke};
use crate::machine::{Button, Buttons, Pad, Seat};
use crate::run::RunSpec;
use crate::time::{TICK, Time};

/// The furthest that a key is moved back. It covers a round trip of 250 ms with 30 ms of jitter.
const MOST_KEY_AGE: Time = Time::from_millis(280);
/// Among rivals it is less, so that a far player cannot undo much of what a near one has seen. It
/// covers a round trip of 150 ms with 30 ms of jitter.
const MOST_KEY_AGE_AMONG_RIVALS: Time = Time::from_millis(180);
/// How many ticks beyond the newest are tried out, to see whether moving a key back saves a life.
/// It is enough for a fall from a ledge.
const RESCUE_TICKS: usize = 30;
/// A hold that runs out exactly at a tick is over in that tick, like one that is let go just before it.
const JUST_BEFORE: Time = Time::from_micros(1);

/// Why a key may be moved back.
#[derive(Clone, Copy)]
enum Reason {
    /// Its button is timed, and it overtakes no turn that aims it.
    Timed,
    /// That saves its player's life.
    Rescue,
}

pub struct LateKeys {
    holds: Holds,
    timed: Buttons,
    aiming: Buttons,
    /// Whether a key that is not timed is moved back to save a life. Among rivals it is not, because a
    /// shot is judged by what the shooter saw, and nobody may dodge it afterwards.
    may_rescue: bool,
    most_age: Time,
    /// How old this player's keys may be when they arrive.
    reach: Time,
    /// When the first key since the last tick was pressed or released. Repeats do not count.
    pressed_at: Option<Time>,
    /// When the latest key or repeat was struck.
    latest_stroke_at: Time,
    /// For each button, when its inferred hold would run out with no link.
    hold_ends_at: [Time; Button::ALL.len()],
    /// The time of the tick that a key was last moved to. No later key goes before it.
    moved_to: Time,
    /// The time of the tick in which a timed button was last pressed and left. No later timed key goes
    /// before it, but one that saves a life may.
    unmoved_press_at: Time,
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
            pressed_at: None,
            latest_stroke_at: Time::ZERO,
            hold_ends_at: Default::default(),
            moved_to: Time::ZERO,
            unmoved_press_at: Time::ZERO,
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
        let age = age.min(self.reach);
        let pressed_at = now.saturating_sub(age);
        self.latest_stroke_at = pressed_at;
        if let Stroke::Tap { until } | Stroke::Repeat { until } = stroke {
            self.hold_ends_at[button as usize] = until.saturating_sub(age);
        }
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

    /// Moves back what `seat` did in the newest tick of `timeline`, if that is timed or saves a life.
    pub fn move_back(&mut self, seat: Seat, timeline: &mut Timeline) {
        let Some((now, newest)) = timeline.pads_of(seat).next_back() else { return };
        let buttons = self.buttons_to_move(newest);
        if self.reach.is_zero() || buttons.is_empty() {
            return;
        }
        let is_timed = !(buttons & self.timed).is_empty();
        let has_moved = is_timed && self.try_move(buttons, Reason::Timed, seat, timeline)
            || self.may_rescue && self.try_move(buttons, Reason::Rescue, seat, timeline);
        if !has_moved && !(newest.pressed & self.timed).is_empty() {
            self.unmoved_press_at = now;
        }
    }

    /// Moves the newest tick's change of `buttons` back if the `reason` holds, and gives whether it did.
    fn try_move(
        &mut self,
        buttons: Buttons,
        reason: Reason,
        seat: Seat,
        timeline: &mut Timeline,
    ) -> bool {
        let Some((now, newest)) = timeline.pads_of(seat).next_back() else { return false };
        let previous_key_at = match reason {
            Reason::Timed => self.moved_to.max(self.unmoved_press_at),
            Reason::Rescue => self.moved_to,
        };
        let Some(target_time) = self.earliest_tick_for(buttons, previous_key_at, seat, timeline)
        else {
            return false;
        };
        let rewritten_ticks = timeline.pads_of(seat).filter(|&(time, _)| time >= target_time);
        let old_pads = Vec::from_iter(rewritten_ticks.map(|(_, pad)| pad));

        let mut new_holds = self.holds.clone();
        let mut new_pads = vec![old_pads[0].with_buttons_of(newest, buttons)];
        for pad in &old_pads[1..] {
            new_pads.push(pad.with_buttons_of(new_holds.sample_holds(buttons, now), buttons));
        }
        let is_fatal = |pads: &[Pad], holds: &Holds| {
            let mut holds = holds.clone();
            timeline.is_fatal(seat, pads, (0..RESCUE_TICKS).map(|_| holds.sample(now)))
        };
        let should_move = match reason {
            Reason::Timed => !self.begins_to_aim(&old_pads),
            Reason::Rescue => is_fatal(&old_pads, &self.holds) && !is_fatal(&new_pads, &new_holds),
        };
        if should_move {
            timeline.replace_pads(seat, &new_pads);
            self.holds = new_holds;
            self.moved_to = target_time;
        }
        should_move
    }

    /// The time of the earliest open tick that the newest tick's change of `buttons` can be moved to.
    /// That is the first after its picture, unless an earlier key is in the way.
    fn earliest_tick_for(
        &self,
        buttons: Buttons,
        previous_key_at: Time,
        seat: Seat,
        timeline: &Timeline,
    ) -> Option<Time> {
        let mut newest_first = timeline.pads_of(seat).rev();
        let (now, newest) = newest_first.next()?;
        let earliest_in_reach = now.saturating_sub(self.reach + TICK);
        let changed_at = self.time_of_change(buttons, newest).max(earliest_in_reach);
        // Two directions cannot be pressed in one tick, or their order would be lost.
        let may_share_tick = newest.pressed.iter().all(|button| button.opposite().is_none());
        let may_take_key = |&(time, pad): &(Time, Pad)| {
            let is_in_order = time > previous_key_at || time == previous_key_at && may_share_tick;
            time > changed_at && is_in_order && (pad.pressed & buttons).is_empty()
        };
        newest_first.take_while(may_take_key).last().map(|(time, _)| time)
    }

    /// When `buttons` would have become as they are in the `newest` pad, with no link.
    fn time_of_change(&self, buttons: Buttons, newest: Pad) -> Time {
        if let Some(pressed_at) = self.pressed_at {
            return pressed_at;
        }
        let run_out = (buttons - newest.held).iter();
        match run_out.map(|button| self.hold_ends_at[button as usize]).max() {
            Some(end) => end.saturating_sub(JUST_BEFORE),
            // A repeat has confirmed a hold, or a direction has waited its turn.
            None => self.latest_stroke_at,
        }
    }

    /// Whether the player begins a turn in `pads`, by key, mouse or stick.
    fn begins_to_aim(&self, pads: &[Pad]) -> bool {
        if self.aiming.is_empty() {
            return false;
        }
        let by_key = pads.iter().any(|pad| !(pad.pressed & self.aiming).is_empty());
        by_key || pads.windows(2).any(|pair| pair[0].turn == 0 && pair[1].turn != 0)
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
