//! The ending: a walk out into the dawn, between the monsters that the Overmind had enslaved.

use super::effects::Effects;
use super::figures::Styling;
use super::head::Head;
use super::lens::Lens;
use super::scene::Scene;
use super::text::{line, rows};
use super::{ascii, pixels};
use crate::games::raybox::art::{
    BONE, ENDING_TUNE, GREEN_GLOW, PINK_GLOW, Paint, Shape, Stance, YELLOW_GLOW,
};
use crate::games::raybox::level::{Angle, Fixed, MonsterKind, Vector, wave};
use crate::games::raybox::rules::World;
use crate::machine::{
    Color, Ending, Frame, Level, Look, Rng, Rules, Setup, TICKS_PER_SECOND, Ticks, View,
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
const WALK_LENGTH: i32 = 23;
/// Each is typed out in turn, and the last stays.
const WORDS: [&str; 5] = [
    "The Overmind is silent.",
    "Every lock springs open,",
    "and its monsters wake, free.",
    "You walk out into the dawn.",
    "THE END",
];
const WORD_TIME: Ticks = 170;

/// Built before anything is drawn.
pub static SET: LazyLock<(World, Effects)> = LazyLock::new(|| {
    let world = Level::parse(AVENUE)
        .and_then(|level| <World as Rules>::start(&level, &Setup::solo(0)))
        .expect("the avenue is a sound level");
    let effects = Effects::new(Rng::new(0), &world);
    (world, effects)
});

fn draw(time: Ticks, view: &View, frame: &mut Frame) {
    let (world, effects) = &*SET;
    let mut walker = world.players[0];
    let progress = Angle((time.min(WALK_TIME) * Angle::QUARTER.0 as u32 / WALK_TIME) as i32).sin();
    walker.at.x += progress * WALK_LENGTH;
    walker.angle = walker.angle.turned((wave(time, 260) * (Fixed::ONE - progress)).of(110));
    let lens = Lens::new(None, &walker, &Head::default(), view);
    let mut scene = Scene::new(world, effects, &walker, view, &lens);
    (scene.clock, scene.armed) = (time, false);
    scene.trace_walls();
    for (index, kind) in (0..).zip(MonsterKind::ALL.into_iter().filter(|kind| !kind.is_boss())) {
        let at = Vector {
            x: Fixed::percent(750 + 240 * index),
            y: Fixed::percent(445 + index % 2 * 210),
        };
        dance(&mut scene, Shape::of_monster(kind), at, time + 11 * index as Ticks);
    }
    for (shape, y) in [(Shape::Warden, 425), (Shape::Queen, 675)] {
        dance(&mut scene, shape, Vector { x: Fixed::whole(28), y: Fixed::percent(y) }, time);
    }
    let crown =
        Styling { scale: Fixed::percent(130), hover: wave(time, 80) / 30, ..Styling::frame(0) };
    scene.add(Shape::Crown, Vector { x: Fixed::percent(2680), y: Fixed::percent(550) }, crown);
    add_fireworks(&mut scene, walker.at, time);
    scene.add_figures();
    if view.look == Look::Ascii {
        ascii::draw(&scene, frame)
    } else {
        pixels::draw(&scene, frame)
    }
    let index = (time / WORD_TIME).min(WORDS.len() as Ticks - 1);
    let (words, typed) = (WORDS[index as usize], (time - index * WORD_TIME) as usize / 2);
    let (row, width) = (rows(view, frame) * 2 / 5, words.len());
    line(
        view,
        frame,
        row,
        format_args!("  {:width$}  ", &words[..typed.min(width)]),
        Color::cube(5, 5, 2),
    );
}

fn dance(scene: &mut Scene, shape: Shape, at: Vector, clock: Ticks) {
    let stance = [Stance::LeftFoot, Stance::Attacking, Stance::RightFoot, Stance::Attacking]
        [(clock / 16 % 4) as usize];
    scene.add(
        shape,
        at,
        Styling { hover: wave(clock, 64).abs() / 8, ..Styling::frame(stance as u32) },
    );
}

fn add_fireworks(scene: &mut Scene, walker: Vector, time: Ticks) {
    const LIFE: Ticks = 48;
    for (rocket, glow) in (0..).zip([PINK_GLOW, YELLOW_GLOW, GREEN_GLOW]) {
        let (count, age) = ((time + rocket * 16) / LIFE, (time + rocket * 16) % LIFE);
        let aside = Fixed::percent((count * 370 + rocket * 290) as i32 % 900 - 450);
        let styling = Styling {
            frame: age * 3 / LIFE,
            scale: wave(age + 4, 4 * LIFE + 16) * 3 / 2,
            hover: Fixed::percent(200 + (count + rocket) as i32 % 3 * 30),
            paint: Some(Paint::new(&BONE, &BONE, &BONE, glow)),
        };
        scene.add(Shape::Burst, walker + Vector { x: Fixed::whole(8), y: aside }, styling);
    }
}
