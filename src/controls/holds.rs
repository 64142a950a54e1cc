//! One seat's buttons over time: true holds where releases are reported, and inferred ones where
//! they are not. There a tap and a hold look alike until the first repeat, and any other key
//! ends the repeats.

use crate::machine::{Action, Button, Buttons, Pad, Tap};
use crate::time::Time;
use std::collections::VecDeque;

/// One tap of fire gives a short burst.
const BURST: Time = Time::from_millis(600);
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

/// All that a player can do to a seat's pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerInput {
    Stroke(Button, Stroke),
    /// Turns once, as a mouse drag does.
    TurnBy(i16),
    /// Turns in every tick, as a stick does.
    KeepTurning(i16),
    ReleaseAll,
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
    /// Held for this many more ticks.
    Nudge(u8),
}

#[derive(Clone, Debug)]
pub struct Holds {
    actions: &'static [Action],
    holds: [Hold; Button::ALL.len()],
    directions: VecDeque<Button>,
    presses: Buttons,
    turn: i16,
    turn_rate: i16,
}

impl Holds {
    pub fn new(actions: &'static [Action]) -> Self {
        Self {
            actions,
            holds: Default::default(),
            directions: VecDeque::with_capacity(MOST_QUEUED),
            presses: Buttons::NONE,
            turn: 0,
            turn_rate: 0,
        }
    }

    pub fn apply(&mut self, input: PlayerInput, now: Time) {
        match input {
            PlayerInput::Stroke(button, stroke) => self.stroke(button, stroke, now),
            PlayerInput::TurnBy(angle) => self.turn = self.turn.saturating_add(angle),
            PlayerInput::KeepTurning(rate) => self.turn_rate = rate,
            PlayerInput::ReleaseAll => *self = Self::new(self.actions),
        }
    }

    pub fn stroke(&mut self, button: Button, stroke: Stroke, now: Time) {
        self.expire(now);
        let hold = match stroke {
            Stroke::Up => Hold::Off,
            Stroke::Down => {
                // A real direction takes over from any guess, as when a joypad is picked up.
                if button.opposite().is_some() {
                    self.end(|_| true);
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

    /// The pad for the tick that falls due at `now`.
    pub fn sample(&mut self, now: Time) -> Pad {
        let pressed =
            std::mem::take(&mut self.presses) | Buttons::from_iter(self.directions.pop_front());
        let turn = std::mem::take(&mut self.turn).saturating_add(self.turn_rate);
        let holds = self.sample_holds(Buttons::from_iter(Button::ALL), now);
        Pad { held: holds.held | pressed, pressed, turn, ..holds }
    }

    /// One more tick of what is held among `buttons`. It leaves all presses and all other buttons alone.
    pub fn sample_holds(&mut self, buttons: Buttons, now: Time) -> Pad {
        self.expire(now);
        let mut pad = Pad::default();
        for (button, hold) in Button::ALL.into_iter().zip(&mut self.holds) {
            if !buttons.has(button) {
                continue;
            }
            match *hold {
                Hold::Off => continue,
                Hold::True | Hold::Flowing(_) => {}
                Hold::Guessed(_) | Hold::Latched => pad.guessed |= button,
                Hold::Nudge(1) => *hold = Hold::Off,
                Hold::Nudge(ticks) => *hold = Hold::Nudge(ticks - 1),
            }
            pad.held |= button;
        }
        pad
    }

    /// The buttons that are held until the player lets go, and not for a set time as a step or a burst is.
    pub fn open_ended(&self) -> Buttons {
        let is_open_ended = |&button: &Button| match self.holds[button as usize] {
            Hold::Off | Hold::Nudge(_) => false,
            Hold::Guessed(_) => Tap::of(self.actions, button) != Tap::Burst,
            Hold::True | Hold::Flowing(_) | Hold::Latched => true,
        };
        Button::ALL.into_iter().filter(is_open_ended).collect()
    }

    fn press(&mut self, button: Button) {
        if button.opposite().is_none() {
            self.presses |= button;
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
        let actions = self.actions;
        let tap = |button| Tap::of(actions, button);
        let own = match tap(button) {
            Tap::Hold | Tap::Run => {
                // Against a run, a direction that cannot run first stops it, and only then acts.
                let against = button.opposite().filter(|&other| tap(other) == Tap::Run);
                let braking = tap(button) == Tap::Hold
                    && against.is_some_and(|other| self.holds[other as usize] == Hold::Latched);
                self.end(|other| matches!(tap(other), Tap::Hold | Tap::Run));
                return if braking { Hold::Off } else { hold };
            }
            _ if matches!(hold, Hold::Flowing(_)) => hold,
            Tap::Burst => Hold::Guessed(now + BURST),
            Tap::Step(ticks) => Hold::Nudge(ticks),
        };
        // This key has silenced the repeats of any run, so its release can no longer be seen.
        for (other, hold) in Button::ALL.into_iter().zip(&mut self.holds) {
            if tap(other) == Tap::Run && matches!(hold, Hold::Guessed(_) | Hold::Flowing(_)) {
                *hold = Hold::Latched;
            }
        }
        self.end(|other| button.opposite() == Some(other));
        own
    }

    /// Lets go of the `chosen` buttons, unless they are known to be down.
    fn end(&mut self, chosen: impl Fn(Button) -> bool) {
        for (button, hold) in Button::ALL.into_iter().zip(&mut self.holds) {
            if *hold != Hold::True && chosen(button) {
                *hold = Hold::Off;
            }
        }
    }
}
