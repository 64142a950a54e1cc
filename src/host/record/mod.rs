//! `halfblock record`: the demo on a console with no terminal, as fast as it will go.

mod cast;
mod image;
mod raster;

pub use cast::Cast;

use super::cli::Record;
use crate::console::{Console, Output, Visit};
use crate::machine::Catalogue;
use crate::terminal::{Grid, Peer};
use crate::time::Time;
use anyhow::{Context, Result, bail};
use cast::create;
use image::Gif;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::File;
use std::io::BufWriter;
use std::time::Duration;

/// A recording that is over sooner than this shows no progress bar.
const QUICK: Duration = Duration::from_millis(400);

enum Sink {
    Cast(Cast),
    Gif(Gif),
    Png(BufWriter<File>),
}

pub fn run(options: &Record, catalogue: Catalogue) -> Result<()> {
    let launch = options.game.demo(catalogue)?;
    let mut visit = Visit::new(catalogue, Peer::Recording, options.size, 0);
    launch.apply(&mut visit);
    let period = visit.profile.settings.cap.period();
    let mut sink =
        match options.out.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
            Some("cast") => Sink::Cast(Cast::create(&options.out, options.size)?),
            Some("gif") => Sink::Gif(Gif::new(create(&options.out)?, options.size, period)?),
            Some("png") => Sink::Png(create(&options.out)?),
            _ => bail!("--out names a .cast, .gif or .png file"),
        };
    let mut console = Console::new(visit, launch.start, Time::ZERO)?;
    let frames = (options.seconds * 1000).div_ceil(period.as_millis() as u32);
    let progress = ProgressBar::new(frames.into());
    progress
        .set_style(ProgressStyle::with_template("recording {wide_bar} {percent}%, {eta} left")?);
    let mut out = Output::default();
    for frame in 0..frames {
        console.step(period * frame, &mut out);
        let picture = &out.bytes[out.picture.take().unwrap_or_default()];
        sink.frame(period * frame, console.screen(), picture)?;
        out.bytes.clear();
        if frame % 50 == 0 && progress.elapsed() > QUICK {
            progress.set_position(frame.into());
        }
    }
    progress.finish_and_clear();
    sink.finish(console.screen()).with_context(|| options.out.display().to_string())
}

impl Sink {
    fn frame(&mut self, at: Time, screen: &Grid, picture: &[u8]) -> Result<()> {
        match self {
            Self::Cast(cast) => cast.frame(at, screen.size(), picture),
            Self::Gif(gif) => gif.frame(screen),
            Self::Png(_) => Ok(()),
        }
    }

    fn finish(self, screen: &Grid) -> Result<()> {
        match self {
            Self::Cast(cast) => cast.finish(),
            Self::Gif(gif) => gif.finish(),
            Self::Png(file) => image::png(file, screen),
        }
    }
}
