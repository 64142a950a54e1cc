//! A bench for playing small stages a tick at a time.

mod assets;
mod bosses;
mod difficulty;
mod expedition;
mod feedback;
mod framing;
mod hazards;
mod keys;
mod legibility;
mod lessons;
mod levels;
mod making;
mod motion;
mod pictures;
mod race;
mod score;
mod styles;
mod upgrades;
mod worlds;

use super::CARTRIDGE;
use super::level::{Goal, Side, Theme};
use super::pilot::Pilot;
use super::rules::climber::{Climber, Motion};
use super::rules::{World, player::Player, snow::Ball};
use super::show::Show;
use super::tuning::*;
use crate::machine::Button::{self, *};
use crate::machine::{
    Buttons, Color, Cues, Events, Fault, Frame, Game, Layer, Level, Outcome, Pad, Pilot as _,
    Point, Rect, Rng, Rules, Seat, Setup, Show as _, Size, Sound, Stats, TICKS_PER_SECOND, Ticks,
    View,
};
use crate::run::LevelAddress;

const STAGES: std::ops::Range<usize> = 0..CARTRIDGE.levels.len();
const BOSS_STAGES: [usize; 4] = [3, 7, 11, 15];
/// The places of the bosses in a lap of an expedition.
const BOSS_STEPS: [usize; 2] = [4, 9];
const SOLO: usize = 1;
const RACE: usize = 2;

const FLAT: &str = "
    .G..................
    ===.................
    ....................
    ....................
    ....................
    ..........S.........
    ====================";

/// The ladder is at x = 84, and 40 units long.
const TWO_FLOORS: &str = "
    G...................
    ====================
    ..........H.........
    ..........H.........
    ..........H.........
    ...S......H.........
    ====================";

/// The floor ends at x = 80, far above the next.
const LEDGE: &str = "
    ....S...............
    ==========..........
    ....................
    ....................
    ....................
    G...................
    ====================";

fn parse(rest: &str) -> Result<Level, Fault> {
    Level::parse(&format!("game: specbong\nformat: 1\n{}", rest.trim_start_matches('\n')))
}

fn start(level: &Level, seed: u64, seats: usize) -> Result<Game<Show>, Fault> {
    CARTRIDGE.schema.check(level)?;
    let setup = Setup::new(seed, &CARTRIDGE.modes[usize::from(seats > 1)], seats);
    Ok(Game::new(World::start(level, &setup)?, seed))
}

fn built_in(index: usize, seed: u64, seats: usize) -> Game<Show> {
    start(&Level::parse(CARTRIDGE.levels[index].text).unwrap(), seed, seats).unwrap()
}

/// The first attempt at the level of an expedition that is `depth` from its start.
fn draft(seed: u64, depth: usize) -> Level {
    Level::parse(&LevelAddress { cartridge: &CARTRIDGE, seed, depth }.draft(0)).unwrap()
}

fn picture(game: &Game<Show>, view: View) -> Frame {
    let mut frame = Frame::default();
    game.draw(&view, &mut frame);
    frame
}

fn are_all_different<T: PartialEq>(values: &[T]) -> bool {
    values.iter().enumerate().all(|(index, value)| !values[..index].contains(value))
}

/// [`FLAT`] with eight `tiles` from the start on. The first is at x = 84, and the fifth at 116.
fn beside_the_start(tiles: &str) -> Bench {
    Bench::new(&FLAT.replace("S.......", tiles))
}

struct Bench {
    game: Game<Show>,
    pad: Pad,
    cues: Cues,
}

impl Bench {
    fn new(stage: &str) -> Self {
        Self::in_mode(stage, SOLO)
    }

    fn in_mode(stage: &str, seats: usize) -> Self {
        Self::of(start(&parse(stage).unwrap(), 1, seats).unwrap())
    }

    fn of(game: Game<Show>) -> Self {
        Self { game, pad: Pad::default(), cues: Cues::default() }
    }

    /// The same, with the climber moved along its floor.
    fn at_x(mut self, x: i32) -> Self {
        self.player_mut().climber.at.x = x;
        self
    }

    fn player(&self) -> &Player {
        &self.game.rules.players[0]
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.game.rules.players[0]
    }

    fn climber(&self) -> Climber {
        self.player().climber
    }

    fn at(&self) -> Point {
        self.climber().at
    }

    fn is_airborne(&self) -> bool {
        self.climber().is_airborne()
    }

    fn is_out(&self) -> bool {
        self.player().is_knocked_out()
    }

    fn stats(&self) -> Stats {
        self.player().stats
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.rules.outcome()
    }

    fn balls(&self) -> impl Iterator<Item = Point> {
        self.game.rules.snow.balls.iter().map(|ball| ball.at)
    }

    /// All seats get the same pad.
    fn tick(&mut self, pad: Pad) {
        self.pad = pad;
        self.game.tick(&[pad; MOST_SEATS], &mut self.cues);
    }

    fn hold(&mut self, buttons: impl Into<Buttons> + Copy, ticks: Ticks) {
        for _ in 0..ticks {
            self.tick(self.pad.then(buttons));
        }
    }

    /// Holds `buttons` until `done`, which has to come within a minute.
    fn hold_until(&mut self, buttons: impl Into<Buttons> + Copy, done: impl Fn(&Self) -> bool) {
        for _ in 0..60 * TICKS_PER_SECOND {
            if done(self) {
                return;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happened");
    }

    /// Lets the pilot play to the end, or for five minutes, and calls `look` after each tick.
    fn let_pilot_play(&mut self, mut look: impl FnMut(&mut Self)) {
        let mut pilot = Pilot::new(&self.game.rules, Seat::FIRST);
        while self.outcome().is_none() && self.game.rules.clock < 300 * TICKS_PER_SECOND {
            self.tick(pilot.pad(&self.game.rules));
            look(self);
        }
    }

    fn wait(&mut self, ticks: Ticks) {
        self.hold(Buttons::NONE, ticks);
    }

    /// Holds `button` as a terminal without releases reports a tap.
    fn guess(&mut self, button: Button, ticks: Ticks) {
        for _ in 0..ticks {
            self.tick(Pad { guessed: button.into(), ..self.pad.then(button) });
        }
    }

    /// Holds `buttons` until the climber is down again, and gives each place on the way.
    fn flight(&mut self, buttons: impl Into<Buttons> + Copy) -> Vec<Point> {
        let mut path = vec![self.at()];
        while self.is_airborne() && !self.is_out() {
            self.hold(buttons, 1);
            path.push(self.at());
        }
        path
    }

    /// Sets a ball rolling on `floor`, counted from the top. On a level floor it rolls left.
    fn roll(&mut self, floor: usize, x: i32) {
        let ball = Ball::on(floor, x, &self.game.rules.stage);
        self.game.rules.snow.balls.push(ball);
    }
}
