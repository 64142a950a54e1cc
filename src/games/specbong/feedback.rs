//! The sounds, sparks and cameras that follow the rules, and never affect them.

use super::art::{GOLD, ICE, RED, SNOW, SNOW_SHADE, WOOD};
use super::climber::{Feat, Motion};
use super::event::{Event, News};
use super::player::Player;
use super::rules::{Phase, World};
use super::stage::{ItemKind, Stage};
use super::tuning::*;
use crate::machine::{Camera, Color, Cues, Fields, Follow, Point, Rng, Seat, Sound, Sparks, View};

/// The camera looks this many pixels above the feet, because the balls come from the next floor.
const LOOK_UP: i32 = 14;
/// Half a screen is narrower than the stage, so there it also looks ahead.
const LOOK_AHEAD: i32 = 10;
const FOLLOW: Follow = Follow { slack: Point::new(1, 2), speed: Point::new(1, 1) };
const CATCH_UP: Follow = Follow { slack: Point::ZERO, speed: Point::new(4, 6) };
const GRAVITY: i32 = 3;
const SHAKE: Fields = 12;
const NOTICE: Fields = 60;
const POWDER: [Color; 2] = [SNOW, SNOW_SHADE];

pub fn pixel(units: Point) -> Point {
    units / UNITS_PER_PIXEL
}

/// A word that shows by a climber for a moment.
#[derive(Clone, Copy)]
pub struct Notice {
    pub text: &'static str,
    pub at: Point,
    left: Fields,
}

#[derive(Clone)]
pub struct Show {
    seats: &'static [Seat],
    pub sparks: Sparks,
    pub cameras: [Camera; 2],
    /// The fields for which each seat's picture still shakes.
    pub shakes: [Fields; 2],
    pub notices: [Option<Notice>; 2],
}

fn focus(player: &Player) -> Point {
    let climber = &player.climber;
    // A jump leaves the camera still; a fall takes it along.
    let falling = matches!(climber.motion, Motion::Airborne { .. }) && climber.at.y > climber.stood;
    let feet = Point::new(climber.at.x, if falling { climber.at.y } else { climber.stood });
    let ahead = if climber.ladder().is_some() { 0 } else { climber.facing * LOOK_AHEAD };
    pixel(feet) + Point::new(ahead, -LOOK_UP)
}

impl Show {
    pub fn new(world: &World, rng: Rng) -> Self {
        Self {
            seats: world.mode.seats(),
            sparks: Sparks::new(rng, GRAVITY),
            cameras: Seat::BOTH.map(|seat| Camera { focus: focus(world.player(seat)) }),
            shakes: [0; 2],
            notices: [None; 2],
        }
    }

    pub fn tick(&mut self, world: &World, stage: &Stage) {
        self.sparks.tick();
        for seat in Seat::BOTH {
            let (index, player) = (seat.index(), world.player(seat));
            let target = focus(player);
            let far = (target.y - self.cameras[index].focus.y).abs() > LOOK_UP;
            self.cameras[index].follow(target, if far { CATCH_UP } else { FOLLOW });
            self.shakes[index] = self.shakes[index].saturating_sub(1);
            self.notices[index] = self.notices[index]
                .and_then(|notice| Some(Notice { left: notice.left.checked_sub(1)?, ..notice }));
        }
        if matches!(world.phase, Phase::Cheering { .. }) && world.clock.is_multiple_of(25) {
            let aside = (world.clock / 25 * 23 % 50) as i32 - 25;
            let at = pixel(stage.goal.at) + Point::new(aside, -16 - aside.abs() / 5);
            self.sparks.burst(at, 16, 44, &[GOLD, RED, ICE, Seat::One.color()]);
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
            Event::Player(seat, at, news) => self.announce(seat, pixel(at), news, cues),
        }
    }

    /// Plays a ball's low noise to those who can see it. A whole stage of them would be a din.
    fn play_near(&self, at: Point, sound: Sound, cues: &mut Cues) {
        for &seat in self.seats {
            if (self.cameras[seat.index()].focus.y - pixel(at).y).abs() < View::STANDARD.h / 2 {
                cues.play_pitched(seat, sound, -12);
            }
        }
    }

    fn announce(&mut self, seat: Seat, at: Point, news: News, cues: &mut Cues) {
        let over_head = at - Point::new(0, 10);
        let mut play = |sound, pitch| cues.play_pitched(seat, sound, pitch);
        let mut say = |text| {
            self.notices[seat.index()] = Some(Notice { text, at: over_head, left: NOTICE });
        };
        match news {
            News::Did(Feat::Step) => play(Sound::Step, 0),
            News::Did(Feat::Rung) => play(Sound::Step, 7),
            News::Did(Feat::Skid) => self.sparks.burst(at - Point::new(0, 1), 1, 16, &[SNOW]),
            News::Did(Feat::Jump) => play(Sound::Jump, 0),
            News::Did(Feat::Land) => {
                play(Sound::Land, 0);
                self.sparks.burst(at, 3, 20, &POWDER);
            }
            News::Did(Feat::Crash) => say("TOO FAR!"),
            News::Refused => {
                play(Sound::Locked, 0);
                say("BROKEN");
                self.sparks.burst(over_head, 4, 16, &[WOOD]);
            }
            News::Cleared(before) => play(Sound::Bonus, before.min(4) as i8 * 4),
            News::Smashed => {
                play(Sound::Crumble, 0);
                self.sparks.burst(at, 22, 60, &[SNOW, SNOW_SHADE, GOLD]);
            }
            News::Took(kind) => {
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
            News::MalletGone => {
                play(Sound::Wither, 0);
                self.sparks.burst(over_head, 6, 24, &[WOOD, RED]);
            }
            News::Scored(points) => self.sparks.popup(over_head, points, GOLD),
            News::ExtraLife => {
                play(Sound::ExtraLife, 0);
                say("EXTRA LIFE");
            }
            News::KnockedOut => {
                play(Sound::Death, 0);
                self.shakes[seat.index()] = SHAKE;
                self.sparks.burst(at - Point::new(0, 4), 24, 52, &[SNOW, GOLD, seat.color()]);
            }
            News::Returned => {
                play(Sound::Spawn, 0);
                // Panning back would leave the climber out of the picture, and already in play.
                self.cameras[seat.index()].focus = at - Point::new(0, LOOK_UP);
                self.sparks.burst(at - Point::new(0, 4), 10, 28, &[seat.color()]);
            }
            News::Arrived => cues.play(Sound::Secret),
        }
    }
}
