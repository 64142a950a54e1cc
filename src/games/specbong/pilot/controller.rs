//! Turns the buttons that the pilot wants into a pad: directly, as on a joypad, or through a
//! keyboard that reports no releases.

use crate::games::specbong::level::Side;
use crate::games::specbong::rules::climber::{Climber, Motion};
use crate::games::specbong::tuning::JUMP;
use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Button, Buttons, Keys, Pad};

#[derive(Default)]
pub struct Controller {
    /// The last pad that it gave.
    pub pad: Pad,
    /// None for a joypad.
    pub keyboard: Option<Box<dyn Keys>>,
    /// The key that went down last, which alone repeats.
    pub last_key: Option<Button>,
    /// The keys that the pilot has down, or is reaching for.
    pub fingers: Buttons,
}

impl Clone for Controller {
    fn clone(&self) -> Self {
        Self { keyboard: self.keyboard.as_ref().map(|keyboard| keyboard.copy()), ..*self }
    }
}

impl Controller {
    /// Plays one tick. `brake` gives a key that stops a run without taking a ladder.
    pub fn play(&mut self, wanted: Buttons, climber: &Climber, brake: impl Fn() -> Button) -> Pad {
        let Some(keyboard) = &self.keyboard else {
            self.pad = self.pad.then(wanted);
            return self.pad;
        };
        let keys_down = keyboard.fingers();
        self.fingers = match self.key_to_strike(wanted, keys_down, climber, brake) {
            // A key has to come up before it can be struck again.
            Some(key) if keys_down.has(key) => Buttons::NONE,
            Some(key) => key.into(),
            None => keys_down & (wanted - JUMP),
        };
        if let Some(keyboard) = &mut self.keyboard {
            self.pad = keyboard.tick(self.fingers);
            self.last_key = (keyboard.fingers() - keys_down).iter().next().or(self.last_key);
        }
        self.pad
    }

    /// The most urgent key: to turn, then to stop, then to jump.
    fn key_to_strike(
        &self,
        wanted: Buttons,
        keys_down: Buttons,
        climber: &Climber,
        brake: impl Fn() -> Button,
    ) -> Option<Button> {
        if climber.is_committed() {
            return wanted.has(JUMP).then_some(JUMP);
        }
        let direction = [Left, Right, Up, Down].into_iter().find(|&key| wanted.has(key));
        if direction.is_some_and(|key| !self.pad.held.has(key)) {
            return direction;
        }
        if direction.is_none() && Side::held(self.pad.held).is_some() {
            return Some(brake());
        }
        if wanted.has(JUMP) {
            return Some(JUMP);
        }
        // A run that has stopped at a ledge goes over it only when its key repeats.
        let will_repeat = |key| keys_down.has(key) && self.last_key == Some(key);
        direction.filter(|&key| climber.motion == Motion::Standing && !will_repeat(key))
    }
}
