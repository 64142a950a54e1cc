//! The ending: the snake carries its four golden apples home through the four worlds, seen from
//! the side, and falls asleep under the tree that grows from them.

use super::canvas::scatter;
use crate::games::snake::art::{self, ENDING_TUNE, Face, Floor, GOLD, SQUARES, Skin};
use crate::games::snake::level::{Ground, Heading, Species, squares};
use crate::machine::{
    Color, Ending, Frame, Layer, Look, Pixel, Point, Rect, Seat, Size, TICKS_PER_SECOND, Ticks,
    View,
};
use std::f32::consts::TAU;

pub const ENDING: Ending = Ending { length: 19 * TICKS_PER_SECOND, tune: ENDING_TUNE, draw };

/// Lengths are in the pixels of an 80x46 picture, and times in seconds.
const HEIGHT: f32 = 46.0;
const WORLD_WIDTH: f32 = 76.0;
const HORIZON: f32 = 34.0;
const WAY_HOME: [Ground; 4] = [Ground::Volcano, Ground::Glacier, Ground::Desert, Ground::Garden];
/// The snake goes from `START` to `HOME`, which is just short of the tree.
const START: f32 = 44.0;
const HOME: f32 = 3.0 * WORLD_WIDTH + 44.0;
const TREE: f32 = HOME + 12.0;
const SNAKE_LENGTH: f32 = 40.0;
const ARRIVES: f32 = 10.0;
const GROWN: f32 = 12.5;
const SLEEPS: f32 = 15.0;
const WORDS: [(f32, &str); 6] = [
    (0.0, "Four golden apples, and a long way home"),
    (3.0, "Over the ice..."),
    (5.5, "...across the sand..."),
    (8.0, "...and into the garden, to plant them"),
    (GROWN, "No snake will go hungry again"),
    (SLEEPS + 0.5, " THE END "),
];

/// The scene at one moment and size.
struct Scene {
    time: f32,
    /// Pixels of the frame to one of the 80x46 picture.
    scale: f32,
    /// The side of a square in the art.
    square: i32,
    /// Where the snake's head is.
    head: f32,
    look: Look,
}

fn draw(clock: Ticks, view: &View, frame: &mut Frame) {
    art::prepare();
    let fitting = (view.size.h as f32 / HEIGHT).min(view.size.w as f32 / 56.0);
    let enlargement = (fitting / 2.5).max(1.0) as i32;
    let size = Size::new((view.size.w / enlargement).max(1), (view.size.h / enlargement).max(1));
    let (time, scale) = (clock as f32 / TICKS_PER_SECOND as f32, fitting / enlargement as f32);
    let square = ((2.0 * scale).round() as i32).clamp(*SQUARES.start(), *SQUARES.end());
    let head = START + (HOME - START) * (time / ARRIVES).min(1.0);
    let scene = Scene { time, scale: scale.max(0.1), square, head, look: view.look };

    // The ground stays at the foot of a tall window. The camera moves by whole cells.
    let focus = scene.pixel(head - 4.0, HEIGHT);
    let origin = Point::new((focus.x - size.w / 2) & -view.look.cell().w, focus.y - size.h);
    frame.begin(size, origin, Color::grey(1));
    scene.land(frame);
    scene.tree(frame);
    scene.snake(frame);

    let (_, words) = WORDS.into_iter().rfind(|&(from, _)| from <= time).unwrap_or(WORDS[0]);
    frame.label(origin + Point::new(size.w / 2, size.h - 1), words, GOLD[1]);
}

impl Scene {
    fn pixel(&self, x: f32, y: f32) -> Point {
        Point::new((x * self.scale).floor() as i32, (y * self.scale).floor() as i32)
    }

    /// From 0 at `from` seconds to 1 at `to`.
    fn progress(&self, from: f32, to: f32) -> f32 {
        ((self.time - from) / (to - from)).clamp(0.0, 1.0)
    }

    fn disc(&self, (x, y): (f32, f32), radius: f32, pixel: Pixel, frame: &mut Frame) {
        let (corner, side) =
            (self.pixel(x - radius, y - radius), (2.0 * radius * self.scale) as i32 + 2);
        for at in squares(Rect::at(corner, Size::new(side, side))) {
            let (across, down) =
                (at.x as f32 + 0.5 - x * self.scale, at.y as f32 + 0.5 - y * self.scale);
            if across.hypot(down) <= (radius * self.scale).max(0.5) {
                frame.plot(at, pixel);
            }
        }
    }

    /// The stars, the moon, and each world's skyline and ground, a column at a time.
    fn land(&self, frame: &mut Frame) {
        let window = frame.window();
        let row = |y: f32| self.pixel(0.0, y).y;
        self.disc((HOME - 28.0, 8.0), 4.0, Color::cube(5, 5, 4).scenery(), frame);
        self.disc((HOME - 26.0, 7.0), 3.4, Color::grey(1).backdrop(), frame);
        for column in window.x..window.x + window.w {
            let x = (column as f32 + 0.5) / self.scale;
            let ground = WAY_HOME[((x / WORLD_WIDTH).max(0.0) as usize).min(WAY_HOME.len() - 1)];
            let star = scatter(Point::new(column, 0), 6 * window.h as u32) as i32;
            frame.plot(Point::new(column, window.y + star), Color::grey(14).backdrop());
            let (height, cap_from, [rock, cap]) = skyline(ground, x);
            let mut fill = |top: i32, bottom: i32, pixel| {
                frame.fill(Rect::new(column, top, 1, bottom - top), pixel)
            };
            fill(row(HORIZON - height), row(HORIZON), rock.scenery());
            fill(row(HORIZON - height), row(HORIZON - cap_from), cap.scenery());
            fill(row(HORIZON), window.y + window.h, Floor::of(ground).color.backdrop());
        }
        // The volcano smokes.
        for puff in 0..4 {
            let age = (self.time / 3.0 + puff as f32 / 4.0).fract();
            let centre = (WORLD_WIDTH / 2.0 + 12.0 * age * age, 11.0 - 12.0 * age);
            self.disc(centre, 1.0 + 2.0 * age, Color::grey(7).backdrop(), frame);
        }
    }

    fn tree(&self, frame: &mut Frame) {
        const CROWN: [(f32, f32, f32); 4] =
            [(-8.0, 2.0, 7.0), (8.0, 2.0, 7.0), (-3.5, -4.0, 7.5), (4.0, -3.5, 7.5)];
        const APPLES: [(f32, f32); 4] = [(-9.0, 3.0), (-3.0, -5.0), (3.0, 2.0), (9.0, -1.0)];
        let grown = self.progress(ARRIVES + 0.8, GROWN);
        let (top, foot) = (HORIZON + 4.0 - 24.0 * grown, HORIZON + 4.0);
        let (corner, far) = (self.pixel(TREE - 1.5, top), self.pixel(TREE + 1.5, foot));
        frame.fill(
            Rect::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y),
            Color::cube(2, 1, 0).scenery(),
        );
        for (inset, color) in [(0.0, Color::cube(0, 2, 0)), (1.2, Color::cube(0, 3, 0))] {
            for (x, y, radius) in CROWN.into_iter().filter(|_| grown > 0.0) {
                let centre = (TREE + (x - inset / 2.0) * grown, top + (y - inset) * grown);
                self.disc(centre, (radius - inset) * grown, color.scenery(), frame);
            }
        }
        let apple = art::creature(Species::GoldenApple, false, self.square);
        for (index, (x, y)) in APPLES.into_iter().enumerate() {
            // Each rides on the snake's back, hops off into the ground, and comes back on the tree.
            let index = index as f32;
            let riding = self.head - 10.0 - 7.0 * index;
            let hop = self.progress(ARRIVES + 0.1 * index, ARRIVES + 0.5 + 0.1 * index);
            let at = if hop < 1.0 {
                let arc = 50.0 * hop * (1.0 - hop);
                self.pixel(riding + (TREE - riding) * hop, self.trail(riding) - 4.0 - arc)
            } else if self.time > GROWN + 0.4 * index {
                self.pixel(TREE + x, top + y)
            } else {
                continue;
            };
            frame.sprite(apple, at - Point::new(apple.size().w, apple.size().h) / 2, Layer::Actor);
        }
    }

    /// The height at which the snake passes `x`.
    fn trail(&self, x: f32) -> f32 {
        HORIZON + 5.0 + 1.6 * ((x - HOME) * TAU / 19.0).sin()
    }

    fn snake(&self, frame: &mut Frame) {
        let skin = Skin::of(Seat::FIRST);
        let beads = (2.0 * SNAKE_LENGTH * self.scale) as i32;
        for (lift, color) in [(0.0, skin.scales[1]), (0.5, skin.scales[3])] {
            for bead in 0..beads {
                let along = bead as f32 / beads as f32;
                let (x, radius) =
                    (self.head - SNAKE_LENGTH * (1.0 - along), (0.7 + 4.0 * along).min(1.6));
                self.disc((x, self.trail(x) - lift), radius - lift, color.actor(), frame);
            }
        }
        let face = match self.time {
            SLEEPS.. => Face::Wincing,
            time if time.fract() < 0.5 => Face::Tasting,
            _ => Face::Calm,
        };
        let sprite = art::head(self.square, self.look, face, Heading::Right);
        let at = self.pixel(self.head + 1.0, self.trail(self.head));
        let corner = at - Point::new(sprite.size().w, sprite.size().h) / 2;
        frame.stamp(sprite, corner, |ink| skin.tint(ink).actor());
        let snores = ((self.time - SLEEPS) * 1.5).clamp(0.0, 3.0) as usize;
        for (index, mark) in ["z", "z", "Z"].into_iter().enumerate().take(snores) {
            let rise = 2.0 * index as f32;
            frame.label(self.pixel(self.head + rise, HORIZON - rise), mark, Color::WHITE);
        }
    }
}

/// How high a world's hills are at `x`, the height at which their cap begins, and both colours.
fn skyline(ground: Ground, x: f32) -> (f32, f32, [Color; 2]) {
    // From 0 to 1 and back, `count` times across a world.
    let peaks = |count: f32| 1.0 - (2.0 * (x * count / WORLD_WIDTH).rem_euclid(1.0) - 1.0).abs();
    let ragged = 2.0 * peaks(15.0);
    match ground {
        Ground::Volcano => {
            let cone = (28.0 * peaks(1.0).powf(1.5)).min(21.0);
            (cone, 15.0 + 2.0 * ragged, [Color::grey(5), Color::cube(5, 1, 0)])
        }
        Ground::Glacier => (
            13.0 * peaks(3.0) + 11.0 * peaks(1.0),
            9.0 + ragged,
            [Color::cube(1, 2, 3), Color::WHITE],
        ),
        Ground::Desert => {
            let pyramid = 34.0 * (peaks(1.0) - 0.5);
            let is_lit = x.rem_euclid(WORLD_WIDTH) < WORLD_WIDTH / 2.0;
            let stone = if is_lit { Color::cube(5, 4, 2) } else { Color::cube(4, 3, 1) };
            (pyramid.max(3.0 * peaks(4.0)), 0.0, [stone, stone])
        }
        Ground::Garden | Ground::Night => {
            let hill = 3.0 - 3.0 * (x * TAU * 2.0 / WORLD_WIDTH).cos();
            (hill, 0.0, [Color::cube(0, 1, 1); 2])
        }
    }
}
