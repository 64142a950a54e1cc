//! The scenes that end the first two episodes. The ranger backs away from the fallen boss's
//! stronghold as it blows up, turns round, and sees the next boss over the horizon.

use super::camera::Camera;
use super::ending::{Stage, draw_caption, position};
use super::figures::Style;
use super::scene::Scene;
use super::{ascii, pixels};
use crate::games::raybox::art::{PICTURES, Picture, Stance};
use crate::games::raybox::level::{Epilogue, MonsterKind};
use crate::games::raybox::rules::Player;
use crate::machine::{Angle, Cues, Fixed, Frame, Look, Sound, Ticks, View, sine_wave};
use std::sync::LazyLock;

const CAPTION_TIME: Ticks = 135;
/// The ranger backs away until this tick, and then turns round.
const TURN_START: Ticks = 2 * CAPTION_TIME - 30;
const TURN_TIME: Ticks = 60;
/// In squares.
const RETREAT_LENGTH: i32 = 4;
/// The next boss takes this long to rise.
const RISE_TIME: Ticks = 140;
const BLAST_TIME: Ticks = 36;
/// So many explosions are under way at once.
const BLASTS: u32 = 4;

struct Script {
    stage: Stage,
    captions: [&'static str; 4],
    next_boss: MonsterKind,
    /// What comes ahead of the next boss.
    heralds: MonsterKind,
}

static KEEP: LazyLock<Script> = LazyLock::new(|| Script {
    stage: Stage::new(
        "
        game: raybox
        format: 1
        theme: sunset
        ##############################
        ###..........................#
        ##]..........N.....N.........#
        #&...F....N.....N............#
        #]...........................#
        X...<........................#
        #]...........................#
        #&...F....N.....N............#
        ##]..........N.....N.........#
        ###..........................#
        ##############################",
    ),
    captions: [
        "The Warden is down,",
        "and his keep goes with him.",
        "Something stirs in the garden.",
        "END OF EPISODE ONE",
    ],
    next_boss: MonsterKind::Queen,
    heralds: MonsterKind::Bat,
});

static GARDEN: LazyLock<Script> = LazyLock::new(|| Script {
    stage: Stage::new(
        "
        game: raybox
        format: 1
        theme: garden
        ##############################
        ###..........................#
        ##]..N.......................#
        #&.....N....I...I...I........#
        #]...........................#
        X...<...........1..........1.#
        #]...........................#
        #&.....N....I...I...I........#
        ##]..N.......................#
        ###..........................#
        ##############################",
    ),
    captions: [
        "The hive burns.",
        "But the Queen was only a puppet.",
        "Her master waits among the stars.",
        "END OF EPISODE TWO",
    ],
    next_boss: MonsterKind::Overmind,
    heralds: MonsterKind::Wraith,
});

fn script_of(epilogue: Epilogue) -> &'static Script {
    match epilogue {
        Epilogue::Keep => &KEEP,
        Epilogue::Garden => &GARDEN,
    }
}

/// Builds the stage now, so that drawing never has to allocate.
pub fn load(epilogue: Epilogue) {
    script_of(epilogue);
}

pub fn play_sounds(time: Ticks, cues: &mut Cues) {
    if time < TURN_START && time.is_multiple_of(BLAST_TIME) {
        cues.play(Sound::Explosion);
    } else if time == TURN_START + TURN_TIME {
        cues.play(Sound::Alert);
    }
}

pub fn draw(epilogue: Epilogue, time: Ticks, view: &View, frame: &mut Frame) {
    let script = script_of(epilogue);
    let Stage { world, effects } = &script.stage;
    let ranger = ranger_at(world.players[0], time);
    let camera = Camera::new(None, &ranger, effects.of_player(ranger.seat), view);
    let mut scene = Scene::new(world, effects, &ranger, view, &camera);
    scene.clock = time;
    scene.shows_weapon = false;
    scene.trace_walls();
    add_blasts(&mut scene, time);
    add_next_boss(&mut scene, script, time.saturating_sub(TURN_START));
    scene.add_figures();
    if view.look == Look::Ascii {
        ascii::draw(&scene, frame);
    } else {
        pixels::draw(&scene, frame);
    }
    draw_caption(&script.captions, CAPTION_TIME, time, view, frame);
}

/// How far through a move of `length` it is at `time`. The move slows to a stop.
fn progress(time: Ticks, length: Ticks) -> Fixed {
    sine_wave(time.min(length), 4 * length)
}

fn ranger_at(mut ranger: Player, time: Ticks) -> Player {
    ranger.at.x += progress(time, TURN_START) * RETREAT_LENGTH;
    let turn = progress(time.saturating_sub(TURN_START), TURN_TIME);
    ranger.angle = ranger.angle.turned(turn.mul_round(Angle::HALF.0));
    ranger
}

/// Explosions go off along the wall, and grow as the ranger gets clear.
fn add_blasts(scene: &mut Scene, time: Ticks) {
    for index in 0..BLASTS {
        let clock = time + index * BLAST_TIME / BLASTS;
        let number = (clock / BLAST_TIME * BLASTS + index) as i32;
        let age = clock % BLAST_TIME;
        let style = Style {
            frame: age * 3 / BLAST_TIME,
            scale: progress(age + 4, BLAST_TIME) * (Fixed::ONE + progress(time, TURN_START)),
            hover: Fixed::percent(number % 3 * 65),
            paint: None,
        };
        scene.add(&PICTURES.burst, position(230, 330 + number * 170 % 450), style);
    }
}

fn add_next_boss(scene: &mut Scene, script: &Script, time: Ticks) {
    let risen = progress(time, RISE_TIME);
    let stance = if time > RISE_TIME { Stance::Attacking } else { Stance::LeftFoot };
    let scale = Fixed::ONE + risen * 5;
    let giant =
        Style { scale, hover: risen * 7 / 2 + sine_wave(time, 90) / 8, ..Style::stance(stance) };
    scene.add(Picture::of_monster(script.next_boss), position(2400, 550), giant);
    for (index, side) in (0..).zip([-170, 170, -90, 90]) {
        let clock = time + 13 * index;
        let stance = [Stance::LeftFoot, Stance::RightFoot][clock as usize / 9 % 2];
        let at = position(2000 + 150 * index as i32 - risen.mul_round(600), 550 + side);
        let style = Style { hover: sine_wave(clock, 70) / 8, ..Style::stance(stance) };
        scene.add(Picture::of_monster(script.heralds), at, style);
    }
}
