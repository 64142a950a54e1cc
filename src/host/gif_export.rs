//! Saves a run as a GIF for a local console, on a thread of its own.

use super::cli::Launch;
use super::files::unused_file;
use super::record;
use crate::console::{HostResponse, Start};
use crate::machine::{Catalogue, Size};
use crate::replay::{Replay, VerifiedReplay};
use crate::store::make_folder;
use crate::time::Cap;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

const SIZE: Size = Size::new(80, 24);
const BAR_CELLS: usize = 24;

pub struct GifExport {
    thread: JoinHandle<()>,
    is_cancelled: Arc<AtomicBool>,
}

impl GifExport {
    /// Writes a new file in `folder`. The player hears of its progress and its end through `respond`.
    pub fn start(
        replay: Replay,
        folder: PathBuf,
        catalogue: Catalogue,
        respond: impl Fn(HostResponse) + Send + 'static,
    ) -> Self {
        let is_cancelled = Arc::<AtomicBool>::default();
        let sees_cancelled = is_cancelled.clone();
        let thread = std::thread::spawn(move || {
            let file = unused_file(&folder, &replay.header.game, "gif");
            let mut percent_shown = None;
            let show_progress = |done: u32, whole: u32| {
                ensure!(!sees_cancelled.load(Ordering::Relaxed), "it was cancelled");
                let percent = (100 * done / whole) as usize;
                if percent_shown != Some(percent) {
                    percent_shown = Some(percent);
                    respond(HostResponse::Notice(progress_line(percent)));
                }
                Ok(())
            };
            let saved = make_folder(&folder)
                .map_err(Into::into)
                .and_then(|()| write(replay, &file, catalogue, show_progress));
            respond(HostResponse::Notice(match saved {
                Ok(()) => format!("Saved as {}", file.display()),
                Err(error) => {
                    let _ = fs::remove_file(&file);
                    format!("The GIF is not saved: {error:#}")
                }
            }));
        });
        Self { thread, is_cancelled }
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Stops it, and leaves no part of a file behind.
    pub fn cancel(self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        let _ = self.thread.join();
    }
}

fn progress_line(percent: usize) -> String {
    let full = percent * BAR_CELLS / 100;
    format!("Saving the GIF {}{} {percent:2}%", "█".repeat(full), "░".repeat(BAR_CELLS - full))
}

fn write(
    replay: Replay,
    file: &Path,
    catalogue: Catalogue,
    on_frame: impl FnMut(u32, u32) -> Result<()>,
) -> Result<()> {
    let length = record::length_of(&replay);
    let start = Start::Replay(VerifiedReplay::new(replay, catalogue)?.into());
    record::write(Launch::new(start).with_cap(Cap::Hz25), file, SIZE, length, catalogue, on_frame)
}
