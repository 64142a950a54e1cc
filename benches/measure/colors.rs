//! What 24-bit colour and sextants cost on the network, beside another build in 256 colours.

use crate::harness::far::PACKET_BYTES;
use crate::heading;
use flate2::{Compress, Compression, FlushCompress};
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
fn measure(program: &str, game: &Cartridge, options: &str) -> Cost {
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
            Command::new(program).args(arguments.split(' ')).arg(&cast).status().unwrap().success()
        );
        time += start.elapsed();
        let mut zlib = Compress::new(Compression::fast(), true);
        for line in std::fs::read_to_string(&cast).unwrap().lines().skip(1) {
            let (_, _, picture): (f64, String, String) = serde_json::from_str(line).unwrap();
            if !picture.is_empty() {
                let mut packed = Vec::with_capacity(picture.len() + 1000);
                zlib.compress_vec(picture.as_bytes(), &mut packed, FlushCompress::Partial).unwrap();
                bytes += packed.len() + PACKET_BYTES;
            }
        }
    }
    let frames = LEVELS * SECONDS * 50;
    Cost { network_bytes: bytes as f64 / frames as f64, time: time / frames as u32 }
}

/// `OTHER` names the build to compare with. Without it, this one is compared with itself.
pub fn run() {
    let own = env!("CARGO_BIN_EXE_halfblock");
    let other = std::env::var("OTHER").unwrap_or(own.into());
    heading(&[
        "game",
        "size",
        "view",
        "other, bytes",
        "256 colours",
        "24-bit",
        "sextants, bytes",
        "sextants, time",
    ]);
    for game in CATALOGUE {
        for size in ["80x24", "160x50"] {
            for view in ["blocks", "fine", "ascii"] {
                let cost = |program: &str, view: &str, colors: &str| {
                    measure(
                        program,
                        game,
                        &format!("--size {size} --view {view} --colors {colors}"),
                    )
                };
                let before = cost(&other, view, "256").network_bytes;
                let [indexed, true_color] = ["256", "true"].map(|colors| cost(own, view, colors));
                print!(
                    "| {} | {size} | {view} | {before:.0} | {:.2}x | {:.2}x |",
                    game.title,
                    indexed.network_bytes / before,
                    true_color.network_bytes / before,
                );
                if view == "fine" {
                    let sextants = cost(own, "sextants", "true");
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
