//! What the rules tell the show.

use super::monster::Monster;
use crate::games::raybox::level::{Circuit, ItemKind, Key, MonsterKind, Shot, Vector, Weapon};
use crate::machine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Player(Seat, PlayerEvent),
    Noticed,
    Attacked(MonsterKind),
    Hatched(Vector),
    /// A wraith has left this place.
    Blinked(Vector),
    /// This monster's shield stopped a shot or a blast, from this seat unless from a monster.
    Blocked(Option<Seat>, Monster),
    Pulled(Circuit),
    HitWall(Shot),
    /// By this seat, unless by a monster.
    Wounded(Option<Seat>, Monster),
    Exploded(Vector),
    /// The last boss has fallen.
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
    Refused(Obstacle),
    NearSecret,
    FoundSecret,
    PickedUp(ItemKind),
    Fired(Weapon),
    /// The lance reached this far.
    Beam(Vector),
    ChangedWeapon,
    Burnt,
    HitRival(Seat),
    /// The shield of a player who has just come back stopped something.
    Shielded,
    /// From this place.
    Hurt(Vector),
    Died,
    Revived,
    Fragged,
    ExtraLife,
}

/// What keeps a way shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Lock(Key),
    Gate(Circuit),
    Boss,
}
