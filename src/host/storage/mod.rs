//! Takes what consoles save to the store, and finds what they ask for. None of the work runs on a
//! thread that draws frames.
//!
//! A run is saved this way. Its room's [`Recording`](crate::replay::Recording) gives a save, and the
//! console sends that here. The verifier's thread plays what is new in its log, which gives its
//! rows. The store queues it, and writes the log, the rows and the place in Continue in one
//! transaction.

mod client;
mod films;
mod idle;
mod service;

pub use client::StorageClient;
pub use films::FilmPolicy;
pub use idle::spawn_idle;
pub use service::Storage;
