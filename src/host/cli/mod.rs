//! The command line. SSH commands share its parts.

mod grammar;
mod launch;
mod serve_options;

pub use grammar::{
    Cli, Command, CupOptions, Demo, DisplayOptions, Game, Generate, LevelArg, Levels, Play, Record,
    Replay, Scores, with_games,
};
pub use launch::Launch;
pub use serve_options::{PublicAddress, ServeOptions};
