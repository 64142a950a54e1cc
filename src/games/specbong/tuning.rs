//! The numbers that shape play. Lengths are in units, of which a pixel is two. Each saw's, vent's
//! and owl's own numbers are in its row, in `level/hazard.rs`.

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
/// How near a climber's centre comes to the side of the stage.
pub const EDGE: i32 = 6;
/// From a climber's centre to each foot.
pub const FOOT: i32 = 3;
/// The height of a climber's centre above the feet. Hits are measured from there.
pub const WAIST: i32 = 8;
/// A floor this far above or below the feet still holds them.
pub const SNAP: i32 = 1;
/// The change of height in each tick of a jump. The last entry repeats.
pub const JUMP_ARC: [i32; 32] = [
    -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1,
    1, 1, 1, 1, 2,
];
/// The entry of [`JUMP_ARC`] at the top of a jump.
pub const APEX: usize = 16;
/// The entry of [`JUMP_ARC`] at which a fall begins.
pub const FREE_FALL: usize = 28;
/// How long a climber is frozen after landing.
pub const COOL_DOWN: Ticks = 4;
/// How long a jump that was pressed too soon is remembered. It outlasts the cool-down.
pub const JUMP_BUFFER: Ticks = 10;
/// Landing farther than this below the last standing height is fatal.
pub const SAFE_DROP: i32 = 18;
/// How many ticks a run carries on over ice.
pub const SLIDE: i32 = 20;

// Ladders, and the help with them.

/// A ladder can be taken from this far to the side.
pub const LADDER_GRIP: i32 = 2;
pub const TICKS_PER_CLIMB: Ticks = 2;
/// Down walks to a ladder that the climber overlaps. It reaches no farther, because without key
/// releases it is also the key that stops a run.
pub const LADDER_NEAR: i32 = 9;
/// Up walks to a ladder this far away, because without key releases a tap runs about that far.
pub const LADDER_FAR: i32 = 26;
/// This near the end of a ladder, Left or Right finishes the climb.
pub const LAST_RUNG: i32 = 4;
/// This far from the end of a ladder, a climber is clear of the balls that pass it.
pub const LADDER_SHELTER: i32 = 14;
/// The ticks that it takes to climb from [`LADDER_SHELTER`] to the floor, and be ready to jump.
pub const TIME_TO_LEAVE_SHELTER: i32 = 50;
/// The ticks that it takes to climb from the end of a ladder to clear of the balls.
pub const TIME_TO_REACH_SHELTER: i32 = 26;

// Lifts.

pub const LIFT_HALF_WIDTH: i32 = 12;
pub const TICKS_PER_LIFT_MOVE: Ticks = 2;
pub const LIFT_REST: Ticks = 60;

// Springs.

/// A spring throws a climber whose centre comes this near.
pub const SPRING_REACH: i32 = 3;
pub const SPRING_SPEED: i32 = 2;
/// The highest floor that a spring reaches, in rows.
pub const SPRING_ROWS: i32 = 7;
/// A spring throws a climber this far above the floor that it reaches.
pub const SPRING_OVERSHOOT: i32 = 6;

// Snowballs.

pub const BALL_RADIUS: i32 = 6;
/// A ball hits a climber when the square of the distance between their centres is less than this.
pub const HIT_SQUARED: i32 = 100;
pub const BALL_ROLL_SPEED: i32 = 1;
pub const BALL_FALL_SPEED: i32 = 2;
/// How high a ball hops across a gap.
pub const BALL_HOP: i32 = 5;
pub const HAIL_BOUNCE_LENGTH: i32 = 64;
pub const HAIL_BOUNCE_HEIGHT: i32 = 21;
/// The balls of different throws keep this far apart on a floor: room to land and jump again.
pub const BALL_SPACING: i32 = 56;
pub const MOST_BALLS: usize = 32;
/// The wait between throws strays from its average by up to this many percent.
pub const THROW_SPREAD: u32 = 30;
/// A yeti holds a ball over its head for this long before a throw.
pub const WIND_UP: Ticks = 30;
/// The second ball of a pair follows this closely, so that one running jump clears both.
pub const PAIR_DELAY: Ticks = 12;
/// From a yeti's centre to where its ball appears.
pub const YETI_ARM: i32 = 14;
/// A yeti holds a ball that would appear this near a climber.
pub const POINT_BLANK: i32 = 44;
/// The yetis start this long before the climbers, so that no stage opens empty.
pub const HEAD_START: Ticks = 800;
/// The head start is cut short so that no ball reaches the start within this many throws' time.
pub const START_GRACE_THROWS: u32 = 3;
/// A ball has reached the start once it is this near, because a first tap could run into it.
pub const FIRST_TAP_REACH: i32 = 40;
/// When a solo climber respawns, the balls up to this far above are removed.
pub const RESPAWN_CLEARANCE: i32 = 140;

// Icicles.

pub const ICICLE_LENGTH: i32 = 12;
/// A climber sets an icicle off from this far to the side.
pub const ICICLE_TRIGGER_ASIDE: i32 = 30;
/// A climber sets an icicle off from this far below.
pub const ICICLE_TRIGGER_BELOW: i32 = 52;
pub const ICICLE_SHIVER: Ticks = 32;
pub const ICICLE_FALL_SPEED: i32 = 2;
/// A falling icicle hits a climber whose centre is this far to the side.
pub const ICICLE_HIT: i32 = 4;
pub const ICICLE_REGROWTH: Ticks = 200;

// Thin ice, water and weather.

/// Thin ice breaks this many ticks after a foot touches it.
pub const ICE_HOLDS: u8 = 42;
/// A hole in thin ice freezes over after this many ticks.
pub const ICE_HEALS: u8 = 120;
/// A flood starts this far under a climber, and rises three times as fast when it is farther.
pub const FLOOD_LAG: i32 = 48;
pub const WIND_REST: Ticks = 70;
/// The wind shows for this long before it pushes.
pub const WIND_WARNING: Ticks = 50;
pub const WIND_GUST: Ticks = 130;
/// The time between two strikes. A strike is lightning, or the ball that a boss lobs.
pub const STRIKE_REST: Ticks = 170;
/// A strike marks its target for this long before it lands.
pub const STRIKE_WARNING: Ticks = 60;
/// A strike is deadly for this long.
pub const STRIKE_TIME: Ticks = 8;
/// How far ahead of a runner a strike is aimed.
pub const STRIKE_LEAD: i32 = 42;
pub const STRIKE_HALF_WIDTH: i32 = 6;
pub const STRIKE_HEIGHT: i32 = 22;

// Bosses.

/// A boss that is all but beaten waits this many percent less between throws.
pub const BOSS_SPEED_UP: u32 = 25;
/// How soon after a blow a boss takes aim for a lob.
pub const BOSS_LOB_DELAY: Ticks = 20;
/// A pacing boss turns this far from the end of its floor.
pub const PACE_MARGIN: i32 = 14;
pub const TICKS_PER_PACE: Ticks = 2;
/// The time that a great icicle or a returned ball takes to reach the boss.
pub const MISSILE_TIME: Ticks = 24;
/// A great icicle hits a boss that is this near.
pub const BELL_AIM: i32 = 18;
/// A bell that missed can be rung again after this long.
pub const BELL_RESET: Ticks = 110;
/// A climber this near a peg's centre pulls it.
pub const PEG_REACH: i32 = 2;

// Things to pick up, and the score.

/// An item is taken when the square of its distance is less than this.
pub const GRAB_SQUARED: i32 = 100;
/// A climber this near the penguin, the sled, the furnace or a lit lantern has come to it.
pub const ARRIVAL_REACH: i32 = 14;
pub const ARRIVAL_SQUARED: i32 = ARRIVAL_REACH * ARRIVAL_REACH;
/// A mallet or a bell hangs just too high to take without a jump.
pub const HANGING_HEIGHT: i32 = 21;
pub const MALLET_TIME: Ticks = 400;
/// A mallet blinks when it has this long left.
pub const MALLET_FADING: Ticks = 100;
pub const MALLET_REACH_SQUARED: i32 = 18 * 18;
/// A ball that passes this far under a jumping climber's feet, or less, has been cleared.
pub const CLEARANCE: i32 = 24;
pub const JUMP_POINTS: u32 = 100;
/// A floor that is new to a climber pays for this many balls. With more, waiting for them on every
/// floor would earn more than it costs of the bonus.
pub const PAID_BALLS: u8 = 3;
pub const SMASH_POINTS: u32 = 300;
pub const GIFT_POINTS: u32 = 500;
pub const ALL_GIFTS_POINTS: u32 = 2000;
/// For each key, peg, bucket of coal and hit on a boss.
pub const TASK_POINTS: u32 = 400;
pub const BONUS: u32 = 5000;
pub const BONUS_STEP: u32 = 100;
/// What each task puts back on the bonus, so that a long stage still has some at its end.
pub const TASK_BONUS: u32 = 300;
/// What picking the penguin up puts back on the bonus.
pub const RESCUE_BONUS: u32 = 2000;
pub const LOW_BONUS: u32 = 1000;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 50_000, most: u8::MAX };

// Races.

pub const PLACE_POINTS: [u32; MOST_SEATS] = [10_000, 6000, 3000, 1000];
/// In a race all points but those for places are divided by this, so that they only break ties.
pub const RACE_DISCOUNT: u32 = 100;
/// How long the others have to finish, once somebody has.
pub const FINISH_COUNTDOWN: Ticks = 1000;
/// How long the places are shown.
pub const RESULTS: Ticks = 200;

// Knock-outs and celebrations.

pub const KNOCKED_OUT: Ticks = 70;
/// On a gentle stage, the last life cannot be lost before this.
pub const MERCY: Ticks = 3000;
/// How long a climber cannot be hurt after respawning.
pub const RESPAWN_SAFETY: Ticks = 100;
/// The pause before the bonus is counted, and again after it.
pub const CELEBRATION: Ticks = 50;
/// The pause before the bonus is counted is this long when a boss has to fall.
pub const BOSS_CELEBRATION: Ticks = 170;
pub const TICKS_PER_TALLY: Ticks = 2;
/// A jump that is pressed this soon after the win was meant for play, so it skips nothing.
pub const SKIP_DELAY: Ticks = 12;

// The stages of expeditions. Pressure is 0 on the first stage, and rises by 1 with each.

pub const PRESSURE_PER_LAP: i32 = 4;
/// Laps get no harder after this many have been won.
pub const HARDEST_LAP: usize = 6;
/// Obstacles are chosen as if the pressure were this much higher for each storey above the ground.
pub const PRESSURE_PER_STOREY: i32 = 1;
/// From this pressure on, obstacles are of the grade `fair`.
pub const FAIR_PRESSURE: i32 = 5;
/// From this pressure on, obstacles are of the grade `hard`.
pub const HARD_PRESSURE: i32 = 10;
/// The average ticks between throws, at no pressure.
pub const FIRST_THROW_WAIT: i32 = 165;
pub const THROW_WAIT_PER_PRESSURE: i32 = 4;
pub const LEAST_THROW_WAIT: i32 = 100;
/// The percentage of throws that each lap turns into pairs.
pub const PAIRS_PER_LAP: i32 = 8;
/// The percentage of single balls that each lap turns into hail.
pub const HAIL_PER_LAP: i32 = 6;
/// The storeys between the summit and the ground, on a stage that has keys.
pub const STOREYS_WITH_KEYS: usize = 5;
pub const STOREYS_WITH_SLED: usize = 3;
pub const STOREYS_WITH_SPRINGS: usize = 6;
/// Under this pressure a stage is a storey lower, unless it has a sled.
pub const FULL_HEIGHT_PRESSURE: i32 = 2;
pub const FEWEST_KEYS: i32 = 2;
pub const MOST_KEYS: i32 = 5;
pub const PRESSURE_PER_KEY: i32 = 4;
/// The gifts at the ends of a climb's floors. Some obstacles have one more.
pub const GIFTS: u32 = 3;

// Upgrades.

/// With upgrades a climber may never be without a way to smash balls, so only this many pay on a stage.
pub const PAID_SMASHES: u8 = 20;
/// Spiked boots smash a ball when the square of its distance is less than this, and it is underfoot.
pub const STOMP_SQUARED: i32 = 12 * 12;
/// The entry of [`JUMP_ARC`] from which a climber bounces off a ball.
pub const STOMP_BOUNCE: usize = 7;
/// An umbrella or a rucksack bursts a ball when the square of its distance is less than this.
pub const SHIELD_SQUARED: i32 = 13 * 13;
/// A ball is underfoot or overhead when its centre is at least this far below or above a climber's.
pub const CLEAR_OF_WAIST: i32 = 4;
pub const FLOAT_SPEED: i32 = 1;
/// How long a climber cannot be hurt after losing a hard hat.
pub const HAT_SAFETY: Ticks = 75;
/// On skates, a slide over a floor that is not ice ends this many times as soon.
pub const SKATE_BRAKING: i32 = 2;
/// How long a climber in crampons is frozen after landing.
pub const CRAMPON_COOL_DOWN: Ticks = 1;
/// A magnet takes a key or a gift when the square of its distance is less than this.
pub const MAGNET_SQUARED: i32 = 44 * 44;
/// Firecrackers burst the balls up to this far above and below.
pub const FIRECRACKER_REACH: i32 = 64;
/// A robin dives at a ball that is this far away, which is before anybody would jump it.
pub const ROBIN_REACH: i32 = 44;
pub const ROBIN_REST: Ticks = 300;
/// A hurdler earns a mallet by jumping this many balls.
pub const HURDLES_PER_MALLET: u8 = 3;
pub const HURDLE_MALLET_TIME: Ticks = 250;
/// What each smash adds to a mallet's time on a hot streak.
pub const STREAK_MALLET_TIME: Ticks = 75;
/// A sack gives no life to a climber who has this many.
pub const SACK_MOST_LIVES: u8 = 5;
/// Each gift in a sack cuts the waits between throws by this many percent, up to the next figure.
pub const SACK_SPEED_UP: u32 = 8;
pub const SACK_MOST_SPEED_UP: u32 = 32;
/// A beat of wings goes this much higher than a jump, so that the floor at the top of a short
/// ladder is in easy reach, and one five rows up is not.
pub const FLAP_LIFT: i32 = 5;
/// With wings, each throw takes this many steps off the bonus.
pub const WINGS_BONUS_STEPS: u32 = 2;
/// The percentage of throws that a dare turns into pairs.
pub const DARE_PAIRS: u32 = 50;
/// The percentage of ladders that a toolbox adds to those that balls take.
pub const TOOLBOX_LADDERS: u32 = 25;
