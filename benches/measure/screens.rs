//! What a step of the console takes on each kind of screen, in a small window and a large one.

use crate::frames::timed;
use crate::harness::{LEFT, RIGHT, game, halfblock, in_mode, outcome};
use crate::heading;
use halfblock::CATALOGUE;
use halfblock::console::{Console, ConsoleConfig, Document, Event, Output, Start};
use halfblock::machine::{Cartridge, Size};
use halfblock::records::ViewChoice;
use halfblock::replay::{Replay, VerifiedReplay};
use halfblock::run::RunSpec;
use halfblock::terminal::Peer;
use halfblock::time::TICK;
use std::time::Duration;

/// The mean and the worst µs of the steps that drew. One of `keys` is pressed in every fifth tick.
fn measure(start: &Start, view: ViewChoice, keys: &[&str], size: Size) -> String {
    let mut config = ConsoleConfig::new(CATALOGUE, Peer::File, size, 0);
    config.profile.settings.view = view;
    config.environment.requested_glyphs = view.glyphs().first().copied();
    let mut console = Console::new(config, start.clone(), Duration::ZERO).unwrap();
    let mut keys = keys.iter().cycle();
    let mut out = Output::default();
    let step = |tick: u32| {
        let time = timed(|| {
            if let Some(key) = tick.is_multiple_of(5).then(|| keys.next()).flatten() {
                console.handle(Event::Bytes(key.as_bytes()), TICK * tick);
            }
            console.step(TICK * tick, &mut out);
        });
        out.bytes.clear();
        out.picture.take().map(|_| time.as_micros())
    };
    let times = Vec::from_iter((0..1000).filter_map(step).skip(1));
    format!(
        "{} | {}",
        times.iter().sum::<u128>() / times.len() as u128,
        times.iter().max().unwrap()
    )
}

fn editor(cartridge: &'static Cartridge) -> Start {
    let saved = cartridge.levels.last().map(|level| level.text.into());
    Start::Edit(Some(Document {
        cartridge,
        file: "a.txt".into(),
        is_unnamed: false,
        saved,
        recovered: None,
        outdated: false,
    }))
}

pub fn run() {
    heading(&["µs a frame", "80x24", "worst", "300x90", "worst"]);
    let row = |name: &str, start: Start, view, keys: &[&str]| {
        let [small, large] =
            [Size::new(80, 24), Size::new(300, 90)].map(|size| measure(&start, view, keys, size));
        println!("| {name} | {small} | {large} |");
    };
    row("the main menu", Start::Menu, ViewChoice::Blocks, &[]);
    row("Snake's arena", Start::Play(in_mode("snake", "arena")), ViewChoice::Blocks, &[]);
    for game in CATALOGUE {
        let demo = Start::Play(RunSpec::new(game, game.levels.len() / 2, 3).into_demo());
        row(&format!("{} in the fine view", game.title), demo, ViewChoice::Fine, &[]);
        row(
            &format!("editing {}", game.title),
            editor(game),
            ViewChoice::Blocks,
            &[RIGHT, " ", "]", " "],
        );
    }
    let folder = tempfile::TempDir::new().unwrap();
    assert!(outcome(halfblock(folder.path(), "record raybox --seconds 600 --out a.replay")).0);
    let replay =
        Replay::from_bytes(&std::fs::read(folder.path().join("a.replay")).unwrap()).unwrap();
    let replay = Start::Replay(VerifiedReplay::new(replay, CATALOGUE).unwrap().into());
    row(
        &format!("seeking in a replay of {}", game("raybox").title),
        replay,
        ViewChoice::Blocks,
        &[RIGHT, RIGHT, LEFT],
    );
}
