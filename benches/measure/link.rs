//! The Raybox demo through stock `ssh`, over slow and distant links.

use crate::frames::demo;
use crate::harness::{Kind, Server, Term, count, isolated};
use crate::local::{FRAME, response};
use crate::relay::Relay;
use crate::{heading, spread};
use halfblock::console::Output;
use halfblock::machine::Size;
use halfblock::run::RunSpec;
use halfblock::time::TICK;
use std::ops::Range;
use std::thread::sleep;
use std::time::Duration;

const SMALL: Size = Size::new(80, 24);
const SEED: u64 = 1;
/// A long one, because the picture rests at the end of a level.
const LEVEL: usize = 9;

fn join(server: &Server, size: Size, kilobits: u64, round_trip_ms: u64) -> (Relay, Term) {
    let relay = Relay::start(server.port, kilobits, Duration::from_millis(round_trip_ms));
    let mut ssh = isolated("ssh", server.folder.path());
    ssh.arg("-t")
        .args(server.login("~link", relay.port))
        .arg(format!("demo raybox --level {LEVEL} --seed {SEED}"));
    let term = Term::with(ssh, size, Kind::Plain);
    term.expect("DEMO");
    (relay, term)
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
pub fn changing_frames(spec: RunSpec, seconds: Range<u32>) -> f64 {
    let (mut console, mut out) = (demo(spec, SMALL), Output::default());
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
    std::thread::scope(|scope| {
        for size in [SMALL, Size::new(160, 50)] {
            let server = &server;
            scope.spawn(move || {
                let (_relay, term) = join(server, size, 256, 100);
                let lags = || spread((0..10).map(|_| lag(&term, 1.5)).collect());
                println!("| {}x{}, at first | {} |", size.w, size.h, lags());
                sleep(Duration::from_secs(60));
                println!("| {}x{}, after a minute more | {} |", size.w, size.h, lags());
            });
        }
    });
    let (relay, term) = join(&server, SMALL, 16_000, 100);
    let (mut lags, mut rates) = (Vec::new(), Vec::new());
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
    let (_relay, term) = join(&server, SMALL, 16_000, 150);
    let rate = frames_over(&term, 20);
    let changing =
        changing_frames(RunSpec::new(crate::harness::game("raybox"), LEVEL - 1, SEED), 0..20);
    println!(
        "Frames a second at 16 Mbit/s and 150 ms: {rate:.1}, of {changing:.1} that change the picture"
    );
}
