//! One console's requests to the store, and the responses to them.

use super::Storage;
use super::idle::spawn_idle;
use crate::arcade::Connection;
use crate::console::{HostRequest, HostResponse, Load, OwnRecords, Query};
use crate::machine::{Cartridge, Catalogue, Ticks};
use crate::records::{Identity, MatchViewer, ReplayId};
use crate::replay::{ContinuedRun, LastRun, Replay, Track, UnverifiedSave, VerifiedReplay};
use crate::store::{Change, Reader, StoreError, StoredReplay};
use anyhow::{Context, Result};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const MATCHES_IN_LOBBY: u32 = 30;

type Respond = Arc<dyn Fn(HostResponse) + Send + Sync>;

/// Dropping it cancels whatever it is loading.
pub struct StorageClient {
    storage: Storage,
    player: Identity,
    /// Only a player on a server has one.
    connection: Option<Connection>,
    respond: Respond,
    load_is_wanted: Arc<AtomicBool>,
}

/// A load that is under way.
#[derive(Clone)]
struct Loading {
    storage: Storage,
    player: Identity,
    respond: Respond,
    is_wanted: Arc<AtomicBool>,
}

impl StorageClient {
    /// `respond` is called on the store's threads, so it must not wait.
    pub fn new(
        storage: Storage,
        player: Identity,
        respond: impl Fn(HostResponse) + Send + Sync + 'static,
    ) -> Self {
        let respond = Arc::new(respond);
        Self { storage, player, connection: None, respond, load_is_wanted: Arc::default() }
    }

    /// Makes its saves follow what the server does to the player.
    pub fn on_server(mut self, connection: Connection) -> Self {
        self.connection = Some(connection);
        self
    }

    /// Carries out a request, without waiting. One that is not for the store is given back.
    pub fn send(&mut self, mut request: HostRequest) -> Option<HostRequest> {
        let is_save = matches!(request, HostRequest::SaveRun(_) | HostRequest::SaveProfile(_));
        let Some(connection) = self.connection.clone().filter(|_| is_save) else {
            return self.carry_out(request);
        };
        // The player may have been renamed, erased or disqualified since the console made this. The
        // locks are held until it is on its way, so that whatever does that next comes after it.
        let accounts = connection.online.accounts.lock();
        let player = connection.player();
        let is_erased = player.identity.owner().is_some_and(|owner| accounts.is_removed(owner));
        if player.is_disqualified || is_erased {
            return None;
        }
        if let HostRequest::SaveRun(unverified) = &request
            && let Some(key) =
                unverified.save.header.pack.as_ref().and_then(|pack| pack.key.as_ref())
            && self.storage.library.is_removed(key)
        {
            return None;
        }
        if let HostRequest::SaveRun(unverified) = &mut request
            && let [only_seat] = &mut unverified.save.summary.seats[..]
        {
            only_seat.name = player.name.to_string();
        }
        self.carry_out(request)
    }

    fn carry_out(&mut self, request: HostRequest) -> Option<HostRequest> {
        match request {
            HostRequest::SaveProfile(changes) => {
                self.storage
                    .store
                    .save(Change::Profile { owner: self.player.owner()?.into(), changes });
            }
            HostRequest::SaveRun(save) => self.save_run(*save),
            HostRequest::Queries { name, queries } => self.answer(name, queries),
            HostRequest::Load(load) => self.load(load),
            HostRequest::CancelLoad => self.cancel_load(),
            other => return Some(other),
        }
        None
    }

    fn save_run(&self, unverified: UnverifiedSave) {
        let filmer = self.storage.filmer.clone();
        self.storage.in_order(move |store| {
            let Some(save) = unverified.verify() else { return };
            let is_closed = save.is_closed;
            store.save(Change::Run(save.into()));
            if is_closed {
                store.after_saving(move |_| filmer.wake());
            }
        });
    }

    fn answer(&self, name: String, queries: Vec<Query>) {
        let player = self.player.clone();
        let respond = self.respond.clone();
        let catalogue = self.storage.catalogue;
        let is_large = queries.iter().any(|query| matches!(query, Query::FilmPiece { .. }));
        let answer_all = move |reader: &Reader| {
            for query in queries {
                match answer_query(query, &player, &name, catalogue, reader) {
                    Ok(Some(response)) => respond(response),
                    Ok(None) => {}
                    Err(error) => respond(HostResponse::Notice(format!("Sorry, {error}"))),
                }
            }
            respond(HostResponse::QueriesDone {
                save_error: reader.save_error().map(|error| error.to_string()),
            });
        };
        self.storage.in_order(move |store| {
            let readers = store.clone();
            store.after_saving(move |_| {
                if is_large { readers.read_large(answer_all) } else { readers.read(answer_all) }
            });
        });
    }

    fn cancel_load(&self) {
        self.load_is_wanted.store(false, Ordering::Relaxed);
    }

    fn load(&mut self, load: Load) {
        self.cancel_load();
        self.load_is_wanted = Arc::new(true.into());
        let loading = Loading {
            storage: self.storage.clone(),
            player: self.player.clone(),
            respond: self.respond.clone(),
            is_wanted: self.load_is_wanted.clone(),
        };
        self.storage.in_order(|_| match load {
            _ if !loading.is_wanted() => {}
            Load::StoredReplay { id, from } => loading.stored_replay(id, from),
            Load::Replay(replay) => loading
                .finish(move |loading| loading.verify(Replay::clone(&replay), false, 0, None)),
            Load::UnfinishedRun { game, id, room_slot } => {
                loading.unfinished_run(game, id, room_slot)
            }
        });
    }
}

impl Drop for StorageClient {
    fn drop(&mut self) {
        self.cancel_load();
    }
}

fn answer_query(
    query: Query,
    player: &Identity,
    name: &str,
    catalogue: Catalogue,
    reader: &Reader,
) -> Result<Option<HostResponse>, StoreError> {
    let database = reader.database;
    Ok(match query {
        Query::Standings(board) => Some(HostResponse::Standings(database.standings(board, name)?)),
        Query::OwnRecords => {
            let mut earlier_boards = Vec::new();
            for game in catalogue {
                let boards = database
                    .boards_of(game.id)?
                    .into_iter()
                    .filter(|board| board.is_of_whole_runs());
                earlier_boards.extend(
                    boards.filter(|board| board.version < game.version || board.pack().is_some()),
                );
            }
            Some(HostResponse::OwnRecords(OwnRecords {
                bests: database.bests(player, name)?,
                last_runs: reader.last_runs(player)?,
                progress: reader.profile(player)?.progress,
                earlier_boards,
            }))
        }
        Query::Matches => {
            let viewer = player.owner().map_or(MatchViewer::Guest, MatchViewer::Profile);
            Some(HostResponse::Matches(database.matches(viewer, MATCHES_IN_LOBBY)?))
        }
        Query::Ghost { level, is_own } => {
            let track = database
                .ghost_track(&level, is_own.then_some(name))?
                .and_then(|bytes| Track::from_bytes(&bytes));
            track.map(|track| HostResponse::Ghost { level, track: track.into() })
        }
        Query::FilmPiece { replay, number } => Some(HostResponse::FilmPiece {
            replay,
            number,
            compressed: database.film_piece(replay, number)?,
        }),
    })
}

impl Loading {
    fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }

    /// Does the slow part on a thread of its own, and responds unless it has been cancelled.
    fn finish(self, work: impl FnOnce(&Self) -> Result<HostResponse> + Send + 'static) {
        spawn_idle(move || {
            let response = match catch_unwind(AssertUnwindSafe(|| work(&self))) {
                Ok(Ok(response)) => response,
                Ok(Err(error)) => HostResponse::LoadFailed(error.to_string()),
                Err(_) => HostResponse::LoadFailed("that run crashed its game".into()),
            };
            if self.is_wanted() {
                (self.respond)(response);
            }
        });
    }

    fn verify(
        &self,
        replay: Replay,
        has_film: bool,
        from: Ticks,
        id: Option<ReplayId>,
    ) -> Result<HostResponse> {
        let replay = VerifiedReplay::from_store(replay, has_film, self.storage.catalogue, || {
            self.is_wanted()
        })?;
        Ok(HostResponse::ReplayLoaded { replay: replay.into(), from, id })
    }

    fn stored_replay(self, id: ReplayId, from: Ticks) {
        self.storage.store.clone().read_large(move |reader| {
            if !self.is_wanted() {
                return;
            }
            let found = reader.replay(id, &self.player);
            self.finish(move |loading| {
                let StoredReplay { replay, film_length } =
                    found?.context("no such replay has been kept")?;
                loading.verify(replay, film_length > 0, from, Some(id))
            });
        });
    }

    fn unfinished_run(self, game: &'static str, id: Option<ReplayId>, room_slot: Option<String>) {
        let is_the_run = move |run: &LastRun| {
            run.game == game
                && match &room_slot {
                    Some(slot) => run.slot == *slot,
                    None => id.is_none_or(|id| id == run.id),
                }
        };
        let store = self.storage.store.clone();
        store.take_over_run(
            self.player.clone(),
            is_the_run,
            rand::random_range(1..i64::MAX),
            move |found| {
                self.finish(move |loading| {
                    let Storage { catalogue, library, .. } = &loading.storage;
                    let title =
                        Cartridge::find(catalogue, game).map_or(game, |cartridge| cartridge.title);
                    let save =
                        found?.with_context(|| format!("you have no unfinished run of {title}"))?;
                    let packs = &library.installed_after_scan().packs;
                    let run = ContinuedRun::load(
                        save,
                        ReplayId(rand::random()),
                        catalogue,
                        packs,
                        || loading.is_wanted(),
                    )?;
                    Ok(HostResponse::RunLoaded(run.into()))
                });
            },
        );
    }
}
