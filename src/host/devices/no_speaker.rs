//! Stands in for `speaker.rs` in a build without that feature.

use crate::sound::Synth;
use parking_lot::Mutex;
use std::sync::Arc;

pub fn play(_synth: Arc<Mutex<Synth>>) {}

pub fn describe() -> Result<String, String> {
    Err("this build has no sound; build with the `sound` feature".into())
}
