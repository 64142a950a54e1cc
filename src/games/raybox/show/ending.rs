//! The ending: a walk out into the dawn, between the monsters that the Overmind had enslaved.

use super::camera::Camera;
use super::effects::Effects;
use super::figures::Style;
use super::scene::Scene;
use super::text::TextRows;
use super::{ascii, pixels};
use crate::games::raybox::art::{COLORS, ENDING_TUNE, PICTURES, Picture, Stance};
use crate::games::raybox::level::MonsterKind;
use crate::games::raybox::rules::{Player, World};
use crate::machine::{
    Ending, Fixed, Frame, Level, Look, Rng, Rules, Setup, TICKS_PER_SECOND, Ticks, Vector, View,
    sine_wave,
};
use std::sync::LazyLock;

pub const ENDING: Ending = Ending { length: 18 * TICKS_PER_SECOND, tune: ENDING_TUNE, draw };

const AVENUE: &str = "
    game: raybox
    format: 1
    theme: dawn
    #######################################
    ####&##&##&##&##&##&##&##.............#
    %%@%..N.....N.....N.....N.............#
    %...F....I.....I.....I....F...N.......#
    %.....................................#
    X>....................................#
    %.....................................#
    %...F....I.....I.....I....F...N.......#
    %%@%..N.....N.....N.....N.............#
    ####&##&##&##&##&##&##&##.............#
    #######################################";
const WALK_TIME: Ticks = 14 * TICKS_PER_SECOND;
/// In squares.
const WALK_LENGTH: i32 = 23;
const CAPTIONS: [&str; 5] = [
    "The Overmind is silent.",
    "Every lock springs open,",
    "and its monsters wake, free.",
    "You walk out into the dawn.",
    "THE END",
];
const CAPTION_TIME: Ticks = 170;
const TICKS_A_LETTER: Ticks = 2;
const FIREWORK_TIME: Ticks = 48;

/// The maze that a scene is set in. It is never ticked.
pub struct Stage {
    pub world: World,
    pub effects: Effects,
}

impl Stage {
    pub fn new(level_text: &str) -> Self {
        let world = Level::parse(level_text)
            .and_then(|level| World::start(&level, &Setup::solo(0)))
            .expect("a stage is a sound level");
        Self { effects: Effects::new(Rng::new(0), &world), world }
    }
}

static STAGE: LazyLock<Stage> = LazyLock::new(|| Stage::new(AVENUE));

/// Builds the stage now, so that drawing never has to allocate.
pub fn load() {
    LazyLock::force(&STAGE);
}

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let Stage { world, effects } = &*STAGE;
    let walker = walker_at(world.players[0], time);
    let camera = Camera::new(None, &walker, effects.of_player(walker.seat), view);
    let mut scene = Scene::new(world, effects, &walker, view, &camera);
    scene.clock = time;
    scene.shows_weapon = false;
    scene.trace_walls();
    add_dancers(&mut scene, time);
    let crown =
        Style { scale: Fixed::percent(130), hover: sine_wave(time, 80) / 30, ..Style::frame(0) };
    scene.add(&PICTURES.crown, position(2680, 550), crown);
    add_fireworks(&mut scene, walker.at, time);
    scene.add_figures();
    if view.look == Look::Ascii {
        ascii::draw(&scene, frame);
    } else {
        pixels::draw(&scene, frame);
    }
    draw_caption(&CAPTIONS, CAPTION_TIME, time, view, frame);
}

/// A position on a stage, in hundredths of a square.
pub fn position(x: i32, y: i32) -> Vector {
    Vector::new(Fixed::percent(x), Fixed::percent(y))
}

/// The walker slows to a stop, and looks from side to side less and less.
fn walker_at(mut walker: Player, time: Ticks) -> Player {
    let progress = sine_wave(time.min(WALK_TIME), 4 * WALK_TIME);
    walker.at.x += progress * WALK_LENGTH;
    let glance = sine_wave(time, 260) * (Fixed::ONE - progress);
    walker.angle = walker.angle.turned(glance.mul_round(110));
    walker
}

/// The lesser monsters line the avenue on alternate sides, and two bosses wait at its end.
fn add_dancers(scene: &mut Scene, time: Ticks) {
    let lesser = MonsterKind::ALL.iter().filter(|kind| !kind.is_boss());
    for (index, &kind) in (0..).zip(lesser) {
        let at = position(750 + 240 * index, 445 + index % 2 * 210);
        add_dancer(scene, kind, at, time + 11 * index as Ticks);
    }
    add_dancer(scene, MonsterKind::Warden, position(2800, 425), time);
    add_dancer(scene, MonsterKind::Queen, position(2800, 675), time);
}

fn add_dancer(scene: &mut Scene, kind: MonsterKind, at: Vector, clock: Ticks) {
    const DANCE: [Stance; 4] =
        [Stance::LeftFoot, Stance::Attacking, Stance::RightFoot, Stance::Attacking];
    let stance = DANCE[(clock / 16) as usize % DANCE.len()];
    let hop = sine_wave(clock, 64).abs() / 8;
    scene.add(Picture::of_monster(kind), at, Style { hover: hop, ..Style::stance(stance) });
}

/// Each colour of firework goes off again and again, at a new place in the sky ahead.
fn add_fireworks(scene: &mut Scene, walker: Vector, time: Ticks) {
    for (index, paint) in (0..).zip(&COLORS.fireworks) {
        let clock = time + index * 16;
        let launch = clock / FIREWORK_TIME;
        let age = clock % FIREWORK_TIME;
        let aside = (launch * 370 + index * 290) as i32 % 900 - 450;
        let style = Style {
            frame: age * 3 / FIREWORK_TIME,
            scale: sine_wave(age + 4, 4 * FIREWORK_TIME + 16) * 3 / 2,
            hover: Fixed::percent(200 + (launch + index) as i32 % 3 * 30),
            paint: Some(paint),
        };
        scene.add(&PICTURES.burst, walker + position(800, aside), style);
    }
}

/// Types out each of `captions` in turn, for `time_each`. The last stays.
pub fn draw_caption(
    captions: &[&str],
    time_each: Ticks,
    time: Ticks,
    view: &View,
    frame: &mut Frame,
) {
    let index = (time / time_each).min(captions.len() as Ticks - 1);
    let caption = captions[index as usize];
    let width = caption.len();
    let letters_typed = ((time - index * time_each) / TICKS_A_LETTER) as usize;
    let typed = &caption[..letters_typed.min(width)];
    let mut rows = TextRows::new(view, frame);
    rows.write(
        rows.count() * 2 / 5,
        format_args!("  {typed:width$}  "),
        COLORS.interface.ending_caption,
    );
}
