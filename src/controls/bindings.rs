//! Which key and which joypad button does what in a game.

use super::JoypadButton;
use crate::machine::{Action, Button, Seat, Tap};
use crate::terminal::{Code, Key};
use serde::{Deserialize, Serialize};

/// The buttons that can be rebound, in the order that they are stored.
pub const SLOTS: [Button; 9] = {
    use Button::*;
    [A, B, C, Up, Down, Left, Right, D, E]
};
/// Each side's keys when two share a keyboard, in that order. A space is one of the arrows.
const SHARED_KEYS: [&str; 2] = ["fgrwsadeq", "./,    ;'"];

/// Both lists are in the order of [`SLOTS`]. The arrows, the d-pad and the stick always move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Bindings {
    keys: [Code; SLOTS.len()],
    pad: [JoypadButton; SLOTS.len()],
}

/// Lists that were stored may be shorter.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    keys: Vec<Code>,
    pad: Vec<JoypadButton>,
}

impl Default for Bindings {
    fn default() -> Self {
        use JoypadButton::*;
        Self {
            keys: [' ', 'x', 'r', 'w', 's', 'a', 'd', 'e', 'q'].map(Code::Char),
            pad: [South, West, RightShoulder, Up, Down, Left, Right, North, LeftShoulder],
        }
    }
}

impl From<Stored> for Bindings {
    fn from(Stored { keys, pad }: Stored) -> Self {
        let mut bindings = Self::default();
        for (slot, code) in SLOTS.into_iter().zip(keys) {
            bind(
                &mut bindings.keys,
                slot,
                if let Code::Char(mark) = code { Code::of(mark) } else { code },
            );
        }
        for (slot, button) in SLOTS.into_iter().zip(pad) {
            bind(&mut bindings.pad, slot, button);
        }
        bindings
    }
}

impl Bindings {
    pub fn key(&self, button: Button) -> Code {
        self.keys[slot(button)]
    }

    pub fn pad(&self, button: Button) -> JoypadButton {
        self.pad[slot(button)]
    }

    /// Gives false for the keys that must keep their meaning.
    pub fn bind_key(&mut self, button: Button, key: Key) -> bool {
        let code = name(key, button);
        let free = matches!(code, Code::Char(_) | Code::Enter | Code::Tab | Code::Backspace);
        let reserved = matches!(code, Code::Char('p' | '-' | '+' | '=' | '?'));
        free && !reserved && bind(&mut self.keys, button, code)
    }

    pub fn bind_pad(&mut self, button: Button, new: JoypadButton) -> bool {
        let free =
            new != JoypadButton::Start && (is_direction(button) || new.direction().is_none());
        free && bind(&mut self.pad, button, new)
    }

    /// What `key` is in a game with these `actions`.
    pub fn key_button(&self, key: Key, actions: &[Action]) -> Option<Button> {
        let bound = SLOTS.into_iter().filter(|&button| self.key(button) == name(key, button));
        let bound = bound
            .filter(|&button| is_used(button, actions))
            .max_by_key(|&button| is_direction(button));
        bound.map(|button| alternative(button, actions)).or(arrow(key.code))
    }

    pub fn pad_button(&self, pressed: JoypadButton, actions: &[Action]) -> Option<Button> {
        let bound = SLOTS
            .into_iter()
            .find(|&button| self.pad(button) == pressed && is_used(button, actions));
        match pressed {
            JoypadButton::SidestepLeft | JoypadButton::SidestepRight => {
                pressed.direction().map(|button| alternative(button, actions))
            }
            _ => bound.or(pressed.direction()),
        }
    }
}

fn slot(button: Button) -> usize {
    let button = match button {
        Button::AltLeft => Button::Left,
        Button::AltRight => Button::Right,
        _ => button,
    };
    SLOTS.iter().position(|&each| each == button).unwrap_or(0)
}

fn is_direction(button: Button) -> bool {
    button.opposite().is_some()
}

/// Buttons A, B and C count in every game, or a stray press would pause one that lacks them.
fn is_used(button: Button, actions: &[Action]) -> bool {
    !matches!(button, Button::D | Button::E) || Tap::declared(actions, button).is_some()
}

/// Movement goes by a key's place, and all else by its letter.
fn name(key: Key, button: Button) -> Code {
    if is_direction(button) { key.place } else { key.code }
}

/// The second Left or Right, in a game that has them.
fn alternative(button: Button, actions: &[Action]) -> Button {
    let second = match button {
        Button::Left => Button::AltLeft,
        Button::Right => Button::AltRight,
        _ => button,
    };
    Tap::declared(actions, second).map_or(button, |_| second)
}

/// If another button has `new`, the two swap, so that nothing is left unbound.
fn bind<T: Copy + PartialEq>(bound: &mut [T], button: Button, new: T) -> bool {
    let old = bound[slot(button)];
    if let Some(other) = bound.iter_mut().find(|other| **other == new) {
        *other = old;
    }
    bound[slot(button)] = new;
    true
}

/// h, j, k and l count too, as in vi.
fn arrow(code: Code) -> Option<Button> {
    match code {
        Code::Up | Code::Char('k') => Some(Button::Up),
        Code::Down | Code::Char('j') => Some(Button::Down),
        Code::Left | Code::Char('h') => Some(Button::Left),
        Code::Right | Code::Char('l') => Some(Button::Right),
        _ => None,
    }
}

/// The sides of a shared keyboard, each with its seat's key for `button`, unless that is an arrow.
pub fn shared_keys(button: Button) -> impl Iterator<Item = (Seat, Option<Code>)> {
    let key =
        move |keys: &str| keys.chars().nth(slot(button)).filter(|&key| key != ' ').map(Code::Char);
    Seat::all(SHARED_KEYS.len()).zip(SHARED_KEYS.map(key))
}

/// Whose `key` is on a shared keyboard, and what it is.
pub fn shared_key(key: Key) -> Option<(Seat, Button)> {
    SLOTS.into_iter().find_map(|button| {
        let fits = |code: Option<Code>| {
            code.map_or(arrow(key.code) == Some(button), |code| code == key.place)
        };
        shared_keys(button).find(|&(_, code)| fits(code)).map(|(seat, _)| (seat, button))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_in_use_swaps_and_the_arrows_cannot_be_taken() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind_key(Button::A, Key::typed('x')));
        assert_eq!(bindings.key_button(Key::typed('x'), &[]), Some(Button::A));
        assert_eq!(bindings.key_button(Key::typed(' '), &[]), Some(Button::B));
        assert!(!bindings.bind_key(Button::A, Key::struck(Code::Up)));
        assert!(!bindings.bind_key(Button::A, Key::typed('p')));
        assert!(!bindings.bind_pad(Button::A, JoypadButton::Start));
    }

    #[test]
    fn where_a_game_has_a_second_left_the_letter_gives_it_and_the_arrow_does_not() {
        let actions = [Action::new("strafe", &[(Button::AltLeft, Tap::Hold)])];
        let button = |code| Bindings::default().key_button(Key::struck(code), &actions).unwrap();
        assert_eq!([Code::Char('a'), Code::Left].map(button), [Button::AltLeft, Button::Left]);
    }

    #[test]
    fn a_stored_key_keeps_its_button_though_a_newer_one_has_it_by_default() {
        let bindings: Bindings = serde_json::from_str(r#"{"keys":[{"char":"у"}]}"#).unwrap();
        assert_eq!(
            [Button::A, Button::D].map(|button| bindings.key(button)),
            ['e', ' '].map(Code::Char)
        );
    }
}
