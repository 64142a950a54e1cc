//! What lies about in a maze, and what flies through it.

use super::fixed::Vector;
use super::maze::Key;
use crate::machine::{Fields, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Key(Key),
    Gem,
    Crown,
    Medkit,
    Overdrive,
}

impl Prize {
    pub fn is_treasure(self) -> bool {
        matches!(self, Self::Gem | Self::Crown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub prize: Prize,
    pub at: Vector,
    /// When it was picked up.
    pub taken: Option<Fields>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    Pillar,
    Brazier,
    Lamp,
    Teleport,
    /// Marks a square on which the view tips.
    Vortex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrel {
    Whole,
    /// Explodes in this many fields, to the credit of the seat.
    Lit(Fields, Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Bolt(Seat),
    Fireball { damage: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub missile: Missile,
    pub at: Vector,
    pub velocity: Vector,
}
