//! The wire: parses input, probes abilities, downsamples to cells, encodes changes, paces frames.

mod cell;
mod downsample;
mod encoder;
mod environment;
mod input;
mod pacer;
mod style;
mod wire;

pub use cell::{Cell, Grid};
pub use downsample::{Downsampler, Overflow, Scroll};
pub use encoder::{Encoder, Tricks};
pub use environment::Environment;
pub use input::{Code, Input, Key, Motion, Parser, Reply};
pub use style::Style;
pub use wire::{Abilities, ENTER, LEAVE, PROBE, Peer, Wire};
