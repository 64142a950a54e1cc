//! The numbers that set how Snake feels.

use crate::machine::{ExtraLives, FIELDS_PER_SECOND, Fields, Size};

/// The largest board, which fills 80x46 at 2x2 pixels a square.
pub const FULL_BOARD: Size = Size::new(40, 23);
pub const LEAST_BOARD: Size = Size::new(6, 6);

pub const START_LENGTH: usize = 4;
/// A longer queue would go on steering after the player had stopped.
pub const MOST_QUEUED_TURNS: usize = 3;

/// Speeds are in hundredths of a square a second.
pub const SQUARE_A_SECOND: u32 = 100;
/// A speed added up over the fields of one step comes to this.
pub const STEP: u32 = SQUARE_A_SECOND * FIELDS_PER_SECOND;
/// The score adds ever less speed, and never more than this.
pub const MOST_SPEED_GAIN: u32 = 8 * SQUARE_A_SECOND;
pub const SCORE_FOR_HALF_THE_GAIN: u32 = 6_000;
/// A snake about to crash hangs this long, so that a turn which is a little late still saves it.
pub const GRACE: Fields = 6;

/// For small, medium and large fruit.
pub const FRUIT_POINTS: [u32; 3] = [10, 25, 50];
pub const FRUIT_GROWTH: [usize; 3] = [1, 2, 4];
/// The wait before missing fruit is replaced, one at a time.
pub const SPROUT_WAIT: Fields = 15;

pub const POINTS_A_SEGMENT: u32 = 5;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 2_500, most: 9 };
/// The fruit that wins a round of a duel.
pub const DUEL_QUOTA: u32 = 10;
/// The music hurries when this few fruit are left to eat.
pub const HURRY_WITHIN: u32 = 2;

/// A life or a level ends with a flash, then the snake is shed in beats, then there is a rest.
pub const FLASH: Fields = 30;
pub const SHED_BEAT: Fields = 2;
pub const SHED_BEATS: u32 = 20;
pub const ENDING: Fields = FLASH + SHED_BEAT * SHED_BEATS + 10;
/// A restarted snake lies still this long. A solo player can set off sooner, by steering.
pub const RESTART_WAIT: Fields = 75;
