//! What the rules report, for sounds and sparks to follow. Places are in units.

use super::super::level::ItemKind;
use super::climber::Movement;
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
    MalletGone,
    Scored(u32),
    ExtraLife,
    KnockedOut,
    Returned,
    Arrived,
}
