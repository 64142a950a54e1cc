//! Raybox's tests, and the small mazes and hands that they share.

mod drawing;
mod fighting;
mod levels;
mod moving;
mod tracing;
mod two_players;

use super::fixed::{Angle, Fixed, Vector};
use super::pilot::Pilot;
use super::rules::Raybox;
use super::tuning::*;
use super::*;
use crate::machine::{Button, Buttons, Fields, Mode, Outcome, Pilot as _, Point, Rng, Sound};

/// Rows are parted by spaces.
fn try_maze(rows: &str, mode: Mode, seed: u64) -> Result<Raybox, Fault> {
    let text = format!("game: raybox\nformat: 1\n{}", rows.replace(' ', "\n"));
    Raybox::start(&Level::parse(&text)?, &Setup::new(seed, mode))
}

fn maze(rows: &str) -> Raybox {
    try_maze(rows, Mode::Solo, 1).unwrap()
}

/// A corridor that runs east to an exit.
fn corridor_for(mode: Mode, tiles: &str) -> Raybox {
    let wall = "#".repeat(tiles.len() + 2);
    try_maze(&format!("{wall} #{tiles}X {wall}"), mode, 1).unwrap()
}

fn corridor(tiles: &str) -> Raybox {
    corridor_for(Mode::Solo, tiles)
}

fn built_in(mode: Mode, seed: u64) -> impl Iterator<Item = (String, Raybox)> {
    CARTRIDGE.levels.iter().map(move |text| {
        let level = Level::parse(text).unwrap();
        (level.name().to_owned(), Raybox::start(&level, &Setup::new(seed, mode)).unwrap())
    })
}

/// Presses buttons for each seat, holds them, and gives all the cues.
fn hold_both(game: &mut Raybox, held: [Buttons; 2], fields: Fields) -> Cues {
    let (mut pads, mut cues) = ([Pad::default(); 2], Cues::default());
    for _ in 0..fields {
        pads = [pads[0].then(held[0]), pads[1].then(held[1])];
        game.tick(&pads, &mut cues);
    }
    cues
}

fn hold(game: &mut Raybox, held: impl Into<Buttons>, fields: Fields) -> Cues {
    hold_both(game, [held.into(), Buttons::NONE], fields)
}

fn wait(game: &mut Raybox, fields: Fields) -> Cues {
    hold(game, Buttons::NONE, fields)
}

fn outcome(game: &Raybox) -> Option<Outcome> {
    game.status(Seat::One).outcome
}

/// Lets pilots play for at most `fields`, and shows `watch` each of them.
fn fly(game: &mut Raybox, fields: Fields, mut watch: impl FnMut(&Raybox)) {
    let mut pilots = Seat::BOTH.map(|seat| Pilot::new(game, seat));
    while outcome(game).is_none() && game.clock < fields {
        let pads = pilots.each_mut().map(|pilot| pilot.pad(game));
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
