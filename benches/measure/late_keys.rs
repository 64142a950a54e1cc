//! What a long link costs a player, on simulated links whose figures are the same on any machine,
//! and what late keys cost a real server.

use crate::crowd::{Crowd, Orders};
use crate::harness::BINARY;
use crate::harness::distant::{Distance, DistantRoom};
use crate::hosting::{FOR_GOOD, alone, serve};
use crate::{heading, millicores, setting};
use halfblock::CATALOGUE;
use halfblock::machine::{TICKS_PER_SECOND, Ticks};
use halfblock::run::{RunSpec, Trial};
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::Duration;

const FAR: Distance = Distance::of(200);
const JITTER_MS: u32 = 30;
/// Matches are on a mode's first levels, which for Raybox are its arenas.
const MOST_LEVELS_FOR_RIVALS: usize = 5;
/// A match that lasts longer goes to the highest score.
const LONGEST_MATCH: Ticks = 300 * TICKS_PER_SECOND;
/// A mode that never ends goes to the highest score in this time.
const ARENA_MATCH: Ticks = 60 * TICKS_PER_SECOND;

/// The wins, the deaths, and the time on the levels that were won both here and in `near`.
fn summary(trials: &[Trial], near: &[Trial]) -> String {
    let wins = trials.iter().filter(|trial| trial.won).count();
    let deaths: u32 = trials.iter().map(|trial| trial.deaths).sum();
    let both_won = || trials.iter().zip(near).filter(|(far, near)| far.won && near.won);
    let time: Ticks = both_won().map(|(far, _)| far.time).sum();
    let near_time: Ticks = both_won().map(|(_, near)| near.time).sum();
    if near_time == 0 {
        return format!("{wins} / {deaths}");
    }
    format!("{wins} / {deaths} / {:.2}x", f64::from(time) / f64::from(near_time))
}

/// Every level, by a pilot that trusts each picture, and by one that repeats its keys from 0 ms.
pub fn solo() {
    heading(&[
        "levels won / deaths / time",
        "jitter, ms",
        "levels",
        "0 ms",
        "by sight, without",
        "by sight",
        "by heart, without",
        "by heart",
    ]);
    let seed = setting("SEED").unwrap_or(1) as u64;
    for game in CATALOGUE {
        let levels = 0..game.levels.len();
        let room = |level, distance| DistantRoom::new(RunSpec::new(game, level, seed), &[distance]);
        let (near, keys): (Vec<_>, Vec<_>) =
            levels.clone().map(|level| room(level, Distance::NONE).trial_by_sight()).unzip();
        for jitter_ms in [0, JITTER_MS] {
            let distances =
                [false, true].map(|has_late_keys| Distance { jitter_ms, has_late_keys, ..FAR });
            let by_sight = distances.map(|distance| {
                let trial = |level| room(level, distance).trial_by_sight().0;
                Vec::from_iter(levels.clone().map(trial))
            });
            let by_heart = distances.map(|distance| {
                let trial = |level| room(level, distance).trial_by_heart(&keys[level]);
                Vec::from_iter(levels.clone().map(trial))
            });
            let all = [&near].into_iter().chain(&by_sight).chain(&by_heart);
            let cells = Vec::from_iter(all.map(|trials| summary(trials, &near)));
            println!("| {} | {jitter_ms} | {} | {} |", game.title, levels.len(), cells.join(" | "));
        }
    }
}

/// Equal pilots at 20 and 150 ms, both with jitter. They play each level twice, changing seats.
pub fn rivals() {
    heading(&["wins, near : far", "without late keys", "with"]);
    let matches = setting("MATCHES").unwrap_or(100);
    for game in CATALOGUE {
        for mode in game.modes.iter().filter(|mode| mode.is_versus()) {
            let [without, with] = [false, true].map(|has_late_keys| {
                let near = Distance { round_trip_ms: 20, jitter_ms: JITTER_MS, has_late_keys };
                let (mut near_wins, mut far_wins) = (0, 0);
                for number in 0..matches {
                    let far_seat = number % 2;
                    let mut distances = [near; 2];
                    distances[far_seat].round_trip_ms = 150;
                    let spec = RunSpec::new(game, 0, number as u64).in_mode(mode);
                    let level = number / 2 % spec.count().min(MOST_LEVELS_FOR_RIVALS);
                    let longest = if mode.name == "arena" { ARENA_MATCH } else { LONGEST_MATCH };
                    match DistantRoom::new(spec.at(level), &distances).match_by_sight(longest) {
                        Some(winner) if winner.index() == far_seat => far_wins += 1,
                        Some(_) => near_wins += 1,
                        None => {}
                    }
                }
                format!("{near_wins} : {far_wins}")
            });
            println!("| {} {} | {without} | {with} |", game.title, mode.name);
        }
    }
}

fn in_arena(_: usize, _: u32) -> String {
    "play snake --mode arena".into()
}

/// Three servers at once, each with the same players at another distance.
pub fn cost() {
    heading(&[
        "players",
        "link",
        "millicores each",
        "against 0 ms",
        "frames a second",
        "a frame, against 0 ms",
        "acknowledged",
    ]);
    let seconds = setting("SECONDS").unwrap_or(30) as u64;
    let solo_players = setting("PLAYERS").unwrap_or(24);
    let crowds: [(&str, usize, Orders); 2] =
        [("alone", solo_players, alone), ("a full arena", 64, in_arena)];
    let links = [
        ("0 ms", Distance::NONE),
        ("200 ms", FAR),
        ("200 ms, with 30 ms of jitter", Distance { jitter_ms: JITTER_MS, ..FAR }),
    ];
    for (name, players, orders) in crowds {
        let measure = |distance: Distance| {
            let server = serve(BINARY, &[]);
            let crowd = Crowd::start_at(distance, server.port, players, FOR_GOOD, orders);
            sleep(Duration::from_secs(8));
            let counts = [&crowd.counts.frames, &crowd.counts.acknowledgements];
            for count in counts {
                count.store(0, Relaxed);
            }
            let used = millicores(server.child.id(), seconds);
            let [frames, acknowledged] =
                counts.map(|count| count.load(Relaxed) as f64 / seconds as f64);
            [used, frames, acknowledged].map(|total| total / players as f64)
        };
        let figures = std::thread::scope(|scope| {
            let threads = links.map(|(_, distance)| scope.spawn(move || measure(distance)));
            threads.map(|thread| thread.join().unwrap())
        });
        let [near_used, near_frames, _] = figures[0];
        for ((link, _), [used, frames, acknowledged]) in links.into_iter().zip(figures) {
            let ratio = used / near_used;
            // A server that sends fewer frames uses less for that reason alone.
            let frame_ratio = ratio * near_frames / frames;
            println!(
                "| {name} | {link} | {used:.2} | {ratio:.2}x | {frames:.1} | {frame_ratio:.2}x | {acknowledged:.1} |"
            );
        }
    }
}
