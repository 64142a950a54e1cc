//! Takes what visits file to the store, by way of the referee, and answers their questions.
//! None of it runs on a thread that draws frames.

mod filmer;
mod idle;
mod lookup;

pub use filmer::with_film;
pub use lookup::{Found, look_up};

use crate::console::{Filing, Library, Reply};
use crate::machine::Catalogue;
use crate::records::{Batch, Change, Entry, Identity};
use crate::store::{Store, Trouble};
use filmer::Filmer;
use idle::spawn_idle;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

/// How many MiB replays may take, unless a server is told otherwise.
pub const REPLAY_MIB: u64 = 1024;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Archive {
    pub store: Store,
    pub library: Library,
    catalogue: Catalogue,
    referee: Sender<Job>,
    filmer: Filmer,
}

impl Archive {
    pub fn new(store: Store, library: Library, catalogue: Catalogue, replay_mib: u64) -> Self {
        let (referee, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        let filmer = Filmer::start(store.clone(), catalogue, replay_mib << 20);
        Self { store, library, catalogue, referee, filmer }
    }

    pub fn file(
        &self,
        owner: Identity,
        filing: Filing,
        answer: impl FnOnce(Reply) + Send + 'static,
    ) {
        let (Filing { batch, claims, questions, name }, archive, whose) =
            (filing, self.clone(), owner.clone());
        let has_closed = claims.iter().any(|claim| claim.part.is_closed);
        let then_look = move |trouble: Option<Trouble>| {
            let Self { store, library, catalogue, filmer, .. } = archive;
            if has_closed {
                filmer.wake();
            }
            store.read(move |reading| {
                let found = questions
                    .into_iter()
                    .map(|it| look_up(reading.database, it, &whose, &name, catalogue));
                let found = Vec::from_iter(found.map(|it| it.unwrap_or_else(Found::failure)));
                let is_slow = found.iter().any(Found::is_slow);
                let finish = move || {
                    let findings =
                        found.into_iter().filter_map(|it| it.finish(catalogue, &library)).collect();
                    answer(Reply { trouble: trouble.map(|it| it.to_string()), findings })
                };
                if is_slow { spawn_idle(finish) } else { finish() }
            });
        };
        if claims.is_empty() {
            return self.store.save(owner, batch, then_look);
        }
        self.store.save(owner.clone(), batch, drop);
        let store = self.store.clone();
        let _ = self.referee.send(Box::new(move || {
            let mut batch = Batch::default();
            for claim in claims {
                let (name, run) = (claim.name.clone(), claim.part.id.to_string());
                claim.settle(&mut batch).unwrap_or_else(
                    |flaw| tracing::error!(name, run, %flaw, "a run is not ranked"),
                );
            }
            for Entry { board, name, score, ticks, replay, .. } in batch.entries.iter().filter(|it| has_closed || it.board.is_timed()) {
                tracing::info!(name, owner = ?owner, game = board.game, board = board.name, score, ticks, %replay, "a result");
            }
            store.save(owner, batch, then_look);
        }));
    }

    /// Saves `changes`, after all that has been filed before them.
    pub fn change(
        &self,
        changes: Vec<Change>,
        answer: impl FnOnce(Option<Trouble>) + Send + 'static,
    ) {
        let (store, batch) = (self.store.clone(), Batch { changes, ..Batch::default() });
        // They are all filed under one owner, so that they stay in order.
        let _ = self.referee.send(Box::new(move || store.save(Identity::Guest, batch, answer)));
    }

    /// Waits up to `seconds` for all that has been filed to be saved.
    pub fn flush(&self, seconds: u32) -> Result<(), Trouble> {
        let (done, judged) = mpsc::channel();
        let _ = self.referee.send(Box::new(move || _ = done.send(())));
        let _ = judged.recv_timeout(Duration::from_secs(seconds.into()));
        self.store.flush(seconds)
    }

    /// Films what there is time for. The rest is filmed after the next start.
    pub fn finish_films(&self) {
        self.filmer.finish();
        let _ = self.store.flush(1);
    }
}
