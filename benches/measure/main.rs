//! `cargo bench` runs every section. `cargo bench -- frames link` runs those named.

mod baseline;
mod client;
mod colors;
mod crowd;
mod expeditions;
mod frames;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/suite/harness/mod.rs"]
mod harness;
mod hosting;
mod late_keys;
mod levels;
mod link;
mod load;
mod local;
mod narrow;
mod notcurses;
mod relay;
mod replays;
mod screens;
mod submissions;
mod views;

use std::time::Duration;

const SECTIONS: &[(&str, fn())] = &[
    ("frames", frames::against_ratatui),
    ("matrix", frames::every_cap_and_view),
    ("notcurses", notcurses::run),
    ("whole", frames::whole_frames),
    ("views", views::run),
    ("colors", colors::run),
    ("screens", screens::run),
    ("levels", levels::run),
    ("expeditions", expeditions::run),
    ("submit", submissions::run),
    ("replays", replays::replays),
    ("boards", replays::boards),
    ("record", local::record),
    ("local", local::terminal),
    ("caps", local::caps),
    ("network", link::network),
    ("link", link::run),
    ("narrow", narrow::run),
    ("late-solo", late_keys::solo),
    ("late-rivals", late_keys::rivals),
    ("late-cost", late_keys::cost),
    ("watchers", load::watchers),
    ("arena", load::arena),
    ("cost", hosting::cost),
    ("crowd", hosting::crowd),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for &(name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}

fn setting(variable: &str) -> Option<usize> {
    std::env::var(variable).ok().map(|number| number.parse().unwrap())
}

fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The median and the worst of `times`, in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let ms = |time: &Duration| time.as_secs_f64() * 1e3;
    format!("{:.1} | {:.1}", ms(&times[times.len() / 2]), ms(&times[times.len() - 1]))
}

/// The processor time that the threads of a process have used.
fn cpu(pid: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    let stats =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    Duration::from_nanos(
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
    )
}

/// The millicores that a process uses over the next `seconds`.
fn millicores(pid: u32, seconds: u64) -> f64 {
    let before = cpu(pid);
    std::thread::sleep(Duration::from_secs(seconds));
    (cpu(pid) - before).as_secs_f64() * 1e3 / seconds as f64
}

/// The resident memory of a process, in KiB.
fn resident(pid: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}
