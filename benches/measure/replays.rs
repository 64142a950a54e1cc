//! Verifying, filming and seeking in replays, and boards with a million results.

use crate::frames::timed;
use crate::harness::{halfblock, outcome, rows};
use crate::{heading, spread};
use halfblock::CATALOGUE;
use halfblock::console::make_film;
use halfblock::machine::Rng;
use halfblock::records::{BoardEntry, ReplayId};
use halfblock::replay::{Playback, Replay, VerifiedReplay};
use halfblock::run::RunSpec;
use halfblock::store::{Database, Store};
use std::sync::Arc;
use tempfile::TempDir;

pub fn replays() {
    heading(&[
        "game",
        "minutes",
        "verifying",
        "filming",
        "log, B/s",
        "file, B/s",
        "seek, median ms",
        "worst",
        "in its film",
        "worst",
    ]);
    let folder = TempDir::new().unwrap();
    let seed = crate::setting("SEED").unwrap_or(7);
    for game in CATALOGUE {
        assert!(
            outcome(halfblock(
                folder.path(),
                &format!("record {} --seed {seed} --seconds 1800 --out a.replay", game.id)
            ))
            .0
        );
        let file = std::fs::read(folder.path().join("a.replay")).unwrap();
        let mut replay = Replay::from_bytes(&file).unwrap();
        let verify =
            |replay: &Replay| Arc::new(VerifiedReplay::new(replay.clone(), CATALOGUE).unwrap());
        let ticks = replay.summary.ticks;
        let tape = replay.log.len() as f64;
        let verified = verify(&replay);
        let seconds = f64::from(ticks) / 50.0;
        let [verifying, filming] = [
            timed(|| _ = verify(&replay)),
            timed(|| _ = make_film(verified.clone(), CATALOGUE, |_| true)),
        ]
        .map(|time| seconds / time.as_secs_f64());
        replay.header.version = 0;
        let [run, still] = [verified, verify(&replay)].map(|verified| {
            let mut playback = Playback::new(verified);
            let mut rng = Rng::new(1);
            spread(
                (0..100)
                    .map(|_| timed(|| playback.seek(rng.below(ticks), &mut Vec::new())))
                    .collect(),
            )
        });
        let minutes = seconds / 60.0;
        let tape = tape / seconds;
        let file = file.len() as f64 / seconds;
        println!(
            "| {} | {minutes:.0} | {verifying:.0}x | {filming:.0}x | {tape:.0} | {file:.0} | {run} | {still} |",
            game.title
        );
    }
}

/// All are on one board, which is the worst case.
pub fn boards() {
    heading(&["a million results", "median ms", "worst ms"]);
    let folder = TempDir::new().unwrap();
    let mut rng = Rng::new(1);
    let mut database = Database::open(&Store::file_in(folder.path())).unwrap();
    // A day's board has no twin for the week.
    let board = RunSpec::daily(CATALOGUE[0], 1).unwrap().board();
    let entry = |n: u32| {
        let name = format!("p{n}");
        let score = rng.below(1000) * rng.below(100) * 10;
        let replay = ReplayId(n.into());
        BoardEntry {
            board: board.clone(),
            name,
            initials: "ABC".into(),
            score,
            ticks: 1,
            level: 1,
            at: 0,
            replay,
            start: 0,
        }
    };
    let batch = rows((0..1_000_000).map(entry).collect());
    let saving = timed(|| database.save([&batch]).unwrap());
    let open = |n: u32| {
        timed(|| {
            assert!(
                database.standings(board.clone(), &format!("p{}", n * 9973)).unwrap().count
                    == 1_000_000
            )
        })
    };
    println!(
        "| the top ten, a player's rank and neighbours | {} |",
        spread((0..100).map(open).collect())
    );
    println!("\nSaving them took {saving:.0?}.");
}
