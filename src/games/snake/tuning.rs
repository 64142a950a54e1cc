//! The numbers that set how Snake feels.

use crate::machine::{Button, BySkill, ExtraLives, Lateness, Size, TICKS_PER_SECOND, Ticks};
use std::ops::RangeInclusive;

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

pub const DASH_BUTTON: Button = Button::A;
/// A dash covers this many squares at twice the speed, by taking a step between each two.
pub const DASH_SQUARES: u32 = 10;
pub const HALF_STEP: u32 = STEP / 2;
/// The segments that a dash costs.
pub const DASH_COST: usize = 3;

/// The steps that are allowed for the next meal, at each multiplier from 1 up.
pub const CHAIN_WINDOWS: [Steps; MOST_RUSH_MULTIPLIER as usize] =
    [26, 24, 22, 20, 18, 17, 16, 15, 15, 14, 14, 13, 13, 12, 12, 12];
pub const MOST_MULTIPLIER: u32 = 8;
pub const MOST_RUSH_MULTIPLIER: u32 = 16;
/// A chain warns of its end for this long.
pub const CHAIN_WARNING: Steps = 5;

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
pub const POINTS_A_KEPT_SEGMENT: u32 = 20;
pub const PLAIN_EXTRA_LIVES: ExtraLives = ExtraLives { every: 2_500, most: 9 };
pub const CAMPAIGN_EXTRA_LIVES: ExtraLives = ExtraLives { every: 10_000, most: 9 };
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

/// A time that a rival allows, which is shorter after each wound.
#[derive(Clone, Copy)]
pub struct Allowance {
    first: Steps,
    less_a_wound: Steps,
}

impl Allowance {
    pub const fn after(self, wounds: u32) -> Steps {
        self.first - wounds * self.less_a_wound
    }
}

pub const WOUND_POINTS: u32 = 250;
/// A rival's level has no quota, so only this many meals pay there. Later ones just feed.
pub const PAID_MEALS_WITH_RIVAL: u32 = 20;
/// Length is limited there too, because the tally pays for it, and a rival needs room to attack.
pub const MOST_LENGTH_WITH_RIVAL: usize = 40;
/// On a smaller board, a rival could not keep its distances.
pub const LEAST_BOARD_WITH_RIVAL: Size = Size::new(30, 17);
/// Each wound adds this percentage of the player's speed to a rival's.
pub const RIVAL_PACE_A_WOUND: u32 = 6;
/// The speed of a strike, as a percentage of the player's.
pub const STRIKE_PACE: u32 = 250;
/// A rival is off the board for this long after a wound, and after the player's crash.
pub const RIVAL_ABSENCE: Steps = 8;
/// A rival that leaves loses one part in this many of its length on each beat.
pub const RIVAL_SHED_BEATS: usize = 6;
/// It arrives further than this from the player's head, at the best of so many places.
pub const RIVAL_ARRIVAL_DISTANCE: i32 = 6;
pub const RIVAL_START_TRIES: usize = 8;
/// As it roams, it keeps off this many squares before the player's head.
pub const RIVAL_COURTESY: i32 = 3;
/// It prefers a way that is clear this far ahead, and leads to this many squares.
pub const RIVAL_LOOKAHEAD: i32 = 3;
pub const RIVAL_ROOM: usize = 24;
/// It turns for no reason on one step in this many.
pub const RIVAL_TURN_ODDS: u32 = 14;
/// A head bites a rival's weak spot from this many squares away.
pub const BITE_REACH: i32 = 2;

/// The glutton waits for as many steps as the player is squares from its line, and these more.
pub const GLUTTON_SLACK: Allowance = Allowance { first: 10, less_a_wound: 1 };
pub const LUNGE_LENGTH: RangeInclusive<usize> = 6..=13;
/// It roams at about this many squares from the player.
pub const GLUTTON_DISTANCE: i32 = 18;
/// It lunges only along a line that is this far from the player's head.
pub const GLUTTON_RANGE: RangeInclusive<i32> = 9..=26;
/// Nor does it lunge across this many squares before the player's head.
pub const GLUTTON_FORESIGHT: i32 = 16;
/// This many fruit, with no wound between them, fill the glutton and cost the player a life.
pub const GLUTTON_APPETITE: u32 = 4;
pub const GLUTTON_GROWTH: usize = 2;

pub const RATTLE_LENGTH: usize = 3;
/// After a dash that misses, the rattle cannot be bitten for this long.
pub const RATTLER_GUARD: Steps = 32;
/// The rattler runs from a head that is this many squares away.
pub const RATTLER_SIGHT: i32 = 6;

/// The twin appears only when the player has this many squares to go before meeting it.
pub const TWIN_CLEAR_RUN: usize = 7;
/// It has to fall into this many holes in a row before its mirror turns.
pub const HOLES_A_MIRROR: u32 = 3;
pub const HOLE_SIDE: i32 = 3;
/// A hole, and the place that leads the twin into it, are this far from the player's head.
pub const HOLE_DISTANCE: i32 = 10;
/// That place is no further than this, so that it can be reached in time.
pub const FURTHEST_LURE: i32 = 27;
/// It is also more than this far from any fruit.
pub const HOLE_FROM_FOOD: i32 = 4;
pub const HOLE_LIFE: Allowance = Allowance { first: 42, less_a_wound: 1 };
/// A hole blinks for this long before it freezes over.
pub const HOLE_WARNING: Steps = 10;

pub const COBRA_WARNING: Allowance = Allowance { first: 9, less_a_wound: 1 };
pub const COBRA_DAZE: Allowance = Allowance { first: 30, less_a_wound: 3 };
/// The cobra aims at the player's head, or at a square up to this far before it.
pub const COBRA_LEAD: i32 = 6;
/// It does not aim at the squares that are this near to it.
pub const COBRA_LEAST_RANGE: usize = 3;
pub const COBRA_STALKING_DISTANCE: i32 = 8;
/// A strike breaks the boulders within this many squares of the one that it hits.
pub const SHATTER_REACH: i32 = 3;

/// One level of an expedition's first lap.
#[derive(Clone, Copy)]
pub struct ExpeditionStep {
    /// In squares a second.
    pub speed: u32,
    /// For a usual idea. A rival's level has none.
    pub quota: u32,
    /// How many more pairs of patrols its idea has than at its gentlest.
    pub danger: u32,
    pub has_prize: bool,
    pub has_soft_walls: bool,
}

impl ExpeditionStep {
    const fn new(speed: u32, quota: u32, danger: u32) -> Self {
        Self { speed, quota, danger, has_prize: false, has_soft_walls: false }
    }
}

pub const EXPEDITION_STEPS: [ExpeditionStep; 10] = [
    ExpeditionStep { has_soft_walls: true, ..ExpeditionStep::new(5, 14, 0) },
    ExpeditionStep::new(6, 16, 0),
    ExpeditionStep::new(6, 20, 0),
    ExpeditionStep { has_prize: true, ..ExpeditionStep::new(7, 20, 1) },
    ExpeditionStep::new(7, 0, 1),
    ExpeditionStep::new(7, 25, 1),
    ExpeditionStep { has_prize: true, ..ExpeditionStep::new(8, 25, 1) },
    ExpeditionStep::new(8, 29, 1),
    ExpeditionStep::new(9, 30, 2),
    ExpeditionStep::new(9, 0, 2),
];
/// The seconds that a fruit keeps each size on the first lap.
pub const EXPEDITION_KEEPS: u32 = 9;
/// Each lap adds this much to every quota.
pub const MEALS_A_LAP: u32 = 2;
/// Each of the first few laps adds a square a second.
pub const STEEP_LAPS: u32 = 3;
/// Laps grow no harder after this many, where a person can hardly steer.
pub const HARDEST_LAP: u32 = 9;
pub const MOST_DANGER: u32 = 3;
/// A level is made a lap easier each time that the pilot has lost this many drafts of it.
pub const ATTEMPTS_AN_EASING: u32 = 2;
/// A generated level has this many squares of floor between any two of its pieces.
pub const LANE_WIDTH: i32 = 3;
pub const MOST_GENERATED_PATROLS: usize = 10;
pub const LEAST_HEDGEHOG_WALK: i32 = 9;
/// A generated start has the first of these many squares clear ahead, and the second if it can.
pub const LEAST_OPENING_RUN: i32 = 8;
pub const AMPLE_OPENING_RUN: i32 = 16;

/// The segments that a hard head loses in a bump, and how far it looks for the best way out.
pub const BUMP_COST: usize = 6;
pub const BUMP_LOOKAHEAD: usize = 12;
/// Reflexes slow time while an obstacle is within this many squares straight ahead.
pub const REFLEX_RANGE: usize = 3;
pub const REFLEX_SPEED_PERCENT: u32 = 55;
pub const GRASS_SNAKE_LENGTH: usize = 18;
/// What each segment that a grass snake sheds pays, before the multiplier.
pub const POINTS_A_SHED_SEGMENT: u32 = 10;
pub const HOT_BLOOD_SPEED: u32 = 3 * SQUARE_A_SECOND / 2;
/// How far each of these upgrades reaches, in squares.
pub const TONGUE_REACH: i32 = 5;
pub const MAGNET_REACH: i32 = 7;
pub const PIPER_REACH: i32 = 12;
pub const THUNDER_REACH: i32 = 8;
pub const COIL_REACH: i32 = 5;
/// A constrictor takes what it has on this many sides.
pub const COILED_SIDES: usize = 3;
/// A meal that is squeezed, or pounced on, pays this many times its points.
pub const SQUEEZE_FACTOR: u32 = 3;
pub const POUNCE_FACTOR: u32 = 2;
pub const MEALS_A_THUNDERCLAP: u32 = 4;
/// A pip lands this many squares from the head, and has this many more clear beyond it.
pub const PIP_DISTANCE: i32 = 6;
pub const PIP_RUN_OUT: i32 = 3;
/// Compost's fruit grows within this many squares of the tail.
pub const COMPOST_SPREAD: i32 = 3;
/// A level keeps at most this many more fruit out because of compost.
pub const MOST_COMPOSTED_FRUIT: usize = 4;
/// No pip or compost is added to a board that has this many fruit.
pub const MOST_FRUIT_WITH_WINDFALLS: usize = 10;
pub const FORAGED_POINTS: u32 = 100;
pub const MOST_OVERDRIVE_MULTIPLIER: u32 = MOST_RUSH_MULTIPLIER;
/// In overdrive, each step of the multiplier adds this percentage to the speed.
pub const OVERDRIVE_SPEED_PERCENT: u32 = 2;
/// What each meal adds to a python, beyond the usual.
pub const PYTHON_GROWTH: usize = 2;
pub const MIDAS_MEALS: u32 = 8;
/// A fire dash that burns something has at least this many squares left, so it never ends in rock.
pub const FIRE_DASH_RUN_ON: u32 = 2;
/// Patrols come back, and upgrades can destroy them without end, so only this many pay on a level.
pub const PAID_PATROLS_WITH_UPGRADES: u32 = 10;

pub const RUSH_TIME: Ticks = 5 * 60 * TICKS_PER_SECOND;
/// The music hurries for this long before the end.
pub const RUSH_HURRY: Ticks = 30 * TICKS_PER_SECOND;
/// The last this many seconds are counted aloud.
pub const RUSH_COUNTDOWN: u32 = 10;
/// What a half that is eaten bare pays for each segment of the snake, before the multiplier.
pub const RUSH_POINTS_A_SEGMENT: u32 = 5;
/// Every meal of a rush adds this much, or the board would soon be full.
pub const RUSH_GROWTH: usize = 1;
/// Each half that is eaten bare is a gear up, and a crash is several down.
pub const SPEED_A_GEAR: u32 = SQUARE_A_SECOND / 5;
pub const MOST_RUSH_GEARS: u32 = 35;
pub const GEARS_A_CRASH: u32 = 5;
/// The ground, walls and tune change after this many halves.
pub const HALVES_A_WORLD: u32 = 6;
/// A new course appears this many pieces at a time.
pub const PIECES_A_STEP: usize = 12;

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
