//! Writes asciicast v2, one event a frame.

use crate::machine::Size;
use crate::time::Time;
use anyhow::{Context, Result};
use serde_json::json;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

const HIDE_CURSOR: &str = "\x1b[?25l";

pub fn create(file: &Path) -> Result<BufWriter<File>> {
    Ok(BufWriter::new(File::create(file).with_context(|| file.display().to_string())?))
}

pub struct Cast {
    file: BufWriter<File>,
    size: Size,
    start: Option<Time>,
    /// The time of the last frame, in seconds.
    end: f64,
}

impl Cast {
    pub fn create(path: &Path, size: Size) -> Result<Self> {
        let mut file = create(path)?;
        let env = json!({"TERM": "xterm-256color"});
        writeln!(file, "{}", json!({"version": 2, "width": size.w, "height": size.h, "env": env}))?;
        Ok(Self { file, size, start: None, end: 0.0 })
    }

    pub fn frame(&mut self, at: Time, size: Size, picture: &[u8]) -> Result<()> {
        let first = self.start.is_none();
        let picture = str::from_utf8(picture)?;
        let seconds = (at - *self.start.get_or_insert(at)).as_millis() as f64 / 1000.0;
        self.end = seconds;
        if self.size != size {
            self.size = size;
            self.event(seconds, "r", &format!("{}x{}", size.w, size.h))?;
        }
        if first {
            self.event(seconds, "o", &format!("{HIDE_CURSOR}{picture}"))
        } else {
            self.event(seconds, "o", picture)
        }
    }

    fn event(&mut self, seconds: f64, kind: &str, data: &str) -> Result<()> {
        serde_json::to_writer(&mut self.file, &(seconds, kind, data))?;
        Ok(self.file.write_all(b"\n")?)
    }

    /// Gives the player's terminal its colours and cursor back, on the last row.
    pub fn finish(mut self) -> Result<()> {
        self.event(self.end, "o", &format!("\x1b[m\x1b[{}H\x1b[?25h", self.size.h))?;
        Ok(self.file.flush()?)
    }
}
