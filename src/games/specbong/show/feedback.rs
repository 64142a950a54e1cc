//! The sounds, sparks and cameras that follow the rules, and never affect them.

use super::super::art::{GOLD, ICE, RED, SNOW, SNOW_SHADE, WOOD};
use super::super::level::ItemKind;
use super::super::rules::climber::{Motion, Movement};
use super::super::rules::event::{Event, PlayerEvent};
use super::super::rules::player::Player;
use super::super::rules::{Phase, World};
use super::super::tuning::*;
use crate::machine::{
    Camera, Color, Cues, Fields, Follow, Point, Popups, Rng, Seat, Sound, Sparks, View,
};

/// The camera looks this many pixels above the feet, because the balls come from the next floor.
const LOOK_UP: i32 = 14;
/// Half a screen is narrower than the stage, so there it also looks ahead.
const LOOK_AHEAD: i32 = 10;
const FOLLOW: Follow = Follow { slack: Point::new(1, 2), speed: Point::new(1, 1) };
const CATCH_UP: Follow = Follow { slack: Point::ZERO, speed: Point::new(4, 6) };
const GRAVITY: i32 = 3;
const SHAKE: Fields = 12;
const NOTICE: Fields = 61;
const POWDER: [Color; 2] = [SNOW, SNOW_SHADE];

pub fn pixel(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

/// What one seat alone sees.
#[derive(Clone)]
pub struct SeatView {
    pub camera: Camera,
    /// The fields for which the picture still shakes.
    pub shake: Fields,
    pub notice: Popups,
}

#[derive(Clone)]
pub struct Feedback {
    pub sparks: Sparks,
    pub scores: Popups,
    pub seats: Vec<SeatView>,
}

fn focus(player: &Player) -> Point {
    let climber = &player.climber;
    // A jump leaves the camera still; a fall takes it along.
    let falling = matches!(climber.motion, Motion::Airborne { .. }) && climber.at.y > climber.stood;
    let feet = Point::new(climber.at.x, if falling { climber.at.y } else { climber.stood });
    let ahead = if climber.ladder().is_some() { 0 } else { climber.facing * LOOK_AHEAD };
    pixel(feet) + Point::new(ahead, -LOOK_UP)
}

impl Feedback {
    pub fn new(world: &World, rng: Rng) -> Self {
        let seat = |player| SeatView {
            camera: Camera { focus: focus(player) },
            shake: 0,
            notice: Popups::new(NOTICE, 0),
        };
        let seats = world.players.iter().map(seat).collect();
        Self { sparks: Sparks::new(rng, GRAVITY), scores: Popups::new(40, 8), seats }
    }

    pub fn tick(&mut self, world: &World) {
        self.sparks.tick();
        self.scores.tick();
        for (view, player) in self.seats.iter_mut().zip(&world.players) {
            let target = focus(player);
            let far = (target.y - view.camera.focus.y).abs() > LOOK_UP;
            view.camera.follow(target, if far { CATCH_UP } else { FOLLOW });
            view.shake = view.shake.saturating_sub(1);
            view.notice.tick();
        }
        if matches!(world.phase, Phase::Cheering { .. }) && world.clock.is_multiple_of(25) {
            let aside = (world.clock / 25 * 23 % 50) as i32 - 25;
            let at = pixel(world.stage.goal.at) + Point::new(aside, -16 - aside.abs() / 5);
            self.sparks.burst(at, 16, 44, &[GOLD, RED, ICE, Seat::FIRST.color()]);
        }
    }

    pub fn react(&mut self, event: Event, cues: &mut Cues) {
        match event {
            Event::Thrown => cues.play(Sound::Throw),
            Event::Thud(at) => {
                self.play_near(at, Sound::Land, cues);
                self.sparks.burst(pixel(at), 4, 22, &POWDER);
            }
            Event::Burst(at) => {
                self.play_near(at, Sound::Pop, cues);
                self.sparks.burst(pixel(at), 10, 32, &POWDER);
            }
            Event::Cracked(at) => {
                cues.play(Sound::Alert);
                self.sparks.burst(pixel(at), 3, 14, &[ICE]);
            }
            Event::Shattered(at) => {
                cues.play(Sound::Ricochet);
                self.sparks.burst(pixel(at), 10, 40, &[ICE, SNOW]);
            }
            Event::BonusLow => cues.play(Sound::Warning),
            Event::Tallied(left) if left.is_multiple_of(2 * BONUS_STEP) => cues.play(Sound::Tally),
            Event::Tallied(_) => {}
            Event::Player(seat, at, event) => self.announce(seat, pixel(at), event, cues),
        }
    }

    /// Plays a ball's low noise to those who can see it. A whole stage of them would be a din.
    fn play_near(&self, at: Point, sound: Sound, cues: &mut Cues) {
        for (seat, view) in Seat::all(self.seats.len()).zip(&self.seats) {
            if (view.camera.focus.y - pixel(at).y).abs() < View::STANDARD.h / 2 {
                cues.play_pitched(seat, sound, -12);
            }
        }
    }

    fn announce(&mut self, seat: Seat, at: Point, event: PlayerEvent, cues: &mut Cues) {
        let over_head = at - Point::new(0, 10);
        let mut play = |sound, pitch| cues.play_pitched(seat, sound, pitch);
        let view = &mut self.seats[seat.index()];
        let mut say = |text| {
            view.notice.retain(|_| false);
            view.notice.add(over_head, text, SNOW);
        };
        match event {
            PlayerEvent::Did(Movement::Step) => play(Sound::Step, 0),
            PlayerEvent::Did(Movement::Rung) => play(Sound::Step, 7),
            PlayerEvent::Did(Movement::Skid) => {
                self.sparks.burst(at - Point::new(0, 1), 1, 16, &[SNOW])
            }
            PlayerEvent::Did(Movement::Jump) => play(Sound::Jump, 0),
            PlayerEvent::Did(Movement::Land) => {
                play(Sound::Land, 0);
                self.sparks.burst(at, 3, 20, &POWDER);
            }
            PlayerEvent::Did(Movement::Crash) => say("TOO FAR!"),
            PlayerEvent::Refused => {
                play(Sound::Locked, 0);
                say("BROKEN");
                self.sparks.burst(over_head, 4, 16, &[WOOD]);
            }
            PlayerEvent::Cleared(before) => play(Sound::Bonus, before.min(4) as i8 * 4),
            PlayerEvent::Smashed => {
                play(Sound::Crumble, 0);
                self.sparks.burst(at, 22, 60, &[SNOW, SNOW_SHADE, GOLD]);
            }
            PlayerEvent::Took(kind) => {
                match kind {
                    ItemKind::Gift => play(Sound::Coin, 0),
                    ItemKind::Mallet => play(Sound::PowerUp, 0),
                    ItemKind::Lantern => {
                        play(Sound::Key, 0);
                        say("CHECKPOINT");
                    }
                }
                self.sparks.burst(at, 10, 32, &[GOLD, RED]);
            }
            PlayerEvent::MalletGone => {
                play(Sound::Wither, 0);
                self.sparks.burst(over_head, 6, 24, &[WOOD, RED]);
            }
            PlayerEvent::Scored(points) => self.scores.add(over_head, points, GOLD),
            PlayerEvent::ExtraLife => {
                play(Sound::ExtraLife, 0);
                say("EXTRA LIFE");
            }
            PlayerEvent::KnockedOut => {
                play(Sound::Death, 0);
                view.shake = SHAKE;
                self.sparks.burst(at - Point::new(0, 4), 24, 52, &[SNOW, GOLD, seat.color()]);
            }
            PlayerEvent::Returned => {
                play(Sound::Spawn, 0);
                // Panning back would leave the climber out of the picture, and already in play.
                view.camera.focus = at - Point::new(0, LOOK_UP);
                self.sparks.burst(at - Point::new(0, 4), 10, 28, &[seat.color()]);
            }
            PlayerEvent::Arrived => cues.play(Sound::Secret),
        }
    }
}
