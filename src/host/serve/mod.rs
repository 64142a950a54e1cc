//! `halfblock serve`: an arcade that speaks SSH and offers nothing but the games.

mod admin;
mod admin_events;
mod admin_rooms;
mod authorized;
mod channel;
mod channel_input;
mod client;
mod command;
mod compression;
mod connection_limits;
mod event_reports;
mod greeting;
mod host_key;
mod key_codes;
mod listeners;
mod log;
mod login;
mod match_reports;
mod overload;
mod pack_catalogue;
mod pack_commands;
mod player_slots;
mod profile;
mod proxy;
mod rate_limits;
mod remote_console;
mod server;
mod status;
mod stored_state;
mod submission_checks;
mod submissions;
mod visit;

use super::cli::ServeOptions;
use super::clock::{now, unix_time};
use super::generator::LevelGenerator;
use super::levels;
use super::platform::{Listener, Notice, process, signals};
use super::storage::{FilmPolicy, Storage};
use crate::arcade::{Accounts, Name, OnlinePlayers, is_obscene};
use crate::console::LevelLibrary;
use crate::machine::Catalogue;
use crate::store::{Database, Store};
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use authorized::{AuthorizedKeys, KeyUse};
use connection_limits::ConnectionLimits;
use key_codes::KeyCodes;
use listeners::Listeners;
use log::LogWriter;
use player_slots::PlayerSlots;
use russh::keys::{HashAlg, PrivateKey};
use server::{Server, ssh_config};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;

/// For connections that are logging in or being refused, and for the store.
const SPARE_FILES: u64 = 512;
const MOST_EXPORTS: usize = 4;
const SWEEP_EVERY: Duration = Duration::from_secs(2);
const DIRECT_EVENTS_EVERY: Duration = Duration::from_millis(500);
/// When the server stops, clients get this long to restore their terminals.
const CLOSING_TIME: Duration = Duration::from_secs(4);
/// When the server stops, a locked store is waited for this long.
const SAVING_SECONDS: u32 = 10;
/// A closing terminal may send two signals at once, which count as one.
const LEAST_TIME_BETWEEN_SIGNALS: Duration = Duration::from_secs(1);

/// Serves until a signal ends it.
pub fn run(options: &ServeOptions, data: &Path, catalogue: Catalogue) -> Result<ExitCode> {
    let closing = watch::Sender::new(false);
    let close = closing.clone();
    let is_hurried = Arc::new(AtomicBool::new(false));
    let hurry = is_hurried.clone();
    let first_signal_at = OnceLock::new();
    signals::listen(Listener::Server, move |_: Notice| {
        close.send_replace(true);
        if now() >= *first_signal_at.get_or_init(now) + LEAST_TIME_BETWEEN_SIGNALS {
            hurry.store(true, Ordering::Relaxed);
        }
    })?;
    let log = LogWriter::start();
    let files = u64::from(options.max_players) + SPARE_FILES;
    if !process::prepare_to_serve(files) {
        tracing::warn!(files, "the system's limit on open files is too low for --max-players");
    }
    let authorized = open_keys(options.authorized_keys.clone(), KeyUse::Play)?;
    let admins = open_keys(options.admin_keys.clone(), KeyUse::Admin)?;
    let greeting = match &options.greeting {
        Some(file) => greeting::read(file)?,
        None => String::new(),
    };
    let library = open_library(options.levels.clone(), catalogue)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let listeners = runtime.block_on(async { Listeners::bind(&options.listen) })?;
    let host_keys = host_key::load(data)?;
    let store_file = Store::file_in(data);
    let (accounts, stored_state) = load_store(&store_file)
        .with_context(|| format!("cannot save to {}", store_file.display()))?;
    let is_private = authorized.is_some();

    let server = Arc::new(Server {
        options: options.clone(),
        ssh: compression::OFFERS.map(|offer| ssh_config(options, host_keys.clone(), offer).into()),
        overload: Default::default(),
        authorized,
        admins,
        online: OnlinePlayers::new(printable(&options.name).replace('\n', " "), greeting, accounts),
        allows_guests: true.into(),
        key_codes: KeyCodes::default(),
        recent_guests: Default::default(),
        connection_limits: ConnectionLimits::new(options),
        player_slots: PlayerSlots::new(options.max_players as usize),
        storage: Storage::start(
            Store::open(store_file),
            library,
            catalogue,
            FilmPolicy::for_server(options.replay_space),
        ),
        generator: LevelGenerator::start(),
        submissions: Default::default(),
        checker: submission_checks::Checker::new(),
        exports: Semaphore::new(MOST_EXPORTS),
        closing,
        catalogue,
    });
    server.restore_state(&stored_state)?;
    announce(&listeners, &host_keys[0], is_private)?;
    runtime.block_on(accept(listeners, server.clone()));
    // Visits that are still there end now, and save their scores as they go.
    runtime.shutdown_timeout(CLOSING_TIME);
    drop(server.save_accounts(Vec::new()));
    server.save_events();
    // The next start may have other rules, under which these replays could no longer be filmed.
    let saved = server.storage.close(SAVING_SECONDS, || !is_hurried.load(Ordering::Relaxed));
    tracing::info!(unsaved = saved.as_ref().err().map(ToString::to_string), "stopped");
    log.finish();
    Ok(if saved.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A file that cannot be read at the start is an error.
fn open_keys(file: Option<PathBuf>, key_use: KeyUse) -> Result<Option<AuthorizedKeys>> {
    let Some(file) = file else { return Ok(None) };
    let keys = AuthorizedKeys::new(file, key_use);
    keys.read()?;
    Ok(Some(keys))
}

fn open_library(folder: Option<PathBuf>, catalogue: Catalogue) -> Result<LevelLibrary> {
    let Some(folder) = folder else { return Ok(LevelLibrary::default()) };
    ensure!(folder.is_dir(), "--levels: {} is not a folder", folder.display());
    let report = |cause: String| tracing::error!(cause, "levels are not read");
    Ok(levels::watch_folder(folder, catalogue, report).library)
}

/// Tells the host how to join.
fn announce(listeners: &Listeners, host_key: &PrivateKey, is_private: bool) -> Result<()> {
    let mut lines = Vec::new();
    for address in listeners.addresses()? {
        tracing::info!(%address, private = is_private, "listening");
        let host = if address.ip().is_unspecified() {
            "THIS-HOST".into()
        } else {
            address.ip().to_string()
        };
        lines.push(format!("    ssh -p {} {host}\n", address.port()));
    }
    lines.dedup();
    let fingerprint = host_key.fingerprint(HashAlg::Sha256);
    let text = format!(
        "The arcade is open. Join it with:\n\n{}\nHost key: {fingerprint}\n",
        lines.concat()
    );
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Gives the accounts and what admins have set. It also shows that the store can be written, and
/// gives a profile to each key of the first release.
fn load_store(file: &Path) -> Result<(Accounts, BTreeMap<String, String>)> {
    let mut database = Database::open(file)?;
    database.try_writing()?;
    let mut accounts =
        Accounts::new(database.accounts()?, database.bans()?, database.allowed_names()?);
    // One whose name is not known gets its login name when it next comes.
    let keys = database.keys_without_accounts()?.into_iter();
    accounts.enrol_old_keys(&Vec::from_iter(
        keys.filter_map(|(key, name)| Some((key, Name::new(&name?)))),
    ));
    // The word list is built when it is first used, which no player should wait for.
    is_obscene("name");
    Ok((accounts, database.server_state()?))
}

/// Ends the visits of keys that a private server no longer lets in.
async fn enforce_keys(server: Arc<Server>) {
    while server.is_private() {
        tokio::time::sleep(SWEEP_EVERY).await;
        let files = server.read_keys().await;
        // A file that cannot be read may be in the middle of being saved.
        if files.authorized.is_none() {
            continue;
        }
        server.online.for_each(|player| {
            if !player.key.as_ref().is_some_and(|key| files.allows_terminal(key)) {
                player.dismiss("your key is no longer let in here");
            }
        });
    }
}

async fn direct_events(server: Arc<Server>) {
    // While the server closes, players are sent away, and must not lose their matches for that.
    while !*server.closing.borrow() {
        server.online.direct_events(server.catalogue, now(), unix_time().as_secs());
        server.save_events();
        tokio::time::sleep(DIRECT_EVENTS_EVERY).await;
    }
}

/// Takes connections until the server is told to close, and then waits a while for them to end.
async fn accept(mut listener: Listeners, server: Arc<Server>) {
    tokio::spawn(enforce_keys(server.clone()));
    tokio::spawn(greeting::follow(server.clone()));
    tokio::spawn(direct_events(server.clone()));
    let watched = server.clone();
    tokio::spawn(async move { watched.overload.watch().await });
    let mut connections = JoinSet::new();
    let mut closing = server.closing.subscribe();
    let mut sweep = tokio::time::interval(SWEEP_EVERY);
    // These two are counted from when memory was last trimmed.
    let mut departures = 0;
    let mut peak = 0;
    loop {
        peak = connections.len().max(peak);
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => drop(connections.spawn(client::receive(socket, peer, server.clone()))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = connections.join_next() => departures += 1,
            _ = sweep.tick() => {
                // Players change their own names.
                drop(server.save_accounts(Vec::new()));
                server.refresh_makers();
                let has_freed_memory = server.online.lobby.sweep(now()) || departures > 0;
                // Trimming holds everybody up, and a crowd soon reuses what a few have left.
                if has_freed_memory && peak - connections.len() >= peak / 8 {
                    departures = 0;
                    peak = connections.len();
                    process::trim_memory();
                }
            }
            _ = closing.wait_for(|&closing| closing) => break,
        }
    }
    drop(listener);
    tracing::info!("stopping once the last replays are filmed; a second signal skips the filming");
    let everyone = async { while connections.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(CLOSING_TIME, everyone).await;
}
