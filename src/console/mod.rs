//! One player's visit as a state machine. It takes events and the time, and gives back bytes,
//! requests and its next deadline, so the tty, SSH, the recorder and the tests all run it.
//!
//! A key goes this way: [`link`] parses the terminal's bytes, [`input`] turns the key into a
//! [`Command`](ui::Command), and [`apply`] carries that out. A game's key becomes a
//! `RoomCommand::Input`. The room keeps it in that seat's `Holds` (`arcade/seat_inputs.rs`). On each
//! tick it samples them into a `Pad`, which `Run::tick` hands to `Rules::tick`.

mod apply;
mod audio;
mod config;
mod context;
mod daily_result;
mod filming;
mod hud;
mod input;
mod input_queue;
mod library;
mod link;
mod messages;
mod notifications;
mod output;
mod page_guard;
mod pages;
mod paint;
mod player;
mod responses;
mod scene;
mod scene_layout;
mod screens;
mod signal;
mod state;
mod text_field;
mod throughput;
mod tv;
mod ui;

pub use config::{ConsoleConfig, RoomRequest, Start};
pub use filming::make_film;
pub use library::{InstalledLevels, LevelFile, LevelLibrary, PackFolder};
pub use link::SMALLEST_WINDOW;
pub use messages::{
    Document, Event, FileRequest, FrameBudget, HostRequest, HostResponse, Load, Output, OwnRecords,
    PackChange, Query,
};
pub use scene::MOST_VIEWS;
pub use screens::renamed_level;
pub use signal::{Message, Signal, TuneId};
pub use state::Console;
