//! What the rules tell the show.

use super::monster::Monster;
use crate::games::raybox::level::{
    Attack, ItemKind, KeyColor, LeverColor, MonsterKind, Shot, Upheaval, Weapon,
};
use crate::machine::{Seat, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Player(Seat, PlayerEvent),
    MonsterWoke,
    MonsterOpenedDoor,
    MonsterWoundUp(Attack),
    /// The monster here has turned on another.
    MonsterTookOffence(Vector),
    /// Another monster or an eruption killed the one here, which pays extra.
    MishapPaid {
        at: Vector,
        points: u32,
    },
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
    /// It is about to erupt.
    FloorMarked,
    /// The monster at `from` has marked the floor under a player who camps.
    CamperMarked {
        from: Vector,
        at: Vector,
    },
    Erupted(Vector),
    TrapSprung,
    UpheavalBegan(Upheaval),
    PoolsSpread,
    /// The lights, the pools and the floor are as they were before an upheaval.
    OrderRestored,
    RiftOpened(Vector),
    MonsterArrived {
        kind: MonsterKind,
        at: Vector,
    },
    TrapGateShut,
    TrapGateOpened,
    /// It is beginning a later phase.
    BossRoared(Monster),
    BossCrashed(Vector),
    BossStared(Vector),
    BossJumped {
        from: Vector,
        to: Vector,
    },
    PodLaid {
        from: Vector,
        at: Vector,
    },
    PhaseRestarted,
    /// Its death throes are over.
    BossBurst(Monster),
    /// `by` is None if no rival had a part in it.
    Fragged {
        victim: Seat,
        by: Option<Seat>,
    },
    LeverPulled(LeverColor),
    ShotHitWall(Shot),
    /// A shot has struck one monster, and is on its way to another.
    ShotGlanced {
        from: Vector,
        to: Vector,
    },
    /// A player's shot has sent the fireball here back.
    FireballTurned(Vector),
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
    /// The aegis, or the shield of a player who has just come back, stopped something.
    Shielded,
    Hurt {
        from: Vector,
    },
    /// An upgrade gave back some health.
    Healed,
    WispFired,
    GotSecondWind,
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
    TrapGate,
    Boss,
}
