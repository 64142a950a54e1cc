//! The binary itself: on a pty, and recording.

use crate::harness::{Term, halfblock};
use crate::{heading, millicores, resident, spread};
use halfblock::CATALOGUE;
use halfblock::time::Cap;
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Begins each frame, on a terminal with synchronized output.
pub const FRAME: &[u8] = b"\x1b[?2026h";

/// When the first `marker` after byte `from` arrived.
pub fn arrival(term: &Term, from: usize, marker: &str) -> Instant {
    let find = |bytes: &[u8]| {
        bytes[from..].windows(marker.len()).position(|window| window == marker.as_bytes())
    };
    let seen = term.until(marker, |seen| find(&seen.bytes).is_some()).seen();
    let end = from + find(&seen.bytes).unwrap() + marker.len();
    seen.arrivals.iter().find(|&&(_, total)| total >= end).unwrap().0
}

/// From sending `key` to the arrival of `marker`.
pub fn response(term: &Term, key: &str, marker: &str) -> Duration {
    let from = term.seen().bytes.len();
    let start = Instant::now();
    arrival(term.send(key), from, marker) - start
}

pub fn terminal() {
    let folder = TempDir::new().unwrap();
    heading(&["measure", "median ms", "worst ms"]);
    for (arguments, marker) in [("", "Quit"), ("play raybox", "Ready")] {
        let first_frame = |_| {
            let start = Instant::now();
            arrival(&Term::start(halfblock(folder.path(), arguments)), 0, marker) - start
        };
        println!(
            "| first frame of `halfblock {arguments}` | {} |",
            spread((0..20).map(first_frame).collect())
        );
    }
    for cap in Cap::ALL {
        // Nothing moves on the test map but the view, so any frame is the key's.
        let term = Term::start(halfblock(
            folder.path(),
            &format!("play raybox --debug --hz {}", cap.hertz()),
        ));
        term.playing().send("\x1bOP");
        sleep(Duration::from_secs(2));
        let turn = |n: u64| {
            sleep(Duration::from_millis(300 + n * 7 % 60));
            response(&term, ["\x1b[C", "\x1b[D"][n as usize % 2], str::from_utf8(FRAME).unwrap())
        };
        println!(
            "| key to frame at {} Hz | {} |",
            cap.hertz(),
            spread((0..30).map(turn).collect())
        );
    }
    println!();
    heading(&["screen", "resident MiB", "millicores"]);
    for game in CATALOGUE {
        let term = Term::start(halfblock(folder.path(), &format!("demo {}", game.id)));
        let used = millicores(term.moving(5).child.id(), 3);
        println!(
            "| {} demo | {:.1} | {used:.1} |",
            game.title,
            resident(term.child.id()) as f64 / 1024.0
        );
    }
}

/// Every flip is an event in a recording, also one that changes nothing.
pub fn caps() {
    let folder = TempDir::new().unwrap();
    let play = |cap: Cap| {
        let file = format!("{}.cast", cap.hertz());
        let command = format!("play onslaught --hz {} --record {file}", cap.hertz());
        let term = Term::start(halfblock(folder.path(), &command));
        term.expect("Ready").send("x");
        (term, file)
    };
    let terms = Cap::ALL.map(play);
    sleep(Duration::from_secs(65));
    heading(&["cap", "flips in a minute", "of", "error"]);
    for (cap, (mut term, file)) in Cap::ALL.into_iter().zip(terms) {
        term.send("\x03");
        term.wait();
        let cast = std::fs::read_to_string(folder.path().join(file)).unwrap();
        let times = cast
            .lines()
            .skip(1)
            .map(|line| serde_json::from_str::<(f64, String, String)>(line).unwrap().0);
        let flips = times.filter(|time| (4.0..64.0).contains(time)).count() as f64;
        let wanted = 60.0 / cap.period().as_secs_f64();
        println!(
            "| {} Hz | {flips} | {wanted:.0} | {:.2}% |",
            cap.hertz(),
            (flips / wanted - 1.0) * 100.0
        );
    }
}

pub fn record() {
    let folder = TempDir::new().unwrap();
    heading(&["game", ".cast, times real time", ".gif", ".gif at 200x55"]);
    for game in CATALOGUE {
        let cases = [("cast", 120, "80x24"), ("gif", 30, "80x24"), ("gif", 10, "200x55")];
        let [cast, gif, large] = cases.map(|(kind, seconds, size)| {
            let arguments = format!(
                "record {} --seed 5 --level 3 --seconds {seconds} --size {size} --out demo.{kind}",
                game.id
            );
            let start = Instant::now();
            assert!(halfblock(folder.path(), &arguments).output().unwrap().status.success());
            f64::from(seconds) / start.elapsed().as_secs_f64()
        });
        println!("| {} | {cast:.0} | {gif:.1} | {large:.1} |", game.title);
    }
}
