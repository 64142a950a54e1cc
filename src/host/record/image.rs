//! Writes screens as a PNG or an animated GIF.

use super::gif_palette::{GifPalette, TRANSPARENT, TRANSPARENT_INDEX};
use super::raster::{CELL, rasterize};
use crate::machine::{Point, Rect, ScreenColor, Size};
use crate::terminal::{Cell, CellGrid};
use crate::time::Time;
use anyhow::Result;
use parking_lot::Mutex;
use std::fs::File;
use std::io::{BufWriter, Write};

pub fn png(mut file: BufWriter<File>, screen: &CellGrid) -> Result<()> {
    let Size { w, h } = screen.size();
    let mut encoder = png::Encoder::new(&mut file, (w * CELL.w) as u32, (h * CELL.h) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let pixels = rasterize(screen.cells(), w as usize, |color| color.theme_proof().rgb().0);
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file.flush()?)
}

/// Packing frames is nine tenths of the work, so this many are shared out among the cores.
const BATCH: usize = 96;

/// Each frame holds only the cells that changed, and has a palette of its own.
pub struct Gif {
    encoder: gif::Encoder<BufWriter<File>>,
    /// In hundredths of a second.
    delay: u16,
    shown: Option<CellGrid>,
    /// Frames that have no pixels yet, each with its cells.
    waiting: Vec<(gif::Frame<'static>, Vec<Cell>)>,
}

impl Gif {
    pub fn new(file: BufWriter<File>, size: Size, period: Time) -> Result<Self> {
        let mut encoder =
            gif::Encoder::new(file, (size.w * CELL.w) as u16, (size.h * CELL.h) as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            delay: (period.as_millis() / 10) as u16,
            shown: None,
            waiting: Vec::new(),
        })
    }

    pub fn frame(&mut self, screen: &CellGrid) -> Result<()> {
        let fresh = |at: Point| {
            let cell = screen.row(at.y)[at.x as usize];
            self.shown
                .as_ref()
                .is_none_or(|shown| shown.row(at.y)[at.x as usize] != cell)
                .then(|| cell.recolored(ScreenColor::theme_proof))
        };
        let area = bounds(screen.size().points().filter(|&at| fresh(at).is_some()));
        let cells = area
            .size()
            .points()
            .map(|at| fresh(area.corner() + at).unwrap_or(Cell::solid(TRANSPARENT)));
        let frame = gif::Frame {
            delay: self.delay,
            transparent: Some(TRANSPARENT_INDEX),
            left: (area.x * CELL.w) as u16,
            top: (area.y * CELL.h) as u16,
            width: (area.w * CELL.w) as u16,
            height: (area.h * CELL.h) as u16,
            ..gif::Frame::default()
        };
        self.waiting.push((frame, cells.collect()));
        self.shown = Some(screen.clone());
        if self.waiting.len() == BATCH { self.write_waiting() } else { Ok(()) }
    }

    fn write_waiting(&mut self) -> Result<()> {
        let unpacked = Mutex::new(self.waiting.iter_mut());
        let pack = || {
            for (frame, cells) in std::iter::from_fn(|| unpacked.lock().next()) {
                let palette = GifPalette::of(cells);
                let columns = usize::from(frame.width) / CELL.w as usize;
                frame.buffer = rasterize(cells, columns, |color| palette.index(color)).into();
                frame.palette = Some(palette.bytes());
                frame.make_lzw_pre_encoded();
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(pack);
            }
        });
        let mut frames = self.waiting.drain(..);
        Ok(frames.try_for_each(|(frame, _)| self.encoder.write_lzw_pre_encoded_frame(&frame))?)
    }

    pub fn finish(mut self) -> Result<()> {
        self.write_waiting()?;
        Ok(self.encoder.into_inner()?.flush()?)
    }
}

/// The smallest rectangle around `points`, or one cell if there are none.
fn bounds(points: impl Iterator<Item = Point>) -> Rect {
    let cells = points.map(|at| Rect::new(at.x, at.y, 1, 1));
    cells.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1))
}
