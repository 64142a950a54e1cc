//! Every number that sets how the game feels. Lengths are in squares, and times in ticks.

use super::level::{Angle, Fixed, ItemKind, MonsterKind, Weapon};
use crate::machine::{ExtraLives, TICKS_PER_SECOND, Ticks};

const SECOND: Ticks = TICKS_PER_SECOND;

/// A speed of so many tenths of a square a second.
pub const fn pace(tenths: i32) -> Fixed {
    Fixed::ratio(tenths, 10 * SECOND as i32)
}

// Moving

/// The radius of a player or a monster.
pub const BODY: Fixed = Fixed::percent(30);
/// The radius of a pillar, a brazier or a barrel.
pub const POST: Fixed = Fixed::percent(16);
pub const WALK: Fixed = pace(26);
pub const RUN: Fixed = pace(46);
pub const STRAFE: Fixed = pace(32);
pub const RUN_STRAFE: Fixed = pace(50);
/// The share of its speed that a body keeps from one tick to the next.
pub const MOMENTUM: Fixed = Fixed::percent(78);
/// Turning, each tick. A tap lasts four ticks, so eight taps make a right angle.
pub const TURN: i32 = 32;
/// A turn is no faster for this long, so that a tap is always the same angle.
pub const TAP: Ticks = 4;
/// Held for longer, it gains two each tick up to this.
pub const FASTEST_TURN: i32 = 60;
/// Running adds this to a held turn.
pub const RUN_TURN_BONUS: i32 = 16;
/// Turning about, each tick.
pub const SPIN: i32 = 160;
/// A walk that is only a guess waits when a monster is this near in the sights.
pub const WARY_RANGE: Fixed = Fixed::whole(3);

// Doors and things to pick up

pub const USE_RANGE: Fixed = Fixed::percent(190);
pub const EXIT_RANGE: Fixed = Fixed::percent(110);
pub const LEVER_RANGE: Fixed = Fixed::percent(130);
pub const DOOR_SPEED: Fixed = Fixed::ratio(1, 20);
pub const DOOR_PASSABLE: Fixed = Fixed::percent(70);
pub const DOOR_WAIT: Ticks = 4 * SECOND;
pub const DOOR_CLEARANCE: Fixed = Fixed::percent(110);
pub const PICK_UP_RANGE: Fixed = Fixed::percent(85);
pub const MEDKIT: u32 = 35;
pub const OVERDRIVE_TIME: Ticks = 15 * SECOND;

/// The ray that fills in the map crosses the view and back in this time.
pub const MAP_SWEEP: Ticks = 23;

// Fighting

pub const FULL_HEALTH: u32 = 100;
pub const LOW_HEALTH: u32 = 30;

pub struct WeaponStats {
    /// Between shots. Overdrive halves it.
    pub reload: Ticks,
    /// What each of its missiles does. The launcher's blast is a barrel's.
    pub hits: u32,
    /// The ammunition in a box. The weapon itself comes with two boxes.
    pub refill: u32,
    pub most_ammo: u32,
}

pub const fn weapon_stats(weapon: Weapon) -> WeaponStats {
    match weapon {
        Weapon::Blaster => WeaponStats { reload: 15, hits: 1, refill: 0, most_ammo: 0 },
        Weapon::Scattergun => WeaponStats { reload: 34, hits: 1, refill: 6, most_ammo: 30 },
        Weapon::Lance => WeaponStats { reload: 30, hits: 3, refill: 5, most_ammo: 25 },
        Weapon::Launcher => WeaponStats { reload: 45, hits: BLAST_HITS, refill: 3, most_ammo: 12 },
    }
}
/// Raising another weapon takes this long.
pub const SWAP_TIME: Ticks = 10;
pub const PELLETS: i32 = 5;
pub const PELLET_SPREAD: Angle = Angle::degrees(5);
/// Pellets fade after six squares, and other shots fly until they hit.
pub const PELLET_LIFE: Ticks = 20;
pub const ROCKET_SPEED: Fixed = pace(90);
pub const BOLT_SPEED: Fixed = pace(150);
/// A shot hits a body whose centre it passes this near.
pub const BOLT_REACH: Fixed = Fixed::percent(45);
pub const FIREBALL_REACH: Fixed = Fixed::percent(32);
/// The gun finds a target within this slope of straight ahead: more than one tap's turn.
pub const AIM_SLOPE: Fixed = Fixed::percent(20);
pub const AIM_RANGE: Fixed = Fixed::whole(12);
pub const BLAST_RANGE: Fixed = Fixed::percent(230);
pub const BLAST_HITS: u32 = 6;
/// A barrel is kinder to players than to monsters.
pub const BLAST_HURT_RANGE: Fixed = Fixed::percent(130);
pub const BLAST_HURT: u32 = 20;
/// A pool burns this much, this often.
pub const POOL_HURT: u32 = 4;
pub const POOL_BEAT: Ticks = 20;
/// After a hit, so that a fan of fireballs at close range counts once.
pub const GRACE: Ticks = 14;
pub const SHIELD_TIME: Ticks = 2 * SECOND;
pub const DYING_TIME: Ticks = 80;
/// A dying player turns this far each tick, to face what killed them.
pub const DYING_TURN: i32 = 110;

// Monsters

pub const NOTICE_RANGE: Fixed = Fixed::whole(8);
pub const HUNT_RANGE: Fixed = Fixed::whole(14);
/// Monsters look about once in this many ticks, each at its own time.
pub const GLANCE: Ticks = 8;
/// Between noticing a player and the first attack.
pub const SURPRISE: Ticks = 25;
pub const FLINCH: Ticks = 6;
pub const BITE_RANGE: Fixed = Fixed::percent(135);
/// A puffball that has swollen reaches further than one that is shot.
pub const BURST_RANGE: Fixed = Fixed::percent(170);
/// Between the fireballs of a fan.
pub const FAN: Angle = Angle::degrees(15);
/// Between the fireballs of a stream.
pub const STREAM_GAP: Ticks = 9;
/// The fireballs of the Overmind's ring.
pub const RING: i32 = 17;
/// A turret in sight of the Overmind shields it from this near.
pub const PYLON_RANGE: Fixed = Fixed::whole(10);
/// The Queen hatches bats two at a time, while fewer than this many of hers live.
pub const BROOD: usize = 4;
pub const BLINK_DISTANCE: Fixed = Fixed::percent(170);
/// A monster takes this long to fall.
pub const FALL_TIME: Ticks = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    Bite,
    /// It blows itself up.
    Burst,
    /// This many fireballs side by side.
    Fan(i32),
    /// Fireballs one after another, for as long as it recovers.
    Stream,
}

pub struct MonsterStats {
    /// Hits to kill.
    pub health: u32,
    pub speed: Fixed,
    /// It comes no nearer than this.
    pub stand_off: Fixed,
    pub attack: Attack,
    /// The warning before an attack.
    pub wind_up: Ticks,
    /// It stands still for this long after one.
    pub recovery: Ticks,
    /// Between attacks, at a fury of 1.
    pub rest: Ticks,
    pub damage: u32,
    pub points: u32,
}

/// In the order of [`MonsterKind::ALL`]. Speeds are in tenths of a square a second, and
/// distances in hundredths of a square.
#[rustfmt::skip]
const MONSTER_STATS: [MonsterStats; 11] = [
    //      attack          health speed stand-off wind-up recovery rest damage points
    monster(Attack::Bite,   [  2,    19,      110,     20,       8,   50,    8,    100]), // crab
    monster(Attack::Fan(1), [  3,    11,      300,     28,      10,   95,   10,    200]), // eye
    monster(Attack::Fan(3), [  7,     8,      220,     34,      14,  100,   14,    500]), // golem
    monster(Attack::Bite,   [  1,    28,      110,     18,       6,   60,    5,    100]), // bat
    monster(Attack::Bite,   [  4,    13,      115,     32,      40,   25,   16,    400]), // knight
    monster(Attack::Burst,  [  1,    13,      100,     36,       0,    0,   20,    150]), // puffball
    monster(Attack::Stream, [  5,     0,        0,     36,      27,  110,    7,    300]), // turret
    monster(Attack::Fan(2), [  4,    14,      260,     30,      10,   90,   10,    400]), // wraith
    monster(Attack::Fan(5), [ 80,    12,      300,     30,      14,   80,   14,   5000]), // Warden
    monster(Attack::Fan(5), [ 90,    10,      350,     30,      14,   60,   14,   7500]), // Queen
    monster(Attack::Stream, [130,     0,        0,     36,      45,   70,   12,  10000]), // Overmind
];

const fn monster(attack: Attack, numbers: [u32; 8]) -> MonsterStats {
    let [health, speed, stand_off, wind_up, recovery, rest, damage, points] = numbers;
    let (speed, stand_off) = (pace(speed as i32), Fixed::percent(stand_off as i32));
    MonsterStats { health, speed, stand_off, attack, wind_up, recovery, rest, damage, points }
}

pub const fn monster_stats(kind: MonsterKind) -> &'static MonsterStats {
    &MONSTER_STATS[kind as usize]
}

/// A level's fury, from 1 to 5, shortens rests, and speeds up monsters and their fireballs.
pub const fn aggression(fury: u32) -> Fixed {
    Fixed::percent(85 + 15 * fury as i32)
}
/// Damage is multiplied by the aggression less this, so the first levels forgive a lot.
pub const MERCY: Fixed = Fixed::percent(35);
pub const FIREBALL_SPEED: Fixed = pace(34);

// Scoring

pub const fn item_points(kind: ItemKind) -> u32 {
    match kind {
        ItemKind::Gem => GEM_POINTS,
        ItemKind::Crown => CROWN_POINTS,
        ItemKind::Key(_) => KEY_POINTS,
        _ => 0,
    }
}
pub const GEM_POINTS: u32 = 100;
pub const CROWN_POINTS: u32 = 1000;
pub const KEY_POINTS: u32 = 250;
pub const SECRET_POINTS: u32 = 500;
pub const POINTS_A_SECOND: u32 = 20;
/// For all the monsters, all the treasure or all the secrets of a level.
pub const PERFECT_POINTS: u32 = 1000;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 20_000, most: 9 };
pub const HURRY_SECONDS: u32 = 15;
/// The tally shows a line, and pays it, this often.
pub const TALLY_BEAT: Ticks = 28;
pub const TALLY_TIME: Ticks = 220;

// Several players

/// Each partner adds this many hundredths to the health of a monster, and of a boss.
pub const TOUGHNESS: u32 = 25;
pub const BOSS_TOUGHNESS: u32 = 60;
pub const DEATHMATCH_FRAGS: u32 = 20;
pub const DEATHMATCH_SECONDS: u32 = 300;
/// A tie is played out for at most this long.
pub const OVERTIME_SECONDS: u32 = 60;
pub const DEATHMATCH_FRAG_POINTS: u32 = 1;
/// A player comes in at the best of this many places, which is this far from rivals if it can be.
pub const SPAWN_TRIES: usize = 32;
pub const SPAWN_DISTANCE: i32 = 8;

pub const DUEL_FRAGS: u32 = 5;
pub const DUEL_SECONDS: u32 = 180;
pub const DUEL_HURT: u32 = 20;
pub const DUEL_BLAST_HURT: u32 = 60;
pub const FRAG_POINTS: u32 = 1000;
/// Rivals start about this many steps apart.
pub const DUEL_STEPS: u32 = 14;
pub const RESTOCK_TIME: Ticks = 20 * SECOND;
/// The last frag stays on the screen this long. Rivals are still firing, so no button skips it.
pub const VERDICT_TIME: Ticks = SECOND;

// Effects

pub const RECOIL_TIME: Ticks = 9;
pub const BURST_TIME: Ticks = 18;
pub const BEAM_TIME: Ticks = 8;
/// A shield shows for this long after it has stopped something.
pub const SHIELD_FLASH_TIME: Ticks = 12;
/// The marker that points to the last harm stays this long.
pub const THREAT_TIME: Ticks = 60;
pub const JIGGLE_TIME: Ticks = 14;
pub const WOBBLE_TIME: Ticks = 40;
pub const NOTICE_TIME: Ticks = 80;
/// The picture takes this long to close at a death, and to open again.
pub const SHUTTER_TIME: Ticks = 16;
