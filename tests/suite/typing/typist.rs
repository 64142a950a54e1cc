//! A keyboard on a terminal that reports no releases, behind a slow link.

use halfblock::Time;
use halfblock::controls::{Holds, Typing};
use halfblock::machine::{Button, Buttons, Pad, Scheme};
use std::collections::VecDeque;

const FIELD: Time = Time::from_millis(20);
const REPEAT_DELAY: Time = Time::from_millis(500);
const REPEAT_INTERVAL: Time = Time::from_millis(33);

/// Clone it with a game to try a move out, as a player does in the head.
#[derive(Clone)]
pub struct Typist {
    lag: Time,
    now: Time,
    fingers: Buttons,
    /// Only the key that went down last repeats.
    repeating: Option<(Button, Time)>,
    in_flight: VecDeque<(Time, Button)>,
    typing: Typing<Button>,
    holds: Holds,
}

impl Typist {
    pub fn new(scheme: Scheme, lag_ms: u64) -> Self {
        Self {
            lag: Time::from_millis(lag_ms),
            now: Time::ZERO,
            fingers: Buttons::NONE,
            repeating: None,
            in_flight: VecDeque::new(),
            typing: Typing::default(),
            holds: Holds::new(scheme),
        }
    }

    /// Keeps exactly `fingers` down for one field, and gives the pad that the game gets for it.
    pub fn field(&mut self, fingers: impl Into<Buttons>) -> Pad {
        let fingers = fingers.into();
        for key in (fingers - self.fingers).iter() {
            self.in_flight.push_back((self.now + self.lag, key));
            self.repeating = Some((key, self.now + REPEAT_DELAY));
        }
        self.fingers = fingers;
        self.repeating = self.repeating.filter(|&(key, _)| fingers.has(key));
        self.now += FIELD;
        if let Some((key, due)) = self.repeating.filter(|&(_, due)| due < self.now) {
            self.in_flight.push_back((due + self.lag, key));
            self.repeating = Some((key, due + REPEAT_INTERVAL));
        }
        while let Some(&(at, key)) = self.in_flight.front().filter(|&&(at, _)| at < self.now) {
            self.in_flight.pop_front();
            self.holds.stroke(key, self.typing.strike(key, at), at);
        }
        self.holds.sample(self.now)
    }
}
