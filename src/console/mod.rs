//! One player's visit as a state machine. It takes events and the time, and gives back bytes,
//! requests and its next deadline, so the tty, SSH, the recorder and the tests all run it.

mod audio;
mod backlog;
mod command;
mod company;
#[expect(clippy::module_inception, reason = "the other files are its parts")]
mod console;
mod context;
mod editor;
mod errand;
mod filing;
mod filming;
mod hud;
mod input;
mod library;
mod link;
mod logbook;
mod pages;
mod paint;
mod player;
mod race;
mod ranking;
mod scene;
mod screen;
mod session;
mod signal;
mod throughput;
mod visit;

pub use console::Console;
pub use context::MOST_VIEWS;
pub use errand::{Answer, Document, Errand};
pub use filing::{Filing, Finding, Own, Question, Reply};
pub use filming::film;
pub use library::{LevelFile, Library, Shelf};
pub use link::SMALLEST;
pub use signal::{Message, Signal};
pub use visit::{Event, Output, Ration, Request, Start, Visit};
