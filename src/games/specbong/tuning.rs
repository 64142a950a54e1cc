//! Every number that shapes play. Lengths are in units, of which a pixel is two.

use crate::machine::{Button, ExtraLives, Fields};

pub const JUMP: Button = Button::A;
pub const MOST_SEATS: usize = 4;
pub const MOST_YETIS: usize = 3;
pub const MOST_ICICLES: usize = 16;

pub const UNITS_PER_PIXEL: i32 = 2;
pub const TILE: i32 = 8;
pub const COLUMNS: i32 = 20;
pub const WIDTH: i32 = COLUMNS * TILE;
pub const FLOOR_THICKNESS: i32 = 6;

// Running and jumping.

/// A climber moves on three fields of this many, and changes pose on the other.
pub const STRIDE: Fields = 4;
/// How near a climber's middle comes to the side of the stage.
pub const EDGE: i32 = 6;
/// From a climber's middle to each foot.
pub const FOOT: i32 = 3;
/// A floor this far above or below the feet still holds them.
pub const SNAP: i32 = 1;
/// The change of height in each field of a jump. The last entry repeats.
pub const JUMP_ARC: [i32; 32] = [
    -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1,
    1, 1, 1, 1, 2,
];
/// Where a fall enters [`JUMP_ARC`].
pub const FREE_FALL: usize = 28;
pub const COOL_DOWN: Fields = 4;
/// How long a jump that was pressed too soon is remembered. It outlasts the cool-down.
pub const JUMP_MEMORY: Fields = 10;
pub const SAFE_DROP: i32 = 18;
/// How many fields a run carries on over ice.
pub const GLIDE: i32 = 20;

// Ladders, and the help with them.

pub const LADDER_GRIP: i32 = 2;
pub const FIELDS_PER_CLIMB: Fields = 2;
/// Down walks to a ladder that the climber overlaps.
pub const LADDER_NEAR: i32 = 9;
/// Without key releases a tap runs about this far, so Up has to reach as far back. Down does
/// not, because there it is also the key that stops a run.
pub const LADDER_FAR: i32 = 26;
/// This near the end of a ladder, Left or Right finishes the climb.
pub const LAST_RUNG: i32 = 4;
/// This far down a ladder, a climber's head is under the balls that pass its top.
pub const SHELTER: i32 = 14;
/// The fields that it takes to come up from the shelter and be ready to jump.
pub const TIME_TO_SURFACE: i32 = 50;
/// The fields that it takes to climb from a ladder's foot to above the balls.
pub const TIME_TO_RISE: i32 = 26;

// Lifts.

pub const LIFT_HALF_WIDTH: i32 = 12;
pub const FIELDS_PER_LIFT_MOVE: Fields = 2;
pub const LIFT_REST: Fields = 60;

// Snowballs.

/// The heights of the two middles above the floor, between which a hit is measured.
pub const WAIST: i32 = 8;
pub const BALL_RADIUS: i32 = 6;
pub const HIT_SQUARED: i32 = 100;
pub const BALL_ROLL: i32 = 1;
pub const BALL_FALL: i32 = 2;
pub const BALL_HOP: i32 = 5;
/// The balls of different throws keep this far apart on a floor: room to land and jump again.
pub const BALL_SPACING: i32 = 56;
pub const MOST_BALLS: usize = 32;
/// The wait between throws strays from its average by up to this many percent.
pub const THROW_SPREAD: u32 = 30;
pub const WIND_UP: Fields = 30;
/// The second ball of a pair follows this closely, so that one running jump clears both.
pub const PAIR_DELAY: Fields = 12;
/// From a yeti's middle to where its ball appears.
pub const ARM: i32 = 14;
/// A yeti holds a ball that would appear this near a climber.
pub const POINT_BLANK: i32 = 44;
/// The yetis start this long before the climbers, so that no stage opens empty.
pub const HEAD_START: Fields = 800;
/// The head start is cut short so that no ball reaches the start within this many throws' time.
pub const FIRST_BREATH: Fields = 3;
/// When a solo climber comes back, the balls up to this far above are swept away.
pub const SWEEP: i32 = 140;

// Icicles.

pub const ICICLE_LENGTH: i32 = 12;
/// How far to the side, and how far below, a climber sets an icicle off.
pub const ICICLE_SENSE: (i32, i32) = (30, 52);
pub const ICICLE_SHIVER: Fields = 32;
pub const ICICLE_FALL: i32 = 2;
pub const ICICLE_HIT: i32 = 4;
pub const ICICLE_REGROWTH: Fields = 200;

// Things to pick up, and the score.

pub const GRAB_SQUARED: i32 = 100;
pub const GOAL_SQUARED: i32 = 14 * 14;
/// A mallet hangs just too high to take without a jump.
pub const MALLET_HEIGHT: i32 = 21;
pub const MALLET_TIME: Fields = 400;
pub const MALLET_FADING: Fields = 100;
pub const MALLET_REACH_SQUARED: i32 = 18 * 18;
/// A ball that passes this far under a jumping climber's feet, or less, has been cleared.
pub const CLEARANCE: i32 = 24;
pub const JUMP_POINTS: u32 = 100;
pub const SMASH_POINTS: u32 = 300;
pub const GIFT_POINTS: u32 = 500;
pub const BONUS: u32 = 5000;
pub const BONUS_STEP: u32 = 100;
pub const LOW_BONUS: u32 = 1000;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 50_000, most: u8::MAX };

// Scenes.

pub const KNOCKED_OUT: Fields = 70;
pub const SAFE_RETURN: Fields = 100;
/// The cheer before the bonus is counted, and the pause after.
pub const CHEER: Fields = 50;
pub const FIELDS_PER_TALLY: Fields = 2;
