//! Left and right, and up and down, with the buttons that stand for them.

use crate::machine::{Button, Buttons};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i32)]
pub enum Side {
    Left = -1,
    Right = 1,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side towards which a horizontal `offset` points, unless it is 0.
    pub fn of(offset: i32) -> Option<Self> {
        (offset != 0).then_some(if offset < 0 { Self::Left } else { Self::Right })
    }

    /// The side that `buttons` ask for. Left wins over right.
    pub fn held(buttons: Buttons) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| buttons.has(side.button()))
    }

    /// -1 for left and 1 for right.
    pub fn sign(self) -> i32 {
        self as i32
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn button(self) -> Button {
        match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vertical {
    Up,
    Down,
}

impl Vertical {
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    /// The direction that `buttons` ask for. Up wins over down.
    pub fn held(buttons: Buttons) -> Option<Self> {
        Self::BOTH.into_iter().find(|direction| buttons.has(direction.button()))
    }

    pub fn button(self) -> Button {
        match self {
            Self::Up => Button::Up,
            Self::Down => Button::Down,
        }
    }
}
