//! Boards, replays, progress and settings in SQLite, off the frame path: a write can take 100 ms.

mod accounts;
mod boards;
mod changes;
mod database;
mod handle;
mod replays;
mod results;
mod schema;
mod tapes;
mod trouble;
mod unsaved;
mod worker;

pub use database::{Database, make_folder};
pub use handle::Store;
pub use trouble::Trouble;
pub use worker::Reading;
