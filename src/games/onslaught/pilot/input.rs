//! Turns what the pilot wants into buttons: at once on a joypad, and one tap at a time on a
//! terminal that reports no key releases.

use crate::games::onslaught::level::Side;
use crate::games::onslaught::rules::hero::{Hero, run_button};
use crate::games::onslaught::tuning::{FIRE_BUTTON, JUMP_BUTTON};
use crate::machine::{Button, Buttons, Keys, Pad};

/// What the pilot wants its hero to do in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub run: Option<Side>,
    pub jump: bool,
    pub fire: bool,
}

impl Intent {
    pub fn joypad_buttons(self) -> Buttons {
        let jump = self.jump.then_some(JUMP_BUTTON);
        let fire = self.fire.then_some(FIRE_BUTTON);
        [self.run.map(run_button), jump, fire].into_iter().flatten().collect()
    }
}

/// What the pilot remembers about its keys from one tick to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyState {
    /// A jump has been asked for, and its key has not yet gone down.
    is_jump_queued: bool,
    /// The pad that the keys give without another tap.
    pub pad: Pad,
}

impl KeyState {
    /// The state with which to make a move. A new move drops the jump that the last one queued.
    pub fn for_move(self, has_begun: bool) -> Self {
        Self { is_jump_queued: self.is_jump_queued && has_begun, ..self }
    }

    /// A queued jump is done with once its key is down.
    pub fn notice_jump_key(&mut self, keys: &dyn Keys) {
        if keys.fingers().has(JUMP_BUTTON) {
            self.is_jump_queued = false;
        }
    }

    /// The most urgent tap: to jump, then to run or stop, then to fire.
    pub fn next_tap(&mut self, intent: Intent, hero: &Hero, keys: &dyn Keys) -> Buttons {
        self.is_jump_queued |= intent.jump;
        let is_held = |side| self.pad.held.has(run_button(side));
        let steer = match intent.run {
            // A run that stands still is being held back, and needs another tap.
            Some(side) => (!is_held(side) || hero.run_time == 0).then_some(run_button(side)),
            None => Side::BOTH.into_iter().any(is_held).then_some(Button::Down),
        };
        let jump = self.is_jump_queued.then_some(JUMP_BUTTON);
        let fire = (intent.fire && !self.pad.held.has(FIRE_BUTTON)).then_some(FIRE_BUTTON);
        match jump.or(steer).or(fire) {
            Some(key) if keys.can_press() => key.into(),
            _ => Buttons::NONE,
        }
    }
}
