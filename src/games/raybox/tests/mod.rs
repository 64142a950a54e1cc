//! Raybox's tests, and the small mazes and inputs that they share.

mod assets;
mod bosses;
mod deathmatch;
mod drawing;
mod editing;
mod expedition;
mod feedback;
mod fighting;
mod fog;
mod hunting;
mod keys;
mod levels;
mod looks;
mod monsters;
mod moving;
mod progress;
mod tracing;
mod traps;
mod two_players;
mod upgrades;
mod weapons;

use super::art::THEMES;
use super::level::{
    DoorKind, Fuse, Item, ItemKind, KeyColor, Layout, Maze, MonsterKind, Routes, SCHEMA, Spawn,
    Tile, Trigger, Unlocks, Wall, Weapon,
};

use super::pilot::Pilot;
use super::rules::{
    FIRE, Life, Monster, NEXT_WEAPON, POSES, Phase, Player, Precision, STRAFE_LEFT, State,
    TEST_MAP, TOGGLE_RUN, TURN_ABOUT, TallyCount, USE, World, is_in_sight, trace, trace_comparing,
};
use super::show::{Notice, PlayerEffects, Show};
use super::tuning::*;
use crate::games::raybox::CARTRIDGE;
use crate::machine::{
    Angle, BotStyle, BuiltIn, Button, Buttons, Color, Colors, Cues, Ending, Events, Fault, Fixed,
    Frame, Game, Layer, Level, Look, Mode, Outcome, Pad, Point, Reading, Rng, Seat, Setup, Size,
    Skill, Sound, TICKS_PER_SECOND, Ticks, Tileset, Values, Vector, View,
};
use crate::machine::{Keys as _, Pilot as _, Rules as _, Show as _};
use crate::testing::{PlainKeyboard, PlainKeysPilot};

type Raybox = Game<Show>;

const SOLO: &Mode = &Mode::CAMPAIGN;
const COOP: &Mode = &Mode::COOP;
static DEATHMATCH: &Mode = &CARTRIDGE.modes[3];
static DUEL: &Mode = &CARTRIDGE.modes[2];

fn start(level: &Level, setup: &Setup) -> Result<Raybox, Fault> {
    SCHEMA.check(level)?;
    Ok(Game::new(World::start(level, setup)?, setup.seed))
}

/// Rows are parted by spaces.
fn try_maze(rows: &str, mode: &'static Mode, seed: u64) -> Result<Raybox, Fault> {
    let text = format!("game: raybox\nformat: 1\n{}", rows.replace(' ', "\n"));
    start(&Level::parse(&text)?, &Setup::new(seed, mode, *mode.seats.end()))
}

fn maze(rows: &str) -> Raybox {
    try_maze(rows, SOLO, 1).unwrap()
}

/// A corridor that runs east to an exit.
fn corridor_for(mode: &'static Mode, tiles: &str) -> Raybox {
    let wall = "#".repeat(tiles.len() + 2);
    try_maze(&format!("{wall} #{tiles}X {wall}"), mode, 1).unwrap()
}

fn corridor(tiles: &str) -> Raybox {
    corridor_for(SOLO, tiles)
}

fn built_in(mode: &'static Mode, seed: u64) -> impl Iterator<Item = (String, Raybox)> {
    CARTRIDGE.levels.iter().map(move |built_in| {
        let level = Level::parse(built_in.text).unwrap();
        (
            level.name().to_owned(),
            start(&level, &Setup::new(seed, mode, *mode.seats.end())).unwrap(),
        )
    })
}

/// Presses buttons for each seat, holds them, and gives all the cues.
fn hold_both(game: &mut Raybox, held: [Buttons; 2], ticks: Ticks) -> Cues {
    let (mut pads, mut cues) = ([Pad::default(); 2], Cues::default());
    for _ in 0..ticks {
        pads = [pads[0].then(held[0]), pads[1].then(held[1])];
        game.tick(&pads, &mut cues);
    }
    cues
}

fn hold(game: &mut Raybox, held: impl Into<Buttons>, ticks: Ticks) -> Cues {
    hold_both(game, [held.into(), Buttons::NONE], ticks)
}

fn wait(game: &mut Raybox, ticks: Ticks) -> Cues {
    hold(game, Buttons::NONE, ticks)
}

/// Lets pilots play for at most `ticks`, and shows `watch` each of them.
fn let_pilots_play(game: &mut Raybox, ticks: Ticks, mut watch: impl FnMut(&Raybox)) {
    let mut pilots = Vec::from_iter(game.rules.seats().map(|seat| Pilot::new(&game.rules, seat)));
    while game.rules.outcome().is_none() && game.rules.clock < ticks {
        let pads = Vec::from_iter(pilots.iter_mut().map(|pilot| pilot.pad(&game.rules)));
        game.tick(&pads, &mut Cues::default());
        watch(game);
    }
}

/// Mostly the same as `last`, and more often forwards than not.
fn random_pad(last: Pad, rng: &mut Rng) -> Pad {
    if !rng.one_in(12) {
        return last.then(last.held);
    }
    let mut held: Buttons = Button::ALL.into_iter().filter(|_| rng.one_in(4)).collect();
    if rng.one_in(2) {
        held |= Button::Up;
    }
    Pad { turn: rng.between(-600, 600) as i16, ..last.then(held) }
}

fn real(value: Fixed) -> f64 {
    f64::from(value.0) / f64::from(Fixed::ONE.0)
}

fn picture(game: &Raybox, view: View) -> Frame {
    let mut frame = Frame::default();
    game.draw(&view, &mut frame);
    frame
}

/// Whether the first player's view has these words on it.
fn says(game: &Raybox, words: &str) -> bool {
    picture(game, standard()).labels().iter().any(|label| label.text.trim() == words)
}

/// Turns the first player at once to the nearest monster in sight, or else to the boss. One that can
/// be hurt comes first.
fn aim_at_nearest(world: &mut World) {
    let at = world.players[0].at;
    let in_sight =
        world.living_monsters().filter(|monster| is_in_sight(&world.maze, at, monster.at));
    let nearest =
        in_sight.min_by_key(|monster| (world.is_warded(monster), (monster.at - at).length()));
    if let Some(target) = nearest.or(world.boss()).map(|monster| monster.at) {
        world.players[0].angle = (target - at).angle();
    }
}

fn standard() -> View {
    View::new(View::STANDARD)
}

/// A hall five squares wide that runs east to an exit, with `tiles` along its middle.
fn hall(tiles: &str) -> Raybox {
    let wall = "#".repeat(tiles.len() + 2);
    let side = format!("#{}#", ".".repeat(tiles.len()));
    maze(&format!("{wall} {side} {side} #{tiles}X {side} {side} {wall}"))
}

/// Puts `weapon` in the first player's hand, and keeps them from source.
fn armed(mut game: Raybox, weapon: Weapon) -> Raybox {
    let player = &mut game.rules.players[0];
    player.add_weapon(weapon);
    player.weapon = weapon;
    player.timers.shield = Ticks::MAX;
    game
}

fn monster_tiles() -> impl Iterator<Item = char> {
    MonsterKind::ALL.iter().map(|kind| kind.spec().tile)
}
