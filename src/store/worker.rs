//! The store's two threads. One writes and one reads, so that no login waits for a write.

use super::unsaved::Unsaved;
use super::{Database, Trouble};
use crate::records::{Identity, Profile, Score, Tables};
use parking_lot::Mutex;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// While writes fail, the log says so after this many retries: about once a minute.
const RETRIES_A_REPORT: u32 = 60;

pub type Answer<T> = Box<dyn FnOnce(T) + Send>;

pub enum Read {
    Profile(Identity, Answer<Result<Profile, Trouble>>),
    Scores(Answer<Result<Vec<Score>, Trouble>>),
    Tables(Answer<Tables>),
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
    top_tens: RefCell<TopTens>,
}

/// The last that were read, after the database's revision at the time.
type TopTens = (Option<(i64, u64)>, Arc<[Score]>);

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
                top_tens: RefCell::default(),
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

    pub fn read(self, jobs: Receiver<Read>) {
        while let Ok(first) = jobs.recv() {
            // All who are waiting share one query.
            let (waiting, mut scores) = (Vec::from_iter(jobs.try_iter()), None);
            let mut scores = || scores.get_or_insert_with(|| self.top_tens()).clone();
            for job in [first].into_iter().chain(waiting) {
                match job {
                    Read::Profile(owner, answer) => answer(self.profile(&owner)),
                    Read::Scores(answer) => match self.refusal.clone().filter(|_| !self.readable) {
                        Some(trouble) => answer(Err(trouble)),
                        None => answer(scores().map(|it| it.to_vec())),
                    },
                    Read::Tables(answer) => answer(tables(scores(), self.trouble())),
                }
            }
        }
    }

    /// Each job is answered after one try at all that is unsaved. What fails is tried again.
    pub fn write(self, jobs: Receiver<(Identity, Answer<Tables>)>) {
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
            let scores = self.top_tens();
            for (owner, answer) in waiting {
                let crowded = result.as_ref().is_ok_and(|left_out| left_out.contains(&owner));
                answer(tables(
                    scores.clone(),
                    self.trouble().or(crowded.then_some(Trouble::Crowded)),
                ));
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

    fn profile(&self, owner: &Identity) -> Result<Profile, Trouble> {
        // Taken first, so that a write which ends meanwhile is seen one way or the other.
        let unsaved = self.shared.lock().unsaved.0.get(owner).cloned().unwrap_or_default();
        self.database.lock().profile(owner, unsaved)
    }

    /// All visits share one copy, because with many packs it is large.
    fn top_tens(&self) -> Result<Arc<[Score]>, Trouble> {
        let (database, mut known) = (self.database.lock(), self.top_tens.borrow_mut());
        let revision = Some(database.revision()?);
        if known.0 != revision {
            *known = (revision, database.top_tens()?.into());
        }
        Ok(known.1.clone())
    }

    fn trouble(&self) -> Option<Trouble> {
        self.shared.lock().trouble.clone()
    }
}

fn tables(scores: Result<Arc<[Score]>, Trouble>, trouble: Option<Trouble>) -> Tables {
    let trouble = trouble.or(scores.as_ref().err().cloned()).map(|trouble| trouble.to_string());
    Tables { scores: scores.unwrap_or_default(), trouble }
}
