//! A server under the load generator, which shares its cores.

use crate::crowd::Crowd;
use crate::harness::{BINARY, Server, outcome};
use crate::{cpu, heading, millicores, resident, setting};
use halfblock::CATALOGUE;
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Stock `ssh`'s own choice would take a core from the second that is measured.
const LIGHT_LOGIN: &str = "-o KexAlgorithms=curve25519-sha256";
pub const FOR_GOOD: Duration = Duration::from_secs(1 << 20);

/// Levels that every release has.
fn demo(number: usize, seed: u32) -> String {
    format!(
        "demo {} --level {} --seed {seed}",
        CATALOGUE[number % CATALOGUE.len()].id,
        seed % 9 + 1
    )
}

/// Random keys soon lose a game, so half the players watch a pilot, who keeps the picture moving.
fn mixed(number: usize, seed: u32) -> String {
    let game = CATALOGUE[number % CATALOGUE.len()];
    let id = game.id;
    let level = seed as usize % game.levels.len() + 1;
    match number / CATALOGUE.len() % 10 {
        0..5 => format!("demo {id} --level {level} --seed {seed}"),
        5 if id == "snake" => "play snake --mode arena".into(),
        _ => format!("play {id} --level {level}"),
    }
}

pub fn serve(program: &str, options: &[&str]) -> Server {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(program);
    command.env("HALFBLOCK_DATA", folder.path());
    command.args(["serve", "--listen", "127.0.0.1:0", "--max-per-address", "100000"]).args(options);
    Server::adopt(folder, command)
}

/// This build, and at the same time the one that `OTHER` names.
pub fn cost() {
    heading(&["build", "millicores a player", "frames a second", "acknowledged", "KiB a player"]);
    let players = setting("PLAYERS").unwrap_or(60);
    let other = std::env::var("OTHER").ok();
    let measure = |name: &str, program: &str| {
        let server = serve(program, &[]);
        let pid = server.child.id();
        let empty = resident(server.child.id());
        let crowd = Crowd::start(server.port, players, FOR_GOOD, demo);
        sleep(Duration::from_secs(5));
        let counts = [&crowd.counts.frames, &crowd.counts.acknowledgements];
        for count in counts.iter() {
            count.store(0, Relaxed);
        }
        let used = millicores(pid, 20) / players as f64;
        let [rate, asked] = counts.map(|count| count.load(Relaxed) as f64 / 20.0 / players as f64);
        let memory = (resident(pid) - empty) / players as u64;
        println!("| {name} | {used:.2} | {rate:.1} | {asked:.1} | {memory} |");
    };
    std::thread::scope(|scope| {
        other.as_deref().map(|other| scope.spawn(|| measure("other", other)));
        measure("this", BINARY);
    });
}

/// Players who come and go, each after three minutes or so.
pub fn crowd() {
    let players = setting("PLAYERS").unwrap_or(1000);
    let keys = Server::start("");
    let server = serve(
        BINARY,
        &[
            "--max-players",
            &(players + 100).to_string(),
            "--admin-keys",
            &(keys.key("admin") + ".pub"),
        ],
    );
    std::fs::copy(keys.key("admin"), server.folder.path().join("admin")).unwrap();
    let pid = server.child.id();
    let empty = resident(server.child.id());
    let crowd = Crowd::start(server.port, players, Duration::from_secs(180), mixed);
    sleep(Duration::from_secs(20));
    heading(&[
        "minute",
        "in a game",
        "frames a second: median",
        "lowest",
        "key to frame, ms: median",
        "99%",
        "server's cores",
        "generator's",
        "KiB a player",
        "visits",
        "failed",
    ]);
    for minute in 1..=setting("MINUTES").unwrap_or(3) {
        crowd.counts.lags.lock().clear();
        let (began, before) =
            (Instant::now(), [pid, std::process::id()].map(|pid| (pid, cpu(pid))));
        let statuses = Vec::from_iter((0..6).map(|_| {
            sleep(Duration::from_secs(9));
            serde_json::from_str::<serde_json::Value>(
                &outcome(server.ssh("admin", LIGHT_LOGIN, "admin status --json")).1,
            )
            .unwrap()
        }));
        let [playing, median, lowest] =
            ["playing", "frame_rate_median", "frame_rate_lowest"].map(|name| {
                statuses.iter().filter_map(|status| status[name].as_u64()).min().unwrap_or(0)
            });
        let [own, generator] =
            before.map(|(pid, used)| (cpu(pid) - used).div_duration_f64(began.elapsed()));
        let mut lags = crowd.counts.lags.lock().clone();
        lags.sort();
        let [typical, worst] = [50, 99].map(|percent| lags[lags.len() * percent / 100].as_millis());
        let [visits, failed] =
            [&crowd.counts.visits, &crowd.counts.failures].map(|count| count.load(Relaxed));
        let memory = (resident(pid) - empty) / players as u64;
        println!(
            "| {minute} | {playing} | {median} | {lowest} | {typical} | {worst} | {own:.2} | {generator:.2} | {memory} | {visits} | {failed} |"
        );
    }
}
