//! Keeps a boss in view: by looking higher where that is enough, and otherwise in an inset.
//! Lengths are in pixels.

use super::camera::followed_y;
use super::canvas::to_pixels;
use crate::games::specbong::level::{Goal, Stage};
use crate::games::specbong::rules::World;
use crate::games::specbong::rules::climber::Climber;
use crate::games::specbong::tuning::{UNITS_PER_PIXEL, WIDTH};
use crate::machine::{Look, Point, Rect};

pub const INSET_HEIGHT: i32 = 10;
/// A lower picture has no room for an inset. It is a small window, or a quarter of a screen.
const LEAST_HEIGHT: i32 = 44;
/// The least rows that are shown under the feet, when the picture looks up to a boss.
const FOOT_ROOM: i32 = 6;
const BOSS_HALF_WIDTH: i32 = 8;
/// From a boss's feet to the top of the ball that he lifts.
const BOSS_HEIGHT: i32 = 18;
/// From a boss's feet to the roots of the icicles that bells drop on him.
const BELFRY_HEIGHT: i32 = 23;

/// The highest row of a boss and all that is over his head.
fn boss_top(stage: &Stage) -> i32 {
    let height = if stage.goal == Goal::Bells { BELFRY_HEIGHT } else { BOSS_HEIGHT };
    to_pixels(stage.yetis[0].at).y - height
}

/// The highest row that a picture of the whole of `stage` shows. It is a multiple of the fine look's
/// 4 rows, and is above the stage if a boss stands near its top.
pub fn highest_row(stage: &Stage) -> i32 {
    if stage.goal.has_boss() { boss_top(stage).min(0).div_euclid(4) * 4 } else { 0 }
}

/// The point of the lowest row of `inset` that stands for the column `x`, which is in units.
/// Half a screen has the stage squeezed into it.
pub fn on_inset_ledge(inset: Rect, x: i32) -> Point {
    let is_squeezed = inset.w * UNITS_PER_PIXEL < WIDTH;
    let column = if is_squeezed { inset.x + x * inset.w / WIDTH } else { x / UNITS_PER_PIXEL };
    Point::new(column, inset.y + inset.h - 1)
}

pub struct Framing {
    pub window: Rect,
    /// The part of the window that the inset takes.
    pub inset: Option<Rect>,
}

impl Framing {
    /// Frames the fight of `climber`, whose camera would show `window`. An inset stays `head_room`
    /// rows above the climber's floor.
    pub fn of_fight(
        world: &World,
        climber: &Climber,
        window: Rect,
        head_room: i32,
        look: Look,
    ) -> Self {
        if window.h < LEAST_HEIGHT {
            return Self { window, inset: None };
        }
        let boss = to_pixels(world.stage.boss_at(world.snow.clock));
        let boss_top = boss_top(&world.stage);
        let floor = followed_y(climber) / UNITS_PER_PIXEL;
        let clear_top = floor - head_room - INSET_HEIGHT;
        // As the climber nears a floor from which both fit, the picture runs ahead to the boss.
        let rows_too_low = floor + FOOT_ROOM - (boss_top + window.h);
        let top_for_boss = boss_top + 2 * rows_too_low.max(0);
        let is_across =
            window.x <= boss.x - BOSS_HALF_WIDTH && boss.x + BOSS_HALF_WIDTH <= window.x + window.w;
        let lowest_top =
            if is_across { clear_top.min(top_for_boss).max(boss_top) } else { clear_top };
        let window = Rect { y: window.y.min(lowest_top & -look.cell().h), ..window };
        let is_whole = is_across && window.y <= boss_top && boss.y <= window.y + window.h;
        Self { window, inset: (!is_whole).then_some(Rect { h: INSET_HEIGHT, ..window }) }
    }
}
