//! What the rules report, for sounds and sparks to follow. Places are in units.

use super::climber::Movement;
use crate::games::specbong::level::{HazardKind, ItemKind};
use crate::machine::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Thrown,
    /// A ball lands.
    Thud(Point),
    Burst(Point),
    /// An icicle starts to shiver.
    Cracked(Point),
    Shattered(Point),
    BonusLow,
    /// A step of the bonus is banked, and this much is left.
    Tallied(u32),
    /// Something befalls one player, at a place.
    Player(Seat, Point, PlayerEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayerEvent {
    Did(Movement),
    /// Tried a broken ladder.
    Refused,
    /// Jumped a ball, after this many others in the same jump.
    Cleared(u32),
    Smashed,
    Took(ItemKind),
    /// Tried for points on a floor that has paid all that it will.
    Unpaid,
    AllGifts,
    /// Finished one of the goal's tasks, and has this many left.
    TaskDone(usize),
    /// A great icicle fell beside the boss.
    Missed,
    /// Came to the penguin without all the keys.
    CageLocked,
    /// Picked the penguin up, to carry it to the sled.
    Rescued,
    IceCracked,
    /// Thin ice, or the plank that a peg held, fell away.
    HoleOpened,
    StrikeAimed,
    Struck,
    /// The mallet is touching something that it cannot break.
    MalletBounced,
    /// Is touching an item that cannot be used until the task in hand is over.
    Busy(ItemKind),
    MalletGone,
    Scored(u32),
    ExtraLife,
    /// Kept the last life, early on a gentle stage.
    Spared,
    KnockedOut(Cause),
    Returned,
    Arrived,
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
    /// The ball that a hurt boss lobs.
    Lob,
    Fall,
    Water,
}
