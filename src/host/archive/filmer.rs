//! Films the replays that are kept, so that they outlast the rules that they were played under.

use super::idle::spawn_idle;
use crate::console::film;
use crate::machine::Catalogue;
use crate::records::ReplayId;
use crate::replay::{Replay, Verified};
use crate::store::{Database, Store, Trouble};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_secs(60);
/// How long a console or a server that is closing goes on filming.
const LAST_FILMS: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Filmer {
    alarm: SyncSender<()>,
    work: Work,
}

#[derive(Clone)]
struct Work {
    store: Store,
    catalogue: Catalogue,
    /// The most bytes that replays may take.
    space: u64,
}

/// The replay with a film, which is made now if it has none. `goes_on` is as for [`film`].
pub fn with_film(
    verified: Arc<Verified>,
    catalogue: Catalogue,
    goes_on: impl FnMut(u32) -> bool,
) -> Option<Replay> {
    let replay = verified.replay.clone();
    Some(if replay.film.0.is_empty() {
        Replay { film: film(verified, catalogue, goes_on)?, ..replay }
    } else {
        replay
    })
}

impl Filmer {
    pub fn start(store: Store, catalogue: Catalogue, space: u64) -> Self {
        let ((alarm, alarms), work) = (mpsc::sync_channel(1), Work { store, catalogue, space });
        let own = work.clone();
        spawn_idle(move || {
            own.film_all(|| true);
            while alarms.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Disconnected) {
                own.film_all(|| true);
            }
        });
        Self { alarm, work }
    }

    pub fn wake(&self) {
        let _ = self.alarm.try_send(());
    }

    pub fn finish(&self) {
        let began = Instant::now();
        self.work.film_all(|| began.elapsed() < LAST_FILMS);
    }
}

impl Work {
    /// It gives up at the first trouble with the store, which the store reports.
    fn film_all(&self, has_time: impl Fn() -> bool) -> Option<()> {
        let games = Vec::from_iter(self.catalogue.iter().map(|game| (game.id, game.version)));
        self.read(move |database| database.unfilmed(&games))?
            .into_iter()
            .try_for_each(|id| self.film(id, &has_time))
    }

    fn film(&self, id: ReplayId, has_time: impl Fn() -> bool) -> Option<()> {
        let (stored, used) =
            self.read(move |database| Ok((database.replay(id)?, database.replay_space()?)))?;
        let Some(stored) = stored.filter(|it| it.film.is_empty()) else { return Some(()) };
        let (length, has_room) =
            (stored.tape.len(), |bytes: usize| used + bytes as u64 <= self.space);
        let verify = || Verified::new(Replay::from_store(stored).ok()?, self.catalogue, &[]).ok();
        let film = match has_room(length).then(verify).flatten() {
            Some(verified) => film(verified.into(), self.catalogue, |_| has_time())?.0,
            None => Vec::new(),
        };
        let film = Some(film).filter(|film| has_room(length + film.len()));
        if film.is_none() {
            tracing::warn!(replay = %id, limit_mib = self.space >> 20, "a replay is not kept: replays have used up their space");
        }
        let (done, saved) = mpsc::channel();
        self.store.write(move |database| {
            drop(done.send(database.save_film(id, length, film.as_deref())))
        });
        saved.recv().ok()?.ok()
    }

    fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, Trouble> + Send + 'static,
    ) -> Option<T> {
        let (done, result) = mpsc::channel();
        self.store.read(move |reading| {
            drop(done.send(query(reading.database).ok().filter(|_| reading.trouble.is_none())))
        });
        result.recv().ok()?
    }
}
