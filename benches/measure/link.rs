//! Demos through stock `ssh`, over slow and distant links.

use crate::frames::demo;
use crate::harness::{Kind, Server, Term, count, isolated};
use crate::local::{FRAME, response};
use crate::relay::Relay;
use crate::{heading, spread};
use halfblock::CATALOGUE;
use halfblock::console::Output;
use halfblock::machine::Size;
use halfblock::run::RunSpec;
use halfblock::time::TICK;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::Duration;

const SMALL: Size = Size::new(80, 24);
const SEED: u64 = 1;
/// A long one, because the picture rests at the end of a level.
const LEVEL: usize = 9;

fn join(
    server: &Server,
    demo: &str,
    size: Size,
    kilobits: u64,
    round_trip_ms: u64,
) -> (Relay, Term) {
    let relay = Relay::start(server.port, kilobits, Duration::from_millis(round_trip_ms));
    let mut ssh = isolated("ssh", server.folder.path());
    ssh.arg("-t").args(server.login("~link", relay.port)).arg(format!("demo {demo}"));
    let term = Term::with(ssh, size, Kind::Plain);
    term.expect("DEMO");
    (relay, term)
}

/// What stock `ssh` with no flag takes from the network, beside what it gives the terminal.
pub fn network() {
    let server = Server::start("--max-per-address 100");
    heading(&["game", "view", "to the terminal, bytes a frame", "on the network", "fewer"]);
    let seed = crate::setting("SEED").unwrap_or(0);
    for (game, view) in CATALOGUE.iter().flat_map(|game| [(game, "blocks"), (game, "fine")]) {
        let visits = Vec::from_iter((0..8).map(|n| {
            let level = (n * game.levels.len() / 8 + seed) % game.levels.len() + 1;
            let demo = format!("{} --level {level} --seed {} --view {view}", game.id, seed + n);
            join(&server, &demo, SMALL, 100_000, 0)
        }));
        let totals = || {
            let each = visits
                .iter()
                .map(|(relay, term)| [term.seen().bytes.len() as u64, relay.carried.load(Relaxed)]);
            each.fold([0; 2], |sum, counts| [sum[0] + counts[0], sum[1] + counts[1]])
        };
        let (before, (), after) = (totals(), sleep(Duration::from_secs(10)), totals());
        let [shown, carried] = [0, 1].map(|n| (after[n] - before[n]) as f64 / (8.0 * 500.0));
        println!(
            "| {} | {view} | {shown:.0} | {carried:.0} | {:.2}x |",
            game.title,
            shown / carried
        );
    }
}

/// From P to the pause menu's last line, after `seconds` more of play.
fn lag(term: &Term, seconds: f64) -> Duration {
    sleep(Duration::from_secs_f64(seconds));
    let lag = response(term, "p", "Quit");
    term.send("p");
    lag
}

fn frames_over(term: &Term, seconds: u32) -> f64 {
    let from = term.seen().bytes.len();
    sleep(Duration::from_secs(seconds.into()));
    count(&term.seen().bytes[from..], FRAME) as f64 / f64::from(seconds)
}

/// How many frames a second of a demo differ from the one before. No others are sent.
fn changing_frames(spec: RunSpec, seconds: Range<u32>) -> f64 {
    let mut console = demo(spec, SMALL);
    let mut out = Output::default();
    let changed = (0..seconds.end * 50).filter(|&tick| {
        out.bytes.clear();
        console.step(TICK * tick, &mut out);
        !out.bytes.is_empty() && tick >= seconds.start * 50
    });
    changed.count() as f64 / seconds.len() as f64
}

pub fn run() {
    let server = Server::start("");
    heading(&["P to the pause menu, 256 kbit/s and 100 ms", "median ms", "worst ms"]);
    let raybox = format!("raybox --level {LEVEL} --seed {SEED}");
    for view in ["blocks", "fine", "ascii"] {
        std::thread::scope(|scope| {
            for size in [SMALL, Size::new(160, 50), Size::new(200, 55), Size::new(300, 90)] {
                let server = &server;
                let demo = format!("{raybox} --view {view}");
                scope.spawn(move || {
                    let (_relay, term) = join(server, &demo, size, 256, 100);
                    let lags =
                        spread((0..20).map(|n| lag(&term, 0.9 + f64::from(n) * 0.037)).collect());
                    println!("| {view}, {}x{} | {lags} |", size.w, size.h);
                });
            }
        });
    }
    let (relay, term) = join(&server, &raybox, SMALL, 16_000, 100);
    let mut lags = Vec::new();
    let mut rates = Vec::new();
    for _ in 0..5 {
        relay.set_rate(256);
        lags.push(lag(&term, 2.0));
        sleep(Duration::from_secs(2));
        relay.set_rate(16_000);
        sleep(Duration::from_secs(2));
        rates.push(frames_over(&term, 2));
    }
    println!("| 80x24, 2 s after falling from 16 Mbit/s | {} |", spread(lags));
    println!("\nFrames a second, from 2 s after rising from 256 kbit/s to 16 Mbit/s: {rates:?}");
    let (_relay, term) = join(&server, &raybox, SMALL, 16_000, 150);
    let rate = frames_over(&term, 20);
    let changing =
        changing_frames(RunSpec::new(crate::harness::game("raybox"), LEVEL - 1, SEED), 0..20);
    println!(
        "Frames a second at 16 Mbit/s and 150 ms: {rate:.1}, of {changing:.1} that change the picture"
    );
}
