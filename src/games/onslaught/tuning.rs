//! The numbers that set the feel. Lengths are in pixels, and speeds in 64ths of a pixel a tick.

use crate::machine::{Button, ExtraLives, Follow, Point, Size, TICKS_PER_SECOND as SECOND, Ticks};

pub const JUMP_BUTTON: Button = Button::A;
pub const FIRE_BUTTON: Button = Button::B;
/// Skips the celebration of a level that is won.
pub const SKIP_BUTTON: Button = Button::A;

pub const FINE: i32 = 64;
/// The side of a tile and of a sprite.
pub const TILE: i32 = 8;
/// A ledge fills the top half of its tile.
pub const LEDGE: i32 = TILE / 2;
/// Smaller than the sprites, so that a gap of one tile is easy to enter.
pub const ACTOR: Size = Size::new(6, 7);
pub const GRAVITY: i32 = 6;
pub const FASTEST_FALL: i32 = 92;

// The hero.
/// Five and a half sprite widths a second.
pub const RUN: i32 = 56;
/// Two tiles high, with two pixels to spare.
pub const JUMP: i32 = 121;
/// Five tiles high.
pub const SPRING: i32 = 184;
pub const BELT: i32 = 22;
pub const HOVER: Ticks = 5;
pub const JUMP_BUFFER: Ticks = 6;
pub const LEDGE_GRACE: Ticks = 5;
/// A head that clips a corner by this much slides round it.
pub const CORNER_SLIP: i32 = 3;
/// A guessed run stops with its middle this far short of anything harmful.
pub const CAUTION_GAP: i32 = 15;
/// Pressing a direction again carries a guessed run over an edge for this long.
pub const LEDGE_OVERRIDE: Ticks = 8;
pub const DEATH_SCENE: Ticks = 70;
/// The shield after a death. It is also the most that is left of the opening one after a second key.
pub const SAFETY: Ticks = 3 * SECOND;
/// The shield that a level starts with.
pub const OPENING_SAFETY: Ticks = 9 * SECOND;
/// The shield on coming out of a door, whose far side could not be seen.
pub const DOOR_SAFETY: Ticks = SECOND;
/// A shield that is keeping something off shows it this often.
pub const SHIELD_SPARKS_EVERY: Ticks = 12;

// The maze's moving parts.
/// A door takes a hero who is this near its middle.
pub const DOOR_REACH: i32 = 2;
pub const CURRENT: i32 = 70;
pub const CURRENT_PULL: i32 = 20;
/// Long enough to jump at any moment while bobbing at the top of a current.
pub const CURRENT_GRACE: Ticks = 24;
/// Thin ice gives way this long after it is trodden on, and is back this long after that.
pub const ICE_HOLDS: Ticks = 40;
pub const ICE_GONE: Ticks = 3 * SECOND;
pub const VENT_COLD: Ticks = 110;
pub const VENT_SPUTTERS: Ticks = 40;
pub const VENT_BURNS: Ticks = 50;
/// Each column's vents light this much later than those to its left: a wave at running speed.
pub const VENT_WAVE: Ticks = 10;
pub const FLAME: Size = Size::new(4, 10);

// Shots.
pub const SHOT_SPEED: i32 = 2 * RUN;
/// A shot dies at about the edge of the standard view.
pub const SHOT_LIFE: Ticks = 28;
pub const RELOAD: Ticks = 12;
pub const RAPID_RELOAD: Ticks = 6;
pub const FAN_CLIMB: i32 = 40;
pub const CRATE_HITS: u8 = 8;

// Monsters.
pub const SHIMMER: Ticks = 42;
/// A hit that does not kill stops a monster for this long.
pub const FLINCH: Ticks = 6;
pub const FIRST_RELEASE: Ticks = 20;
/// The longest wait for a release while nothing is left to fight or fetch.
pub const LULL: Ticks = 25;
pub const SIGHT: i32 = 44;
pub const MOUSE_SPEED: i32 = 17;
pub const MOUSE_TURNS_ONE_IN: u32 = 3;
pub const GHOST_SPEED: i32 = 38;
pub const DALEK_PATROL: i32 = 34;
pub const DALEK_CHASE: i32 = 42;
pub const DALEK_LAUNCHES_ONE_IN: u32 = 4;
pub const DALEK_LAUNCH: i32 = 70;
/// A dalek that has seen a hero stands for this long, which is the hero's chance.
pub const DALEK_ALARM: Ticks = 24;
/// A chaser takes this long to notice that it has been passed.
pub const CHASER_REACTION: Ticks = 26;
pub const JELLYFISH_STROKE: i32 = 30;
/// A new jellyfish drifts aside for this long, so that a shoal does not hide in one column.
pub const JELLYFISH_DRIFT: Ticks = 20;
pub const JELLYFISH_LEG: Ticks = 96;
pub const CATERPILLAR_SPEED: i32 = 30;
pub const CATERPILLAR_SPACING: i32 = 8;
pub const FLEA_SPEED: i32 = 28;
pub const FLEA_REST: Ticks = 40;
pub const WORM_SPEED: i32 = 22;
pub const IMP_SPEED: i32 = 28;
pub const IMP_DODGE: i32 = 100;
/// An imp cannot dodge again for this long, which is the way to beat it.
pub const IMP_WINDED: Ticks = 80;

pub const CRAB_SPEED: i32 = 16;
/// On a floor without an end, a crab still shows its back this often.
pub const CRAB_LEG: Ticks = 4 * SECOND;
pub const SNOWMAN_SPEED: i32 = 12;
pub const SNOWMAN_WINDUP: Ticks = 28;
pub const SNOWMAN_REST: Ticks = 2 * SECOND;
pub const BAT_SPEED: i32 = 22;
pub const BAT_SWOOP: i32 = 52;
/// A bat swoops at a hero who is this near, along the axes.
pub const BAT_RANGE: i32 = 38;
pub const BAT_WINDUP: Ticks = 34;
pub const BAT_DIVE: Ticks = 44;
pub const BAT_REST: Ticks = 2 * SECOND;

// Missiles.
pub const MISSILE: Size = Size::new(4, 4);
pub const MISSILE_SPEED: i32 = 44;
/// It flies about half of the standard view.
pub const MISSILE_LIFE: Ticks = 66;
/// A lob is in the air for this long, under this gravity.
pub const LOB_TIME: i32 = 56;
pub const LOB_GRAVITY: i32 = 4;

// Bosses.
/// A boss winds up, attacks and rests for these times, round and round.
#[derive(Clone, Copy)]
pub struct BossTuning {
    pub size: Size,
    pub hits: u8,
    pub windup: Ticks,
    pub attack: Ticks,
    pub rest: Ticks,
}
/// The Big Cheese, Queen Jelly, the Foreman, the Snow Flea and the Imp King.
pub const BOSSES: [BossTuning; 5] = [
    BossTuning { size: Size::new(16, 10), hits: 48, windup: 60, attack: 130, rest: 130 },
    BossTuning { size: Size::new(14, 13), hits: 48, windup: 50, attack: 190, rest: 150 },
    BossTuning { size: Size::new(12, 14), hits: 44, windup: 50, attack: 210, rest: 140 },
    BossTuning { size: Size::new(14, 11), hits: 60, windup: 60, attack: 60, rest: 80 },
    BossTuning { size: Size::new(12, 14), hits: 84, windup: 50, attack: 130, rest: 90 },
];
pub const BOSS_WAKES: Ticks = 3 * SECOND;
pub const BOSS_DIES: Ticks = 2 * SECOND;
/// Below half of its health, a boss is this much faster, in per cent.
pub const BOSS_ANGER: i32 = 125;
/// A boss's floor is at most this many tiles below its home.
pub const BOSS_DROP: i32 = 3;
/// A boss that flies does so this far above its home.
pub const BOSS_CEILING: i32 = 10;
pub const BOSS_GLIDE: i32 = 32;
pub const BOSS_TOKENS: i32 = 8;
pub const CHEESE_CHARGE: i32 = 54;
pub const QUEEN_DRIFT: i32 = 24;
pub const QUEEN_STINGS_EVERY: Ticks = 56;
pub const FOREMAN_SPEED: i32 = 8;
pub const FOREMAN_FIRES_EVERY: Ticks = 70;
pub const FLEA_BOSS_LEAP: i32 = 26;
/// The king appears this far to one side of a hero.
pub const KING_RANGE: i32 = 32;
pub const KING_THROWS_EVERY: Ticks = 60;

// Tokens and power-ups.
pub const TOKEN_LIFE: Ticks = 15 * SECOND;
pub const TOKEN_WARNING: Ticks = 5 * SECOND;
pub const TOKEN_TOSS: Point = Point::new(14, -64);
/// A token this near a hero flies to them.
pub const MAGNET: i32 = 11;
pub const MAGNET_PULL: i32 = 80;
pub const CHAIN_WINDOW: Ticks = 5 * SECOND / 2;
pub const GUN_TIME: Ticks = 15 * SECOND;
pub const STAR_TIME: Ticks = 8 * SECOND;
pub const CLOCK_POWER_UP: Ticks = 20 * SECOND;

// Co-op. Each partner adds this much, in per cent.
/// To each generator's stock and rate, and to a boss's health.
pub const WORK_A_PARTNER: u32 = 50;
pub const CROWD_A_PARTNER: usize = 25;

// Scores and the clock.
pub const TOKEN_POINTS: u32 = 100;
pub const LONGEST_CHAIN: u32 = 8;
pub const BOSS_HIT_POINTS: u32 = 50;
pub const CRATE_POINTS: u32 = 20;
pub const POWER_UP_POINTS: u32 = 250;
pub const POINTS_A_SECOND: u32 = 20;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 30_000, most: 9 };
pub const HURRY: Ticks = 20 * SECOND;
pub const COUNTDOWN: Ticks = 5 * SECOND;
/// The pause before the time bonus is counted, and the one after.
pub const CHEER: Ticks = 40;

// The camera.
pub const FOLLOW: Follow = Follow { slack: Point::new(3, 0), speed: Point::new(2, 3) };
pub const LOOK_AHEAD: i32 = 11;
pub const LOOK_DOWN: i32 = 14;
/// A jump may rise this far before the camera goes with it.
pub const HEADROOM: i32 = 12;
pub const LOOK_UP: i32 = 6;
/// The camera holds on a boss's arena while a hero is this near its middle, looking a little low.
pub const ARENA_REACH: i32 = 32;
pub const ARENA_EDGE: i32 = 19;
pub const ARENA_TILT: i32 = 3;
/// No view shows more of a maze's height than this, so that a large one can double its pixels.
pub const TALLEST_VIEW: i32 = 104;
