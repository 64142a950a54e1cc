//! Generating and proving the levels of expeditions.

use crate::frames::timed;
use crate::heading;
use halfblock::CATALOGUE;
use halfblock::run::LevelAddress;

const SEEDS: usize = 30;

/// Two laps of each seed. `SEED` gives the first.
pub fn run() {
    heading(&["game", "levels", "median ms", "99% ms", "worst ms", "not proven"]);
    let first = crate::setting("SEED").unwrap_or(0);
    for &cartridge in CATALOGUE {
        let Some(expedition) = cartridge.expedition else { continue };
        let mut times = Vec::new();
        let mut unproven = 0;
        for seed in (first..first + SEEDS).map(|seed| seed as u64) {
            for depth in 0..2 * expedition.length {
                let address = LevelAddress { cartridge, seed, depth };
                let stand_in = address.stand_in();
                times.push(timed(|| unproven += usize::from(address.generate() == stand_in)));
            }
        }
        times.sort();
        let [median, high, worst] = [50, 99, 100]
            .map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        let title = cartridge.title;
        println!(
            "| {title} | {} | {median:.0} | {high:.0} | {worst:.0} | {unproven} |",
            times.len()
        );
    }
}
