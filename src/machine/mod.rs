//! All that a game sees. Nothing here does I/O, reads a clock or knows a particular game.
//!
//! A game is a [`Cartridge`]: its [`Rules`], the [`Show`] that draws them, and some plain data.
//! `examples/catch.rs` is a small game, `examples/sumo` uses most of the tools here, and
//! [`testing`](crate::testing) checks any cartridge.

mod action;
mod assets;
mod camera;
mod cartridge;
mod color;
mod cue;
mod daily;
mod fault;
mod fixed;
mod font;
mod frame;
mod game;
mod geometry;
mod ghost;
mod grid;
mod lateness;
mod level;
mod meter;
mod mode;
mod pad;
mod popups;
mod pose;
mod program;
mod radar;
mod rgb;
mod rng;
mod scene_palette;
mod schema;
mod shake;
mod shapes;
mod sparks;
mod sprite;
mod stats;
mod table;
mod time;
mod vector;
mod view;

pub use action::{Action, Tap, Tips};
pub use assets::{AssetError, AssetFile, Assets, Drawing, Palette, Sheet, assets, tunes};
pub use camera::{Camera, Follow};
pub use cartridge::{Cartridge, Catalogue, Choice, Ending, Tileset};
pub use color::{Color, Layer, Pixel};
pub use cue::{Cue, Cues, Music, Sound, Tune};
pub use daily::{Daily, Twist};
pub use fault::{Fault, Faults};
pub use fixed::Fixed;
pub use font::PixelFont;
pub use frame::{Frame, Glyph, Label, Surface};
pub use game::{Events, Game, Keys, Pilot, Rules, Show, Skill};
pub use geometry::{Point, Rect, Size};
pub use ghost::{GHOST_GREEN, veil};
pub use grid::{FloodFill, Grid};
pub use lateness::{BySkill, Lateness, PressDelay};
pub use level::Level;
pub use meter::{Meter, Meters, Reading};
pub use mode::{BuiltIn, Mode, ModeKind, Outcome, Setup, levels};
pub use pad::{Button, Buttons, Pad, Seat};
pub use popups::Popups;
pub use pose::Pose;
pub use program::Program;
pub use radar::Radar;
pub use rgb::Rgb;
pub use rng::Rng;
pub use scene_palette::{Fade, ScenePalette, ScreenColor};
pub use schema::{Key, Schema, Tile, Values};
pub use shake::Shake;
pub use shapes::{disc_points, line_points, ring_points};
pub use sparks::Sparks;
pub use sprite::Sprite;
pub use stats::{ExtraLives, Stats};
pub use table::{table, tune_table};
pub use time::{TICKS_PER_SECOND, Ticks, blink};
pub use vector::{Angle, Vector, sine_wave};
pub use view::{Colors, Look, View};

pub(crate) use frame::DoubleBuffer;
pub(crate) use level::{MAX_GRID, MAX_LEVEL_BYTES, MAX_VALUE};
pub(crate) use program::erase;
pub(crate) use program::{AnyPilot, AnyRules, AnyShow};
pub(crate) use scene_palette::Looks;
