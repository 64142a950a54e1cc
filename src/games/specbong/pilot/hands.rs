//! Turns the buttons that the pilot wants into a pad: directly, or through a keyboard that
//! reports no releases.

use crate::games::specbong::rules::climber::{Climber, Motion};
use crate::games::specbong::tuning::JUMP;
use crate::machine::Button::{Down, Left, Right, Up};
use crate::machine::{Button, Buttons, Keys, Pad};

#[derive(Default)]
pub struct Hands {
    /// The last pad that they gave.
    pub pad: Pad,
    /// None for a joypad.
    pub keys: Option<Box<dyn Keys>>,
    /// The key that went down last, which alone repeats.
    pub last: Option<Button>,
    /// The keys that they had down, or were reaching for.
    pub fingers: Buttons,
}

impl Clone for Hands {
    fn clone(&self) -> Self {
        Self { keys: self.keys.as_ref().map(|keys| keys.copy()), ..*self }
    }
}

impl Hands {
    /// Plays one tick. `brake` is whichever of Up and Down would not take a ladder here.
    pub fn play(&mut self, wanted: Buttons, climber: &Climber, brake: impl Fn() -> Button) -> Pad {
        let Some(keys) = &mut self.keys else {
            self.pad = self.pad.then(wanted);
            return self.pad;
        };
        let (held, down) = (self.pad.held, keys.fingers());
        let running = held.has(Left) || held.has(Right);
        let direction = [Left, Right, Up, Down].into_iter().find(|&key| wanted.has(key));
        let strike = match direction {
            _ if climber.is_committed() => None,
            Some(key) if !held.has(key) => Some(key),
            None if running => Some(brake()),
            _ if wanted.has(JUMP) => Some(JUMP),
            // A run that has stopped at a ledge goes over it only when its key repeats.
            Some(key)
                if climber.motion == Motion::Standing
                    && !(down.has(key) && self.last == Some(key)) =>
            {
                Some(key)
            }
            _ => None,
        };
        self.fingers = match strike {
            // A key has to come up before it can be struck again.
            Some(key) if down.has(key) => Buttons::NONE,
            Some(key) => key.into(),
            None => down & (wanted - JUMP),
        };
        self.pad = keys.tick(self.fingers);
        self.last = (keys.fingers() - down).iter().next().or(self.last);
        self.pad
    }
}
