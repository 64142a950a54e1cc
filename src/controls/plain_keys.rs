//! The plain-keys pilot, which shows that a level is fair. A game's own pilot plays through the
//! real key handling, as a terminal with no releases delivers it at the far end of a slow link.

use super::{Holds, RepeatDetector};
use crate::machine::{
    Action, AnyPilot, AnyRules, Button, Buttons, Cartridge, Keys, Mistakes, Pad, Rng, Seat, Ticks,
};
use crate::time::{TICK, Time};
use std::collections::VecDeque;

const REPEAT_DELAY: Time = Time::from_millis(500);
const REPEAT_INTERVAL: Time = Time::from_millis(33);
const PRESSES_A_SECOND: usize = 8;
/// One finger follows another no faster than this.
const LEAST_GAP: Time = Time::from_millis(60);
/// 150 ms, rounded up.
const LAG: usize = 8;

/// Fingers on a keyboard that reports no releases, as most terminals' does. Use it through [`Keys`].
#[derive(Clone)]
pub struct PlainKeyboard {
    now: Time,
    fingers: Buttons,
    /// Only the key that went down last repeats.
    repeating: Option<(Button, Time)>,
    /// When the latest presses were, oldest first.
    presses: [Time; PRESSES_A_SECOND],
    repeats: RepeatDetector<Button>,
    holds: Holds,
    struck: Option<Button>,
}

impl PlainKeyboard {
    /// For a game with these `actions`.
    pub fn new(actions: &'static [Action]) -> Self {
        Self {
            now: Time::from_secs(1),
            fingers: Buttons::NONE,
            repeating: None,
            presses: Default::default(),
            repeats: RepeatDetector::default(),
            holds: Holds::new(actions),
            struck: None,
        }
    }

    /// The key that went down or repeated in the latest tick, if one did.
    pub(crate) fn struck(&self) -> Option<Button> {
        self.struck
    }

    fn strike(&mut self, key: Button, at: Time, next: Time) {
        self.holds.stroke(key, self.repeats.strike(key, at), at);
        self.repeating = Some((key, at + next));
        self.struck = Some(key);
    }
}

impl Keys for PlainKeyboard {
    fn tick(&mut self, fingers: Buttons) -> Pad {
        self.struck = None;
        self.fingers = self.fingers & fingers;
        if let Some(key) = (fingers - self.fingers).iter().next().filter(|_| self.can_press()) {
            self.fingers |= key;
            self.presses[0] = self.now;
            self.presses.rotate_left(1);
            self.strike(key, self.now, REPEAT_DELAY);
        }
        self.repeating = self.repeating.filter(|&(key, _)| fingers.has(key));
        self.now += TICK;
        if let Some((key, due)) = self.repeating.filter(|&(_, due)| due < self.now) {
            self.strike(key, due, REPEAT_INTERVAL);
        }
        self.holds.sample(self.now)
    }

    fn fingers(&self) -> Buttons {
        self.fingers
    }

    fn can_press(&self) -> bool {
        let [oldest, .., newest] = self.presses;
        self.now >= (oldest + Time::from_secs(1)).max(newest + LEAST_GAP)
    }

    fn nearest(&self, wanted: Pad) -> Buttons {
        let error = |&fingers: &Buttons| {
            let pad = self.clone().tick(fingers);
            let count = |buttons: Buttons| buttons.iter().count();
            let missing = wanted.held - pad.held;
            let extra = pad.held - wanted.held;
            2 * count(missing) + count(extra) + 2 * count(wanted.pressed - pad.pressed)
        };
        // Of equals the first is taken, and so no press is wasted.
        let presses = Button::ALL.into_iter().map(Buttons::from);
        [self.fingers & wanted.held]
            .into_iter()
            .chain(presses)
            .min_by_key(error)
            .unwrap_or_default()
    }

    fn copy(&self) -> Box<dyn Keys> {
        Box::new(self.clone())
    }
}

/// Gives the pads of one solo level. It allows for the lag, as a player learns to, by playing the
/// keys that are on their way on a copy of the rules.
pub struct LaggedPilot {
    pilot: Box<dyn AnyPilot>,
    keyboard: PlainKeyboard,
    in_flight: VecDeque<Pad>,
    /// A press comes up to this much later than it was meant to.
    fumble: Ticks,
    delay: Ticks,
    rng: Rng,
    /// Decides what it overlooks and misjudges, if it does.
    mistakes_seed: Option<u64>,
    clock: Ticks,
}

impl LaggedPilot {
    /// None if the cartridge has no pilot.
    pub fn new(
        cartridge: &Cartridge,
        rules: &dyn AnyRules,
        fumble: Ticks,
        seed: u64,
    ) -> Option<Self> {
        Some(Self {
            pilot: cartridge.program.new_pilot?(rules, Seat::FIRST, None),
            keyboard: PlainKeyboard::new(cartridge.actions),
            in_flight: [Pad::default(); LAG].into(),
            fumble,
            delay: 0,
            rng: Rng::new(seed),
            mistakes_seed: None,
            clock: 0,
        })
    }

    /// Has it overlook and misjudge things, as a person does.
    pub fn with_mistakes(mut self) -> Self {
        self.mistakes_seed = Some(self.rng.next_seed());
        self
    }

    pub fn pad(&mut self, rules: &dyn AnyRules) -> Pad {
        self.clock += 1;
        let mistakes = self.mistakes_seed.map(|seed| Mistakes::new(seed, self.clock));
        let mut fingers =
            self.pilot.fingers(rules, self.in_flight.make_contiguous(), &self.keyboard, mistakes);
        if !(fingers - self.keyboard.fingers).is_empty() {
            if self.delay > 0 {
                fingers = fingers & self.keyboard.fingers;
            }
            self.delay =
                self.delay.checked_sub(1).unwrap_or_else(|| self.rng.below(self.fumble + 1));
        }
        self.in_flight.push_back(self.keyboard.tick(fingers));
        self.in_flight.pop_front().unwrap_or_default()
    }
}
