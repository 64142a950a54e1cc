//! `halfblock record`: the demo on a console with no terminal, as fast as it will go.

mod cast;
mod gif_palette;
mod image;
mod raster;

pub use cast::Cast;

use super::cli::{Launch, Record};
use super::progress::progress_bar;
use super::replays;
use crate::console::{Console, ConsoleConfig, HostRequest, Output, Start};
use crate::machine::{Catalogue, Size};
use crate::replay::{Replay, VerifiedReplay};
use crate::terminal::{CellGrid, Peer};
use crate::time::{TICK, Time};
use anyhow::{Context, Result, bail};
use cast::create;
use image::Gif;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

enum Sink {
    Cast(Cast),
    Gif(Gif),
    Png(BufWriter<File>),
}

pub fn run(options: &Record, catalogue: Catalogue) -> Result<()> {
    let packs = super::packs::installed_packs_named(options.game.pack.as_deref(), catalogue);
    let launch = options.game.demo(catalogue, &packs)?;
    match &launch.start {
        Start::Play(spec) if replays::has_replay_extension(&options.out) => {
            let replay =
                VerifiedReplay::new(replays::of_demo(spec.clone(), options.seconds), catalogue)?;
            replays::write(replay, &options.out, catalogue)
        }
        _ => write(
            launch,
            &options.out,
            options.size,
            Time::from_secs(options.seconds.into()),
            catalogue,
            on_standard_error(),
        ),
    }
}

/// Shows the progress of [`write`] as a bar.
pub fn on_standard_error() -> impl FnMut(u32, u32) -> Result<()> {
    let mut bar = None;
    move |done, whole| {
        bar.get_or_insert_with(|| progress_bar(whole))(done);
        Ok(())
    }
}

/// How long to record for, so that the last frame at any cap has the end of `replay`.
pub fn length_of(replay: &Replay) -> Time {
    TICK * (replay.summary.ticks + 6)
}

/// Writes what a console of `size` shows for `length` after its launch. `on_frame` is told how many
/// frames have been written of how many, and can stop it with an error.
pub fn write(
    launch: Launch,
    file: &Path,
    size: Size,
    length: Time,
    catalogue: Catalogue,
    mut on_frame: impl FnMut(u32, u32) -> Result<()>,
) -> Result<()> {
    let mut config = ConsoleConfig::new(catalogue, Peer::File, size, 0);
    config.environment.style.true_color = true;
    launch.apply(&mut config);
    let period = config.profile.settings.cap.period();
    let mut sink = match file
        .extension()
        .map(|extension| extension.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("cast") => Sink::Cast(Cast::create(file, size)?),
        Some("gif") => Sink::Gif(Gif::new(create(file)?, size, period)?),
        Some("png") => Sink::Png(create(file)?),
        _ => bail!("--out names a .cast, .gif, .png or .replay file"),
    };
    let mut console = Console::new(config, launch.start, Time::ZERO)?;
    let frames = length.as_millis().div_ceil(period.as_millis()) as u32;
    let mut out = Output::default();
    for frame in 0..frames {
        console.step(period * frame, &mut out);
        let picture = &out.bytes[out.picture.take().unwrap_or_default().bytes];
        sink.frame(period * frame, console.cells(), picture)?;
        out.bytes.clear();
        for request in out.requests.drain(..) {
            if let HostRequest::Generate(job) = request {
                job.finish(job.address.generate());
            }
        }
        on_frame(frame, frames)?;
    }
    sink.finish(console.cells()).with_context(|| file.display().to_string())
}

impl Sink {
    fn frame(&mut self, at: Time, screen: &CellGrid, picture: &[u8]) -> Result<()> {
        match self {
            Self::Cast(cast) => cast.frame(at, screen.size(), picture),
            Self::Gif(gif) => gif.frame(screen),
            Self::Png(_) => Ok(()),
        }
    }

    fn finish(self, screen: &CellGrid) -> Result<()> {
        match self {
            Self::Cast(cast) => cast.finish(),
            Self::Gif(gif) => gif.finish(),
            Self::Png(file) => image::png(file, screen),
        }
    }
}
