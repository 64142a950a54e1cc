//! What each view costs at 80x24, through the whole console, on every level.

use crate::frames::timed;
use crate::heading;
use flate2::{Compress, Compression, FlushCompress};
use halfblock::CATALOGUE;
use halfblock::console::{Console, ConsoleConfig, Output, Start};
use halfblock::machine::Size;
use halfblock::records::ViewChoice;
use halfblock::run::RunSpec;
use halfblock::terminal::{CellGrid, Peer};
use halfblock::time::{TICK, Time};
use std::collections::BTreeMap;

const FRAMES: u32 = 750;

/// Whether two glyphs, or two colours, fill nine tenths of the picture.
fn is_blank(screen: &CellGrid, view: ViewChoice) -> bool {
    let (mut counts, cells) = (BTreeMap::<u32, usize>::new(), &screen.cells()[80..]);
    for cell in cells {
        let kinds = match view {
            ViewChoice::Ascii => [cell.character().unwrap_or(' ').into(); 2],
            _ => [cell.upper(), cell.lower()]
                .map(|color| color.as_xterm().map_or(0, |xterm| xterm.0.into())),
        };
        for kind in kinds {
            *counts.entry(kind).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort();
    counts.iter().rev().take(2).sum::<usize>() * 10 >= cells.len() * 2 * 9
}

/// For a frame: its bytes, those after zlib's level 1, its µs, and the percentage that are blank.
fn measure(spec: RunSpec, view: ViewChoice) -> [f64; 4] {
    let mut config = ConsoleConfig::new(CATALOGUE, Peer::File, Size::new(80, 24), 0);
    config.profile.settings.view = view;
    config.environment.requested_glyphs = view.glyphs().first().copied();
    let mut console = Console::new(config, Start::Play(spec.into_demo()), Time::ZERO).unwrap();
    let mut out = Output::default();
    let mut zlib = Compress::new(Compression::new(1), true);
    let (mut time, mut blank, mut packed) = (Time::ZERO, 0, vec![0; 1 << 17]);
    for frame in 0..FRAMES {
        time += timed(|| _ = console.step(TICK * frame, &mut out));
        if !out.bytes.is_empty() {
            zlib.compress(&out.bytes, &mut packed, FlushCompress::Partial).unwrap();
        }
        blank += u32::from(is_blank(console.cells(), view));
        out.bytes.clear();
    }
    let totals = [
        zlib.total_in() as f64,
        zlib.total_out() as f64,
        time.as_secs_f64() * 1e6,
        f64::from(blank * 100),
    ];
    totals.map(|total| total / f64::from(FRAMES))
}

pub fn run() {
    heading(&[
        "game",
        "view",
        "bytes",
        "of blocks",
        "after zlib",
        "µs",
        "slowest level",
        "blank, worst level",
    ]);
    let seed = crate::setting("SEED").unwrap_or(7) as u64;
    for game in CATALOGUE {
        let mut blocks = None;
        for view in [ViewChoice::Blocks, ViewChoice::Fine, ViewChoice::Sextants, ViewChoice::Ascii]
        {
            let levels = Vec::from_iter(
                (0..game.levels.len()).map(|level| measure(RunSpec::new(game, level, seed), view)),
            );
            let [bytes, packed, time] = [0, 1, 2].map(|n| {
                levels.iter().map(|figures| figures[n]).sum::<f64>() / levels.len() as f64
            });
            let [slowest, blank] =
                [2, 3].map(|n| levels.iter().map(|figures| figures[n]).fold(0.0, f64::max));
            let ratio = bytes / *blocks.get_or_insert(bytes);
            println!(
                "| {} | {view:?} | {bytes:.0} | {ratio:.1}x | {packed:.0} | {time:.0} | {slowest:.0} | {blank:.1}% |",
                game.title
            );
        }
    }
}
