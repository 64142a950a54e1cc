//! Snake's tests, and the harness that they play on.

mod arena;
mod assets;
mod bots;
mod chain;
mod colors;
mod crashes;
mod creatures;
mod dash;
mod diary;
mod duel;
mod editing;
mod expedition;
mod fairness;
mod first_turn;
mod hud;
mod keys;
mod lessons;
mod levels;
mod pickups;
mod pictures;
mod pilot;
mod play;
mod proofs;
mod rivals;
mod rush;
mod tiles;
mod upgrades;

use super::level::{
    FruitKind, Heading, Heading::*, Layout, Power, RivalKind, Species, Start, Tile,
};
use super::pilot::SnakePilot;
use super::rules::*;
use super::show::SnakeShow;
use super::tuning::*;
use super::{ARENA, CARTRIDGE, DUEL, ENDLESS, RUSH};
use crate::machine::*;

const MINUTE: Ticks = 60 * TICKS_PER_SECOND;
const BOTH: [Seat; 2] = [Seat::FIRST, Seat::new(1)];

/// A game, and every cue that it has given.
#[derive(Clone)]
struct Harness {
    world: Classic,
    show: SnakeShow,
    cues: Cues,
}

fn campaign() -> impl Iterator<Item = &'static str> {
    CARTRIDGE.levels.iter().map(|level| level.text)
}

fn endless() -> &'static str {
    CARTRIDGE.levels_of(&ENDLESS)[0].text
}

/// Every built-in level.
fn texts() -> impl Iterator<Item = &'static str> {
    campaign().chain([endless()])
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

/// The open level with more `keys`, and with each string of `tiles` written from its column and
/// row.
fn altered(keys: &str, tiles: &[(usize, usize, &str)]) -> String {
    let mut lines = Vec::from_iter(open_level().lines().map(String::from));
    let top = lines.len() - FULL_BOARD.h as usize;
    for &(x, y, marks) in tiles {
        lines[top + y].replace_range(x..x + marks.len(), marks);
    }
    format!("{keys}\n{}", lines.join("\n"))
}

fn press(heading: Heading) -> Pad {
    Pad::default().then(heading.button())
}

fn dash() -> Pad {
    Pad::default().then(DASH_BUTTON)
}

impl Harness {
    fn new(text: &str, seats: usize, seed: u64) -> Self {
        Self::in_mode(text, if seats > 1 { &DUEL } else { &Mode::CAMPAIGN }, seats, seed)
    }

    fn in_mode(text: &str, mode: &'static Mode, seats: usize, seed: u64) -> Self {
        let setup = Setup::new(seed, mode, seats);
        let world = Classic::start(&Level::parse(text).unwrap(), &setup).unwrap();
        let show = SnakeShow::new(&World::Classic(Box::new(world.clone())), seed);
        Self { show, world, cues: Cues::default() }
    }

    /// A level on which no food appears by itself.
    fn bare(text: &str, seats: usize) -> Self {
        let mut game = Self::new(text, seats, 0);
        game.world.layout.fruit = 0;
        game.world.layout.mice = 0;
        game.world.fruit.clear();
        game.world.creatures.retain(|creature| !creature.species.is_prey());
        game
    }

    fn open() -> Self {
        Self::bare(&open_level(), 1)
    }

    /// The open board, with more `keys` and with `tiles` put on it.
    fn with(keys: &str, tiles: &[(usize, usize, &str)]) -> Self {
        let mut game = Self::bare(&altered(keys, tiles), 1);
        game.world.layout.starts[0].heading = Right;
        game.lay(Seat::FIRST, (5, 4), Right, START_LENGTH);
        game
    }

    /// The rules as a show or a pilot takes them.
    fn rules(&self) -> World {
        World::Classic(Box::new(self.world.clone()))
    }

    fn lives(&self) -> u8 {
        self.player().stats.lives
    }

    /// Puts a pick-up under the snake's nose, and steps onto it.
    fn take(&mut self, power: Power) {
        let head = self.snake().head();
        let area = Rect::at(head.at + head.entered.step(), Size::new(1, 1));
        self.world.pickup = Some(Pickup { power, area, left: PICKUP_LIFE });
        self.steps(1);
    }

    fn player(&self) -> &Player {
        &self.world.players[0]
    }

    fn snake(&self) -> &Snake {
        &self.player().snake
    }

    fn head(&self) -> (i32, i32) {
        (self.snake().head().at.x, self.snake().head().at.y)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.world.outcome()
    }

    /// Puts a seat's snake down tiny, and owed the rest of `length`.
    fn lay(&mut self, seat: Seat, (x, y): (i32, i32), heading: Heading, length: usize) {
        let start = Start { head: Point::new(x, y), heading };
        self.world.players[seat.index()].snake = Snake::new(start, length);
    }

    fn plant(&mut self, (x, y): (i32, i32), size: FruitSize) {
        let corner = Point::new(x, y);
        self.world.fruit.push(Fruit { kind: FruitKind::Apple, size, corner, age: 0 });
    }

    fn tick(&mut self, pad: Pad) {
        self.tick_all(&[pad]);
    }

    fn tick_all(&mut self, pads: &[Pad]) {
        let mut events = Events::default();
        self.world.tick(pads, &mut events);
        self.show.react(&self.rules(), events.as_slice(), &mut self.cues);
    }

    fn wait(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            self.tick(Pad::default());
        }
    }

    /// Leaves the pads alone until `done`, and gives the time that took.
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> Ticks {
        for ticks in 0..10_000 {
            if done(self) {
                return ticks;
            }
            self.tick(Pad::default());
        }
        panic!("it never happened");
    }

    /// Plays until the first snake has moved or the run has ended. `pad` is for the first tick.
    fn step_with(&mut self, pad: Pad) {
        let from = self.head();
        self.tick(pad);
        self.until(|game| game.head() != from || game.world.phase != Phase::Playing);
    }

    fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.step_with(Pad::default());
        }
    }

    fn turns(&mut self, headings: &[Heading]) {
        for &heading in headings {
            self.step_with(press(heading));
        }
    }

    /// Plays on through the next crash, to the first tick of the new life.
    fn crash(&mut self) {
        self.until(|game| matches!(game.world.phase, Phase::Ending(_)));
        self.until(|game| game.world.phase == Phase::Playing);
    }

    /// Lets the pilots play to an outcome or for `ticks`. `watch` sees each tick, and its presses.
    fn autoplay(&mut self, ticks: Ticks, mut watch: impl FnMut(&Self, Buttons)) {
        let mut pilots = Vec::from_iter(
            self.world.players.iter().map(|player| SnakePilot::new(&self.rules(), player.seat)),
        );
        for _ in 0..ticks {
            let pads =
                Vec::from_iter(pilots.iter_mut().map(|pilot| Pilot::pad(pilot, &self.rules())));
            self.tick_all(&pads);
            watch(self, pads[0].pressed);
            if self.outcome().is_some() {
                return;
            }
        }
    }

    fn picture(&self, view: View) -> Frame {
        let mut frame = Frame::default();
        self.show.draw(&self.rules(), &view, &mut frame);
        frame
    }

    fn picture_at(&self, w: i32, h: i32) -> Frame {
        self.picture(View::new(Size::new(w, h)))
    }
}
