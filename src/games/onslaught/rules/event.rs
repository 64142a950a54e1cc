//! What happens in play. Places are in pixels.

use super::super::level::{Kind, PowerUp};
use super::boss::BossState;
use super::missile::MissileKind;
use super::runner::Motion;
use crate::machine::{Point, Seat};

pub type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Seat, Motion),
    Fired(Seat),
    Died(Seat),
    Respawned(Seat),
    ExtraLife(Seat),
    PickupTaken(PowerUp, Point),
    PoweredUp(Seat),
    PowerUpEnded(Seat),
    WallHit(Seat, Point),
    /// With the hits that it had left.
    CrateHit(Seat, Point, u8),
    CrateBroken(Point),
    Spawned,
    GeneratorEmptied(Point),
    MonsterAlarmed(Point),
    MonsterHit(Kind, Point),
    MonsterKilled(Kind, Point),
    /// Armour has turned a shot.
    Deflected(Seat, Point),
    Thrown,
    MissileSpent(MissileKind, Point),
    BossEntered(BossState, Point),
    BossHit(Point),
    BossAngered(Point),
    IceCracked,
    IceBroke(Point),
    TokenTaken(Point),
    /// A token has made a chain of this length.
    Chained(Seat, u32),
    TokenBurst(Point),
    Hurry,
    Countdown,
    TimeUp(Seat),
    Cleared,
    Tallied,
}
