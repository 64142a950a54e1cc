//! Which key and which joypad button does what in a game.

use super::PadButton;
use crate::machine::{Button, Scheme, Seat};
use crate::terminal::{Code, Key};
use serde::{Deserialize, Serialize};

/// Something that can be rebound. What it does depends on the game's scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Jump,
    Fire,
    Run,
    Up,
    Down,
    Left,
    Right,
}

impl Slot {
    pub const ALL: [Self; 7] =
        [Self::Jump, Self::Fire, Self::Run, Self::Up, Self::Down, Self::Left, Self::Right];

    fn button(self, scheme: Scheme) -> Button {
        match (self, scheme) {
            (Self::Jump, Scheme::FirstPerson) => Button::Fire,
            (Self::Fire, Scheme::FirstPerson) => Button::Use,
            (Self::Jump, _) => Button::Jump,
            (Self::Fire, _) => Button::Fire,
            (Self::Run, _) => Button::Run,
            (Self::Up, _) => Button::Up,
            (Self::Down, _) => Button::Down,
            (Self::Left, _) => Button::Left,
            (Self::Right, _) => Button::Right,
        }
    }

    /// Movement goes by a key's place, and all else by its letter.
    pub fn name_of(self, key: Key) -> Code {
        if self.is_direction() { key.place } else { key.code }
    }

    fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// The slot that gives `button`, which is no direction.
    pub fn of(button: Button, scheme: Scheme) -> Self {
        Self::ALL.into_iter().find(|slot| slot.button(scheme) == button).unwrap_or(Self::Jump)
    }
}

/// Both lists are in the order of [`Slot::ALL`]. The arrows, the d-pad and the stick always move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Bindings {
    keys: [Code; Slot::ALL.len()],
    pad: [PadButton; Slot::ALL.len()],
}

/// Lists that were stored may be shorter.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    keys: Vec<Code>,
    pad: Vec<PadButton>,
}

impl Default for Bindings {
    fn default() -> Self {
        use PadButton::*;
        Self {
            keys: [' ', 'x', 'r', 'w', 's', 'a', 'd'].map(Code::Char),
            pad: [South, West, RightShoulder, Up, Down, Left, Right],
        }
    }
}

impl From<Stored> for Bindings {
    fn from(Stored { keys, pad }: Stored) -> Self {
        let mut bindings = Self::default();
        for (slot, code) in Slot::ALL.into_iter().zip(keys) {
            bind(
                &mut bindings.keys,
                slot,
                if let Code::Char(mark) = code { Code::of(mark) } else { code },
            );
        }
        Slot::ALL
            .into_iter()
            .zip(pad)
            .for_each(|(slot, button)| _ = bind(&mut bindings.pad, slot, button));
        bindings
    }
}

impl Bindings {
    pub fn key(&self, slot: Slot) -> Code {
        self.keys[slot as usize]
    }

    pub fn pad(&self, slot: Slot) -> PadButton {
        self.pad[slot as usize]
    }

    /// Gives false for the keys that must keep their meaning.
    pub fn bind_key(&mut self, slot: Slot, code: Code) -> bool {
        let free = matches!(code, Code::Char(_) | Code::Enter | Code::Tab | Code::Backspace);
        let reserved = matches!(code, Code::Char('p' | '-' | '+' | '=' | '?'));
        free && !reserved && bind(&mut self.keys, slot, code)
    }

    pub fn bind_pad(&mut self, slot: Slot, button: PadButton) -> bool {
        let free =
            button != PadButton::Start && (slot.is_direction() || button.direction().is_none());
        free && bind(&mut self.pad, slot, button)
    }

    pub fn key_button(&self, key: Key, scheme: Scheme) -> Option<Button> {
        let slots = Slot::ALL.into_iter().filter(|&slot| self.key(slot) == slot.name_of(key));
        let bound = slots.max_by_key(|slot| slot.is_direction());
        bound
            .map(|slot| match (slot, scheme) {
                (Slot::Left, Scheme::FirstPerson) => Button::StrafeLeft,
                (Slot::Right, Scheme::FirstPerson) => Button::StrafeRight,
                _ => slot.button(scheme),
            })
            .or(arrow(key.code))
    }

    pub fn pad_button(&self, button: PadButton, scheme: Scheme) -> Option<Button> {
        let bound = Slot::ALL.into_iter().find(|&slot| self.pad(slot) == button);
        match (button, scheme) {
            (PadButton::SidestepLeft, Scheme::FirstPerson) => Some(Button::StrafeLeft),
            (PadButton::SidestepRight, Scheme::FirstPerson) => Some(Button::StrafeRight),
            _ => bound.map(|slot| slot.button(scheme)).or(button.direction()),
        }
    }
}

/// If another slot has `new`, the two swap, so that nothing is left unbound.
fn bind<T: Copy + PartialEq>(bound: &mut [T], slot: Slot, new: T) -> bool {
    let Some(&old) = bound.get(slot as usize) else { return false };
    bound.iter_mut().filter(|each| **each == new).for_each(|each| *each = old);
    bound[slot as usize] = new;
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

/// Each seat's keys when two share a keyboard, in the order of [`Slot::ALL`]. The second also has
/// the arrows.
pub const SHARED_KEYS: [&str; 2] = ["fgrwsad", "./,"];

pub fn shared_key(key: Key, scheme: Scheme) -> Option<(Seat, Button)> {
    let mut sides = Seat::BOTH.into_iter().zip(SHARED_KEYS);
    let side = sides.find_map(|(seat, keys)| {
        let at = keys.chars().position(|mark| key.place == Code::Char(mark))?;
        Some((seat, Slot::ALL[at].button(scheme)))
    });
    side.or(arrow(key.code).map(|button| (Seat::Two, button)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_in_use_swaps_and_the_arrows_cannot_be_taken() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind_key(Slot::Jump, Code::Char('x')));
        assert_eq!(bindings.key_button(Key::typed('x'), Scheme::Platform), Some(Button::Jump));
        assert_eq!(bindings.key_button(Key::typed(' '), Scheme::Platform), Some(Button::Fire));
        assert!(!bindings.bind_key(Slot::Jump, Code::Up));
        assert!(!bindings.bind_key(Slot::Jump, Code::Char('p')));
        assert!(!bindings.bind_pad(Slot::Jump, PadButton::Start));
    }

    #[test]
    fn in_first_person_letters_strafe_and_arrows_turn() {
        let button =
            |code| Bindings::default().key_button(Key::struck(code), Scheme::FirstPerson).unwrap();
        let codes = [Code::Char('a'), Code::Left, Code::Char(' '), Code::Char('x')];
        assert_eq!(
            codes.map(button),
            [Button::StrafeLeft, Button::Left, Button::Fire, Button::Use]
        );
    }
}
