//! What stands or lies in a maze, and what flies through it.

use super::maze::KeyColor;
use super::monsters::MonsterKind;
use crate::games::raybox::tuning::*;
use crate::machine::{Seat, Ticks, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weapon {
    /// A bolt that never runs out.
    Blaster,
    /// A spray of pellets, for close work.
    Scattergun,
    /// A beam through a knight's shield, and through every monster in a line.
    Lance,
    /// A rocket that blasts like a barrel.
    Launcher,
}

impl Weapon {
    /// In the order in which a player changes through them.
    pub const ALL: [Self; 4] = [Self::Blaster, Self::Scattergun, Self::Lance, Self::Launcher];

    pub const fn stats(self) -> WeaponStats {
        match self {
            Self::Blaster => BLASTER,
            Self::Scattergun => SCATTERGUN,
            Self::Lance => LANCE,
            Self::Launcher => LAUNCHER,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Blaster => "Blaster",
            Self::Scattergun => "Scattergun",
            Self::Lance => "Lance",
            Self::Launcher => "Launcher",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Key(KeyColor),
    Gem,
    Crown,
    Medkit,
    Overdrive,
    Weapon(Weapon),
    Ammo(Weapon),
}

impl ItemKind {
    pub fn is_treasure(self) -> bool {
        matches!(self, Self::Gem | Self::Crown)
    }

    pub const fn points(self) -> u32 {
        match self {
            Self::Gem => GEM_POINTS,
            Self::Crown => CROWN_POINTS,
            Self::Key(_) => KEY_POINTS,
            Self::Medkit | Self::Overdrive | Self::Weapon(_) | Self::Ammo(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub kind: ItemKind,
    pub at: Vector,
    /// The tick in which it was picked up.
    pub taken: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PropKind {
    Pillar,
    Brazier,
    Lamp,
    /// A statue, a tree or a machine, as the theme has it.
    Ornament,
    Teleport,
    /// Where the monsters of a trap or a boss step out.
    Rift,
    /// A hole in the floor that erupts to a rhythm.
    Geyser,
}

/// Something that never moves or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prop {
    pub at: Vector,
    pub kind: PropKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Barrel {
    pub at: Vector,
    /// It has one once it has been lit.
    pub fuse: Option<Fuse>,
    /// The Queen laid it.
    pub is_pod: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fuse {
    pub ticks_left: Ticks,
    /// The player who gets the credit for the blast. A monster's blast has nobody to credit.
    pub lit_by: Option<Seat>,
}

/// Each seat is that of the player who fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShotKind {
    Bolt(Seat),
    Pellet(Seat),
    Rocket(Seat),
    Fireball { damage: u32, thrower: MonsterKind, thrower_index: usize },
}

impl ShotKind {
    /// The player who fired it, unless a monster did.
    pub const fn shooter(self) -> Option<Seat> {
        match self {
            Self::Bolt(seat) | Self::Pellet(seat) | Self::Rocket(seat) => Some(seat),
            Self::Fireball { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Vector,
    pub velocity: Vector,
    /// It fades after this long.
    pub ticks_left: Ticks,
    /// The index of the monster that it has glanced off, which it cannot strike again.
    pub glanced_off: Option<usize>,
}

impl Shot {
    /// One that flies until it hits.
    pub const fn new(kind: ShotKind, at: Vector, velocity: Vector) -> Self {
        Self { kind, at, velocity, ticks_left: Ticks::MAX, glanced_off: None }
    }
}
