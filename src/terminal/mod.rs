//! The wire: parses input, probes abilities, downsamples to cells, encodes changes, paces frames.

mod cell;
mod downsample;
mod encoder;
mod environment;
mod identity;
mod input;
mod modes;
mod octants;
mod pacer;
mod ruler;
mod style;
mod wire;

pub use cell::{Cell, Grid};
pub use downsample::{Downsampler, Overflow, Scroll};
pub use encoder::{Budget, Encoder, Features};
pub use environment::Environment;
pub use identity::TerminalName;
pub use input::{Click, Code, Input, Key, Motion, Parser, Reply};
pub use modes::{ENTER, FAREWELL, LEAVE, Modes, PROBE};
pub use octants::OCTANTS;
pub use ruler::Misfit;
pub use style::Style;
pub use wire::{Abilities, Peer, Sent, Wire};
