//! Sorts key events into presses, repeats and releases, on any kind of terminal.

use super::{RepeatDetector, Stroke};
use crate::machine::{Action, Button, Tap};
use crate::terminal::{Code, Key, Motion};
use crate::time::Time;
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub stroke: Stroke,
    /// The key was already down.
    pub repeat: bool,
}

impl KeyPress {
    /// What it does to `button` in a game. With `sticky` keys a direction runs until told otherwise.
    pub fn stroke_for(self, button: Button, actions: &[Action], sticky: bool) -> Option<Stroke> {
        let runs = |button| Tap::of(actions, button) == Tap::Run;
        // A direction that brakes a run must not become one.
        let holds = Tap::of(actions, button) == Tap::Hold && !button.opposite().is_some_and(runs);
        let sticks = sticky && (runs(button) || holds);
        match self.stroke {
            Stroke::Down if self.repeat => None,
            Stroke::Up | Stroke::Repeat { .. } if sticks => None,
            _ if sticks => Some(Stroke::Stick),
            stroke => Some(stroke),
        }
    }
}

#[derive(Debug, Default)]
pub struct Keyboard {
    repeats: RepeatDetector<Code>,
    down: ArrayVec<Key, 16>,
}

impl Keyboard {
    pub fn press(&mut self, key: Key, now: Time) -> KeyPress {
        let was_down = self.down.iter().any(|down| down.place == key.place);
        self.down.retain(|down| down.place != key.place);
        match key.motion {
            Motion::Up => KeyPress { stroke: Stroke::Up, repeat: false },
            Motion::Down => {
                // With more keys down than fingers, a repeat just counts as a press.
                let _ = self.down.try_push(key);
                KeyPress { stroke: Stroke::Down, repeat: was_down }
            }
            Motion::Struck => {
                let stroke = self.repeats.strike(key.place, now);
                KeyPress { stroke, repeat: matches!(stroke, Stroke::Repeat { .. }) }
            }
        }
    }

    /// The keys that are known to be down.
    pub fn held(&self) -> impl Iterator<Item = Key> + use<> {
        self.down.clone().into_iter()
    }

    /// For when releases may have gone elsewhere.
    pub fn release_all(&mut self) {
        self.down.clear();
    }
}
