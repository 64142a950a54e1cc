//! Cues to samples: a small chip-style synthesiser.

mod effects;
mod music;
mod synth;
mod voice;

pub use synth::{LOUDEST, Synth};
pub use voice::SAMPLE_RATE;
