//! One seat's buttons over time: true holds where releases are reported, and inferred ones where
//! they are not. There a tap and a hold look alike until the first repeat, and any other key
//! ends the repeats.

use crate::Time;
use crate::machine::{Button, Buttons, Pad, Scheme};
use std::collections::VecDeque;

/// One tap of fire gives a short burst.
const BURST: Time = Time::from_millis(600);
/// One tap turns or strafes for this many fields, which makes a small, fixed step.
const TURN_NUDGE: u8 = 4;
const STRAFE_NUDGE: u8 = 10;
/// Older presses than these would surprise the player when they finally happened.
const MOST_QUEUED: usize = 4;

/// What happened to a key or a joypad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Went down, and `Up` will follow.
    Down,
    Up,
    /// Struck, with no release to come. If it is held, it repeats before `until`.
    Tap {
        until: Time,
    },
    /// Is auto-repeating. If it stays held, it repeats again before `until`.
    Repeat {
        until: Time,
    },
    /// Struck, with sticky keys: a direction runs until told otherwise.
    Stick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Hold {
    #[default]
    Off,
    True,
    /// Tapped, and perhaps still down.
    Guessed(Time),
    /// Confirmed by repeats.
    Flowing(Time),
    /// Runs on until another direction ends it.
    Latched,
    /// Held for this many more fields.
    Nudge(u8),
}

#[derive(Clone, Debug)]
pub struct Holds {
    scheme: Scheme,
    holds: [Hold; Button::ALL.len()],
    directions: VecDeque<Button>,
    actions: Buttons,
    turn: i16,
    turn_rate: i16,
}

impl Holds {
    pub fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            holds: Default::default(),
            directions: VecDeque::with_capacity(MOST_QUEUED),
            actions: Buttons::NONE,
            turn: 0,
            turn_rate: 0,
        }
    }

    /// Lets go of everything, for when releases may have been missed.
    pub fn release_all(&mut self) {
        *self = Self::new(self.scheme);
    }

    /// Turns once, as a mouse drag does.
    pub fn turn_by(&mut self, angle: i16) {
        self.turn = self.turn.saturating_add(angle);
    }

    /// Turns every field, as a stick does.
    pub fn keep_turning(&mut self, rate: i16) {
        self.turn_rate = rate;
    }

    pub fn stroke(&mut self, button: Button, stroke: Stroke, now: Time) {
        self.expire(now);
        let hold = match stroke {
            Stroke::Up => Hold::Off,
            Stroke::Down => {
                // A real direction takes over from any guess, as when a joypad is picked up.
                if button.opposite().is_some() {
                    self.end(&Button::ALL);
                }
                Hold::True
            }
            Stroke::Tap { until } => self.infer(button, Hold::Guessed(until), now),
            Stroke::Repeat { until } => self.infer(button, Hold::Flowing(until), now),
            Stroke::Stick => self.infer(button, Hold::Latched, now),
        };
        self.holds[button as usize] = hold;
        if hold != Hold::Off && !matches!(stroke, Stroke::Repeat { .. }) {
            self.press(button);
        }
    }

    /// The pad for the field that falls due at `now`.
    pub fn sample(&mut self, now: Time) -> Pad {
        self.expire(now);
        let pressed =
            std::mem::take(&mut self.actions) | Buttons::from_iter(self.directions.pop_front());
        let turn = std::mem::take(&mut self.turn).saturating_add(self.turn_rate);
        let mut pad = Pad { held: pressed, pressed, guessed: Buttons::NONE, turn };
        for (button, hold) in Button::ALL.into_iter().zip(&mut self.holds) {
            match *hold {
                Hold::Off => continue,
                Hold::True | Hold::Flowing(_) => {}
                Hold::Guessed(_) | Hold::Latched => pad.guessed |= button,
                Hold::Nudge(1) => *hold = Hold::Off,
                Hold::Nudge(fields) => *hold = Hold::Nudge(fields - 1),
            }
            pad.held |= button;
        }
        pad
    }

    fn press(&mut self, button: Button) {
        if button.opposite().is_none() {
            self.actions |= button;
        } else if self.directions.len() < MOST_QUEUED {
            self.directions.push_back(button);
        }
    }

    fn expire(&mut self, now: Time) {
        for hold in &mut self.holds {
            if matches!(*hold, Hold::Guessed(until) | Hold::Flowing(until) if until <= now) {
                *hold = Hold::Off;
            }
        }
    }

    /// Applies what a key without a release means for the other buttons, and gives its own hold.
    fn infer(&mut self, button: Button, hold: Hold, now: Time) -> Hold {
        use Button::*;
        let flowing = matches!(hold, Hold::Flowing(_));
        match (self.scheme, button) {
            (Scheme::Steering, _) => Hold::Nudge(1),
            (Scheme::Platform, Up | Down | Left | Right) => {
                // A sticky run needs a way to stop that is not a turn, and Down is it.
                self.end(&[Up, Down, Left, Right]);
                hold
            }
            (Scheme::Platform, _) => {
                self.latch(&[Left, Right]);
                match button {
                    _ if flowing => hold,
                    Fire => Hold::Guessed(now + BURST),
                    _ => Hold::Nudge(1),
                }
            }
            (Scheme::FirstPerson, Up | Down) => {
                // Down first stops a walk, and only then backs away.
                let braking = button == Down && self.holds[Up as usize] == Hold::Latched;
                self.end(&[Up, Down]);
                if braking { Hold::Off } else { hold }
            }
            (Scheme::FirstPerson, _) => {
                self.latch(&[Up]);
                self.end(button.opposite().as_slice());
                match button {
                    _ if flowing => hold,
                    Left | Right => Hold::Nudge(TURN_NUDGE),
                    StrafeLeft | StrafeRight => Hold::Nudge(STRAFE_NUDGE),
                    Fire => Hold::Guessed(now + BURST),
                    _ => Hold::Nudge(1),
                }
            }
        }
    }

    fn end(&mut self, buttons: &[Button]) {
        for &button in buttons {
            let hold = &mut self.holds[button as usize];
            if *hold != Hold::True {
                *hold = Hold::Off;
            }
        }
    }

    /// Another key has silenced the repeats of these, so their release can no longer be seen.
    fn latch(&mut self, buttons: &[Button]) {
        for &button in buttons {
            let hold = &mut self.holds[button as usize];
            if matches!(hold, Hold::Guessed(_) | Hold::Flowing(_)) {
                *hold = Hold::Latched;
            }
        }
    }
}
