//! How the pilot strikes keys on a terminal that reports no releases: one tap at a time.

use super::super::level::Side;
use super::super::rules::hero::{Hero, button};
use super::super::tuning::{FIRE_BUTTON, JUMP_BUTTON};
use crate::machine::{Button, Buttons, Keys, Pad};

/// What the pilot wants its hero to do in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub run: Option<Side>,
    pub jump: bool,
    pub fire: bool,
}

impl Intent {
    /// The same on a joypad.
    pub fn buttons(self) -> Buttons {
        let (jump, fire) = (self.jump.then_some(JUMP_BUTTON), self.fire.then_some(FIRE_BUTTON));
        [self.run.map(button), jump, fire].into_iter().flatten().collect()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    /// A jump that was asked for, and whose key has not yet gone down.
    pub jump_owed: bool,
    /// What the keys give without another tap.
    pub pad: Pad,
}

impl Hands {
    /// Sees whether the jump key has gone down.
    pub fn notice(&mut self, keys: &dyn Keys) {
        self.jump_owed &= !keys.fingers().has(JUMP_BUTTON);
    }

    /// The most urgent tap: to jump, then to run or stop, then to fire.
    pub fn tap(&mut self, intent: Intent, hero: &Hero, keys: &dyn Keys) -> Buttons {
        self.jump_owed |= intent.jump;
        let is_held = |side| self.pad.held.has(button(side));
        let steer = match intent.run {
            // A run that stands still is being held back, and needs another tap.
            Some(side) => (!is_held(side) || hero.run_time == 0).then_some(button(side)),
            None => Side::BOTH.into_iter().any(is_held).then_some(Button::Down),
        };
        let fire = (intent.fire && !self.pad.held.has(FIRE_BUTTON)).then_some(FIRE_BUTTON);
        let key = self.jump_owed.then_some(JUMP_BUTTON).or(steer).or(fire);
        key.filter(|_| keys.can_press()).into_iter().collect()
    }
}
