//! Scores, progress and settings in SQLite, on a thread of their own: a write can take 100 ms.

mod database;
mod worker;

pub use database::Database;

use crate::console::{Batch, Identity, Profile, Tables};
use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use worker::Worker;

/// Makes the data folder, for its owner alone.
pub fn make_folder(folder: &Path) -> std::io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

type Job = Box<dyn FnOnce(&mut Worker) + Send>;

/// A handle to the store's thread. Jobs run in order, and answer through a callback.
#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("halfblock.sqlite")
    }

    /// Returns at once. If the file is damaged or newer, it is left alone and play goes on.
    pub fn open(file: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            let mut worker = Worker::open(&file);
            queue.into_iter().for_each(|job| job(&mut worker));
        });
        Self(jobs)
    }

    pub fn load(&self, owner: Identity, answer: impl FnOnce(Profile) + Send + 'static) {
        self.run(move |worker| {
            answer(worker.database.profile(&owner).unwrap_or_else(|error| {
                tracing::warn!(%error, "cannot read a profile");
                Profile::default()
            }));
        });
    }

    pub fn save(
        &self,
        owner: Identity,
        batch: Batch,
        answer: impl FnOnce(Tables) + Send + 'static,
    ) {
        self.run(move |worker| answer(worker.save(owner, batch)));
    }

    /// Tries once more whatever could not be saved, and waits for all earlier jobs, up to `limit`.
    pub fn flush(&self, limit: Duration) {
        let (done, wait) = mpsc::channel();
        self.save(Identity::Guest, Batch::default(), move |tables| drop(done.send(tables)));
        let _ = wait.recv_timeout(limit);
    }

    fn run(&self, job: impl FnOnce(&mut Worker) + Send + 'static) {
        // The thread ends only when the last handle is dropped.
        let _ = self.0.send(Box::new(job));
    }
}
