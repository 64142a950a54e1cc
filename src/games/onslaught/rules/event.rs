//! What happens in play. Each `Point` is where it happened, in pixels.

use super::boss::BossState;
use super::chain::Chain;
use super::runner::Motion;
use crate::games::onslaught::level::{BossKind, DeviceKind, MissileKind, MonsterKind, PowerUp};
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
    /// A press of fire has found the gun jammed.
    Misfired(Seat),
    Died(Seat, CauseOfDeath),
    Respawned(Seat),
    ExtraLife(Seat),
    PickupTaken(PowerUp, Point),
    StarAppeared(Point),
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
    DeviceTriggered(DeviceKind, Point),
    DeviceActed(DeviceKind, Point),
    Spawned,
    /// A generator that slept until its wave has woken.
    GeneratorWoke(Point),
    GeneratorEmptied(Point),
    MonsterAlarmed(Point),
    MonsterHit(MonsterKind, Point),
    MonsterKilled(MonsterKind, Point),
    /// A burst token has brought it back.
    MonsterRevived(MonsterKind, Point),
    /// A charge has ended, and left the charger dazed.
    MonsterCrashed(Point),
    MonsterUnshielded(Point),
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
    /// A token that it shed has burst, or a hero has died.
    BossHealed(Point),
    IceCracked,
    IceBroke(Point),
    TokenTaken(Point),
    TokenSwallowed(Point),
    /// A token has made a hero's chain into this.
    Chained(Seat, Chain),
    /// This chain has run out, or its hero has died.
    ChainEnded(Seat, Chain),
    /// One chain has had every token of the level, and earned these points.
    PerfectChain(Seat, u32),
    TokenBurst(Point),
    /// A lodestone or a harpoon has called a token.
    TokenCalled(Point),
    /// A hot token has killed a monster, and cooled.
    TokenFlared(Point),
    /// A cannon's shot has exploded.
    ShellBurst(Point),
    /// A stun gun's hit has dazed a monster.
    Stunned(Point),
    /// A hero's boots have landed on a monster or a boss.
    Stomped(Seat),
    HelmetLost(Seat),
    PhoenixFlared(Seat),
    /// In a heist, a hero has banked this much gold.
    Banked(Seat, u32),
    /// In a heist, a rival's shot has stunned a hero, and spilt this many tokens.
    Robbed(Seat, u32),
    /// The clock is getting low.
    Hurry,
    /// One of the clock's last seconds has begun.
    Countdown,
    Cleared,
    /// Some of the clock has been counted into the scores.
    Tallied,
}
