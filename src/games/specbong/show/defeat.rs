//! Where a beaten boss goes.

use super::canvas::to_pixels;
use crate::games::specbong::level::{Goal, Stage};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// The ticks for which a beaten boss teeters, while the camera comes.
pub const TEETER: Ticks = 45;
/// By this long after its teeter, a boss has come to rest or is far out of sight.
const LONGEST_FLIGHT: Ticks = 200;

/// How many pixels lower a boss is, `age` ticks after it was beaten. Its tower falls to the
/// lowest floor, and a boiler sends it into the sky.
pub fn pixels_fallen(stage: &Stage, age: Ticks) -> i32 {
    let time = age.saturating_sub(TEETER).min(LONGEST_FLIGHT) as i32;
    match stage.goal {
        Goal::Pegs => {
            let Point { x, y } = stage.yetis[0].at;
            let ground = stage.floors.iter().map(|floor| floor.top(x)).max().unwrap_or(y);
            (time * time / 24).min((ground - y - FLOOR_THICKNESS).max(0) / UNITS_PER_PIXEL)
        }
        Goal::Boiler => -time * time / 40,
        Goal::Climb | Goal::Bells | Goal::Mallets => 0,
    }
}

/// The pixel under a boss's feet, `age` ticks after it was beaten at the yetis' time `clock`.
pub fn boss_feet(stage: &Stage, clock: Ticks, age: Ticks) -> Point {
    to_pixels(stage.boss_at(clock)) + Point::new(0, pixels_fallen(stage, age))
}

/// The floor that falls with its boss, and so is no part of the scenery.
pub fn falling_floor(stage: &Stage) -> Option<usize> {
    (stage.goal == Goal::Pegs).then(|| stage.yetis[0].floor)
}
