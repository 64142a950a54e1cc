//! The numbers that set how the game feels. Lengths are in squares, times in ticks, and turns in
//! 4,096ths of a circle. Each monster's own numbers are in its row of `level/monsters.rs`.

use crate::machine::{Angle, ExtraLives, Fixed, TICKS_PER_SECOND, Ticks};

const SECOND: Ticks = TICKS_PER_SECOND;

/// The distance covered in a tick, at so many tenths of a square a second.
pub const fn tenths_per_second(tenths: i32) -> Fixed {
    Fixed::ratio(tenths, 10 * SECOND as i32)
}

// Moving

/// The radius of a player or a monster.
pub const BODY_RADIUS: Fixed = Fixed::percent(30);
/// The radius of a pillar, a brazier or a barrel.
pub const POST_RADIUS: Fixed = Fixed::percent(16);
pub const WALK_SPEED: Fixed = tenths_per_second(26);
pub const RUN_SPEED: Fixed = tenths_per_second(46);
pub const STRAFE_SPEED: Fixed = tenths_per_second(32);
pub const RUN_STRAFE_SPEED: Fixed = tenths_per_second(50);
/// The share of its speed that a body keeps from one tick to the next.
pub const MOMENTUM: Fixed = Fixed::percent(78);
/// How far a key turns a player each tick. A tap lasts four ticks, so eight taps make a right
/// angle.
pub const TURN_SPEED: i32 = 32;
/// A turn is no faster for this long, so that a tap is always the same angle.
pub const TAP_TIME: Ticks = 4;
/// A turn that is held for longer than a tap gains this much speed each tick.
pub const TURN_ACCELERATION: i32 = 2;
/// A held turn gets no faster than this, unless the player is running.
pub const FASTEST_TURN: i32 = 60;
/// Running adds this to a held turn.
pub const RUN_TURN_BONUS: i32 = 16;
/// How far a player turns each tick while turning about.
pub const TURN_ABOUT_SPEED: i32 = 160;
/// A walk that is only a guess waits when a monster is this near in the sights.
pub const GUESSED_WALK_STOP_RANGE: Fixed = Fixed::whole(3);

// Doors and things to pick up

pub const USE_RANGE: Fixed = Fixed::percent(190);
pub const EXIT_RANGE: Fixed = Fixed::percent(110);
pub const LEVER_RANGE: Fixed = Fixed::percent(130);
pub const DOOR_SPEED: Fixed = Fixed::ratio(1, 20);
/// A door lets bodies through once it is this far open.
pub const DOOR_PASSABLE: Fixed = Fixed::percent(70);
pub const DOOR_WAIT: Ticks = 4 * SECOND;
/// A door stays open while a body is this near its middle.
pub const DOOR_CLEARANCE: Fixed = Fixed::percent(110);
pub const PICK_UP_RANGE: Fixed = Fixed::percent(85);
pub const MEDKIT_HEALTH: u32 = 35;
pub const OVERDRIVE_TIME: Ticks = 15 * SECOND;

/// The ray that fills in the map crosses the view and back in this time.
pub const MAP_SWEEP_TIME: Ticks = 23;

// Fighting

pub const FULL_HEALTH: u32 = 100;
pub const LOW_HEALTH: u32 = 30;

pub struct WeaponStats {
    /// The time between shots. Overdrive halves it.
    pub reload: Ticks,
    /// The health that each of its shots takes from a monster.
    pub hits: u32,
    /// The ammunition in a box. The weapon itself comes with two boxes.
    pub refill: u32,
    pub most_ammo: u32,
}

pub const BLASTER: WeaponStats = WeaponStats { reload: 15, hits: 1, refill: 0, most_ammo: 0 };
pub const SCATTERGUN: WeaponStats = WeaponStats { reload: 34, hits: 1, refill: 6, most_ammo: 30 };
pub const LANCE: WeaponStats = WeaponStats { reload: 30, hits: 3, refill: 5, most_ammo: 25 };
pub const LAUNCHER: WeaponStats =
    WeaponStats { reload: 45, hits: BLAST_HITS, refill: 3, most_ammo: 12 };

/// Raising another weapon takes this long.
pub const SWAP_TIME: Ticks = 10;
pub const PELLETS: i32 = 5;
pub const PELLET_SPREAD: Angle = Angle::degrees(5);
/// Pellets fade after six squares, and other shots fly until they hit.
pub const PELLET_LIFE: Ticks = 20;
pub const ROCKET_SPEED: Fixed = tenths_per_second(90);
pub const BOLT_SPEED: Fixed = tenths_per_second(150);
/// A shot hits a body whose centre it passes this near.
pub const BOLT_REACH: Fixed = Fixed::percent(45);
pub const FIREBALL_REACH: Fixed = Fixed::percent(32);
/// The gun finds a target within this slope of straight ahead: more than one tap's turn.
pub const AIM_SLOPE: Fixed = Fixed::percent(20);
pub const AIM_RANGE: Fixed = Fixed::whole(12);
pub const BLAST_RANGE: Fixed = Fixed::percent(230);
pub const BLAST_HITS: u32 = 6;
/// One blast sets off a barrel after this long.
pub const FUSE_TIME: Ticks = 9;
/// A blast hurts players from this near, which is less than its range against monsters.
pub const BLAST_DAMAGE_RANGE: Fixed = Fixed::percent(130);
pub const BLAST_DAMAGE: u32 = 20;
pub const POOL_DAMAGE: u32 = 4;
/// A player who stands in a pool is burnt this often.
pub const POOL_INTERVAL: Ticks = 20;
/// A player is safe for this long after a hit, so that a fan of fireballs counts once.
pub const GRACE_TIME: Ticks = 14;
/// A player is safe for this long after coming back from a death.
pub const SHIELD_TIME: Ticks = 2 * SECOND;
pub const DYING_TIME: Ticks = 80;
/// A dying player turns this far each tick, to face what killed them.
pub const DYING_TURN_SPEED: i32 = 110;

// Monsters

pub const NOTICE_RANGE: Fixed = Fixed::whole(8);
pub const HUNT_RANGE: Fixed = Fixed::whole(14);
/// Monsters look about once in this many ticks, each at its own time.
pub const LOOK_INTERVAL: Ticks = 8;
/// The time between noticing a player and the first attack.
pub const FIRST_ATTACK_DELAY: Ticks = 25;
/// A monster shows that it was hit for this long. A frail one also stands still.
pub const FLINCH_TIME: Ticks = 6;
pub const BITE_RANGE: Fixed = Fixed::percent(135);
/// A puffball that has swollen reaches further than one that is shot.
pub const BURST_RANGE: Fixed = Fixed::percent(170);
/// The angle between the fireballs of a fan.
pub const FAN_GAP: Angle = Angle::degrees(15);
/// The time between the fireballs of a stream.
pub const STREAM_GAP: Ticks = 9;
/// How many fireballs make a ring.
pub const RING_FIREBALLS: i32 = 17;
/// One monster can shield another from this near, if it is in sight of it.
pub const SHIELDING_RANGE: Fixed = Fixed::whole(10);
/// Monsters are hatched two at a time, while fewer than this many of the hatched live.
pub const MOST_HATCHED: usize = 4;
/// How far a monster that dodges a hit jumps aside.
pub const DODGE_DISTANCE: Fixed = Fixed::percent(170);
/// What is hatched appears this far from its parent.
pub const HATCH_DISTANCE: Fixed = Fixed::percent(80);
/// A monster takes this long to fall.
pub const FALL_TIME: Ticks = 24;

/// A level's fury, from 1 to 8, shortens rests, and speeds up monsters and their fireballs.
pub const fn aggression(fury: u32) -> Fixed {
    Fixed::percent(85 + 15 * fury as i32)
}
/// Damage is multiplied by the aggression less this, so the first levels forgive a lot.
pub const DAMAGE_DISCOUNT: Fixed = Fixed::percent(35);
pub const FIREBALL_SPEED: Fixed = tenths_per_second(34);

// Hunting and quarrelling

/// A shot wakes the monsters within this many steps.
pub const NOISE_STEPS: u32 = 8;
/// A trap or a lever wakes those within this many.
pub const ALARM_STEPS: u32 = 16;
/// A monster follows a player whom it cannot see, if the way is shorter than this.
pub const PURSUIT_STEPS: u32 = 22;
/// It goes round to a player's side or back, if that way is shorter than this.
pub const FLANKING_STEPS: u32 = 30;
/// One in this many of those that could go round comes straight on.
pub const DECOY_ODDS: usize = 3;
/// While it goes round, it keeps this far from the front of a player.
pub const FLANKING_DISTANCE: Fixed = Fixed::whole(3);
/// A player is warned of a monster that is this near behind them.
pub const CREEPING_RANGE: Fixed = Fixed::percent(280);
/// What its speed is multiplied by while it follows or goes round.
pub const PURSUIT_HASTE: Fixed = Fixed::percent(135);
/// A player camps who stays this near to where they fired, and fires again after this long.
pub const CAMP_RADIUS: Fixed = Fixed::percent(80);
pub const CAMPING_TIME: Ticks = 2 * SECOND;
/// It takes this many hunters to besiege a camper.
pub const SMALLEST_PACK: usize = 2;
/// The health that one monster's fireball or bite takes from another.
pub const QUARREL_HITS: u32 = 1;
/// A monster fights another for this long after that has hit it.
pub const GRUDGE_TIME: Ticks = 6 * SECOND;
/// A monster that is killed by another, or by an eruption, pays this many times its points.
pub const MISHAP_MULTIPLIER: u32 = 2;

// Eruptions and traps

pub const ERUPTION_WARNING: Ticks = 70;
pub const ERUPTION_RADIUS: Fixed = Fixed::percent(105);
pub const ERUPTION_DAMAGE: u32 = 20;
pub const ERUPTION_HITS: u32 = 4;
pub const GEYSER_PERIOD: Ticks = 4 * SECOND;
/// A geyser erupts this much later for each square that it is further east or south.
pub const GEYSER_DELAY_A_SQUARE: Ticks = 19;
/// A quake marks the floor under each player this often.
pub const QUAKE_INTERVAL: Ticks = 90;
/// A rift is open for this long before a monster steps out.
pub const RIFT_WARNING: Ticks = 55;
/// The time between two monsters that share a rift.
pub const RIFT_QUEUE_TIME: Ticks = 30;
/// A rift that has a player this near is used last.
pub const RIFT_CLEARANCE: Fixed = Fixed::whole(2);
/// A trap or a boss uses the rifts, and changes the floor, within this many steps.
pub const ARENA_STEPS: u32 = 20;
/// The next wave comes when one monster is left, or after this long.
pub const WAVE_INTERVAL: Ticks = 9 * SECOND;
/// A trap ends this long after its last wave, whatever still lives.
pub const LONGEST_AMBUSH: Ticks = 40 * SECOND;
/// In a flood the pools spread by a square this often, and by so many in all.
pub const FLOOD_INTERVAL: Ticks = 3 * SECOND;
pub const FLOOD_SQUARES: u32 = 2;

// Bosses

pub const ROAR_TIME: Ticks = 2 * SECOND;
pub const CHARGE_WARNING: Ticks = 48;
pub const CHARGE_SPEED: Fixed = tenths_per_second(75);
/// A charge strikes whatever is this near its line.
pub const CHARGE_REACH: Fixed = Fixed::percent(75);
pub const CHARGE_DAMAGE: u32 = 28;
pub const LONGEST_CHARGE: Ticks = 3 * SECOND;
pub const DAZE_TIME: Ticks = 3 * SECOND;
pub const POD_DISTANCE: Fixed = Fixed::percent(360);
/// The angle between the two pods that are lobbed together.
pub const POD_SPREAD: Angle = Angle::degrees(160);
pub const MOST_PODS: usize = 4;
/// What a blast's hits are multiplied by against a shell.
pub const SHELL_BLAST_MULTIPLIER: u32 = 3;
pub const STARE_WARNING: Ticks = 135;
pub const STARE_RANGE: Fixed = Fixed::whole(24);
pub const STARE_DAMAGE: u32 = 30;
/// A boss stares only at a player who has cover within this many steps.
pub const COVER_STEPS: u32 = 5;
/// A boss's death throes last this long.
pub const COLLAPSE_TIME: Ticks = 3 * SECOND;
/// It then leaves a crown, in a ring of gems of this size.
pub const BOSS_GEMS: i32 = 6;
pub const BOSS_GEM_DISTANCE: Fixed = Fixed::percent(120);
pub const EPILOGUE_TIME: Ticks = 11 * SECOND;
/// The press that skips the tally may be repeated, so an epilogue cannot be skipped this early.
pub const EPILOGUE_GUARD_TIME: Ticks = SECOND;

// Scoring

pub const GEM_POINTS: u32 = 100;
pub const CROWN_POINTS: u32 = 1000;
pub const KEY_POINTS: u32 = 250;
pub const SECRET_POINTS: u32 = 500;
pub const POINTS_A_SECOND: u32 = 20;
/// The bonus for all the monsters, all the treasure or all the secrets of a level.
pub const PERFECT_POINTS: u32 = 1000;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 20_000, most: 9 };
/// The music hurries when this many seconds are left.
pub const HURRY_SECONDS: u32 = 15;
/// The tally shows a line, and pays it, this often.
pub const TALLY_LINE_TIME: Ticks = 28;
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
/// A player enters a deathmatch at the best of this many random squares.
pub const SPAWN_TRIES: usize = 32;
/// A square that is this far from all rivals is as good as any further away.
pub const SPAWN_DISTANCE: i32 = 8;

pub const DUEL_FRAGS: u32 = 5;
pub const DUEL_SECONDS: u32 = 180;
/// The health that a rival loses for each hit that a monster would take.
pub const RIVAL_HIT_DAMAGE: u32 = 20;
pub const RIVAL_BLAST_DAMAGE: u32 = 60;
pub const DUEL_FRAG_POINTS: u32 = 1000;
/// Rivals start about this many steps apart.
pub const DUEL_STEPS: u32 = 14;
/// Between rivals, an item that was taken comes back after this long.
pub const RESTOCK_TIME: Ticks = 20 * SECOND;
/// The last frag stays on the screen this long. Rivals are still firing, so no button skips it.
pub const VERDICT_TIME: Ticks = SECOND;

// Generated mazes. Their danger is 0 in the first, and grows by 1 with each maze of a lap.

pub const DANGER_A_LAP: i32 = 4;
/// Laps after this one, counted from 0, are no harder, because the pilot could not prove them.
pub const HARDEST_LAP: usize = 4;
/// Each attempt that is refused takes this much danger from the next, so many times at most.
pub const DANGER_EASED_AN_ATTEMPT: i32 = 3;
pub const MOST_EASINGS: u32 = 10;
/// The least danger for each fury from 2 up.
pub const FURY_DANGERS: [u32; 7] = [1, 2, 4, 5, 6, 12, 18];
/// A boss's maze has the fury of one with this much less danger.
pub const BOSS_FURY_ALLOWANCE: u32 = 3;
/// The monsters of a hall are worth this many points, and so many more for each unit of danger.
pub const FIRST_HALL_POINTS: u32 = 450;
pub const HALL_POINTS_A_DANGER: u32 = 130;
/// Other rooms have this many hundredths of a hall's monsters.
pub const CHAMBER_SHARE: u32 = 55;
pub const SET_PIECE_SHARE: u32 = 110;
/// The places for monsters in one half of a room.
pub const HALL_POSTS: usize = 4;
pub const CHAMBER_POSTS: usize = 3;
/// A wave gains a monster with this much danger.
pub const DANGER_A_WAVE_MEMBER: i32 = 2;
/// Medkits are this many hundredths rarer for each unit of danger, down to a limit.
pub const MEDKIT_PERCENT_A_DANGER: u32 = 4;
pub const LEAST_MEDKIT_PERCENT: u32 = 30;
/// One in this many side locks is a gate with a lever.
pub const SIDE_LEVER_ODDS: u32 = 3;
/// One in this many halls has nothing of its maze's motif.
pub const PLAIN_HALL_ODDS: u32 = 4;
/// One in this many links between ordinary rooms has no door.
pub const ARCH_ODDS: u32 = 2;
/// The seconds of par.
pub const PAR_FOR_A_ROOM: u32 = 12;
pub const PAR_FOR_A_WAVE: u32 = 10;
pub const PAR_FOR_A_BOSS: u32 = 150;

// Upgrades

/// A shot glances on to a monster that is this near to the one it hit.
pub const GLANCE_RANGE: Fixed = Fixed::whole(5);
pub const TRIDENT_BOLTS: i32 = 3;
pub const TRIDENT_SPREAD: Angle = Angle::degrees(8);
/// What the trident, and what the armoury, adds to the blaster's time between shots.
pub const TRIDENT_DELAY: Ticks = 9;
pub const ARMOURY_DELAY: Ticks = 5;
pub const CHILL_TIME: Ticks = 3 * SECOND;
/// A monster that is set alight takes a hit this often, and so many times.
pub const BURN_INTERVAL: Ticks = 35;
pub const BURN_HITS: u32 = 2;
/// A burning monster that dies sets light to those this near.
pub const FIRE_SPREAD_RANGE: Fixed = Fixed::percent(250);
/// The blast of a volatile kill does this many hundredths of a barrel's damage to a player.
pub const VOLATILE_DAMAGE_PERCENT: u32 = 40;
pub const LEECH_HEALTH: u32 = 5;
pub const LEECH_MEDKIT_HEALTH: u32 = 20;
pub const GLASS_HEALTH: u32 = 60;
pub const GLASS_MULTIPLIER: u32 = 2;
pub const AEGIS_RECHARGE_TIME: Ticks = 12 * SECOND;
/// A shot turns back a fireball that it passes this near.
pub const BACKFIRE_REACH: Fixed = Fixed::percent(40);
pub const WISP_INTERVAL: Ticks = 65;
pub const WISP_RANGE: Fixed = Fixed::whole(7);
pub const CAPACITOR_TIME: Ticks = SECOND;
pub const RAMPAGE_TIME: Ticks = 2 * SECOND;
pub const MAGNET_RANGE: Fixed = Fixed::whole(6);
pub const MAGNET_SPEED: Fixed = tenths_per_second(60);
pub const GEM_HEALTH: u32 = 8;
pub const NOVA_BOLTS: i32 = 16;
pub const SECOND_WIND_HEALTH: u32 = 40;
pub const DOWSING_RANGE: Fixed = Fixed::whole(5);
/// A wounded monster turns on another that is this near.
pub const DISCORD_RANGE: Fixed = Fixed::whole(5);
/// A player who moves sideways this fast is strafing, and counts as doing so for this much longer,
/// which bridges the gap between two taps of a key.
pub const SIDESTEP_SPEED: Fixed = tenths_per_second(12);
pub const SIDESTEP_TIME: Ticks = 20;
/// The hundredths of a bite's damage that a player who has the phase step takes.
pub const PHASE_STEP_BITE_PERCENT: u32 = 125;

// Effects

pub const RECOIL_TIME: Ticks = 9;
pub const BURST_TIME: Ticks = 18;
pub const BEAM_TIME: Ticks = 8;
/// A shield shows for this long after it has stopped something.
pub const SHIELD_FLASH_TIME: Ticks = 12;
/// The arrow that points to the source of the last damage stays this long.
pub const DAMAGE_ARROW_TIME: Ticks = 60;
pub const JIGGLE_TIME: Ticks = 14;
pub const WOBBLE_TIME: Ticks = 40;
pub const NOTICE_TIME: Ticks = 80;
/// A banner is two lines about a boss or a trap.
pub const BANNER_TIME: Ticks = 3 * SECOND;
/// Who fragged whom is shown for this long.
pub const FRAG_NEWS_TIME: Ticks = 4 * SECOND;
/// The picture takes this long to close at a death, and to open again.
pub const SHUTTER_TIME: Ticks = 16;
