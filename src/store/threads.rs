//! The store's threads, and the handle that reaches them. One writes, and two read: one what is
//! quick and one what is large, so that a login waits neither for a write nor for a replay.

use super::queue::Queue;
use super::schema::Result;
use super::{Change, Database, StoreError, StoredReplay};
use crate::records::{Identity, Profile, ReplayId};
use crate::replay::{LastRun, Lease, RunSave, Takeover};
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// A commit costs much the same for one save or many, so a crowd's are gathered for this long.
const GATHERING_TIME: Duration = Duration::from_millis(50);
/// One save brings a commit and a query. More jobs than that at once come from a crowd.
const MOST_JOBS_OF_ONE_PLAYER: usize = 2;
/// While writes fail, the log says so again after this many retries: about once a minute.
const RETRIES_A_REPORT: u32 = 60;
/// A failed commit of more changes than this is tried again only once a second, and not for
/// every new change.
const MOST_CHANGES_RETRIED_AT_ONCE: usize = 64;

type ReadJob = Box<dyn FnOnce(&Reader) + Send>;

enum WriteJob {
    /// Something has been queued.
    Commit,
    /// Runs after a try at all that was queued before it.
    Run(Box<dyn FnOnce(&mut Writer) + Send>),
}

/// What all threads and handles see. Its lock is never held over a query.
#[derive(Default)]
struct Shared {
    queue: Queue,
    /// The writer has been woken, and has not yet looked at the queue.
    is_commit_due: bool,
    /// Why the file is not in use, or why the last commit failed.
    error: Option<StoreError>,
}

/// One thread's way to the database.
#[derive(Clone)]
struct ThreadDatabase {
    database: Arc<Mutex<Database>>,
    /// Why the file is not in use. The database is then in memory, and all threads share it.
    open_error: Option<StoreError>,
    /// The file could not even be read, so the database began empty.
    is_blank: bool,
    shared: Arc<Mutex<Shared>>,
}

/// No call waits for the disk, unless it says so. The threads end when the last handle is dropped.
#[derive(Clone)]
pub struct Store {
    quick_reads: Sender<ReadJob>,
    large_reads: Sender<ReadJob>,
    writes: Sender<WriteJob>,
    shared: Arc<Mutex<Shared>>,
}

/// What a query is given. Its own methods also see the changes that are not yet on disk.
pub struct Reader<'a> {
    pub database: &'a Database,
    connection: &'a ThreadDatabase,
}

impl Reader<'_> {
    /// Why nothing is being saved.
    pub fn save_error(&self) -> Option<StoreError> {
        self.connection.shared.lock().error.clone()
    }

    /// Fails if the database is a blank one, in place of a file that could not be read.
    pub fn check_readable(&self) -> Result<()> {
        match &self.connection.open_error {
            Some(error) if self.connection.is_blank => Err(error.clone()),
            _ => Ok(()),
        }
    }

    pub fn profile(&self, player: &Identity) -> Result<Profile> {
        let Some(owner) = player.owner() else { return Ok(Profile::default()) };
        // These are taken first, so that a commit which ends meanwhile is seen one way or the other.
        let unsaved = self.connection.shared.lock().queue.profile_changes(owner);
        self.database.profile_with(player, unsaved)
    }

    /// Newest first.
    pub fn last_runs(&self, player: &Identity) -> Result<Vec<LastRun>> {
        // These are taken first, so that a commit which ends meanwhile is seen one way or the other.
        let unsaved = self.connection.shared.lock().queue.changes_to_last_runs(player);
        let mut last_runs = self.database.last_runs(player)?;
        for change in unsaved {
            let Change::Run(save) = &*change else {
                // Their results are being removed.
                last_runs.clear();
                continue;
            };
            last_runs.retain(|run| run.game != save.header.game || run.slot != save.slot);
            last_runs.insert(
                0,
                LastRun {
                    id: save.id,
                    game: save.header.game.clone(),
                    slot: save.slot.clone(),
                    day: save.header.day,
                    summary: save.summary.clone(),
                    can_continue: save.can_continue,
                },
            );
        }
        Ok(last_runs)
    }

    /// The replay `id` without its film. It is found even if the save of `player` is still waiting.
    pub fn replay(&self, id: ReplayId, player: &Identity) -> Result<Option<StoredReplay>> {
        let waiting = self.connection.shared.lock().queue.run(id, player).cloned();
        match waiting {
            Some(save) => Ok(Some(StoredReplay::unfilmed(save))),
            None => self.database.replay(id),
        }
    }
}

impl Store {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("halfblock.sqlite")
    }

    /// Returns at once. A file that cannot be written is left alone, and play goes on in memory.
    pub fn open(file: PathBuf) -> Self {
        Self::start(move |shared| open_connections(&file, shared))
    }

    /// A store whose threads all share `database`.
    pub fn of(database: Database) -> Self {
        Self::start(|shared| {
            let connection = ThreadDatabase::new(database, shared);
            [connection.clone(), connection.clone(), connection]
        })
    }

    fn start(
        open: impl FnOnce(Arc<Mutex<Shared>>) -> [ThreadDatabase; 3] + Send + 'static,
    ) -> Self {
        let (quick_reads, quick_jobs) = mpsc::channel();
        let (large_reads, large_jobs) = mpsc::channel();
        let (writes, write_jobs) = mpsc::channel();
        let store = Self { quick_reads, large_reads, writes, shared: Arc::default() };
        let shared = store.shared.clone();
        std::thread::spawn(move || {
            let [quick, large, connection] = open(shared);
            std::thread::spawn(move || quick.serve_reads(quick_jobs));
            std::thread::spawn(move || large.serve_reads(large_jobs));
            Writer { connection, failed_retries: None }.serve(write_jobs);
        });
        store
    }

    /// Queues `change`. It is tried again until it is on disk.
    pub fn save(&self, change: Change) {
        let mut shared = self.shared.lock();
        shared.queue.push(change);
        if !shared.is_commit_due {
            shared.is_commit_due = true;
            let _ = self.writes.send(WriteJob::Commit);
        }
    }

    /// Calls `then` after a try at all that has been queued, with why that failed if it did.
    pub fn after_saving(&self, then: impl FnOnce(Result<()>) + Send + 'static) {
        self.run_on_writer(|writer| then(writer.connection.status()));
    }

    /// Runs `query` on the thread for what is quick. Logins wait for it.
    pub fn read(&self, query: impl FnOnce(&Reader) + Send + 'static) {
        let _ = self.quick_reads.send(Box::new(query));
    }

    /// Runs `query` on the thread for replays and films.
    pub fn read_large(&self, query: impl FnOnce(&Reader) + Send + 'static) {
        let _ = self.large_reads.send(Box::new(query));
    }

    /// Runs `write` once on the writer's thread, after a try at all that has been queued.
    pub fn write(&self, write: impl FnOnce(&mut Database) + Send + 'static) {
        self.run_on_writer(|writer| write(&mut writer.connection.database.lock()));
    }

    /// Runs `job` as [`Self::write`] does, and waits for what it gives.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = mpsc::channel();
        self.write(move |database| drop(sender.send(job(database))));
        result.recv().unwrap_or(Err(StoreError::Slow))
    }

    /// Makes `lease` the owner of the newest unfinished run of `player` that `is_wanted`, and gives
    /// its last save. From then on the store refuses the saves of its earlier owner.
    pub fn take_over_run(
        &self,
        player: Identity,
        is_wanted: impl Fn(&LastRun) -> bool + Send + 'static,
        lease_number: i64,
        then: impl FnOnce(Result<Option<RunSave>>) + Send + 'static,
    ) {
        self.run_on_writer(move |writer| {
            then(writer.take_over_run(&player, is_wanted, lease_number))
        });
    }

    fn run_on_writer(&self, job: impl FnOnce(&mut Writer) + Send + 'static) {
        let _ = self.writes.send(WriteJob::Run(Box::new(job)));
    }

    /// How many changes are waiting to be written.
    pub fn unsaved_changes(&self) -> usize {
        self.shared.lock().queue.len()
    }

    /// Waits for up to `seconds` for all that has been queued to be written.
    pub fn flush(&self, seconds: u32) -> Result<()> {
        let (sender, results) = mpsc::channel();
        let mut result = Err(StoreError::Slow);
        for _ in 0..seconds {
            let sender = sender.clone();
            self.run_on_writer(move |writer| {
                if writer.is_holding_back() {
                    writer.commit();
                }
                let _ = sender.send(writer.connection.status());
            });
            result = results.recv_timeout(Duration::from_secs(1)).unwrap_or_else(|_| {
                Err(self.shared.lock().error.clone().unwrap_or(StoreError::Slow))
            });
            // Any other failure comes at once, and would only come again.
            if !matches!(result, Err(StoreError::Locked | StoreError::Slow)) {
                break;
            }
        }
        result
    }

    /// Flushes for the last time, and logs whatever is then lost. It leaves the store whole in its
    /// one file, with no trace of what has been erased.
    pub fn close(&self, seconds: u32) -> Result<()> {
        let result = self.flush(seconds);
        if result.is_ok() {
            return self.wait_for(Database::tidy_up);
        }
        for change in self.shared.lock().queue.snapshot().values() {
            change.log_as_lost();
        }
        result
    }
}

/// Gives the connections of the two readers and of the writer.
fn open_connections(file: &Path, shared: Arc<Mutex<Shared>>) -> [ThreadDatabase; 3] {
    let open =
        || Database::open(file).map(|database| ThreadDatabase::new(database, shared.clone()));
    let open_all = || Result::Ok([open()?, open()?, open()?]);
    open_all().unwrap_or_else(|error| {
        shared.lock().error = Some(error.clone());
        let copy = Database::copy_of(file);
        let connection = ThreadDatabase {
            open_error: Some(error),
            is_blank: copy.is_err(),
            ..ThreadDatabase::new(copy.unwrap_or_else(|_| Database::in_memory()), shared.clone())
        };
        [connection.clone(), connection.clone(), connection]
    })
}

impl ThreadDatabase {
    fn new(database: Database, shared: Arc<Mutex<Shared>>) -> Self {
        Self { database: Arc::new(database.into()), open_error: None, is_blank: false, shared }
    }

    fn read<T>(&self, query: impl FnOnce(&Reader) -> T) -> T {
        query(&Reader { database: &self.database.lock(), connection: self })
    }

    fn serve_reads(self, jobs: Receiver<ReadJob>) {
        for job in jobs {
            survive_panic(|| self.read(job));
        }
    }

    fn status(&self) -> Result<()> {
        self.shared.lock().error.clone().map_or(Ok(()), Err)
    }
}

/// A job that panics costs its own answer, and leaves the thread to serve the others.
fn survive_panic(job: impl FnOnce()) {
    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(job));
}

struct Writer {
    connection: ThreadDatabase,
    /// While commits fail: the retries since the log last said so.
    failed_retries: Option<u32>,
}

impl Writer {
    fn serve(mut self, jobs: Receiver<WriteJob>) {
        loop {
            let first = if self.is_holding_back() {
                std::thread::sleep(RETRY_EVERY);
                jobs.recv_timeout(Duration::ZERO)
            } else {
                jobs.recv_timeout(self.failed_retries.map_or(Duration::MAX, |_| RETRY_EVERY))
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            if (first.is_err() || self.is_holding_back())
                && let Some(retries) = &mut self.failed_retries
            {
                *retries += 1;
            }
            let waiting = Vec::from_iter(first.into_iter().chain(jobs.try_iter()));
            let is_busy = waiting.len() > MOST_JOBS_OF_ONE_PLAYER;
            self.commit();
            for job in waiting {
                if let WriteJob::Run(job) = job {
                    survive_panic(|| job(&mut self));
                }
            }
            if is_busy {
                std::thread::sleep(GATHERING_TIME);
            }
        }
    }

    fn is_holding_back(&self) -> bool {
        self.failed_retries.is_some()
            && self.connection.shared.lock().queue.len() > MOST_CHANGES_RETRIED_AT_ONCE
    }

    /// Writes the whole queue in one transaction.
    fn commit(&mut self) {
        let changes = {
            let mut shared = self.connection.shared.lock();
            shared.is_commit_due = false;
            shared.queue.snapshot()
        };
        let result = self.connection.database.lock().save(changes.values().map(Arc::as_ref));
        let mut shared = self.connection.shared.lock();
        shared.error = self.connection.open_error.clone().or(result.clone().err());
        match result {
            Ok(()) => {
                for position in changes.into_keys() {
                    shared.queue.remove(position);
                }
                if self.failed_retries.take().is_some() {
                    tracing::info!("the store is saving again");
                }
            }
            Err(error) => {
                shared.queue.prune();
                if self.failed_retries.is_none_or(|retries| retries >= RETRIES_A_REPORT) {
                    tracing::error!(%error, waiting = shared.queue.len(), "nothing is being saved");
                    self.failed_retries = Some(0);
                }
            }
        }
    }

    /// The takeover is queued like any other save, so a run can be continued while the disk is full.
    fn take_over_run(
        &mut self,
        player: &Identity,
        is_wanted: impl Fn(&LastRun) -> bool,
        lease_number: i64,
    ) -> Result<Option<RunSave>> {
        // Another process may save the run between the reading and the writing. It is then read again.
        const MOST_TRIES: usize = 3;
        for _ in 0..MOST_TRIES {
            let last_runs = self.connection.read(|reader| reader.last_runs(player))?;
            let Some(run) = last_runs.iter().find(|run| run.can_continue && is_wanted(run)) else {
                return Ok(None);
            };
            let waiting = self.connection.shared.lock().queue.run(run.id, player).cloned();
            let found = match waiting {
                Some(save) => Some(save),
                None => self.connection.database.lock().last_save(run, player)?,
            };
            let Some(last_save) = found else { continue };
            // Partners go on under a new id, or join those who are still playing and saving this one.
            if last_save.is_of_room() {
                return Ok(Some(last_save));
            }
            last_save.lease.mark_lost();
            let takeover = Takeover {
                previous_lease: last_save.lease.number,
                log_length: last_save.log.length(),
            };
            let save = RunSave {
                lease: Lease::new(lease_number),
                takeover: Some(takeover),
                entries: Vec::new(),
                ghosts: Vec::new(),
                ..last_save
            };
            self.connection.shared.lock().queue.push(Change::Run(save.clone().into()));
            self.commit();
            if !save.lease.is_lost() {
                return Ok(Some(save));
            }
        }
        Err(StoreError::Locked)
    }
}
