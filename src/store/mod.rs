//! Boards, replays, progress and settings in SQLite, off the frame path: a write can take 100 ms.
//!
//! A [`Store`] queues each [`Change`], and its writer thread commits the queue to the [`Database`].
//! The other files each hold the SQL for one kind of record.

mod accounts;
mod boards;
mod commit;
mod database;
mod error;
mod films;
mod matches;
mod packs;
mod profiles;
mod queue;
mod replays;
mod results;
mod schema;
mod threads;

pub use database::{Database, make_folder};
pub use error::StoreError;
pub use films::NamedFilm;
pub use queue::Change;
pub use replays::StoredReplay;
pub use threads::{Reader, Store};
