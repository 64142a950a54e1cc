//! The ending: the snake carries its four golden apples home through the four worlds, seen from
//! the side, and falls asleep under the tree that grows from them.

use super::canvas::noise;
use crate::games::snake::art::{self, COLORS, Face, HillColors, SQUARE_SIZES, TuneName};
use crate::games::snake::level::{Ground, Heading, Species};
use crate::machine::{
    Color, Ending, Frame, Layer, Look, Pixel, Point, Rect, Seat, Size, TICKS_PER_SECOND, Ticks,
    View,
};
use std::f32::consts::TAU;

pub const ENDING: Ending =
    Ending { length: 19 * TICKS_PER_SECOND, tune: TuneName::Ending.index(), draw };

// Lengths are in the pixels of an 80x46 picture, and times in seconds.
const HEIGHT: f32 = 46.0;
const WORLD_WIDTH: f32 = 76.0;
const HORIZON: f32 = 34.0;
/// How far below the horizon each tone of the ground begins, from the brightest.
const TONE_DEPTHS: [f32; art::TONES] = [0.0, 1.0, 3.0, 5.0, 8.0, 10.0];
const WAY_HOME: [Ground; 4] = [Ground::Volcano, Ground::Glacier, Ground::Desert, Ground::Garden];
/// The snake goes from `START` to `HOME`, which is just short of the tree.
const START: f32 = 44.0;
const HOME: f32 = 3.0 * WORLD_WIDTH + 44.0;
const TREE: f32 = HOME + 12.0;
const TREE_FOOT: f32 = HORIZON + 4.0;
const SNAKE_LENGTH: f32 = 40.0;
const ARRIVAL_TIME: f32 = 10.0;
const TREE_GROWN_TIME: f32 = 12.5;
const SLEEP_TIME: f32 = 15.0;
/// Each caption, after the time at which it appears.
const CAPTIONS: [(f32, &str); 6] = [
    (0.0, "Four golden apples, and a long way home"),
    (3.0, "Over the ice..."),
    (5.5, "...across the sand..."),
    (8.0, "...and into the garden, to plant them"),
    (TREE_GROWN_TIME, "No snake will go hungry again"),
    (SLEEP_TIME + 0.5, " THE END "),
];

/// The scene at one moment and size.
struct Scene {
    time: f32,
    /// Pixels of the frame to one of the 80x46 picture.
    scale: f32,
    /// The size of square whose art is used.
    square_size: i32,
    /// Where the snake's head is.
    head: f32,
    look: Look,
}

fn draw(clock: Ticks, view: &View, frame: &mut Frame) {
    art::prepare();
    let fitting = (view.size.h as f32 / HEIGHT).min(view.size.w as f32 / 56.0);
    let enlargement = (fitting / 2.5).max(1.0) as i32;
    let size = Size::new((view.size.w / enlargement).max(1), (view.size.h / enlargement).max(1));
    let time = clock as f32 / TICKS_PER_SECOND as f32;
    let scale = fitting / enlargement as f32;
    let square_size =
        ((2.0 * scale).round() as i32).clamp(*SQUARE_SIZES.start(), *SQUARE_SIZES.end());
    let head = START + (HOME - START) * (time / ARRIVAL_TIME).min(1.0);
    let scene = Scene { time, scale: scale.max(0.1), square_size, head, look: view.look };

    // The ground stays at the foot of a tall window. The camera moves by whole cells.
    let focus = scene.pixel(head - 4.0, HEIGHT);
    let origin = Point::new((focus.x - size.w / 2) & -view.look.cell().w, focus.y - size.h);
    frame.begin(size, origin, COLORS.ending.sky[0]);
    frame.set_palette(art::scene_palette());
    scene.draw_sky(frame);
    scene.draw_land(frame);
    scene.draw_tree(frame);
    scene.draw_apples(frame);
    scene.draw_snake(frame);

    let (_, words) = CAPTIONS.into_iter().rfind(|&(from, _)| from <= time).unwrap_or(CAPTIONS[0]);
    frame.label(origin + Point::new(size.w / 2, size.h - 1), words, COLORS.gold);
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
        frame.fractional_disc(x * self.scale, y * self.scale, radius * self.scale, pixel);
    }

    /// Bands of dusk, which narrow towards the horizon, and the moon.
    fn draw_sky(&self, frame: &mut Frame) {
        let window = frame.window();
        let bands = COLORS.ending.sky;
        for (index, color) in bands.iter().enumerate().skip(1) {
            let depth = (index as f32 / bands.len() as f32).powf(0.8);
            let top = self.pixel(0.0, (HORIZON - 4.0) * depth).y;
            let height = self.pixel(0.0, HORIZON).y - top;
            frame.fill(Rect { y: top, h: height, ..window }, color.backdrop());
        }
        // The crescent is what one disc leaves of another.
        let (moon_x, moon_y) = (HOME - 28.0, 8.0);
        let reach = (4.0 * self.scale) as i32 + 1;
        for at in Rect::at(self.pixel(moon_x, moon_y), Size::new(1, 1)).grown(reach).points() {
            let x = (at.x as f32 + 0.5) / self.scale - moon_x;
            let y = (at.y as f32 + 0.5) / self.scale - moon_y;
            if x.hypot(y) <= 4.0 && (x - 2.0).hypot(y + 1.0) > 3.4 {
                frame.plot(at, COLORS.ending.moon.scenery());
            }
        }
    }

    /// The stars, the far ridges, and each world's skyline and ground, a column at a time.
    fn draw_land(&self, frame: &mut Frame) {
        let window = frame.window();
        let row = |y: f32| self.pixel(0.0, y).y;
        for column in window.x..window.x + window.w {
            let x = (column as f32 + 0.5) / self.scale;
            let ground = WAY_HOME[((x / WORLD_WIDTH).max(0.0) as usize).min(WAY_HOME.len() - 1)];
            let star = noise(Point::new(column, 0), 6 * window.h as u32) as i32;
            frame.plot(Point::new(column, window.y + star), COLORS.ending.star.backdrop());
            let mut fill = |top: i32, bottom: i32, pixel| {
                frame.fill(Rect::new(column, top, 1, bottom - top), pixel)
            };
            for (height, color) in ridge_heights(x).into_iter().zip(COLORS.ending.ridges) {
                fill(row(HORIZON - height), row(HORIZON), color.backdrop());
            }
            let Skyline { height, cap_from, is_shaded, colors } = skyline(ground, x);
            let slope = usize::from(is_shaded);
            fill(row(HORIZON - height), row(HORIZON), colors.rock[slope].scenery());
            fill(row(HORIZON - height), row(HORIZON - cap_from), colors.cap[slope].scenery());
            // The ground catches the dusk at the horizon, and darkens towards the viewer.
            let tones = COLORS.floor(ground).tones.into_iter().rev();
            for (depth, tone) in TONE_DEPTHS.into_iter().zip(tones) {
                fill(row(HORIZON + depth), window.y + window.h, tone.backdrop());
            }
        }
        // The volcano smokes.
        for puff in 0..4 {
            let age = (self.time / 3.0 + puff as f32 / 4.0).fract();
            let centre = (WORLD_WIDTH / 2.0 + 12.0 * age * age, 11.0 - 12.0 * age);
            self.disc(centre, 1.0 + 2.0 * age, COLORS.ending.smoke.backdrop(), frame);
        }
    }

    /// From 0 before the tree sprouts to 1 when it is grown.
    fn tree_growth(&self) -> f32 {
        self.progress(ARRIVAL_TIME + 0.8, TREE_GROWN_TIME)
    }

    fn trunk_top(&self) -> f32 {
        TREE_FOOT - 24.0 * self.tree_growth()
    }

    fn draw_tree(&self, frame: &mut Frame) {
        /// A disc of leaves, measured from the top of the trunk.
        struct Clump {
            x: f32,
            y: f32,
            radius: f32,
        }
        const CROWN: [Clump; 4] = [
            Clump { x: -8.0, y: 2.0, radius: 7.0 },
            Clump { x: 8.0, y: 2.0, radius: 7.0 },
            Clump { x: -3.5, y: -4.0, radius: 7.5 },
            Clump { x: 4.0, y: -3.5, radius: 7.5 },
        ];
        let growth = self.tree_growth();
        let top = self.trunk_top();
        let corner = self.pixel(TREE - 1.5, top);
        let span = self.pixel(TREE + 1.5, TREE_FOOT) - corner;
        let trunk = Rect::at(corner, Size::new(span.x, span.y));
        let [shaded_bark, lit_bark] = COLORS.ending.trunk;
        frame.fill(trunk, shaded_bark.scenery());
        frame.fill(Rect { w: trunk.w / 2, ..trunk }, lit_bark.scenery());
        if growth == 0.0 {
            return;
        }
        for (inset, color) in [0.0, 1.2, 3.4].into_iter().zip(COLORS.ending.leaves) {
            for Clump { x, y, radius } in CROWN {
                let centre = (TREE + (x - inset / 2.0) * growth, top + (y - inset) * growth);
                self.disc(centre, (radius - inset) * growth, color.scenery(), frame);
            }
        }
    }

    /// Each apple rides on the snake's back, hops off into the ground, and comes back on the tree.
    fn draw_apples(&self, frame: &mut Frame) {
        const ON_TREE: [(f32, f32); 4] = [(-9.0, 3.0), (-3.0, -5.0), (3.0, 2.0), (9.0, -1.0)];
        let apple = art::creature(Species::GoldenApple, false, self.square_size);
        for (index, (x, y)) in ON_TREE.into_iter().enumerate() {
            let index = index as f32;
            let riding = self.head - 10.0 - 7.0 * index;
            let hop = self.progress(ARRIVAL_TIME + 0.1 * index, ARRIVAL_TIME + 0.5 + 0.1 * index);
            let at = if hop < 1.0 {
                let arc = 50.0 * hop * (1.0 - hop);
                self.pixel(riding + (TREE - riding) * hop, snake_height(riding) - 4.0 - arc)
            } else if self.time > TREE_GROWN_TIME + 0.4 * index {
                self.pixel(TREE + x, self.trunk_top() + y)
            } else {
                continue;
            };
            frame.sprite(apple, at - apple.size().centre(), Layer::Actor);
        }
    }

    fn draw_snake(&self, frame: &mut Frame) {
        let skin = COLORS.seat_skin(Seat::FIRST);
        // The body is a string of overlapping discs: first its shaded side, and then its lit one.
        let beads = (2.0 * SNAKE_LENGTH * self.scale) as i32;
        for (lift, color) in [(0.0, skin.scales[1]), (0.5, skin.scales[3])] {
            for bead in 0..beads {
                let along = bead as f32 / beads as f32;
                let x = self.head - SNAKE_LENGTH * (1.0 - along);
                let radius = (0.7 + 4.0 * along).min(1.6);
                self.disc((x, snake_height(x) - lift), radius - lift, color.actor(), frame);
            }
        }
        let face = if self.time >= SLEEP_TIME {
            Face::Wincing
        } else if self.time.fract() < 0.5 {
            Face::Tasting
        } else {
            Face::Calm
        };
        let sprite = art::head(self.square_size, self.look, face, Heading::Right);
        let at = self.pixel(self.head + 1.0, snake_height(self.head));
        let corner = at - sprite.size().centre();
        frame.stamp(sprite, corner, |color| skin.tint(color).actor());
        let snores = ((self.time - SLEEP_TIME) * 1.5).clamp(0.0, 3.0) as usize;
        for (index, mark) in ["z", "z", "Z"].into_iter().enumerate().take(snores) {
            let rise = 2.0 * index as f32;
            frame.label(self.pixel(self.head + rise, HORIZON - rise), mark, Color::WHITE);
        }
    }
}

/// The height at which the snake passes `x`.
fn snake_height(x: f32) -> f32 {
    HORIZON + 5.0 + 1.6 * ((x - HOME) * TAU / 19.0).sin()
}

/// One column of a world's hills. Heights are above the horizon.
struct Skyline {
    height: f32,
    /// The height at which the cap of snow or lava begins.
    cap_from: f32,
    /// Whether the slope faces away from the light, which is on the left.
    is_shaded: bool,
    colors: HillColors,
}

/// The heights at `x` of the farthest ridge and the nearer one, which run behind all four worlds.
fn ridge_heights(x: f32) -> [f32; 2] {
    let wave = |length: f32| (x * TAU / length).sin();
    [8.0 + 2.5 * wave(53.0) + 1.2 * wave(19.0), 4.0 - 2.0 * wave(41.0) + 0.8 * wave(23.0)]
}

fn skyline(ground: Ground, x: f32) -> Skyline {
    // From 0 to 1 and back, `count` times across a world.
    let peaks = |count: f32| 1.0 - (2.0 * (x * count / WORLD_WIDTH).rem_euclid(1.0) - 1.0).abs();
    let is_past_peak = |count: f32| (x * count / WORLD_WIDTH).rem_euclid(1.0) > 0.5;
    let ragged = 2.0 * peaks(15.0);
    let colors = &COLORS.ending;
    match ground {
        Ground::Volcano => {
            let height = (28.0 * peaks(1.0).powf(1.5)).min(21.0);
            Skyline {
                height,
                cap_from: 15.0 + 2.0 * ragged,
                is_shaded: is_past_peak(1.0),
                colors: colors.volcano,
            }
        }
        Ground::Glacier => {
            let height = 13.0 * peaks(3.0) + 11.0 * peaks(1.0);
            Skyline {
                height,
                cap_from: 9.0 + ragged,
                is_shaded: is_past_peak(3.0),
                colors: colors.glacier,
            }
        }
        Ground::Desert => {
            let pyramid = 34.0 * (peaks(1.0) - 0.5);
            let dunes = 3.0 * peaks(4.0);
            Skyline {
                height: pyramid.max(dunes),
                cap_from: 13.0,
                is_shaded: is_past_peak(1.0),
                colors: colors.pyramid,
            }
        }
        Ground::Garden | Ground::Night => {
            let height = 3.0 - 3.0 * (x * TAU * 2.0 / WORLD_WIDTH).cos();
            Skyline {
                height,
                cap_from: height - 1.0,
                is_shaded: is_past_peak(2.0),
                colors: colors.hill,
            }
        }
    }
}
