//! What happens in play. Each `Point` is where it happened, in pixels.

use super::boss::BossState;
use super::runner::Motion;
use crate::games::onslaught::level::{BossKind, MissileKind, MonsterKind, PowerUp};
use crate::machine::{Point, Seat};

pub type Events = crate::machine::Events<Event>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CauseOfDeath {
    Monster(MonsterKind),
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
    /// `hits_left` is what the crate had before this hit.
    CrateHit {
        seat: Seat,
        at: Point,
        hits_left: u8,
    },
    CrateBroken(Point),
    Spawned,
    GeneratorEmptied(Point),
    MonsterAlarmed(Point),
    MonsterHit(MonsterKind, Point),
    MonsterKilled(MonsterKind, Point),
    /// Armour or a shield has stopped a shot.
    Deflected(Seat, Point),
    /// A shot has passed through something that it cannot hurt.
    PassedThrough(Seat, Point),
    /// A shield has kept off something deadly.
    ShieldHeld(Seat),
    /// A monster or a boss has thrown a missile.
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
    /// The clock is getting low.
    Hurry,
    /// One of the clock's last seconds has begun.
    Countdown,
    Cleared,
    /// Some of the clock has been counted into the scores.
    Tallied,
}
