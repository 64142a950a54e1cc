//! The wire: parses input, probes abilities, downsamples to cells, encodes changes, paces frames.

mod cell;
mod downsample;
mod encoder;
mod environment;
mod fine;
mod fine_cells;
mod glyph_widths;
mod glyphs;
mod grid;
mod identity;
mod input;
mod modes;
mod pacer;
mod round_trips;
mod style;
mod wire;

pub use cell::{Cell, Shape};
pub use downsample::{Downsampler, Overflow, Scroll, shrink};
pub use encoder::{Budget, Encoder, Features};
pub use environment::Environment;
pub use glyph_widths::BlockProblem;
pub use glyphs::{FineGlyphs, GlyphSupport, OCTANTS, SEXTANTS};
pub use grid::{CellGrid, CellPatch, Cluster};
pub use identity::{Model, TerminalId, TerminalName};
pub use input::{Click, Code, Input, Key, Motion, Parser, Reply};
pub use modes::{ENTER, FAREWELL, LEAVE, Modes, PROBE};
pub use style::Style;
pub use wire::{Abilities, Peer, Sent, Wire};
