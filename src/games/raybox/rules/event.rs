//! What the rules tell the show.

use super::monster::Monster;
use crate::games::raybox::level::{ItemKind, KeyColor, LeverColor, MonsterKind, Shot, Weapon};
use crate::machine::{Seat, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Player(Seat, PlayerEvent),
    MonsterWoke,
    MonsterAttacked(MonsterKind),
    MonsterHatched {
        parent: MonsterKind,
        at: Vector,
    },
    MonsterDodged {
        kind: MonsterKind,
        from: Vector,
    },
    /// A monster's shield stopped a shot or a blast. `by` is None for another monster's blast.
    MonsterBlocked {
        monster: Monster,
        by: Option<Seat>,
    },
    /// A monster lost health, and may have died. `by` is None for another monster's blast.
    MonsterWounded {
        monster: Monster,
        by: Option<Seat>,
    },
    LeverPulled(LeverColor),
    ShotHitWall(Shot),
    Exploded(Vector),
    /// The last boss has fallen.
    ExitUnsealed,
    ExitReached,
    TimeShort,
    TallyLinePaid {
        points: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerEvent {
    Stepped,
    Teleported,
    /// Walked on to a vortex, or off it.
    CrossedVortexEdge,
    OpenedDoor,
    StoppedBy(Barrier),
    NearSecret,
    FoundSecret,
    PickedUp(ItemKind),
    Fired(Weapon),
    LanceBeam {
        end: Vector,
    },
    ChangedWeapon,
    BurntByPool,
    HitRival(Seat),
    /// The shield of a player who has just come back stopped something.
    Shielded,
    Hurt {
        from: Vector,
    },
    Died,
    Revived,
    ScoredFrag,
    ExtraLife,
}

/// What keeps a door or the exit shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Lock(KeyColor),
    Gate(LeverColor),
    Boss,
}
