//! The ending: a sled ride off the mountain at dawn, and what the yeti wanted all along.

use super::canvas::{Canvas, above};
use crate::games::specbong::art::backdrop::{Brush, DAWN};
use crate::games::specbong::art::{COLORS, ClimberPose, SPRITES, scene_palette, tunes};
use crate::games::specbong::level::Side;
use crate::machine::{Color, Colors, Ending, Frame, Point, Size, Ticks, View};

pub const ENDING: Ending = Ending { length: 950, tune: tunes::index_of("ending"), draw };

// The ticks at which things happen.
const RIDE_ENDS: i32 = 300;
const YETI_COMES: i32 = 370;
const STACKING_STARTS: i32 = 560;
const SNOWMAN_DONE: i32 = 720;

/// The night lifts during the ride, in steps of this length and size.
const DAYBREAK_STEP_TIME: i32 = 60;
const DAYBREAK_STEP_PERCENT: i32 = 7;
/// The rows of each shade of the snow under its surface.
const SLOPE_SHADE_DEPTH: i32 = 3;
const WALK_IN_TIME: i32 = 110;
/// The yeti takes this long over each ball that it stacks.
const TOSS_TIME: i32 = 50;
const YETI_X: i32 = -24;
const SNOWMAN_X: i32 = -4;
/// The sled goes a pixel a tick, and the slope drops one pixel in this many.
const SLOPE: i32 = 5;
/// The slope levels out this far before the place where the sled stops.
const RUN_OUT: i32 = 44;
/// The sled slows evenly to a stop in this many ticks.
const BRAKING_TIME: i32 = 80;
/// A smaller view is shrunk from this size.
const LEAST_SIZE: Size = Size::new(80, 44);

/// Each line, after the tick at which it appears.
const STORY: [(i32, &str); 6] = [
    (10, "The penguin is free!"),
    (150, "It is downhill all the way home."),
    (YETI_COMES, "But somebody has followed them..."),
    (STACKING_STARTS - 40, "He only wanted help with a snowman."),
    (SNOWMAN_DONE, "So that is what the snowballs were for!"),
    (850, "THE END"),
];

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let time = time.min(ENDING.length) as i32;
    let scale = view.scale(View::STANDARD, View::STANDARD);
    let size =
        Size::new((view.size.w / scale).max(LEAST_SIZE.w), (view.size.h / scale).max(LEAST_SIZE.h));
    // The origin is the snow under the sled.
    frame.begin(size, Point::new(-size.w / 2, 8 - size.h), Color::BLACK);
    frame.set_palette(scene_palette());
    if !view.calm {
        let steps_left = (RIDE_ENDS - time).max(0) / DAYBREAK_STEP_TIME;
        frame.set_fade(scene_palette().rgb(DAWN.night), steps_left * DAYBREAK_STEP_PERCENT);
    }
    let distance_left = distance_left(time);
    if view.colors == Colors::Full {
        draw_dawn(frame, time, distance_left);
    }
    let mut canvas = Canvas::new(frame);
    draw_slope(&mut canvas, distance_left);

    // The climber hops on one beat of the dance, and the others on the next.
    let is_dancing = time >= SNOWMAN_DONE && !view.calm;
    let hop_on = |beat| if is_dancing && beat_at(time) == beat { 2 } else { 0 };
    draw_riders(&mut canvas, time, hop_on(0), hop_on(1));
    if time >= SNOWMAN_DONE {
        let yeti = Point::new(YETI_X, 0);
        canvas.actor(&SPRITES.happy_boss, above(yeti, hop_on(1)));
        canvas.actor(&SPRITES.snowman, Point::new(SNOWMAN_X, 0));
        canvas.actor(&SPRITES.heart, above(yeti, 17 + (time - SNOWMAN_DONE).min(120) / 20));
    } else if time >= YETI_COMES {
        draw_yeti_at_work(&mut canvas, time);
    }
    if let Some(&(_, line)) = STORY.iter().rfind(|&&(start, _)| time >= start) {
        canvas.label(Point::new(0, canvas.window.y + 4), line, COLORS.snow);
    }
}

/// The pixels that the sled still has to go.
fn distance_left(time: i32) -> i32 {
    let time_left = (RIDE_ENDS - time).max(0);
    if time_left < BRAKING_TIME {
        time_left * time_left / (2 * BRAKING_TIME)
    } else {
        time_left - BRAKING_TIME / 2
    }
}

/// The row of the snow's surface in the column `x`.
fn snow_row(x: i32, distance_left: i32) -> i32 {
    let hillside = |x: i32| (x + RUN_OUT).min(0) / SLOPE;
    hillside(x - distance_left) - hillside(-distance_left)
}

/// Alternates between 0 and 1.
fn beat_at(time: i32) -> usize {
    (time / 10 % 2) as usize
}

fn draw_dawn(frame: &mut Frame, time: i32, distance_left: i32) {
    let dawn = &*DAWN;
    let mut brush = Brush::new(frame, 1);
    let risen = time.min(SNOWMAN_DONE) / 36;
    brush.fill_all(dawn.night);
    for (band, color) in (0..).zip(dawn.glow) {
        brush.fill_below(-23 + 3 * band - risen * (8 - band) / 8, color);
    }
    brush.disc(22, -2 - risen, 6, dawn.sun);
    brush.repeat_across(36..=60, |brush, x| {
        let height = brush.random(12..=22);
        brush.mountain(x, -height, height + 8, dawn.mountains);
    });
    for tree in -40..16 {
        // The squares vary the trees' places and heights in the same way in every frame.
        let x = tree * 29 + tree * tree % 13 + distance_left;
        brush.pine(x, snow_row(x, distance_left) + 1, 10 + tree * tree % 7, dawn.trees);
    }
}

fn draw_slope(canvas: &mut Canvas, distance_left: i32) {
    let window = canvas.window;
    let surface = COLORS.snow_shade.scenery();
    for x in window.x..window.x + window.w {
        let y = snow_row(x, distance_left);
        for (shade, color) in (0..).zip(DAWN.slope) {
            canvas.fill(x, y + shade * SLOPE_SHADE_DEPTH, 1, window.h, color.backdrop());
        }
        canvas.plot(Point::new(x, y), surface);
    }
}

fn draw_riders(canvas: &mut Canvas, time: i32, climber_hop: i32, penguin_hop: i32) {
    // After the ride they step off the sled, which slides on out of the way.
    let sled_x = (time - RIDE_ENDS).clamp(0, 30);
    let seat = Point::new(sled_x / 2, if sled_x < 12 { -3 } else { 0 });
    canvas.actor(&SPRITES.sled, Point::new(sled_x, 0));
    let pose = if time < SNOWMAN_DONE { ClimberPose::Stand } else { ClimberPose::Cheer };
    let facing = if time < YETI_COMES { Side::Right } else { Side::Left };
    let climber = SPRITES.climbers[0].pose(pose).body.facing(facing);
    canvas.actor(climber, seat + Point::new(-4, -climber_hop));
    canvas.actor(&SPRITES.penguin[beat_at(time)], seat + Point::new(4, -penguin_hop));
    if time < RIDE_ENDS - BRAKING_TIME / 2 {
        for spray in 0..4 {
            let at = Point::new(-11 - (time / 3 + 3 * spray) % 9, -2 - spray);
            canvas.plot(at, COLORS.snow.scenery());
        }
    }
}

/// The yeti rolls a ball in, and tosses two more on top of it.
fn draw_yeti_at_work(canvas: &mut Canvas, time: i32) {
    let boss = &SPRITES.boss;
    let balls = &SPRITES.ball;
    let off_screen = canvas.window.x - 16;
    let walked = (time - YETI_COMES).min(WALK_IN_TIME);
    let x = off_screen + (YETI_X - off_screen) * walked / WALK_IN_TIME;
    let stacking_time = time - STACKING_STARTS;
    let flight_time = TOSS_TIME / 2;
    let pose = if x < YETI_X {
        [&boss.idle, &boss.stamping][beat_at(time)]
    } else if stacking_time < 0 {
        &boss.idle
    } else if stacking_time % TOSS_TIME < flight_time {
        &boss.throwing
    } else {
        &boss.lifting
    };
    canvas.actor(&pose.right, Point::new(x, snow_row(x, 0)));

    let ball_x = (x + 11 + stacking_time.max(0) / 2).min(SNOWMAN_X);
    let turn = (ball_x / 2).rem_euclid(balls.len() as i32);
    canvas.actor(&balls[turn as usize], Point::new(ball_x, snow_row(ball_x, 0)));
    for tier in 1..=(stacking_time / TOSS_TIME).min(2) {
        let flown = (stacking_time - TOSS_TIME * tier).min(flight_time);
        let from = Point::new(YETI_X, -14);
        let to = Point::new(SNOWMAN_X, -5 * tier);
        let arc = flown * (flight_time - flown) / 16;
        canvas.actor(&balls[0], above(from + (to - from) * flown / flight_time, arc));
    }
}
