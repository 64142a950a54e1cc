//! Tests of the rules and the picture, on small mazes made for each.

mod assets;
mod blind_running;
mod bosses;
mod chains;
mod conditions;
mod curve;
mod devices;
mod drawing;
mod editing;
mod elements;
mod expedition;
mod fairness;
mod feedback;
mod heist;
mod heroes;
mod keys;
mod levels;
mod monsters;
mod obstacles;
mod pilot;
mod play;
mod talents;
mod teaching;
mod together;
mod upgrades;
mod views;

use super::art::{ActorSprites, COLORS, HeroFrame};
use super::level::{
    BossKind, DeviceKind, MissileKind, MonsterKind, PowerUp, Side, Tile, square_centre,
};
use super::rules::event::CauseOfDeath;
use super::rules::monster::{Monster, MonsterState};
use super::rules::world::{Phase, World};
use super::rules::{behaviour, body::Body, hero::Life, loot::Token, routines};
use super::tuning::*;
use super::*;
use crate::machine::{
    BuiltIn, Button, Buttons, Color, Colors, Cues, Events, Frame, Game, Layer, Level, Look,
    Outcome, Pad, Pilot, Point, Rect, Rng, Rules, Seat, Setup, Show, Size, Sound, Sprite,
    TICKS_PER_SECOND, Ticks, View,
};
use std::ops::{Deref, DerefMut};

const SOLO: usize = 1;
const COOP: usize = 2;
/// How long a token lasts in a level that does not say.
const TOKEN_LIFE: Ticks = 15 * TICKS_PER_SECOND;
/// A floor all the way round, with the start on it.
const ROAD: &str = "..S............. ################";

/// A level of `rows`, under a sealed cell for its generator and above enough sky to make a maze.
/// The first of the rows is row 4.
fn text(rows: &str) -> String {
    let mut rows: Vec<String> = rows.split_whitespace().map(String::from).collect();
    let width = rows[0].len();
    let cell = ["1".to_string() + &"#".repeat(width - 1), "#".repeat(width)];
    rows.splice(0..0, cell.into_iter().chain([".".repeat(width), ".".repeat(width)]));
    rows.resize(rows.len().max(15), ".".repeat(width));
    rows.push("#".repeat(width));
    let keys = "game: onslaught\nformat: 1\nmonsters: mouse 9\n";
    format!("{keys}{}", rows.join("\n"))
}

type TestGame = Game<Scene>;

/// A test reaches straight into the rules.
impl Deref for TestGame {
    type Target = World;
    fn deref(&self) -> &World {
        &self.rules
    }
}

impl DerefMut for TestGame {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.rules
    }
}

fn start(text: &str, seed: u64, seats: usize) -> TestGame {
    let setup = Setup::new(seed, &CARTRIDGE.modes[usize::from(seats > 1)], seats);
    Game::new(World::start(&Level::parse(text).unwrap(), &setup).unwrap(), seed)
}

/// A game whose generator never opens, so that it holds only what a test puts in it.
fn arena_for(rows: &str, seed: u64, seats: usize) -> TestGame {
    quietened(start(&text(rows), seed, seats))
}

/// An arena whose level file also has the lines `keys`.
fn arena_with(keys: &str, rows: &str) -> TestGame {
    quietened(start(&text(rows).replace("monsters:", &format!("{keys}\nmonsters:")), 1, SOLO))
}

fn quietened(mut game: TestGame) -> TestGame {
    let seats = game.heroes.len();
    game.pacing.crowd = 0;
    for hero in &mut game.heroes {
        hero.shield_left = 0;
    }
    game.show.sprites =
        ActorSprites::new(seats, MonsterKind::ALL.to_vec(), BossKind::ALL.to_vec()).into();
    game
}

fn arena(rows: &str) -> TestGame {
    arena_for(rows, 1, SOLO)
}

impl TestGame {
    /// Adds a monster that has finished shimmering.
    fn add(&mut self, kind: MonsterKind, x: i32, y: i32, facing: Side) {
        self.monsters
            .push(Monster { age: SHIMMER, ..Monster::new(kind, Point::new(x, y), facing) });
    }

    /// Adds a monster that faces left, and stays where it is put until it is hit.
    fn add_still(&mut self, kind: MonsterKind, x: i32, y: i32) {
        self.add(kind, x, y, Side::Left);
        self.monsters.last_mut().unwrap().flinch = Ticks::MAX;
    }

    /// Adds a token that lies still at the bottom of a square.
    fn add_token(&mut self, x: i32, y: i32) {
        let body = Body::in_square(Point::new(x, y), Size::new(4, 4));
        self.tokens.push(Token::dropped(&body, 0, TOKEN_LIFE));
        let token = self.tokens.last_mut().unwrap();
        token.body = body;
    }

    fn run_both(&mut self, held: [Buttons; 2], ticks: Ticks) -> Cues {
        let mut pads = [Pad::default(); 2];
        let mut cues = Cues::default();
        for _ in 0..ticks {
            pads = [pads[0].then(held[0]), pads[1].then(held[1])];
            self.tick(&pads, &mut cues);
        }
        cues
    }

    fn run(&mut self, held: impl Into<Buttons>, ticks: Ticks) -> Cues {
        self.run_both([held.into(), Buttons::NONE], ticks)
    }

    fn idle(&mut self, ticks: Ticks) -> Cues {
        self.run(Buttons::NONE, ticks)
    }

    fn hero_centre(&self) -> Point {
        self.heroes[0].centre()
    }
}

/// The text of the built-in level with this permanent id.
fn built_in(id: u32) -> &'static str {
    CARTRIDGE.levels.iter().find(|level| level.id == id).unwrap().text
}

fn picture(game: &TestGame, view: View) -> Frame {
    let mut frame = Frame::default();
    game.draw(&view, &mut frame);
    frame
}

/// A pad that changes at random every few ticks.
fn mashed(pad: Pad, rng: &mut Rng) -> Pad {
    let change = rng.one_in(14);
    let held = Button::ALL
        .into_iter()
        .filter(|&button| if change { rng.one_in(2) } else { pad.held.has(button) });
    pad.then(Buttons::from_iter(held))
}

fn has_label(game: &TestGame, text: &str) -> bool {
    let frame = picture(game, View::new(View::STANDARD));
    frame.labels().iter().any(|label| label.text.trim() == text)
}

fn count(mut cues: Cues, sound: Sound) -> usize {
    cues.drain().filter(|cue| cue.sound == sound).count()
}
