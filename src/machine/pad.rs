//! One field of a player's intent. Keys, joypads and pilots all arrive as a [`Pad`].

use super::Color;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The seat's colour in every game and in the HUD: green, then pink.
    pub const fn color(self) -> Color {
        [Color::cube(1, 5, 1), Color::cube(5, 2, 4)][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Jump,
    Fire,
    Use,
    StrafeLeft,
    StrafeRight,
    Run,
}

impl Button {
    pub const ALL: [Self; 10] = {
        use Button::*;
        [Up, Down, Left, Right, Jump, Fire, Use, StrafeLeft, StrafeRight, Run]
    };

    /// The direction that cancels this one, if this is a direction.
    pub const fn opposite(self) -> Option<Self> {
        match self {
            Self::Up => Some(Self::Down),
            Self::Down => Some(Self::Up),
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            Self::StrafeLeft => Some(Self::StrafeRight),
            Self::StrafeRight => Some(Self::StrafeLeft),
            Self::Jump | Self::Fire | Self::Use | Self::Run => None,
        }
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    pub const NONE: Self = Self(0);

    pub const fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self(1 << button as u16)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Buttons>> BitOr<T> for Buttons {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Buttons>> BitOrAssign<T> for Buttons {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Buttons {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Buttons>> Sub<T> for Buttons {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    /// Down during this field, however briefly.
    pub held: Buttons,
    /// Went down since the last field. Directions pressed within one field arrive one a field,
    /// in order.
    pub pressed: Buttons,
    /// The part of `held` that is a guess, made because the terminal reports no key releases.
    /// The finger may be off the key, so a game does not let a guess walk into harm.
    pub guessed: Buttons,
    /// Fine turning from the mouse or the right stick, clockwise, in 4,096ths of a circle.
    pub turn: i16,
}

impl Pad {
    /// The pad that follows this one when exactly `held` is down.
    pub fn then(self, held: impl Into<Buttons>) -> Self {
        let held = held.into();
        Self { held, pressed: held - self.held, ..Self::default() }
    }
}
