//! The way to the store's threads. No call waits for the disk, except [`Store::flush`].

use super::unsaved::report_lost;
use super::worker::{Query, Reading, Shared, Worker, Write};
use super::{Database, Trouble};
use crate::records::{Batch, Identity, Profile};
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// Jobs answer through a callback. The threads end when the last handle is dropped.
#[derive(Clone)]
pub struct Store {
    reads: mpsc::Sender<Query>,
    writes: mpsc::Sender<Write>,
    shared: Arc<Mutex<Shared>>,
}

impl Store {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("halfblock.sqlite")
    }

    /// Returns at once. A file that cannot be written is left alone, and play goes on in memory.
    pub fn open(file: PathBuf) -> Self {
        let ((reads, to_read), (writes, to_write)) = (mpsc::channel(), mpsc::channel());
        let store = Self { reads, writes, shared: Arc::default() };
        let shared = store.shared.clone();
        std::thread::spawn(move || {
            let [reader, writer] = Worker::open(&file, shared);
            std::thread::spawn(move || reader.read(to_read));
            writer.write(to_write);
        });
        store
    }

    pub fn load(
        &self,
        owner: Identity,
        answer: impl FnOnce(Result<Profile, Trouble>) + Send + 'static,
    ) {
        // Taken first, so that a write which ends meanwhile is seen one way or the other.
        let unsaved = self.shared.lock().unsaved.profile(&owner);
        self.read(move |reading| answer(reading.database.profile(&owner, unsaved)));
    }

    /// Runs `query` on the thread that reads. It must be quick, because logins wait for it.
    pub fn read(&self, query: impl FnOnce(&Reading) + Send + 'static) {
        let _ = self.reads.send(Box::new(query));
    }

    /// Runs `write` once, on the thread that writes.
    pub fn write(&self, write: impl FnOnce(&mut Database) + Send + 'static) {
        let _ = self.writes.send(Write::Now(Box::new(write)));
    }

    /// Answers once `batch` is on disk, or else with why it is not.
    pub fn save(
        &self,
        owner: Identity,
        batch: Batch,
        answer: impl FnOnce(Option<Trouble>) + Send + 'static,
    ) {
        if batch.is_empty() {
            self.read(|reading| answer(reading.trouble.clone()));
        } else {
            self.shared.lock().unsaved.add(owner.clone(), batch);
            let _ = self.writes.send(Write::Save(owner, Box::new(answer)));
        }
    }

    /// Tries for `seconds` to save what is left. Scores that are then still unsaved are logged.
    pub fn flush(&self, seconds: u32) -> Result<(), Trouble> {
        let (done, answers) = mpsc::channel();
        for _ in 0..seconds {
            let done = done.clone();
            let _ = self
                .writes
                .send(Write::Save(Identity::Guest, Box::new(move |_| _ = done.send(()))));
            let answered = answers.recv_timeout(Duration::from_secs(1)).is_ok();
            let shared = self.shared.lock();
            // A failure that is answered at once would only fail again.
            if answered && (shared.unsaved.0.is_empty() || shared.trouble != Some(Trouble::Locked))
            {
                break;
            }
        }
        if self.shared.lock().unsaved.0.is_empty() {
            let (done, moved) = mpsc::channel();
            self.write(move |database| {
                database.checkpoint();
                let _ = done.send(());
            });
            let _ = moved.recv_timeout(Duration::from_secs(seconds.into()));
        }
        let shared = self.shared.lock();
        shared.unsaved.scores().for_each(report_lost);
        let late = (!shared.unsaved.0.is_empty()).then_some(Trouble::Slow);
        shared.trouble.clone().or(late).map_or(Ok(()), Err)
    }
}
