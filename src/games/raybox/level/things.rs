//! What stands or lies in a maze, and what flies through it.

use super::fixed::Vector;
use super::maze::Key;
use crate::machine::{Fields, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Key(Key),
    Gem,
    Crown,
    Medkit,
    Overdrive,
}

impl ItemKind {
    pub fn is_treasure(self) -> bool {
        matches!(self, Self::Gem | Self::Crown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub kind: ItemKind,
    pub at: Vector,
    /// When it was picked up.
    pub taken: Option<Fields>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    Pillar,
    Brazier,
    Lamp,
    Teleport,
    /// Marks a square on which the view tips.
    Vortex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Barrel {
    Whole,
    /// Explodes in this many fields, to the credit of the seat.
    Lit(Fields, Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Missile {
    Bolt(Seat),
    Fireball { damage: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub missile: Missile,
    pub at: Vector,
    pub velocity: Vector,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MonsterKind {
    /// Rushes in and bites.
    Crab,
    /// Circles at a distance, and spits one fireball.
    Eye,
    /// Plods on through hits, and throws three.
    Golem,
    /// Seals the exit while it lives.
    Warden,
}
