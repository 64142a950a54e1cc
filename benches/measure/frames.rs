//! Bytes and CPU a frame, in this process, beside ratatui on the same cells.

use crate::baseline::Baseline;
use crate::heading;
use halfblock::CATALOGUE;
use halfblock::console::{Console, ConsoleConfig, Output, Start};
use halfblock::machine::{Cartridge, Frame, Look, Size, View};
use halfblock::run::{Demo, RunSpec};
use halfblock::terminal::{
    Budget, CellGrid, Downsampler, Encoder, Features, Overflow, Peer, Style,
};
use halfblock::time::Time;
use halfblock::time::{Cap, TICK};
use std::time::{Duration, Instant};

const SIZES: [Size; 3] = [Size::new(80, 24), Size::new(160, 50), Size::new(300, 90)];
pub const SECONDS: u32 = 12;

/// Levels from the start to the end of the game, each on its own seed. `SEED` moves them all.
pub fn specs(game: &'static Cartridge) -> impl Iterator<Item = RunSpec> {
    let first = crate::setting("SEED").unwrap_or(0);
    (0..4).map(move |n| {
        RunSpec::new(
            game,
            (n * game.levels.len() / 4 + first) % game.levels.len(),
            (first + n) as u64,
        )
    })
}

#[derive(Default)]
struct Totals {
    frames: u32,
    /// Ours with no features, ours with REP and erasing in colour, and the baseline's.
    bytes: [usize; 3],
    /// Ours and the baseline's, over the frames that changed.
    time: [Duration; 2],
    changed: u32,
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn compare(game: &'static Cartridge, size: Size, cap: Cap, look: Look) -> Totals {
    let mut totals = Totals::default();
    let style = Style { look, ..Style::default() };
    // The picture alone, without the HUD's row.
    let mut grid = CellGrid::new(Size::new(size.w, size.h - 1), style.blank());
    let area = grid.area();
    let view =
        View { look, ..View::new(Size::new(size.w * look.cell().w, (size.h - 1) * look.cell().h)) };
    let mut frame = Frame::default();
    let mut downsampler = Downsampler::default();
    let mut outs: [Vec<u8>; 3] = Default::default();
    for spec in specs(game) {
        let mut demo = Demo::new(spec);
        let mut baseline = Baseline::new(grid.size());
        let mut plain = Encoder::default();
        let mut tricky = Encoder::default();
        let ticks = (cap.period().as_millis() / TICK.as_millis()) as u32;
        for _ in 0..SECONDS * 50 / ticks {
            for _ in 0..ticks {
                _ = demo.tick();
            }
            demo.run.draw(&view, &mut frame);
            outs.iter_mut().for_each(Vec::clear);
            let mut scroll = Default::default();
            let ours = timed(|| {
                scroll = downsampler.draw(&frame, Overflow::Shrink, style, &mut grid, area);
                plain.encode(
                    &grid,
                    scroll,
                    style,
                    Features::default(),
                    Budget::WHOLE,
                    &mut outs[0],
                );
            });
            tricky.encode(
                &grid,
                scroll,
                style,
                Features { repeat: true, erase: true, fills_gaps: true, lower_halves: false },
                Budget::WHOLE,
                &mut outs[1],
            );
            let theirs = timed(|| baseline.encode(&grid, &mut outs[2]));
            totals.frames += 1;
            for (total, out) in totals.bytes.iter_mut().zip(&outs) {
                *total += out.len();
            }
            if !outs[2].is_empty() {
                totals.changed += 1;
                totals.time = [totals.time[0] + ours, totals.time[1] + theirs];
            }
        }
    }
    totals
}

fn table(cases: &[(Cap, Look)]) {
    heading(&[
        "game",
        "size",
        "Hz",
        "view",
        "ratatui B",
        "ours B",
        "fewer",
        "with features B",
        "fewer",
        "ratatui µs",
        "ours µs",
        "less",
    ]);
    for &(cap, look) in cases {
        let mut logs = [0.0; 3];
        for (game, size) in CATALOGUE.iter().flat_map(|game| SIZES.map(|size| (game, size))) {
            let totals = compare(game, size, cap, look);
            let [plain, tricky, theirs] =
                totals.bytes.map(|bytes| bytes as f64 / f64::from(totals.frames));
            let [our_time, their_time] =
                totals.time.map(|time| time.as_secs_f64() * 1e6 / f64::from(totals.changed));
            let ratios = [theirs / plain, theirs / tricky, their_time / our_time];
            for (log, ratio) in logs.iter_mut().zip(ratios) {
                *log += ratio.ln();
            }
            println!(
                "| {} | {}x{} | {} | {look:?} | {theirs:.0} | {plain:.0} | {:.1}x | {tricky:.0} | {:.1}x | {their_time:.0} | {our_time:.1} | {:.1}x |",
                game.title,
                size.w,
                size.h,
                cap.hertz(),
                ratios[0],
                ratios[1],
                ratios[2],
            );
        }
        let [plain, tricky, time] =
            logs.map(|log| (log / (CATALOGUE.len() * SIZES.len()) as f64).exp());
        println!(
            "| geometric mean | | {} | {look:?} | | | {plain:.1}x | | {tricky:.1}x | | | {time:.1}x |",
            cap.hertz()
        );
    }
}

pub fn against_ratatui() {
    table(&[(Cap::Hz50, Look::Blocks)]);
}

pub fn every_cap_and_view() {
    let cases =
        [Look::Blocks, Look::Ascii].into_iter().flat_map(|look| Cap::ALL.map(|cap| (cap, look)));
    let cases = cases.filter(|&case| case != (Cap::Hz50, Look::Blocks));
    table(&Vec::from_iter(cases.chain([(Cap::Hz50, Look::Fine)])));
}

pub fn demo(spec: RunSpec, size: Size) -> Console {
    Console::new(
        ConsoleConfig::new(halfblock::CATALOGUE, Peer::File, size, 0),
        Start::Play(spec.into_demo()),
        Time::ZERO,
    )
    .unwrap()
}

/// The whole console: pilot, tick, draw, HUD, downsample and encode, on every level.
pub fn whole_frames() {
    heading(&["game", "size", "mean µs", "slowest level", "its µs", "ns a cell"]);
    for game in CATALOGUE {
        for size in [SIZES[0], SIZES[1], Size::new(400, 120)] {
            let level_time = |level| {
                let mut console = demo(RunSpec::new(game, level, 7), size);
                let mut out = Output::default();
                let time = timed(|| {
                    for tick in 0..1000 {
                        console.step(TICK * tick, &mut out);
                        out.bytes.clear();
                    }
                });
                time.as_secs_f64() * 1e3
            };
            let times: Vec<f64> = (0..game.levels.len()).map(level_time).collect();
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let (level, worst) = (1..).zip(times).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            let cell = mean * 1e3 / size.area() as f64;
            println!(
                "| {} | {}x{} | {mean:.0} | {level} | {worst:.0} | {cell:.1} |",
                game.title, size.w, size.h
            );
        }
    }
}
