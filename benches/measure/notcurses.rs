//! Bytes a frame, beside notcurses on the same cells. It needs a C compiler and that library.

use crate::frames::{SECONDS, specs};
use crate::harness::far::{PACKET_BYTES, compressed_packet_bytes};
use crate::harness::{Kind, Term, isolated};
use crate::heading;
use flate2::{Compress, Compression};
use halfblock::CATALOGUE;
use halfblock::machine::{Frame, Size, TICKS_PER_SECOND, View};
use halfblock::run::{Demo, RunSpec};
use halfblock::terminal::{
    Budget, Cell, CellGrid, Downsampler, Encoder, Features, Overflow, Style,
};
use std::path::Path;
use std::process::Command;

const FRAMES: usize = (SECONDS * TICKS_PER_SECOND) as usize;
/// What `ssh -C` compresses at.
const OPENSSH_ZLIB_LEVEL: u32 = 6;

/// The bytes that each frame sends to the terminal.
type Frames = Vec<Vec<u8>>;

/// As our encoder sends them, with none of the colours that themes often change.
fn color_indices(cells: &[Cell]) -> Vec<u8> {
    let colors = cells.iter().flat_map(|cell| [cell.upper(), cell.lower()]);
    colors.map(|color| color.theme_proof().as_xterm().unwrap().xterm_index()).collect()
}

/// Our frames of a demo, and its pictures as `notcurses.c` reads them.
fn our_frames(spec: RunSpec, size: Size) -> (Frames, Vec<Vec<u8>>) {
    let style = Style::default();
    let mut grid = CellGrid::new(size, style.blank());
    let area = grid.area();
    let view = View::new(Size::new(size.w, 2 * size.h));
    let mut demo = Demo::new(spec);
    let mut frame = Frame::default();
    let mut downsampler = Downsampler::default();
    let mut encoder = Encoder::default();
    let next_frame = |_| {
        _ = demo.tick();
        demo.run.draw(&view, &mut frame);
        let scroll = downsampler.draw(&frame, Overflow::Shrink, style, &mut grid, area);
        let mut bytes = Vec::new();
        encoder.encode(&grid, scroll, style, Features::default(), Budget::WHOLE, &mut bytes);
        (bytes, color_indices(grid.cells()))
    };
    (0..FRAMES).map(next_frame).unzip()
}

/// Has the program in `folder` show `pictures` on a pty.
fn their_frames(folder: &Path, pictures: &[Vec<u8>], size: Size) -> Frames {
    std::fs::write(folder.join("pictures"), pictures.concat()).unwrap();
    let mut command = isolated(folder.join("notcurses").to_str().unwrap(), folder);
    command.env("LANG", "C.UTF-8").arg("pictures");
    let term = Term::with(command, size, Kind::Plain);
    term.until("every picture", |seen| seen.bytes.ends_with(&[0, 1]));
    let seen = term.seen();
    let shown = color_indices(&seen.emulator.cells());
    assert!(pictures.last() == Some(&shown), "notcurses shows another picture");
    seen.bytes.split(|&byte| byte == 0).skip(1).take(FRAMES).map(Vec::from).collect()
}

/// What SSH makes of `frames`, with zlib at `level` or without it.
fn network_bytes(frames: &Frames, level: Option<u32>) -> usize {
    let mut zlib = level.map(|level| Compress::new(Compression::new(level), true));
    let mut total = 0;
    for frame in frames.iter().filter(|frame| !frame.is_empty()) {
        total += match &mut zlib {
            Some(zlib) => compressed_packet_bytes(zlib, frame),
            None => frame.len() + PACKET_BYTES,
        };
    }
    total
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/measure/notcurses.c");
    let mut compile = Command::new("cc");
    compile.args(["-O2", "-D_GNU_SOURCE", source, "-lnotcurses-core", "-o", "notcurses"]);
    if !compile.current_dir(folder.path()).status().unwrap().success() {
        return println!("This section needs notcurses 3, with its headers.");
    }
    heading(&[
        "game",
        "size",
        "ours, on the network",
        "notcurses, with `ssh`",
        "with `ssh -C`",
        "ours, if compressed as that is",
    ]);
    for game in CATALOGUE {
        for window in [Size::new(80, 24), Size::new(160, 50)] {
            // The picture alone, without the HUD's row.
            let size = Size::new(window.w, window.h - 1);
            let [mut ours, mut ours_alike, mut plain, mut compressed, mut count] = [0; 5];
            for spec in specs(game) {
                let (frames, pictures) = our_frames(spec, size);
                ours += network_bytes(&frames, Some(1));
                ours_alike += network_bytes(&frames, Some(OPENSSH_ZLIB_LEVEL));
                let frames = their_frames(folder.path(), &pictures, size);
                plain += network_bytes(&frames, None);
                compressed += network_bytes(&frames, Some(OPENSSH_ZLIB_LEVEL));
                count += FRAMES;
            }
            let [plain, compressed] = [plain, compressed]
                .map(|theirs| format!("{} ({:.1}x)", theirs / count, theirs as f64 / ours as f64));
            let Size { w, h } = window;
            println!(
                "| {} | {w}x{h} | {} | {plain} | {compressed} | {} |",
                game.title,
                ours / count,
                ours_alike / count
            );
        }
    }
}
