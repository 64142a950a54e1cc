//! The ending: a sled ride off the mountain at dawn, and what the yeti wanted all along.

use super::canvas::Canvas;
use crate::games::specbong::art::backdrop::Brush;
use crate::games::specbong::art::{ART, Pose, YetiPose, inks::*, tunes};
use crate::machine::{Color, Colors, Ending, Frame, Point, Size, Ticks, View};

pub const ENDING: Ending = Ending { length: 950, tune: tunes::ENDING, draw };

/// When the ride ends, the yeti arrives, the three balls are stacked and the snowman is done.
const RIDE: i32 = 300;
const YETI_COMES: i32 = 370;
const STACKING: i32 = 560;
const SNOWMAN: i32 = 720;
/// How long the yeti takes to walk in, and over each ball.
const WALK: i32 = 110;
const TOSS: i32 = 50;
const YETI_X: i32 = -24;
const SNOWMAN_X: i32 = -4;
/// The sled goes a pixel a tick, and the slope drops one in this many.
const SLOPE: i32 = 5;
const WORDS: [(i32, &str); 6] = [
    (10, "The penguin is free!"),
    (150, "It is downhill all the way home."),
    (YETI_COMES, "But somebody has followed them..."),
    (STACKING - 40, "He only wanted help with a snowman."),
    (SNOWMAN, "So that is what the snowballs were for!"),
    (850, "THE END"),
];

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let time = time.min(ENDING.length) as i32;
    let scale = (view.size.w / View::STANDARD.w).min(view.size.h / View::STANDARD.h).max(1);
    let size = Size::new((view.size.w / scale).max(80), (view.size.h / scale).max(44));
    // The origin is the snow under the sled.
    frame.begin(size, Point::new(-size.w / 2, 8 - size.h), Color::BLACK);
    let to_go = (RIDE - time).max(0);
    // The sled slows as it comes to the foot of the slope.
    let to_go = if to_go < 80 { to_go * to_go / 160 } else { to_go - 40 };
    landscape(frame, time, to_go, view.colors);
    let mut canvas = Canvas { window: frame.window(), frame, shift: Point::ZERO };
    let dancing = time >= SNOWMAN && !view.calm;
    let hops = [0, 1].map(|turn| if dancing && beat(time) == turn { 2 } else { 0 });
    riders(&mut canvas, time, hops);
    if time >= SNOWMAN {
        canvas.stand(&ART.happy_boss, Point::new(YETI_X, -hops[1]));
        canvas.stand(&ART.snowman, Point::new(SNOWMAN_X, 0));
        canvas.stand(&ART.heart, Point::new(YETI_X, -17 - (time - SNOWMAN).min(120) / 20));
    } else if time >= YETI_COMES {
        builder(&mut canvas, time);
    }
    if let Some(&(_, words)) = WORDS.iter().rfind(|&&(from, _)| time >= from) {
        canvas.label(Point::new(0, canvas.window.y + 4), words, SNOW);
    }
}

/// The height of the snow at `x`, when the sled has `to_go` pixels left.
fn snow(x: i32, to_go: i32) -> i32 {
    let height = |x: i32| (x + 44).min(0) / SLOPE;
    height(x - to_go) - height(-to_go)
}

fn landscape(frame: &mut Frame, time: i32, to_go: i32, colors: Colors) {
    let all = frame.window();
    if colors == Colors::Full {
        let mut brush = Brush::new(frame, 1);
        let risen = time.min(SNOWMAN) / 36;
        brush.below(all.y, c(1, 0, 2));
        for (band, color) in (0..).zip([c(2, 1, 3), c(3, 1, 2), c(4, 2, 2), c(5, 3, 2)]) {
            brush.below(-20 + 6 * band - risen * (4 - band) / 4, color);
        }
        brush.disc(22, -2 - risen, 6, c(5, 5, 2));
        brush.across(36, 60, |brush, x| {
            let tall = brush.any(12, 22);
            brush.mountain(x, -tall, tall + 8, [c(2, 1, 2), c(1, 1, 2)], [c(4, 3, 4), c(2, 2, 4)]);
        });
        for tree in -40..16 {
            let x = tree * 29 + tree * tree % 13 + to_go;
            brush.pine(x, snow(x, to_go) + 1, 10 + tree * tree % 7, c(0, 1, 1));
        }
    }
    let mut canvas = Canvas { window: all, frame, shift: Point::ZERO };
    for x in all.x..all.x + all.w {
        canvas.fill(x, snow(x, to_go), 1, all.h, c(2, 3, 5).backdrop());
        canvas.fill(x, snow(x, to_go), 1, 1, SNOW_SHADE.scenery());
    }
}

fn riders(canvas: &mut Canvas, time: i32, hops: [i32; 2]) {
    // They step off the sled, which slides on out of the way.
    let off = (time - RIDE).clamp(0, 30);
    let seated = if off < 12 { -3 } else { 0 };
    canvas.stand(&ART.sled, Point::new(off, 0));
    let (pose, facing) = match time {
        ..YETI_COMES => (Pose::Stand, 1),
        YETI_COMES..SNOWMAN => (Pose::Stand, -1),
        _ => (Pose::Cheer, -1),
    };
    let hero = ART.climbers[0][pose as usize].facing(facing);
    canvas.stand(hero, Point::new(-4 + off / 2, seated - hops[0]));
    canvas.stand(&ART.penguin[beat(time)], Point::new(4 + off / 2, seated - hops[1]));
    for spray in (0..4).filter(|_| time < RIDE - 40) {
        canvas.plot(Point::new(-11 - (time / 3 + 3 * spray) % 9, -2 - spray), SNOW.scenery());
    }
}

/// The yeti rolls a ball in, and tosses two more on top of it.
fn builder(canvas: &mut Canvas, time: i32) {
    let from = canvas.window.x - 16;
    let x = from + (YETI_X - from) * (time - YETI_COMES).min(WALK) / WALK;
    let stacking = time - STACKING;
    let pose = match stacking {
        _ if x < YETI_X => [YetiPose::Idle, YetiPose::Stamping][beat(time)],
        ..0 => YetiPose::Idle,
        _ if stacking % TOSS < TOSS / 2 => YetiPose::Throwing,
        _ => YetiPose::Lifting,
    };
    canvas.stand(ART.boss[pose as usize].facing(1), Point::new(x, snow(x, 0)));
    let rolled = (x + 11 + stacking.max(0) / 2).min(SNOWMAN_X);
    canvas
        .stand(&ART.ball[(rolled / 2).rem_euclid(8) as usize], Point::new(rolled, snow(rolled, 0)));
    let flight = TOSS / 2;
    for ball in 1..=(stacking / TOSS).min(2) {
        let flown = (stacking - TOSS * ball).min(flight);
        let (from, to) = (Point::new(YETI_X, -14), Point::new(SNOWMAN_X, -5 * ball));
        let arc = Point::new(0, flown * (flight - flown) / 16);
        canvas.stand(&ART.ball[0], from + (to - from) * flown / flight - arc);
    }
}

fn beat(time: i32) -> usize {
    (time / 10 % 2) as usize
}
