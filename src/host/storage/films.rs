//! Films the replays that are kept, so that they outlast the rules that they were played under,
//! and keeps them within their space.

use super::idle::spawn_idle;
use crate::console::make_film;
use crate::host::clock::unix_time;
use crate::machine::Catalogue;
use crate::records::ReplayId;
use crate::replay::{Film, VerifiedReplay};
use crate::store::{Database, NamedFilm, Store, StoreError, StoredReplay};
use parking_lot::Mutex;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_secs(60);

/// How much is filmed, and how soon.
#[derive(Clone, Copy, Debug)]
pub struct FilmPolicy {
    /// How many MiB replays may take.
    pub space_mib: u64,
    /// How long a replay that is only somebody's last run is kept before it is filmed.
    pub last_run_wait: Duration,
    /// What was saved before this Unix time is filmed at once, even if a crash has left it open.
    pub due_before: u64,
}

impl FilmPolicy {
    pub const DEFAULT_SPACE_MIB: u64 = 1024;
    /// A console films at once, because it must be quick to quit.
    pub const LOCAL: Self =
        Self { space_mib: Self::DEFAULT_SPACE_MIB, last_run_wait: Duration::ZERO, due_before: 0 };

    /// Most of a server's last runs are replaced within minutes, so they are not worth filming sooner.
    /// Those from before it started are, because its host may be about to upgrade it.
    pub fn for_server(space_mib: u64) -> Self {
        let last_run_wait = Duration::from_secs(10 * 60);
        Self { space_mib, last_run_wait, due_before: unix_time().as_secs() }
    }
}

/// A handle to the thread that films. That ends when the last handle is dropped.
#[derive(Clone)]
pub struct Filmer {
    wake: SyncSender<()>,
    task: FilmingTask,
}

#[derive(Clone)]
struct FilmingTask {
    store: Store,
    catalogue: Catalogue,
    policy: FilmPolicy,
    /// The process is about to stop, so last runs wait no longer.
    is_stop_near: Arc<AtomicBool>,
}

impl Filmer {
    pub fn start(store: Store, catalogue: Catalogue, policy: FilmPolicy) -> Self {
        let (wake, wakes) = mpsc::sync_channel(1);
        let task = FilmingTask { store, catalogue, policy, is_stop_near: Arc::default() };
        let thread_task = task.clone();
        // The store reports its own errors, and the next round tries again.
        spawn_idle(move || {
            let _ = thread_task.store.wait_for(Database::drop_abandoned_replays);
            loop {
                let _ = thread_task.film_all(1, || true);
                match wakes.recv_timeout(LOOK_EVERY) {
                    Ok(()) => {}
                    Err(RecvTimeoutError::Timeout) => {
                        _ = thread_task.store.wait_for(Database::drop_abandoned_replays)
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self { wake, task }
    }

    pub fn wake(&self) {
        let _ = self.wake.try_send(());
    }

    /// Blanks every name that is due to go from a film, on this thread.
    pub fn blank_names(&self) {
        let _ = self.task.blank_names();
    }

    /// Says whether the process is about to stop. While it is, last runs are filmed at once.
    pub fn expect_stop(&self, is_stop_near: bool) {
        self.task.is_stop_near.store(is_stop_near, Ordering::Relaxed);
        self.wake();
    }

    /// Films all that is left on every core, for as long as it `has_time`.
    pub fn finish(&self, has_time: impl Fn() -> bool + Sync) {
        self.task.is_stop_near.store(true, Ordering::Relaxed);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let filmed = self.task.film_all(cores, has_time);
        match filmed.and_then(|()| self.task.unfilmed()) {
            Ok(left) if left.is_empty() => {}
            Ok(left) => {
                tracing::warn!(replays = left.len(), "replays are left for the next start to film")
            }
            Err(error) => tracing::warn!(%error, "replays are left for the next start to film"),
        }
    }
}

impl FilmingTask {
    /// The replays that are due to be filmed.
    fn unfilmed(&self) -> Result<Vec<ReplayId>, StoreError> {
        let catalogue = self.catalogue;
        let is_stop_near = self.is_stop_near.load(Ordering::Relaxed);
        let wait = if is_stop_near { Duration::ZERO } else { self.policy.last_run_wait };
        let due_before = self.policy.due_before;
        read_large(&self.store, move |database| {
            database.unfilmed_replays(catalogue, wait, due_before)
        })
    }

    /// Uses this thread, and more up to `threads`.
    fn film_all(
        &self,
        threads: usize,
        has_time: impl Fn() -> bool + Sync,
    ) -> Result<(), StoreError> {
        self.blank_names()?;
        self.make_room()?;
        let waiting = Mutex::new(self.unfilmed()?.into_iter());
        let take_next = || waiting.lock().next().filter(|_| has_time());
        let film_waiting = || {
            while let Some(id) = take_next() {
                // One replay that cannot be read or saved must not keep the rest from their films.
                let _ = self.film(id, &has_time);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(film_waiting);
            }
            film_waiting();
        });
        Ok(())
    }

    /// Films of format 1 show players' names, which go when a player is renamed or erased.
    fn blank_names(&self) -> Result<(), StoreError> {
        while let Some(NamedFilm { id, names, film }) =
            read_large(&self.store, Database::next_film_to_blank)?
        {
            // A film that cannot be read cannot be played either.
            let film = film.without_names(&names).unwrap_or_default();
            self.store.wait_for(move |database| database.save_blanked_film(id, &names, &film))?;
        }
        Ok(())
    }

    fn film(&self, id: ReplayId, has_time: impl Fn() -> bool) -> Result<(), StoreError> {
        let stored = read_large(&self.store, move |database| database.replay(id))?;
        let Some(StoredReplay { replay, film_length: 0 }) = stored else { return Ok(()) };
        let log_length = replay.log.len();
        let verify_and_film = || {
            let verified =
                VerifiedReplay::from_store(replay, false, self.catalogue, &has_time).ok()?;
            make_film(verified.into(), self.catalogue, |_| has_time())
        };
        let film = match catch_unwind(AssertUnwindSafe(verify_and_film)) {
            Ok(Some(film)) => film,
            _ if !has_time() => return Ok(()),
            // An empty film marks one that cannot be filmed, so that it is not tried for ever.
            _ => Film::default(),
        };
        self.store.wait_for(move |database| database.save_film(id, log_length, &film))?;
        self.make_room()
    }

    fn make_room(&self) -> Result<(), StoreError> {
        let space = self.policy.space_mib << 20;
        let replays = self.store.wait_for(move |database| database.limit_replay_space(space))?;
        if replays > 0 {
            tracing::warn!(
                replays,
                limit_mib = space >> 20,
                "replays have used up their space, so those of the lowest rows have made room"
            );
        }
        Ok(())
    }
}

/// Runs `query` on the store's thread for replays and films, and waits for what it gives.
fn read_large<T: Send + 'static>(
    store: &Store,
    query: impl FnOnce(&Database) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    let (sender, result) = mpsc::channel();
    store.read_large(move |reader| drop(sender.send(query(reader.database))));
    result.recv().unwrap_or(Err(StoreError::Slow))
}
