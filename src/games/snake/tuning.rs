//! The numbers that set how Snake feels.

use crate::machine::{BySkill, ExtraLives, Lateness, Size, TICKS_PER_SECOND, Ticks};

/// The largest board, which fills 80x46 at 2x2 pixels a square.
pub const FULL_BOARD: Size = Size::new(40, 23);
pub const LEAST_BOARD: Size = Size::new(6, 6);

pub const START_LENGTH: usize = 4;
/// A longer queue would go on steering after the player had stopped.
pub const MOST_QUEUED_TURNS: usize = 3;

/// Speeds are in hundredths of a square a second.
pub const SQUARE_A_SECOND: u32 = 100;
/// A speed added up over the ticks of one step comes to this.
pub const STEP: u32 = SQUARE_A_SECOND * TICKS_PER_SECOND;
/// The points won on a level add ever less speed, and never more than this.
pub const MOST_SPEED_GAIN: u32 = 8 * SQUARE_A_SECOND;
pub const SCORE_FOR_HALF_THE_GAIN: u32 = 6_000;
/// A snake about to crash hangs this long, so that a turn which is a little late still saves it.
pub const GRACE: Ticks = 6;
/// For this long after its first turn, and until its second, a snake waits at an obstacle instead
/// of crashing. A newcomer's first key is a guess.
pub const FIRST_TURN_GRACE: Ticks = 2 * TICKS_PER_SECOND;

/// The points and the growth for small, medium and large fruit.
pub const FRUIT_POINTS: [u32; 3] = [10, 25, 50];
pub const FRUIT_GROWTH: [usize; 3] = [1, 2, 4];
/// The wait before missing fruit is replaced, one at a time.
pub const SPROUT_WAIT: Ticks = 15;

/// All that moves keeps time with the snakes, and counts it in their steps.
pub type Steps = u32;

/// A creature covers this many squares each way.
pub const CREATURE_SIDE: i32 = 2;
/// Prey runs from a head that is this many squares away. New prey appears further off than that.
pub const PREY_SIGHT: i32 = 7;
/// Prey runs this many squares, and then has to rest.
pub const PREY_STAMINA: u32 = 14;
pub const PREY_REST: Steps = 10;
/// Prey that is left in peace moves on one step in this many.
pub const PREY_AMBLE_ODDS: u32 = 10;
/// A mongoose makes for the square this far ahead of a head.
pub const MONGOOSE_LEAD: i32 = 4;
pub const MOUSE_POINTS: u32 = 100;
pub const MOUSE_GROWTH: usize = 3;
pub const GOLDEN_APPLE_POINTS: u32 = 500;
/// The points for what a chilli burns through.
pub const PATROL_POINTS: u32 = 150;
pub const BOULDER_POINTS: u32 = 10;
/// A burnt patrol comes back after this long, once its starting place is clear and no head is near.
pub const PATROL_RETURN: Steps = 100;
/// An open gate flashes for this long before it shuts.
pub const GATE_WARNING: Steps = 8;

/// Pick-ups are earned by eating, so waiting brings none. The first comes in half as many meals.
pub const MEALS_A_PICKUP: u32 = 4;
pub const PICKUP_SIDE: i32 = 3;
pub const PICKUP_LIFE: Ticks = 12 * TICKS_PER_SECOND;
pub const POWER_LIFE: Steps = 64;
/// A snake flickers for this long before its power ends.
pub const POWER_WARNING: Steps = 14;
pub const SNAIL_SPEED_PERCENT: u32 = 65;

pub const POINTS_A_SEGMENT: u32 = 5;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 2_500, most: 9 };
/// The meals that win a round of a duel.
pub const DUEL_QUOTA: u32 = 10;
/// The music hurries when this few fruit are left to eat.
pub const HURRY_WITHIN: u32 = 2;

/// A life or a level ends with a flash, then the snake is shed in beats, then there is a rest.
pub const FLASH: Ticks = 30;
pub const SHED_BEAT: Ticks = 2;
pub const SHED_BEATS: u32 = 20;
pub const ENDING: Ticks = FLASH + SHED_BEAT * SHED_BEATS + 10;
/// A restarted snake lies still this long. A solo player can set off sooner, by steering.
pub const RESTART_WAIT: Ticks = 75;

pub const ARENA_SEATS: usize = 64;
/// An arena is its level, repeated until it is at least this large.
pub const ARENA: Size = Size::new(160, 92);
/// An arena keeps one fruit for this many squares, and what crashed snakes add to that withers.
pub const ARENA_SQUARES_A_FRUIT: usize = 150;
/// Squares that are tried at random on each step, for a fruit to sprout or wither.
pub const ARENA_PROBES: usize = 12;
/// A crashed snake leaves a fruit on one of its squares in this many.
pub const SEGMENTS_A_FRUIT: usize = 3;
/// Length is limited so that a few long snakes cannot wall the arena in.
pub const ARENA_MOST_LENGTH: usize = 300;
/// The points for the snake that a rival crashes into.
pub const KNOCKOUT_POINTS: u32 = 100;
/// A snake starts with this many squares clear ahead, and no other within this many of its line.
pub const SPAWN_RUN: i32 = 10;
pub const SPAWN_MARGIN: i32 = 1;
/// How many places are tried for a snake's start in one tick.
pub const SPAWN_TRIES: usize = 8;
/// The time from a crash in the arena to the next start.
pub const RESPAWN_WAIT: Ticks = 90;

/// How late a bot's press may be.
pub const BOT_LATENESS: BySkill<Lateness> = BySkill {
    easy: Lateness::between(3, 14),
    normal: Lateness::between(1, 9),
    hard: Lateness::between(0, 6),
};
/// A bot does not look for food on one square in this many.
pub const BOT_LAPSE_ODDS: BySkill<u32> = BySkill { easy: 3, normal: 6, hard: 20 };
