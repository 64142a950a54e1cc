//! Watchers and the arena, with stock `ssh` clients on this machine.

use crate::harness::{RIGHT, Server, count};
use crate::local::FRAME;
use crate::{heading, millicores};
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

const OPEN: &str = "--max-per-address 300";

/// A client that counts and acknowledges frames without drawing them.
struct Client {
    ssh: Child,
    /// Frames, and bytes.
    counts: Arc<[AtomicUsize; 2]>,
    started: Instant,
}

impl Client {
    fn start(server: &Server, user: &str, command: &str, keys: &'static str) -> Self {
        let mut ssh = server
            .ssh(user, "-tt", command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = ssh.stdin.take().unwrap();
        let mut output = ssh.stdout.take().unwrap();
        // Reading the first byte waits for the login. The reply turns synchronized output on.
        output.read_exact(&mut [0]).unwrap();
        input.write_all(format!("\x1b[?2026;2$y{keys}").as_bytes()).unwrap();
        let counts = Arc::<[AtomicUsize; 2]>::default();
        let shared = counts.clone();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                shared[0].fetch_add(count(&buffer[..length], FRAME), Ordering::Relaxed);
                shared[1].fetch_add(length, Ordering::Relaxed);
                let _ = input.write_all(&b"\x1b[0n".repeat(count(&buffer[..length], b"\x1b[5n")));
                // A key that is held repeats, which a room that was still waiting needs.
                if keys.ends_with(RIGHT) && shared[0].load(Ordering::Relaxed) < 200 {
                    let _ = input.write_all(keys.as_bytes());
                }
            }
        });
        Self { ssh, counts, started: Instant::now() }
    }

    fn frames(&self) -> usize {
        self.counts[0].load(Ordering::Relaxed)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.ssh.kill();
        let _ = self.ssh.wait();
    }
}

pub fn watchers() {
    let server = Server::start(OPEN);
    heading(&["visitors", "frames a second for the players", "server millicores"]);
    // Each holds Right down for good and turns on the spot, so the picture never rests.
    let player = |n: usize, room: &str| {
        Client::start(
            &server,
            &format!("~p{n}"),
            &format!("play raybox --mode duel --seed 3 --room {room}"),
            "\x1b[?31u\x1b[C",
        )
    };
    let run = |label: &str, others: &dyn Fn(usize) -> Client, count: usize| {
        let pair = [0, 1].map(|n| player(n, &format!("r{}", label.len())));
        let _others: Vec<Client> = (0..count).map(others).collect();
        sleep(Duration::from_secs(10).saturating_sub(pair[1].started.elapsed()));
        let before = pair.each_ref().map(Client::frames);
        let used = millicores(server.child.id(), 10);
        let [one, two] = [0, 1].map(|n| (pair[n].frames() - before[n]) as f64 / 10.0);
        println!("| {label} | {one:.1}, {two:.1} | {used:.1} |");
    };
    let watcher = |_| Client::start(&server, "~watcher", "watch p0", "");
    run("2 players", &watcher, 0);
    run("2 players and 50 watchers", &watcher, 50);
    run("2 players and 50 more players", &|n| player(n + 2, &format!("more{}", n / 2)), 50);
}

/// 64 in one arena, beside 64 who play Snake alone. Nobody presses a key.
pub fn arena() {
    heading(&["64 players", "millicores each", "bytes a second each", "frames a second"]);
    for (command, stalled) in [
        ("demo snake --level 5", 0),
        ("play snake --mode arena", 0),
        ("play snake --mode arena", 1),
    ] {
        let server = Server::start(OPEN);
        let clients =
            Vec::from_iter((0..64).map(|n| Client::start(&server, &format!("~p{n}"), command, "")));
        for client in &clients[..stalled] {
            let pid = rustix::process::Pid::from_child(&client.ssh);
            rustix::process::kill_process(pid, rustix::process::Signal::STOP).unwrap();
        }
        sleep(Duration::from_secs(4));
        let totals = || {
            [0, 1].map(|n| {
                clients.iter().map(|client| client.counts[n].load(Ordering::Relaxed)).sum::<usize>()
            })
        };
        let before = totals();
        let used = millicores(server.child.id(), 10) / 64.0;
        let after = totals();
        let [frames, bytes] =
            [0, 1].map(|n| (after[n] - before[n]) as f64 / 10.0 / (64 - stalled) as f64);
        println!("| `{command}`, {stalled} stalled | {used:.2} | {bytes:.0} | {frames:.1} |");
    }
}
