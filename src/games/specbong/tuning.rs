//! Every number that shapes play. Lengths are in units, of which a pixel is two.

use crate::machine::{Button, ExtraLives, Ticks};

pub const JUMP: Button = Button::A;
pub const MOST_SEATS: usize = 4;
pub const MOST_YETIS: usize = 3;
pub const MOST_ICICLES: usize = 16;
pub const MOST_THIN_ICE: usize = 48;

pub const UNITS_PER_PIXEL: i32 = 2;
pub const TILE: i32 = 8;
pub const COLUMNS: i32 = 20;
pub const WIDTH: i32 = COLUMNS * TILE;
pub const FLOOR_THICKNESS: i32 = 6;

// Running and jumping.

/// A climber moves on three ticks of this many, and changes pose on the other.
pub const STRIDE: Ticks = 4;
/// How near a climber's middle comes to the side of the stage.
pub const EDGE: i32 = 6;
/// From a climber's middle to each foot.
pub const FOOT: i32 = 3;
/// A floor this far above or below the feet still holds them.
pub const SNAP: i32 = 1;
/// The change of height in each tick of a jump. The last entry repeats.
pub const JUMP_ARC: [i32; 32] = [
    -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1,
    1, 1, 1, 1, 2,
];
/// Where a fall enters [`JUMP_ARC`].
pub const FREE_FALL: usize = 28;
pub const COOL_DOWN: Ticks = 4;
/// How long a jump that was pressed too soon is remembered. It outlasts the cool-down.
pub const JUMP_MEMORY: Ticks = 10;
pub const SAFE_DROP: i32 = 18;
/// How many ticks a run carries on over ice.
pub const GLIDE: i32 = 20;

// Ladders, and the help with them.

pub const LADDER_GRIP: i32 = 2;
pub const TICKS_PER_CLIMB: Ticks = 2;
/// Down walks to a ladder that the climber overlaps.
pub const LADDER_NEAR: i32 = 9;
/// Without key releases a tap runs about this far, so Up has to reach as far back. Down does
/// not, because there it is also the key that stops a run.
pub const LADDER_FAR: i32 = 26;
/// This near the end of a ladder, Left or Right finishes the climb.
pub const LAST_RUNG: i32 = 4;
/// This far from the end of a ladder, a climber is clear of the balls that pass it.
pub const SHELTER: i32 = 14;
/// The ticks that it takes to leave that shelter and be ready to jump.
pub const TIME_TO_SURFACE: i32 = 50;
/// The ticks that it takes to climb from the end of a ladder to clear of the balls.
pub const TIME_TO_RISE: i32 = 26;

// Lifts.

pub const LIFT_HALF_WIDTH: i32 = 12;
pub const TICKS_PER_LIFT_MOVE: Ticks = 2;
pub const LIFT_REST: Ticks = 60;

// Springs.

/// A spring throws a climber whose middle comes this near.
pub const SPRING_REACH: i32 = 3;
pub const SPRING_SPEED: i32 = 2;
/// The highest floor that a spring reaches, in rows, and how far over it the flight turns.
pub const SPRING_ROWS: i32 = 7;
pub const SPRING_OVERSHOOT: i32 = 6;
/// Where that flight enters [`JUMP_ARC`].
pub const APEX: usize = 16;

// Snowballs.

/// The heights of the two middles above the floor, between which a hit is measured.
pub const WAIST: i32 = 8;
pub const BALL_RADIUS: i32 = 6;
pub const HIT_SQUARED: i32 = 100;
pub const BALL_ROLL: i32 = 1;
pub const BALL_FALL: i32 = 2;
pub const BALL_HOP: i32 = 5;
/// The length and height of a hailstone's bounce.
pub const BOUNCE: (i32, i32) = (64, 21);
/// The balls of different throws keep this far apart on a floor: room to land and jump again.
pub const BALL_SPACING: i32 = 56;
pub const MOST_BALLS: usize = 32;
/// The wait between throws strays from its average by up to this many percent.
pub const THROW_SPREAD: u32 = 30;
pub const WIND_UP: Ticks = 30;
/// The second ball of a pair follows this closely, so that one running jump clears both.
pub const PAIR_DELAY: Ticks = 12;
/// From a yeti's middle to where its ball appears.
pub const ARM: i32 = 14;
/// A yeti holds a ball that would appear this near a climber.
pub const POINT_BLANK: i32 = 44;
/// The yetis start this long before the climbers, so that no stage opens empty.
pub const HEAD_START: Ticks = 800;
/// The head start is cut short so that no ball reaches the start within this many throws' time.
pub const FIRST_BREATH: Ticks = 3;
/// A ball has reached the start once it is this near, because a first tap could run into it.
pub const FIRST_TAP_REACH: i32 = 40;
/// When a solo climber comes back, the balls up to this far above are swept away.
pub const SWEEP: i32 = 140;

// Icicles.

pub const ICICLE_LENGTH: i32 = 12;
/// How far to the side, and how far below, a climber sets an icicle off.
pub const ICICLE_SENSE: (i32, i32) = (30, 52);
pub const ICICLE_SHIVER: Ticks = 32;
pub const ICICLE_FALL: i32 = 2;
pub const ICICLE_HIT: i32 = 4;
pub const ICICLE_REGROWTH: Ticks = 200;

// Saws, vents and owls.

/// Each hits a climber whose middle comes this near its own.
pub const HAZARD_HIT_SQUARED: i32 = 64;
/// How far a saw runs to each side, and how high its axle is.
pub const SAW_RANGE: i32 = 20;
pub const SAW_HEIGHT: i32 = 4;
/// It rests at each end for the time of this many units, or it could turn back under a jump.
pub const SAW_REST: Ticks = 16;
pub const OWL_RANGE: i32 = 28;
/// An owl's height at the bottom of its swoop, and at the ends, where it hovers.
pub const OWL_HEIGHTS: (i32, i32) = (9, 26);
pub const OWL_HOVER: Ticks = 80;
/// A vent rests, hisses and blasts for these times.
pub const VENT_CYCLE: [Ticks; 3] = [90, 35, 40];
/// How far a blast reaches to each side, and up.
pub const VENT_REACH: (i32, i32) = (5, 24);

// Thin ice, water and weather.

/// Thin ice breaks this long after a foot touches it, and freezes over this long after that.
pub const ICE_HOLDS: u8 = 42;
pub const ICE_HEALS: u8 = 120;
/// A flood starts this far under a climber, and rises three times as fast when it is farther.
pub const FLOOD_LAG: i32 = 48;
/// The wind is still, gathers and blows for these times, and then does so the other way.
pub const WIND_CYCLE: [Ticks; 3] = [70, 50, 130];
/// Lightning, or a boss's lob, rests, marks a spot and hits it for these times.
pub const STRIKE_CYCLE: [Ticks; 3] = [170, 60, 8];
/// How far ahead of a runner it aims.
pub const STRIKE_LEAD: i32 = 42;
/// How far a strike reaches to each side, and up.
pub const STRIKE_REACH: (i32, i32) = (6, 22);

// Bosses.

/// A boss that is all but beaten waits this many percent less between throws.
pub const BOSS_RAGE: u32 = 25;
/// How soon after a blow a boss takes aim for a lob.
pub const BOSS_RETORT: Ticks = 20;
/// A pacing boss turns this far from the end of its floor.
pub const PACE_MARGIN: i32 = 14;
pub const TICKS_PER_PACE: Ticks = 2;
/// The time that a great icicle or a returned ball takes to reach the boss.
pub const MISSILE_TIME: Ticks = 24;
/// A great icicle hits a boss that is this near, and one that missed is back after this long.
pub const BELL_AIM: i32 = 18;
pub const BELL_RESET: Ticks = 110;
/// A climber this near a peg's middle pulls it.
pub const PEG_REACH: i32 = 2;

// Things to pick up, and the score.

pub const GRAB_SQUARED: i32 = 100;
pub const GOAL_SQUARED: i32 = 14 * 14;
/// A mallet or a bell hangs just too high to take without a jump.
pub const MALLET_HEIGHT: i32 = 21;
pub const MALLET_TIME: Ticks = 400;
pub const MALLET_FADING: Ticks = 100;
pub const MALLET_REACH_SQUARED: i32 = 18 * 18;
/// A ball that passes this far under a jumping climber's feet, or less, has been cleared.
pub const CLEARANCE: i32 = 24;
pub const JUMP_POINTS: u32 = 100;
/// A floor that is new to a climber pays for this many balls, so that waiting earns nothing.
pub const PAID_BALLS: u8 = 5;
pub const SMASH_POINTS: u32 = 300;
pub const GIFT_POINTS: u32 = 500;
pub const ALL_GIFTS_POINTS: u32 = 2000;
/// For each key, peg, bucket of coal and hit on a boss.
pub const TASK_POINTS: u32 = 400;
pub const BONUS: u32 = 5000;
pub const BONUS_STEP: u32 = 100;
/// What a task, and the penguin on the way to a sled, put back on the bonus of a long stage.
pub const TASK_BONUS: u32 = 300;
pub const RESCUE_BONUS: u32 = 2000;
pub const LOW_BONUS: u32 = 1000;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 50_000, most: u8::MAX };

// Races.

/// The points for each place.
pub const PLACE_POINTS: [u32; MOST_SEATS] = [10_000, 6000, 3000, 1000];
/// All other points are divided by this, so that they only break ties.
pub const RACE_DISCOUNT: u32 = 100;
/// How long the others have to finish, once somebody has.
pub const LAST_CALL: Ticks = 1000;
/// How long the places are shown.
pub const RESULTS: Ticks = 200;

// Scenes.

pub const KNOCKED_OUT: Ticks = 70;
/// On a gentle stage, the last life cannot be lost before this.
pub const MERCY: Ticks = 3000;
pub const SAFE_RETURN: Ticks = 100;
/// The cheer before the bonus is counted, and the pause after.
pub const CHEER: Ticks = 50;
/// The first cheer is this long when a boss has to fall.
pub const BOSS_CHEER: Ticks = 170;
pub const TICKS_PER_TALLY: Ticks = 2;
/// A jump that is pressed this soon after the win was meant for play, so it skips nothing.
pub const SKIP_DELAY: Ticks = 12;
