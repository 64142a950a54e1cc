//! What 24-bit colour and sextants cost on the network, beside 256 colours and octants.

use crate::harness::BINARY;
use crate::harness::far::compressed_packet_bytes;
use crate::heading;
use flate2::{Compress, Compression};
use halfblock::CATALOGUE;
use halfblock::machine::Cartridge;
use std::process::Command;
use std::time::{Duration, Instant};

const LEVELS: usize = 8;
const SECONDS: usize = 15;

/// For a frame.
struct Cost {
    network_bytes: f64,
    time: Duration,
}

/// Records demos from the start to the end of `game`, and compresses them as the server does.
fn measure(game: &Cartridge, options: &str) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let cast = folder.path().join("demo.cast");
    let first = crate::setting("SEED").unwrap_or(0);
    let mut bytes = 0;
    let mut time = Duration::ZERO;
    for index in 0..LEVELS {
        let level = (index * game.levels.len() / LEVELS + first) % game.levels.len() + 1;
        let seed = first + index;
        let arguments = format!(
            "record {} --level {level} --seed {seed} --seconds {SECONDS} {options} --out",
            game.id
        );
        let start = Instant::now();
        assert!(
            Command::new(BINARY).args(arguments.split(' ')).arg(&cast).status().unwrap().success()
        );
        time += start.elapsed();
        let mut zlib = Compress::new(Compression::fast(), true);
        for line in std::fs::read_to_string(&cast).unwrap().lines().skip(1) {
            let (_, _, picture): (f64, String, String) = serde_json::from_str(line).unwrap();
            if !picture.is_empty() {
                bytes += compressed_packet_bytes(&mut zlib, picture.as_bytes());
            }
        }
    }
    let frames = LEVELS * SECONDS * 50;
    Cost { network_bytes: bytes as f64 / frames as f64, time: time / frames as u32 }
}

pub fn run() {
    heading(&[
        "game",
        "size",
        "view",
        "256 colours, bytes",
        "24-bit",
        "sextants, bytes",
        "sextants, time",
    ]);
    for game in CATALOGUE {
        for size in ["80x24", "160x50"] {
            for view in ["blocks", "fine", "ascii"] {
                let cost = |view: &str, colors: &str| {
                    measure(game, &format!("--size {size} --view {view} --colors {colors}"))
                };
                let indexed = cost(view, "256").network_bytes;
                let true_color = cost(view, "true");
                let ratio = true_color.network_bytes / indexed;
                print!("| {} | {size} | {view} | {indexed:.0} | {ratio:.2}x |", game.title);
                if view == "fine" {
                    let sextants = cost("sextants", "true");
                    let bytes = sextants.network_bytes / true_color.network_bytes;
                    println!(
                        " {bytes:.2}x | {:.2}x |",
                        sextants.time.div_duration_f64(true_color.time)
                    );
                } else {
                    println!(" | |");
                }
            }
        }
    }
}
