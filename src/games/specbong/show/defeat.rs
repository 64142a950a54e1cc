//! Where a beaten boss goes.

use super::canvas::pixel;
use crate::games::specbong::level::{Goal, Stage};
use crate::games::specbong::tuning::*;
use crate::machine::{Point, Ticks};

/// The ticks for which a beaten boss teeters, while the camera comes.
pub const TEETER: Ticks = 45;

/// How many pixels lower a boss is, `age` ticks after it was beaten. Its tower falls to the
/// lowest floor, and a boiler sends it into the sky.
pub fn drop(stage: &Stage, age: Ticks) -> i32 {
    let time = age.saturating_sub(TEETER).min(200) as i32;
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

/// The pixel under its feet by then. The yetis' `clock` has stopped.
pub fn place(stage: &Stage, clock: Ticks, age: Ticks) -> Point {
    pixel(stage.yeti_at(0, clock)) + Point::new(0, drop(stage, age))
}
