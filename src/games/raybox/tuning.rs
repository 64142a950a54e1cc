//! Every number that sets how the game feels. Lengths are in squares, and times in fields.

use super::level::{Angle, Fixed, ItemKind};
use crate::machine::{ExtraLives, FIELDS_PER_SECOND, Fields};

const SECOND: Fields = FIELDS_PER_SECOND;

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
/// The share of its speed that a body keeps from one field to the next.
pub const MOMENTUM: Fixed = Fixed::percent(78);
/// Turning, each field. A tap lasts four fields, so eight taps make a right angle.
pub const TURN: i32 = 32;
pub const RUN_TURN: i32 = 48;
/// Running turns no faster for this long, so that a tap is always the same angle.
pub const TAP: Fields = 4;
/// A walk that is only a guess waits when a monster is this near in the sights.
pub const WARY_RANGE: Fixed = Fixed::whole(3);

// Doors and things to pick up

pub const USE_RANGE: Fixed = Fixed::percent(190);
pub const EXIT_RANGE: Fixed = Fixed::percent(95);
pub const DOOR_SPEED: Fixed = Fixed::ratio(1, 20);
pub const DOOR_PASSABLE: Fixed = Fixed::percent(70);
pub const DOOR_WAIT: Fields = 4 * SECOND;
pub const DOOR_CLEARANCE: Fixed = Fixed::percent(110);
pub const PICK_UP_RANGE: Fixed = Fixed::percent(75);
pub const MEDKIT: u32 = 35;
pub const OVERDRIVE_TIME: Fields = 15 * SECOND;

/// The ray that fills in the map crosses the view and back in this time.
pub const MAP_SWEEP: Fields = 23;

// Fighting

pub const FULL_HEALTH: u32 = 100;
pub const LOW_HEALTH: u32 = 30;
pub const RELOAD: Fields = 15;
pub const OVERDRIVE_RELOAD: Fields = 7;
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
pub const SHIELD_TIME: Fields = 2 * SECOND;
pub const DYING_TIME: Fields = 80;

// Monsters

pub const NOTICE_RANGE: Fixed = Fixed::whole(8);
pub const HUNT_RANGE: Fixed = Fixed::whole(14);
/// Monsters look about once in this many fields, each at its own time.
pub const GLANCE: Fields = 8;
/// Between noticing a player and the first attack.
pub const SURPRISE: Fields = 25;
pub const FLINCH: Fields = 6;
pub const BURST_TIME: Fields = 18;
pub const BITE_RANGE: Fixed = Fixed::percent(135);
/// Between the fireballs of a fan.
pub const FAN: Angle = Angle::degrees(15);

pub struct MonsterStats {
    /// Hits to kill.
    pub health: u32,
    pub speed: Fixed,
    /// It comes no nearer than this.
    pub stand_off: Fixed,
    /// The warning before an attack.
    pub wind_up: Fields,
    /// Between attacks, at a fury of 1.
    pub rest: Fields,
    /// How many an attack throws. With none, it bites.
    pub fireballs: i32,
    pub damage: u32,
    pub points: u32,
}

pub const CRAB: MonsterStats = MonsterStats {
    health: 2,
    speed: pace(19),
    stand_off: Fixed::percent(110),
    wind_up: 20,
    rest: 55,
    fireballs: 0,
    damage: 8,
    points: 100,
};
pub const EYE: MonsterStats = MonsterStats {
    health: 3,
    speed: pace(11),
    stand_off: Fixed::whole(3),
    wind_up: 28,
    rest: 100,
    fireballs: 1,
    damage: 10,
    points: 200,
};
pub const GOLEM: MonsterStats = MonsterStats {
    health: 7,
    speed: pace(8),
    stand_off: Fixed::percent(220),
    wind_up: 34,
    rest: 110,
    fireballs: 3,
    damage: 14,
    points: 500,
};
pub const WARDEN: MonsterStats = MonsterStats {
    health: 45,
    speed: pace(12),
    stand_off: Fixed::whole(3),
    wind_up: 30,
    rest: 85,
    fireballs: 5,
    damage: 16,
    points: 5000,
};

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
pub const TALLY_BEAT: Fields = 28;
pub const TALLY_TIME: Fields = 200;

// Duels

pub const DUEL_FRAGS: u32 = 5;
pub const DUEL_SECONDS: u32 = 180;
pub const DUEL_HURT: u32 = 20;
pub const FRAG_POINTS: u32 = 1000;
/// Rivals start about this many steps apart.
pub const DUEL_STEPS: u32 = 14;
pub const RESTOCK_TIME: Fields = 20 * SECOND;
pub const VERDICT_TIME: Fields = 70;

// Effects

pub const RECOIL_TIME: Fields = 7;
pub const JIGGLE_TIME: Fields = 14;
pub const WOBBLE_TIME: Fields = 40;
pub const NOTICE_TIME: Fields = 80;
/// The picture takes this long to close at a death, and to open again.
pub const SHUTTER_TIME: Fields = 16;
