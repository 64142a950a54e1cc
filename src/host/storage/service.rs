//! What all consoles of one process share: the store, and the threads that verify and film runs.

use super::films::{FilmPolicy, Filmer};
use crate::arcade::OnlinePlayers;
use crate::console::LevelLibrary;
use crate::machine::Catalogue;
use crate::records::AccountChange;
use crate::store::{Change, Store, StoreError};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

type Job = Box<dyn FnOnce(&Store) + Send>;

#[derive(Clone)]
pub struct Storage {
    pub store: Store,
    pub library: LevelLibrary,
    pub(super) catalogue: Catalogue,
    /// The verifier's thread. Whatever must come after a run's save goes through it too.
    in_order: Sender<Job>,
    pub(super) filmer: Filmer,
}

/// Moves the progress and ghosts that release 0.2 stored under file names to their levels' content.
fn migrate_level_ids(store: &Store, library: &LevelLibrary) -> Result<(), StoreError> {
    if store.wait_for(|database| database.has_levels_known_by_file_name())? {
        let installed = library.installed_after_scan();
        store.wait_for(move |database| {
            database.move_levels_known_by_file_name(&installed.ids_by_file_name)
        })?;
    }
    Ok(())
}

impl Storage {
    pub fn start(
        store: Store,
        library: LevelLibrary,
        catalogue: Catalogue,
        film_policy: FilmPolicy,
    ) -> Self {
        let (in_order, jobs) = mpsc::channel::<Job>();
        let thread_store = store.clone();
        let thread_library = library.clone();
        std::thread::spawn(move || {
            // A store that cannot be written says so at the first save, and this is tried at the next start.
            let _ = migrate_level_ids(&thread_store, &thread_library);
            for job in jobs {
                // A job that panics must not take everybody's later saves with it.
                let _ = catch_unwind(AssertUnwindSafe(|| job(&thread_store)));
            }
        });
        let filmer = Filmer::start(store.clone(), catalogue, film_policy);
        Self { store, library, catalogue, in_order, filmer }
    }

    /// Runs `job` once every run that has been sent before it is in the store's queue.
    pub(super) fn in_order(&self, job: impl FnOnce(&Store) + Send + 'static) {
        let _ = self.in_order.send(Box::new(job));
    }

    /// Saves the changes to a server's accounts, and then `more`, after all that has been sent before
    /// them. If `then` is given an error, they are tried again until they are on disk.
    pub fn save_accounts(
        &self,
        online: &OnlinePlayers,
        more: Vec<AccountChange>,
        then: impl FnOnce(Result<(), StoreError>) + Send + 'static,
    ) {
        // The lock is held until they are on their way, so that they stay in order.
        let mut accounts = online.accounts.lock();
        let mut changes = accounts.take_changes();
        changes.extend(more);
        let filmer = self.filmer.clone();
        let has_changes = !changes.is_empty();
        self.in_order(move |store| {
            for change in changes {
                store.save(Change::Account(change));
            }
            store.after_saving(move |saved| {
                // An old film may have a name to be blanked now.
                if has_changes {
                    filmer.wake();
                }
                then(saved);
            });
        });
    }

    /// As [`Filmer::expect_stop`].
    pub fn expect_stop(&self, is_stop_near: bool) {
        self.filmer.expect_stop(is_stop_near);
    }

    fn wait_for_verifier(&self, seconds: u32) {
        let (done, waiting) = mpsc::channel();
        self.in_order(move |_| _ = done.send(()));
        let _ = waiting.recv_timeout(Duration::from_secs(seconds.into()));
    }

    /// Waits up to `seconds` for all that has been sent to be saved.
    pub fn flush(&self, seconds: u32) -> Result<(), StoreError> {
        self.wait_for_verifier(seconds);
        self.store.flush(seconds)
    }

    /// Saves for the last time, and films while it `has_time_for_films`. The rest is filmed after
    /// the next start, if that has the same rules.
    pub fn close(
        &self,
        seconds: u32,
        has_time_for_films: impl Fn() -> bool + Sync,
    ) -> Result<(), StoreError> {
        let is_saved = self.flush(seconds).is_ok();
        if is_saved {
            self.filmer.blank_names();
        }
        if is_saved && has_time_for_films() {
            self.filmer.finish(has_time_for_films);
        }
        self.store.close(if is_saved { seconds } else { 1 })
    }
}
