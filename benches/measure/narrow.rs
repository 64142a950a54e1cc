//! Every game, view and size on a simulated link, whose figures are the same on any machine.

use crate::harness::Far;
use crate::{heading, setting};
use halfblock::CATALOGUE;
use halfblock::machine::Size;
use halfblock::records::ViewChoice;
use halfblock::run::RunSpec;

const SIZES: [Size; 5] = [
    Size::new(80, 24),
    Size::new(120, 36),
    Size::new(160, 50),
    Size::new(200, 55),
    Size::new(300, 90),
];
const LEVELS: usize = 3;

pub fn run() {
    heading(&[
        "game",
        "view",
        "size",
        "whole frames a second",
        "slowest level",
        "key to picture, ms",
        "worst",
        "P to the menu",
        "worst",
    ]);
    let seed = setting("SEED").unwrap_or(0);
    let kilobits = setting("KBITS").unwrap_or(256);
    for game in CATALOGUE {
        for view in [ViewChoice::Blocks, ViewChoice::Fine, ViewChoice::Ascii] {
            for size in SIZES {
                let mut rates = Vec::new();
                let mut keys = Vec::new();
                let mut pauses = Vec::new();
                for n in 0..LEVELS {
                    let level = (n * game.levels.len() / LEVELS + seed + 2) % game.levels.len();
                    let spec = RunSpec::new(game, level, (seed + n) as u64);
                    let mut far = Far::demo(spec, size, view, kilobits as u64);
                    far.jitter = setting("JITTER").unwrap_or(0) as u32;
                    pauses.extend((0..6).map(|n| far.wait(507 + 211 * n).pause_lag()));
                    let (rate, lags) = far.wait(3000).watch(8);
                    rates.push(rate);
                    keys.extend(lags);
                }
                let [keys, pauses] = [keys, pauses].map(|mut lags| {
                    lags.sort();
                    format!("{} | {}", lags[lags.len() / 2], lags[lags.len() - 1])
                });
                let mean = rates.iter().sum::<f64>() / LEVELS as f64;
                let least = rates.iter().copied().fold(50.0, f64::min);
                println!(
                    "| {} | {view:?} | {}x{} | {mean:.1} | {least:.1} | {keys} | {pauses} |",
                    game.title, size.w, size.h
                );
            }
        }
    }
}
