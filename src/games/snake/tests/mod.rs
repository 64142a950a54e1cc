//! Snake's tests, and the table that they play on.

mod diary;
mod duel;
mod levels;
mod pictures;
mod pilot;
mod play;

use super::CARTRIDGE;
use super::board::Heading;
use super::body::{Snake, Start};
use super::fruit::{Fruit, Kind, Portion};
use super::pilot::Forager;
use super::rules::{Garden, Phase, Player};
use crate::machine::{
    Buttons, Cues, Fields, Frame, Game, Level, Mode, Outcome, Pad, Pilot, Point, Seat, Setup, Size,
    View,
};

/// A game, and every cue that it has given.
#[derive(Clone)]
struct Table {
    garden: Garden,
    cues: Cues,
}

fn file(rest: &str) -> String {
    format!("game: snake\nformat: 1\n{rest}")
}

/// A full-size board with nothing on it. The head is at 5,4 and heads right.
fn open_level() -> String {
    let row = |y| match y {
        0 | 22 => "#".repeat(40),
        4 => format!("#....S{}#", ".".repeat(33)),
        _ => format!("#{}#", ".".repeat(38)),
    };
    file(&format!("speed: 8\n{}", (0..23).map(row).collect::<Vec<_>>().join("\n")))
}

fn press(heading: Heading) -> Pad {
    Pad::default().then(heading.button())
}

impl Table {
    fn new(text: &str, mode: Mode, seed: u64) -> Self {
        let garden = Garden::start(&Level::parse(text).unwrap(), &Setup::new(seed, mode)).unwrap();
        Self { garden, cues: Cues::default() }
    }

    /// A level on which no fruit grows by itself.
    fn bare(text: &str, mode: Mode) -> Self {
        let mut table = Self::new(text, mode, 0);
        table.garden.stage.fruit = 0;
        table.garden.fruit.clear();
        table
    }

    fn open() -> Self {
        Self::bare(&open_level(), Mode::Solo)
    }

    fn player(&self) -> &Player {
        &self.garden.players[0]
    }

    fn snake(&self) -> &Snake {
        &self.player().snake
    }

    fn head(&self) -> (i32, i32) {
        (self.snake().head().at.x, self.snake().head().at.y)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.garden.status(Seat::One).outcome
    }

    /// Puts a seat's snake down tiny, and owed the rest of `length`.
    fn lay(&mut self, seat: Seat, (x, y): (i32, i32), heading: Heading, length: usize) {
        let start = Start { head: Point::new(x, y), heading };
        self.garden.players[seat.index()].snake =
            Snake::new(self.garden.stage.board.size(), start, length);
    }

    fn plant(&mut self, (x, y): (i32, i32), portion: Portion) {
        let corner = Point::new(x, y);
        self.garden.fruit.push(Fruit { kind: Kind::Apple, portion, corner, age: 0 });
    }

    fn tick(&mut self, pad: Pad) {
        self.garden.tick(&[pad, Pad::default()], &mut self.cues);
    }

    fn wait(&mut self, fields: Fields) {
        (0..fields).for_each(|_| self.tick(Pad::default()));
    }

    /// Leaves the pads alone until `done`, and gives the time that took.
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> Fields {
        for fields in 0..10_000 {
            if done(self) {
                return fields;
            }
            self.tick(Pad::default());
        }
        panic!("it never happened");
    }

    /// Plays until the first snake has moved or the run has ended. `pad` is for the first field.
    fn step_with(&mut self, pad: Pad) {
        let from = self.head();
        self.tick(pad);
        self.until(|table| table.head() != from || table.garden.phase != Phase::Playing);
    }

    fn steps(&mut self, count: usize) {
        (0..count).for_each(|_| self.step_with(Pad::default()));
    }

    fn turns(&mut self, headings: &[Heading]) {
        headings.iter().for_each(|&heading| self.step_with(press(heading)));
    }

    /// Plays on through the next crash, to the first field of the new life.
    fn crash(&mut self) {
        self.until(|table| matches!(table.garden.phase, Phase::Ending(_)));
        self.until(|table| table.garden.phase == Phase::Playing);
    }

    /// Lets the pilots play to an outcome or for `fields`. `watch` sees each field, and its presses.
    fn fly(&mut self, fields: Fields, mut watch: impl FnMut(&Self, Buttons)) {
        let mut pilots = Seat::BOTH.map(|seat| Forager::new(&self.garden, seat));
        for _ in 0..fields {
            let pads = pilots.each_mut().map(|pilot| pilot.pad(&self.garden));
            self.garden.tick(&pads, &mut self.cues);
            watch(self, pads[0].pressed);
            if self.outcome().is_some() {
                return;
            }
        }
    }

    fn picture(&self, view: View) -> Frame {
        let mut frame = Frame::default();
        self.garden.draw(&view, &mut frame);
        frame
    }

    fn picture_at(&self, w: i32, h: i32) -> Frame {
        self.picture(View::new(Size::new(w, h)))
    }
}
