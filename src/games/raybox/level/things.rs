//! What stands or lies in a maze, and what flies through it.

use super::fixed::Vector;
use super::maze::Key;
use crate::machine::{Seat, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weapon {
    /// Never runs out.
    Blaster,
    /// A spray of pellets, for close work.
    Scattergun,
    /// A beam through shields, and through every monster in a line.
    Lance,
    /// A rocket that blasts like a barrel.
    Launcher,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Blaster, Self::Scattergun, Self::Lance, Self::Launcher];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Key(Key),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub kind: ItemKind,
    pub at: Vector,
    /// When it was picked up.
    pub taken: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    Pillar,
    Brazier,
    Lamp,
    /// A statue, a tree or a machine, as the theme has it.
    Ornament,
    Teleport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Barrel {
    Whole,
    /// Explodes in this many ticks, to the credit of the player who lit it, if one did.
    Lit(Ticks, Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Missile {
    Bolt(Seat),
    Pellet(Seat),
    Rocket(Seat),
    Fireball { damage: u32, thrower: MonsterKind },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub missile: Missile,
    pub at: Vector,
    pub velocity: Vector,
    /// It fades after this long.
    pub life: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MonsterKind {
    /// Rushes in and bites.
    Crab,
    /// Circles at a distance, and spits one fireball.
    Eye,
    /// Plods on through hits, and throws three.
    Golem,
    /// Frail, quick, and never flies straight.
    Bat,
    /// Its shield is down only while it swings.
    Knight,
    /// Waddles up and bursts, and bursts when it is shot.
    Puffball,
    /// Stays where it is, and fires a stream from afar.
    Turret,
    /// Vanishes when it is hit, and appears to one side.
    Wraith,
    /// A boss that throws five, and more often once it is wounded.
    Warden,
    /// A boss that hatches bats.
    Queen,
    /// A boss that is shielded by the turrets in its sight.
    Overmind,
}

impl MonsterKind {
    pub const ALL: [Self; 11] = {
        use MonsterKind::*;
        [Crab, Eye, Golem, Bat, Knight, Puffball, Turret, Wraith, Warden, Queen, Overmind]
    };

    /// A boss seals the exit while it lives.
    pub const fn is_boss(self) -> bool {
        matches!(self, Self::Warden | Self::Queen | Self::Overmind)
    }
}
