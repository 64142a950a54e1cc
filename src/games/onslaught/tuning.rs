//! The numbers that set the feel. Lengths are in pixels, and speeds in 64ths of a pixel a field.

use crate::machine::{
    Button, ExtraLives, FIELDS_PER_SECOND as SECOND, Fields, Follow, Point, Size,
};

pub const JUMP_BUTTON: Button = Button::A;
pub const FIRE_BUTTON: Button = Button::B;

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
pub const HOVER: Fields = 5;
pub const JUMP_BUFFER: Fields = 6;
pub const LEDGE_GRACE: Fields = 5;
/// A head that clips a corner by this much slides round it.
pub const CORNER_SLIP: i32 = 3;
/// A guessed run stops this far short of a monster.
pub const CAUTION_GAP: i32 = 18;
/// A fresh press carries a guessed run over an edge for this long.
pub const LEDGE_OVERRIDE: Fields = 8;
pub const DEATH_SCENE: Fields = 70;
pub const SAFETY: Fields = 3 * SECOND;

// Shots.
pub const SHOT_SPEED: i32 = 2 * RUN;
/// A shot dies at about the edge of the standard view.
pub const SHOT_LIFE: Fields = 28;
pub const RELOAD: Fields = 12;
pub const RAPID_RELOAD: Fields = 6;
pub const FAN_CLIMB: i32 = 40;
pub const CRATE_HITS: u8 = 8;

// Monsters.
/// For the mouse, ghost, dalek, jellyfish, caterpillar, flea, worm and imp.
pub const TOUGHNESS: [u8; 8] = [1, 1, 2, 3, 1, 1, 1, 2];
pub const MONSTER_POINTS: [u32; 8] = [50, 150, 200, 100, 50, 150, 100, 300];
pub const SHIMMER: Fields = 42;
/// A hit that does not kill stops a monster for this long.
pub const FLINCH: Fields = 6;
pub const FIRST_RELEASE: Fields = 20;
/// The longest wait for a release while nothing is left to fight or fetch.
pub const LULL: Fields = 25;
pub const SIGHT: i32 = 44;
pub const MOUSE_SPEED: i32 = 17;
pub const MOUSE_TURNS_ONE_IN: u32 = 3;
pub const GHOST_SPEED: i32 = 38;
pub const DALEK_PATROL: i32 = 34;
pub const DALEK_CHASE: i32 = 42;
pub const DALEK_LAUNCHES_ONE_IN: u32 = 4;
pub const DALEK_LAUNCH: i32 = 70;
/// A dalek that has seen a hero stands for this long, which is the hero's chance.
pub const DALEK_ALARM: Fields = 24;
/// A chaser takes this long to notice that it has been passed.
pub const CHASER_REACTION: Fields = 26;
pub const JELLYFISH_STROKE: i32 = 30;
/// A new jellyfish drifts aside for this long, so that a shoal does not hide in one column.
pub const JELLYFISH_DRIFT: Fields = 20;
pub const JELLYFISH_LEG: Fields = 96;
pub const CATERPILLAR_SPEED: i32 = 30;
pub const CATERPILLAR_SPACING: i32 = 8;
pub const FLEA_SPEED: i32 = 28;
pub const FLEA_REST: Fields = 40;
pub const WORM_SPEED: i32 = 22;
pub const IMP_SPEED: i32 = 28;
pub const IMP_DODGE: i32 = 100;
/// An imp cannot dodge again for this long, which is the way to beat it.
pub const IMP_WINDED: Fields = 80;

// Tokens and power-ups.
pub const TOKEN_LIFE: Fields = 15 * SECOND;
pub const TOKEN_WARNING: Fields = 4 * SECOND;
pub const TOKEN_TOSS: Point = Point::new(14, -64);
/// A token this near a hero flies to them.
pub const MAGNET: i32 = 11;
pub const MAGNET_PULL: i32 = 80;
pub const CHAIN_WINDOW: Fields = 5 * SECOND / 2;
pub const GUN_TIME: Fields = 15 * SECOND;
pub const STAR_TIME: Fields = 8 * SECOND;
pub const CLOCK_POWER_UP: Fields = 20 * SECOND;

// Scores and the clock.
pub const TOKEN_POINTS: u32 = 100;
pub const LONGEST_CHAIN: u32 = 8;
pub const CRATE_POINTS: u32 = 20;
pub const POWER_UP_POINTS: u32 = 250;
pub const POINTS_A_SECOND: u32 = 20;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 30_000, most: 9 };
pub const HURRY: Fields = 20 * SECOND;
pub const COUNTDOWN: Fields = 5 * SECOND;
/// The pause before the time bonus is counted, and the one after.
pub const CHEER: Fields = 40;

// The camera.
pub const FOLLOW: Follow = Follow { slack: Point::new(3, 0), speed: Point::new(2, 3) };
pub const LOOK_AHEAD: i32 = 11;
pub const LOOK_DOWN: i32 = 14;
/// A jump may rise this far before the camera goes with it.
pub const HEADROOM: i32 = 12;
