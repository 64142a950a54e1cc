//! A server under the load generator, which shares its cores.

use crate::crowd::{Crowd, Orders};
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

/// The players whom all the others watch. There is one for each game.
const WATCHED: usize = 4;

/// A level that every release has.
pub fn alone(number: usize, seed: u32) -> String {
    format!("play {} --level {}", CATALOGUE[number % CATALOGUE.len()].id, seed % 9 + 1)
}

fn in_octants(number: usize, seed: u32) -> String {
    alone(number, seed) + " --view fine"
}

fn in_true_color_sextants(number: usize, seed: u32) -> String {
    alone(number, seed) + " --view sextants --colors true"
}

fn watching(number: usize, seed: u32) -> String {
    if number < WATCHED { alone(number, seed) } else { format!("watch p{}", number % WATCHED) }
}

fn on_expedition(number: usize, _: u32) -> String {
    format!("play {} --mode expedition", CATALOGUE[number % CATALOGUE.len()].id)
}

fn in_cup(_: usize, _: u32) -> String {
    "cup".into()
}

fn watching_tv(number: usize, seed: u32) -> String {
    if number < WATCHED { alone(number, seed) } else { "tv".into() }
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

/// What one visitor costs a server.
struct Cost {
    millicores: f64,
    frames_a_second: f64,
    kibibytes: u64,
}

impl Cost {
    fn measure(program: &str, visitors: usize, orders: Orders) -> Self {
        let seconds = setting("SECONDS").unwrap_or(20) as u64;
        let server = serve(program, &[]);
        let pid = server.child.id();
        let empty = resident(pid);
        let crowd = Crowd::start(server.port, visitors, FOR_GOOD, orders);
        sleep(Duration::from_secs(5));
        crowd.counts.frames.store(0, Relaxed);
        let used = millicores(pid, seconds);
        let frames = crowd.counts.frames.load(Relaxed) as f64;
        Self {
            millicores: used / visitors as f64,
            frames_a_second: frames / seconds as f64 / visitors as f64,
            kibibytes: (resident(pid) - empty) / visitors as u64,
        }
    }
}

/// This build, and at the same time the one that `OTHER` names. `CASE` chooses one case, from 1.
pub fn cost() {
    heading(&["visitors", "build", "millicores each", "frames a second", "µs a frame", "KiB each"]);
    let visitors = setting("PLAYERS").unwrap_or(60);
    let other = std::env::var("OTHER").ok();
    // The other build is not asked for what release 0.2.0 lacks.
    let cases: [(&str, Orders, Option<Orders>); 6] = [
        ("players, in blocks", alone, Some(alone)),
        ("players, in the fine view", in_true_color_sextants, Some(in_octants)),
        ("watchers of four players", watching, Some(watching)),
        ("players on expeditions", on_expedition, None),
        ("players in cups, each with three bots", in_cup, None),
        ("viewers of `tv`", watching_tv, None),
    ];
    for (number, (case, own_orders, other_orders)) in (1..).zip(cases) {
        if setting("CASE").is_some_and(|chosen| chosen != number) {
            continue;
        }
        let report = |build: &str, program: &str, orders: Orders| {
            let Cost { millicores, frames_a_second, kibibytes } =
                Cost::measure(program, visitors, orders);
            let micros = millicores * 1e3 / frames_a_second;
            println!(
                "| {case} | {build} | {millicores:.2} | {frames_a_second:.1} | {micros:.0} | {kibibytes} |"
            );
        };
        std::thread::scope(|scope| {
            if let (Some(other), Some(orders)) = (&other, other_orders) {
                scope.spawn(move || report("other", other, orders));
            }
            report("this", BINARY, own_orders);
        });
    }
}

/// Players who come and go, each after three minutes or so.
pub fn crowd() {
    let players = setting("PLAYERS").unwrap_or(600);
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
