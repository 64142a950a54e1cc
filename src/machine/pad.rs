//! One tick of a player's intent. Keys, joypads and pilots all arrive as a [`Pad`].

use super::Color;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// One player's place in a game. Seats are numbered from 0, with no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat of a player who is alone.
    pub const FIRST: Self = Self(0);

    /// The most seats that a game can have.
    pub const MOST: usize = 64;

    /// The seat with this number.
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// The first `count` seats.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }

    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its colour in every game and in the HUD. After eight they come round again.
    pub const fn color(self) -> Color {
        const COLORS: [Color; 8] = [
            Color::cube(1, 5, 1),
            Color::cube(5, 2, 4),
            Color::cube(1, 4, 5),
            Color::cube(5, 4, 0),
            Color::cube(5, 5, 5),
            Color::cube(5, 1, 0),
            Color::cube(2, 2, 5),
            Color::cube(0, 4, 3),
        ];
        COLORS[self.index() % COLORS.len()]
    }
}

/// A button of the console's pad. A cartridge's [`Action`](super::Action)s say what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// The up arrow, W, the d-pad or the stick.
    Up,
    /// The down arrow, S, the d-pad or the stick.
    Down,
    /// The left arrow, A, the d-pad or the stick.
    Left,
    /// The right arrow, D, the d-pad or the stick.
    Right,
    /// Space, or South on a joypad, until it is rebound.
    A,
    /// X, or West.
    B,
    /// A second Left. In a game that uses it, the letter key gives this and the arrow `Left`.
    AltLeft,
    /// A second Right.
    AltRight,
    /// R, or the right shoulder.
    C,
    /// E, or North.
    D,
    /// Q, or the left shoulder.
    E,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 11] = {
        use Button::*;
        [Up, Down, Left, Right, A, B, AltLeft, AltRight, C, D, E]
    };

    /// The direction that cancels this one, if this is a direction.
    pub const fn opposite(self) -> Option<Self> {
        match self {
            Self::Up => Some(Self::Down),
            Self::Down => Some(Self::Up),
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            Self::AltLeft => Some(Self::AltRight),
            Self::AltRight => Some(Self::AltLeft),
            Self::A | Self::B | Self::C | Self::D | Self::E => None,
        }
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u16);

impl Buttons {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether `button` is among them.
    pub const fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 == 1
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits & ((1 << Button::ALL.len()) - 1))
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in the order of [`Button::ALL`].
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

/// One seat's buttons in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pad {
    /// Down during this tick, however briefly.
    pub held: Buttons,
    /// Went down since the last tick. Directions pressed within one tick arrive one a tick,
    /// in order.
    pub pressed: Buttons,
    /// The part of `held` that is a guess, made because the terminal reports no key releases.
    /// The finger may be off the key, so a game does not let a guess walk into harm.
    pub guessed: Buttons,
    /// Fine turning from the mouse or the right stick, clockwise, in 4,096ths of a circle.
    pub turn: i16,
    /// Nobody is in this seat. It happens only in a [drop-in](super::ModeKind::DropIn) mode.
    pub vacant: bool,
}

impl Pad {
    /// The pad of a seat that nobody is in.
    pub const VACANT: Self = Self {
        held: Buttons::NONE,
        pressed: Buttons::NONE,
        guessed: Buttons::NONE,
        turn: 0,
        vacant: true,
    };

    /// The pad that follows this one when nothing is pressed or let go.
    pub(crate) fn without_presses(self) -> Self {
        Self { pressed: Buttons::NONE, ..self }
    }

    /// This pad, with `buttons` as they are in `other`.
    pub(crate) fn with_buttons_of(self, other: Self, buttons: Buttons) -> Self {
        let mix = |own: Buttons, others: Buttons| (own - buttons) | (others & buttons);
        Self {
            held: mix(self.held, other.held),
            pressed: mix(self.pressed, other.pressed),
            guessed: mix(self.guessed, other.guessed),
            ..self
        }
    }

    /// The pad that follows this one when exactly `held` is down.
    pub fn then(self, held: impl Into<Buttons>) -> Self {
        let held = held.into();
        Self { held, pressed: held - self.held, ..Self::default() }
    }
}
