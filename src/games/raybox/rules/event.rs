//! What the rules tell the show.

use super::monster::Monster;
use crate::games::raybox::level::{ItemKind, Key, MonsterKind, Shot, Vector};
use crate::machine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Player(Seat, PlayerEvent),
    Noticed,
    Attacked(MonsterKind),
    HitWall(Shot),
    Wounded(Seat, Monster),
    Exploded(Vector),
    /// The last Warden has fallen.
    Unsealed,
    Exited,
    TimeShort,
    /// A line of the tally paid this much.
    Tallied(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerEvent {
    Stepped,
    Teleported,
    /// Walked on to tipped floor, or off it.
    Tipped,
    OpenedDoor,
    /// Was stopped by a lock, or without one by a sealed exit.
    Refused(Option<Key>),
    NearSecret,
    FoundSecret,
    PickedUp(ItemKind),
    Fired,
    HitRival(Seat),
    /// From this place.
    Hurt(Vector),
    Died,
    Revived,
    Fragged,
    ExtraLife,
}
