//! The store's two threads. One writes and one reads, so that no login waits for a write.

use super::unsaved::Unsaved;
use super::{Database, Trouble};
use crate::records::Identity;
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// A commit costs much the same for one save or many, so a crowd's are gathered for this long.
const GATHERING: Duration = Duration::from_millis(50);
/// While writes fail, the log says so after this many retries: about once a minute.
const RETRIES_A_REPORT: u32 = 60;

pub type Query = Box<dyn FnOnce(&Reading) + Send>;
pub type Saved = Box<dyn FnOnce(Option<Trouble>) + Send>;

pub enum Write {
    /// Is answered after one try at all that is unsaved.
    Save(Identity, Saved),
    Now(Box<dyn FnOnce(&mut Database) + Send>),
}

/// What a query is given.
pub struct Reading<'a> {
    pub database: &'a Database,
    /// Why the database is a blank one, in place of the file.
    pub unread: Option<Trouble>,
    /// Why nothing is being saved.
    pub trouble: Option<Trouble>,
}

/// What both threads and every handle see. Its lock is never held over a query.
#[derive(Default)]
pub struct Shared {
    pub unsaved: Unsaved,
    /// Why the file is not in use, or why the last write failed.
    pub trouble: Option<Trouble>,
}

#[derive(Clone)]
pub struct Worker {
    database: Arc<Mutex<Database>>,
    /// Why the file is not in use. The database is then in memory, and both threads share it.
    refusal: Option<Trouble>,
    /// Whether the scores that it has are the file's.
    readable: bool,
    shared: Arc<Mutex<Shared>>,
}

impl Worker {
    /// Gives the reader and the writer.
    pub fn open(file: &Path, shared: Arc<Mutex<Shared>>) -> [Self; 2] {
        let worker = |database, refusal: Option<Trouble>, readable| {
            shared.lock().trouble.clone_from(&refusal);
            Self {
                database: Arc::new(Mutex::new(database)),
                refusal,
                readable,
                shared: shared.clone(),
            }
        };
        let alone = match Database::open(file).and_then(|it| Ok([it, Database::open(file)?])) {
            Ok(both) => return both.map(|database| worker(database, None, true)),
            Err(trouble) => match Database::copy_of(file) {
                Ok(copy) => worker(copy, Some(trouble), true),
                Err(_) => worker(Database::in_memory(), Some(trouble), false),
            },
        };
        [alone.clone(), alone]
    }

    pub fn read(self, queries: Receiver<Query>) {
        for query in queries {
            let unread = self.refusal.clone().filter(|_| !self.readable);
            query(&Reading { trouble: self.trouble(), unread, database: &self.database.lock() });
        }
    }

    /// What fails to be saved is tried again.
    pub fn write(self, jobs: Receiver<Write>) {
        let mut retries: Option<u32> = None;
        loop {
            let first = match jobs.recv_timeout(retries.map_or(Duration::MAX, |_| RETRY_EVERY)) {
                Err(RecvTimeoutError::Disconnected) => return,
                job => job.ok(),
            };
            let waiting = Vec::from_iter(first.into_iter().chain(jobs.try_iter()));
            let result = self.commit();
            match (&result, retries) {
                (Ok(_), Some(_)) => tracing::info!("the store is saving again"),
                (Err(trouble), None | Some(RETRIES_A_REPORT..)) => {
                    let waiting = self.shared.lock().unsaved.scores().count();
                    tracing::error!(%trouble, waiting, "nothing is being saved");
                    retries = None;
                }
                _ => {}
            }
            let count = retries.unwrap_or(0) + u32::from(waiting.is_empty());
            retries = result.is_err().then_some(count);
            let is_busy = waiting.len() > 2;
            for job in waiting {
                match job {
                    Write::Save(owner, answer) => {
                        let crowded =
                            result.as_ref().is_ok_and(|left_out| left_out.contains(&owner));
                        answer(self.trouble().or(crowded.then_some(Trouble::Crowded)));
                    }
                    Write::Now(write) => write(&mut self.database.lock()),
                }
            }
            if is_busy {
                std::thread::sleep(GATHERING);
            }
        }
    }

    /// Gives the players for whom there was no room.
    fn commit(&self) -> Result<BTreeSet<Identity>, Trouble> {
        let unsaved = self.shared.lock().unsaved.clone();
        let result = self.database.lock().save(&unsaved.0);
        let mut shared = self.shared.lock();
        shared.trouble = self.refusal.clone().or(result.clone().err());
        if result.is_ok() {
            shared.unsaved.remove(&unsaved);
        }
        result
    }

    fn trouble(&self) -> Option<Trouble> {
        self.shared.lock().trouble.clone()
    }
}
