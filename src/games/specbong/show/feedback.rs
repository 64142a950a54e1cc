//! The sounds, sparks and words that follow the rules, and never affect them.

use super::camera::SeatCamera;
use super::canvas::pixel;
use super::defeat;
use crate::games::specbong::art::inks::*;
use crate::games::specbong::level::{Cycle, Goal, HazardKind, ItemKind};
use crate::games::specbong::rules::climber::Movement;
use crate::games::specbong::rules::event::{Cause, Event, PlayerEvent};
use crate::games::specbong::rules::terrain::wind;
use crate::games::specbong::rules::{Phase, World};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Cues, Outcome, Point, Popups, Rng, Seat, Sound, Sparks, Ticks, View};

const GRAVITY: i32 = 3;
const SHAKE: Ticks = 12;
const NOTICE: Ticks = 60;
/// How long a boss reels from a blow.
const REEL: Ticks = 40;
/// A refusal that is reported on every tick is shown and heard again only after this long.
const REFUSAL_PAUSE: Ticks = 40;
pub const PLACES: [&str; MOST_SEATS] = ["1ST", "2ND", "3RD", "4TH"];
const POWDER: [Color; 2] = [SNOW, SNOW_SHADE];

/// What one seat alone sees.
#[derive(Clone)]
pub struct SeatView {
    pub camera: SeatCamera,
    /// The ticks for which the picture still shakes, and the boss still reels.
    pub shake: Ticks,
    pub reel: Ticks,
    pub notice: Popups,
    /// The ticks until another refusal is shown and heard.
    refusal_pause: Ticks,
}

#[derive(Clone)]
pub struct Feedback {
    /// It also runs during the ready beat.
    pub clock: Ticks,
    /// The ticks since the stage was won.
    pub won: Option<Ticks>,
    pub sparks: Sparks,
    pub scores: Popups,
    pub seats: Vec<SeatView>,
}

impl Feedback {
    pub fn new(world: &World, rng: Rng) -> Self {
        let notice = Popups::new(NOTICE, 0);
        let seat = |player| SeatView {
            camera: SeatCamera::new(world, player),
            shake: 0,
            reel: 0,
            notice: notice.clone(),
            refusal_pause: 0,
        };
        let seats = world.players.iter().map(seat).collect();
        Self {
            clock: 0,
            won: None,
            sparks: Sparks::new(rng, GRAVITY),
            scores: Popups::new(40, 8),
            seats,
        }
    }

    pub fn tick(&mut self, world: &World, cues: &mut Cues) {
        let stage = &world.stage;
        self.clock += 1;
        self.sparks.tick();
        self.scores.tick();
        self.won = world.is_cleared().then(|| self.won.map_or(0, |age| age + 1));
        if world.phase == Phase::Over(Outcome::Cleared) {
            // A celebration that was skipped leaves its last picture.
            self.won = self.won.max(Some(stage.goal.first_cheer()));
        }
        let boss = self.won.filter(|_| stage.goal.has_boss()).map(|age| {
            let feet = defeat::place(stage, world.snow.clock, age);
            self.topple(world, feet, age, cues);
            let penguin = age > BOSS_CHEER - CHEER;
            (if penguin { pixel(stage.penguin.at) } else { feet }) - Point::new(0, 6)
        });
        for (view, player) in self.seats.iter_mut().zip(&world.players) {
            view.camera.tick(world, player, boss);
            (view.shake, view.reel) = (view.shake.saturating_sub(1), view.reel.saturating_sub(1));
            view.notice.tick();
            view.refusal_pause = view.refusal_pause.saturating_sub(1);
        }
        match world.phase {
            Phase::Climbing => self.warn(world, cues),
            Phase::Cheering(_) if world.clock.is_multiple_of(25) => {
                let aside = (world.clock / 25 * 23 % 50) as i32 - 25;
                let at = pixel(stage.sled.unwrap_or(stage.penguin).at)
                    + Point::new(aside, -16 - aside.abs() / 5);
                self.sparks.burst(at, 16, 44, &[GOLD, RED, ICE, Seat::FIRST.color()]);
            }
            _ => {}
        }
    }

    /// The noise and dust of a boss's defeat, `age` ticks into it.
    fn topple(&mut self, world: &World, feet: Point, age: Ticks, cues: &mut Cues) {
        let drop = |age| defeat::drop(&world.stage, age);
        let landed = age > 0 && drop(age) > drop(age - 1) && drop(age + 8) == drop(age);
        if age == defeat::TEETER || landed {
            cues.play(if landed || world.stage.goal != Goal::Pegs {
                Sound::Explosion
            } else {
                Sound::Crumble
            });
            self.sparks.burst(feet, 40, 80, &[SNOW, SNOW_SHADE, WOOD, GOLD]);
            self.seats.iter_mut().for_each(|view| view.shake = 2 * SHAKE);
        }
    }

    /// Sounds the last call, and the hazards that keep to the clock, as they start.
    fn warn(&mut self, world: &World, cues: &mut Cues) {
        let stage = &world.stage;
        if world.last_call == Some(LAST_CALL - 1) {
            cues.play(Sound::Warning);
        }
        if wind(stage, world.clock).0 == Cycle::Warning
            && wind(stage, world.clock - 1).0 == Cycle::Rest
        {
            cues.play(Sound::Wither);
        }
        for vent in stage.hazards.iter().filter(|hazard| hazard.kind == HazardKind::Vent) {
            if vent.steam(&stage.floors[vent.home.floor], world.clock) == (Cycle::Active, 0) {
                self.play_near(vent.home.at, Sound::EnemyShot, cues);
            }
        }
    }

    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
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
            Event::Player(seat, at, event) => {
                if is_refusal(event) {
                    let pause = &mut self.seats[seat.index()].refusal_pause;
                    if *pause > 0 {
                        return;
                    }
                    *pause = REFUSAL_PAUSE;
                }
                if let Some((sound, pitch)) = sound(event) {
                    cues.play_pitched(seat, sound, pitch);
                }
                self.announce(world, seat, pixel(at), event);
            }
        }
    }

    /// Plays a low noise to those who can see its cause. A whole stage of them would be a din.
    fn play_near(&self, at: Point, sound: Sound, cues: &mut Cues) {
        for (seat, view) in Seat::all(self.seats.len()).zip(&self.seats) {
            if (view.camera.get(View::STANDARD.h, false).focus.y - pixel(at).y).abs()
                < View::STANDARD.h / 2
            {
                cues.play_pitched(seat, sound, -12);
            }
        }
    }

    fn announce(&mut self, world: &World, seat: Seat, at: Point, event: PlayerEvent) {
        let (view, stage) = (&mut self.seats[seat.index()], &world.stage);
        let (over_head, waist) = (at - Point::new(0, 10), at - Point::new(0, 4));
        if let Some(words) = words(event, stage.goal) {
            view.notice.retain(|_| false);
            view.notice.add(over_head - Point::new(0, 4), words, SNOW);
        }
        let mut burst =
            |at, count, speed, colors: &[Color]| self.sparks.burst(at, count, speed, colors);
        match event {
            // Every racer would see these, for things that are one racer's own.
            PlayerEvent::Took(_) | PlayerEvent::HoleOpened | PlayerEvent::Scored(_)
                if world.race => {}
            PlayerEvent::Did(Movement::Skid) => burst(at - Point::new(0, 1), 1, 16, &[SNOW]),
            PlayerEvent::Did(Movement::Land | Movement::Spring) => burst(at, 3, 20, &POWDER),
            PlayerEvent::Refused | PlayerEvent::MalletGone => burst(over_head, 5, 20, &[WOOD]),
            PlayerEvent::Smashed => burst(at, 22, 60, &[SNOW, SNOW_SHADE, GOLD]),
            PlayerEvent::Took(_) => burst(at, 10, 32, &[GOLD, RED]),
            PlayerEvent::HoleOpened if stage.goal == Goal::Pegs => {
                burst(at, 10, 24, &[WOOD, ORANGE])
            }
            PlayerEvent::HoleOpened => burst(at, 6, 20, &[ICE, SNOW]),
            PlayerEvent::Struck => burst(at, 14, 50, &[GOLD, SNOW]),
            PlayerEvent::MalletBounced => burst(at, 8, 44, &[STEEL, GOLD]),
            PlayerEvent::TaskDone(_) if stage.goal.has_boss() => {
                (view.reel, view.shake) = (REEL, SHAKE / 2);
                let boss = pixel(stage.yeti_at(0, world.snow.clock)) - Point::new(0, 8);
                burst(boss, 20, 56, &[SNOW, ICE, GOLD]);
            }
            PlayerEvent::Scored(points) => self.scores.add(over_head, points, GOLD),
            PlayerEvent::KnockedOut(cause) => {
                view.shake = SHAKE;
                burst(waist, 24, 52, &[describe(cause).color, GOLD, seat.color()]);
            }
            PlayerEvent::Returned => {
                // Panning back would leave the climber out of the picture, and already in play.
                view.camera.cut_to(world.player(seat));
                burst(waist, 10, 28, &[seat.color()]);
            }
            _ => {}
        }
    }
}

/// How a knock-out is shown.
pub struct Caption {
    pub words: &'static str,
    /// The colour of its sparks.
    pub color: Color,
}

pub fn describe(cause: Cause) -> Caption {
    let (words, color) = match cause {
        Cause::Snowball => ("SNOWBALL!", SNOW),
        Cause::Hailstone => ("HAILSTONE!", ICE),
        Cause::Icicle => ("ICICLE!", ICE),
        Cause::Hazard(HazardKind::Saw) => ("SAW!", RED),
        Cause::Hazard(HazardKind::Vent) => ("STEAM!", STEAM),
        Cause::Hazard(HazardKind::Owl) => ("OWL!", WOOD),
        Cause::Lightning => ("LIGHTNING!", GOLD),
        Cause::Lob => ("LOBBED BALL!", SNOW),
        Cause::Fall => ("FELL TOO FAR!", SNOW_SHADE),
        Cause::Water => ("DROWNED!", ICE_SHADE),
    };
    Caption { words, color }
}

/// Whether the rules report `event` on every tick for as long as the climber stays where it is.
fn is_refusal(event: PlayerEvent) -> bool {
    matches!(event, PlayerEvent::CageLocked | PlayerEvent::MalletBounced | PlayerEvent::Busy(_))
}

/// What its player hears of `event`, and at what pitch.
fn sound(event: PlayerEvent) -> Option<(Sound, i8)> {
    use PlayerEvent::*;
    Some(match event {
        Did(Movement::Step) => (Sound::Step, 0),
        Did(Movement::Rung) => (Sound::Step, 7),
        Did(Movement::Jump) => (Sound::Jump, 0),
        Did(Movement::Spring) => (Sound::Teleport, 0),
        Did(Movement::Land) => (Sound::Land, 0),
        Refused | Missed | CageLocked | Busy(_) => (Sound::Locked, 0),
        MalletBounced => (Sound::Ricochet, 0),
        Cleared(before) => (Sound::Bonus, before.min(4) as i8 * 4),
        Smashed => (Sound::Crumble, 0),
        Took(ItemKind::Gift) => (Sound::Coin, 0),
        Took(ItemKind::Mallet) => (Sound::PowerUp, 0),
        Took(ItemKind::Lantern) => (Sound::Key, 0),
        Took(ItemKind::Key) => (Sound::Key, 5),
        Took(ItemKind::Bell) => (Sound::Coin, -12),
        Took(ItemKind::Peg | ItemKind::Coal) => (Sound::Munch, 0),
        TaskDone(0) => (Sound::Door, 0),
        TaskDone(_) => (Sound::Hit, 0),
        IceCracked => (Sound::Step, 19),
        HoleOpened => (Sound::Crumble, 7),
        StrikeAimed => (Sound::Alert, 5),
        Struck => (Sound::Blast, 0),
        MalletGone => (Sound::Wither, 0),
        ExtraLife => (Sound::ExtraLife, 0),
        KnockedOut(_) => (Sound::Death, 0),
        Returned => (Sound::Spawn, 0),
        Arrived | Rescued | AllGifts => (Sound::Secret, 0),
        Did(Movement::Skid | Movement::Crash) | Scored(_) | Unpaid | Placed(_) | Spared => {
            return None;
        }
    })
}

/// What shows over the climber's head.
fn words(event: PlayerEvent, goal: Goal) -> Option<&'static str> {
    Some(match event {
        PlayerEvent::Refused => "BROKEN",
        PlayerEvent::Took(ItemKind::Lantern) => "CHECKPOINT",
        PlayerEvent::AllGifts => "EVERY GIFT!",
        PlayerEvent::ExtraLife => "EXTRA LIFE",
        PlayerEvent::Rescued => "TO THE SLED!",
        PlayerEvent::Spared => "ONE MORE TRY",
        PlayerEvent::Placed(place) => PLACES[place],
        PlayerEvent::Missed => "MISSED",
        PlayerEvent::CageLocked => "LOCKED",
        PlayerEvent::MalletBounced => "TOO TOUGH!",
        PlayerEvent::Busy(ItemKind::Bell) => "NOT YET",
        PlayerEvent::Busy(_) => "HANDS FULL",
        PlayerEvent::TaskDone(0) if goal == Goal::Climb => "CAGE OPEN!",
        PlayerEvent::TaskDone(1) => "ONE MORE!",
        PlayerEvent::TaskDone(2..) if matches!(goal, Goal::Bells | Goal::Mallets) => "HIT!",
        _ => return None,
    })
}
