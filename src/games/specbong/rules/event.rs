//! What the rules report, for sounds and sparks to follow. Places are in units.

use super::climber::Movement;
use crate::games::specbong::level::{HazardKind, ItemKind, UpgradeKind};
use crate::machine::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    BallThrown,
    BallLanded(Point),
    BallBurst(Point),
    /// An icicle starts to shiver.
    IcicleCracked(Point),
    IcicleShattered(Point),
    BonusLow,
    /// A step of the bonus is added to the score.
    Tallied {
        bonus_left: u32,
    },
    Player {
        seat: Seat,
        at: Point,
        event: PlayerEvent,
    },
}

/// Something that happens to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerEvent {
    Moved(Movement),
    TriedBrokenLadder,
    /// `chain` other balls were cleared earlier in the same jump.
    JumpedBall {
        chain: u32,
    },
    /// Jumped a ball on a floor that has paid all that it will.
    JumpUnpaid,
    SmashedBall,
    WreckedHazard,
    /// An upgrade has just done its work.
    Used(UpgradeKind),
    Took(ItemKind),
    TookAllGifts,
    TaskDone {
        left: usize,
    },
    /// A great icicle fell beside the boss.
    MissedBoss,
    /// Is at the penguin without all the keys.
    CageLocked,
    /// Picked the penguin up, to carry it to the sled.
    Rescued,
    IceCracked,
    /// Thin ice, or the plank that a peg held, fell away.
    HoleOpened,
    StrikeAimed,
    StrikeLanded,
    /// The mallet is touching something that it cannot break.
    MalletBounced,
    /// Is touching an item that cannot be used until the task in hand is over.
    Busy(ItemKind),
    MalletExpired,
    Scored(u32),
    ExtraLife,
    /// Kept the last life, early on a gentle stage.
    Spared,
    KnockedOut(Cause),
    Respawned,
    Won,
    /// Took a place in a race, behind this many others.
    Placed(usize),
}

/// What knocked a climber out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Snowball,
    Hailstone,
    Icicle,
    Hazard(HazardKind),
    Lightning,
    /// The ball that a boss lobs.
    Lob,
    Fall,
    Water,
}
