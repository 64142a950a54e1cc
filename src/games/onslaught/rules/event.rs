//! What happens in play. Places are in pixels.

use super::super::level::{BossKind, Kind, PowerUp};
use super::boss::BossState;
use super::missile::MissileKind;
use super::runner::Motion;
use crate::machine::{Point, Seat};

pub type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CauseOfDeath {
    Monster(Kind),
    Boss(BossKind),
    Missile(MissileKind),
    Vent,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Seat, Motion),
    Fired(Seat),
    Died(Seat, CauseOfDeath),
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
    /// A shot has passed through something that it cannot hurt.
    PassedThrough(Seat, Point),
    /// A shield has kept off something deadly.
    ShieldHeld(Seat),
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
    Cleared,
    Tallied,
}
