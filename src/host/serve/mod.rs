//! `halfblock serve`: an arcade that speaks SSH and offers nothing but the games.

mod admin;
mod admissions;
mod arcade;
mod authorized;
mod client;
mod codes;
mod compression;
mod door;
mod entry;
mod host_key;
mod line;
mod listeners;
mod log;
mod order;
mod overload;
mod profile;
mod proxy;
mod share;
mod status;
mod visit;

use super::archive::Archive;
use super::cli::ServeOptions;
use super::clock::now;
use super::levels;
use super::platform::{Listener, Notice, process, signals};
use super::text::printable;
use crate::arcade::{Hall, Lobby, Name, Registry, is_obscene};
use crate::machine::Catalogue;
use crate::store::{Database, Store};
use admissions::Admissions;
use anyhow::{Context, Result, ensure};
use arcade::{Arcade, ssh_config};
use authorized::AuthorizedKeys;
use codes::Codes;
use door::Door;
use listeners::Listeners;
use log::Log;
use russh::keys::HashAlg;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;

const LONGEST_GREETING: usize = 400;
/// For connections that are logging in or being refused, and for the store.
const SPARE_FILES: u64 = 512;
const MOST_EXPORTS: usize = 4;
const SWEEP_EVERY: Duration = Duration::from_secs(2);
/// When the server stops: how long clients get to restore their terminals, and the store to save.
const CLOSING_TIME: Duration = Duration::from_secs(4);
const SAVING_SECONDS: u32 = 10;

/// Serves until a signal ends it.
pub fn run(options: &ServeOptions, data: &Path, catalogue: Catalogue) -> Result<ExitCode> {
    let closing = watch::Sender::new(false);
    let close = closing.clone();
    signals::listen(Listener::Server, move |_: Notice| _ = close.send_replace(true))?;
    let log = Log::start();
    let files = u64::from(options.max_players) + SPARE_FILES;
    if !process::prepare_to_serve(files) {
        tracing::warn!(files, "the system's limit on open files is too low for --max-players");
    }
    let [authorized, admins] = [&options.authorized_keys, &options.admin_keys]
        .map(|it| it.clone().map(AuthorizedKeys::new));
    authorized.iter().chain(&admins).try_for_each(|it| it.read().map(drop))?;
    let greeting = options
        .greeting
        .as_ref()
        .map(|file| read_greeting(file).with_context(|| file.display().to_string()));
    let greeting = greeting.transpose()?.unwrap_or_default();
    let library = options.levels.clone().map(|folder| {
        ensure!(folder.is_dir(), "--levels: {} is not a folder", folder.display());
        Ok(levels::watch_folder(folder, catalogue, |cause| {
            tracing::error!(cause, "levels are not read")
        }))
    });
    let library = library.transpose()?.unwrap_or_default();
    let runtime = tokio::runtime::Runtime::new()?;
    let listeners = runtime.block_on(async { Listeners::bind(&options.listen) })?;
    let keys = host_key::load(data)?;
    let file = Store::file_in(data);
    let registry =
        load_registry(&file).with_context(|| format!("cannot save to {}", file.display()))?;

    let (addresses, fingerprint) = (listeners.addresses()?, keys[0].fingerprint(HashAlg::Sha256));
    let join = |address: &SocketAddr| {
        let host = if address.ip().is_unspecified() {
            "THIS-HOST".into()
        } else {
            address.ip().to_string()
        };
        tracing::info!(%address, private = authorized.is_some(), "listening");
        format!("    ssh -p {} {host}\n", address.port())
    };
    let mut lines = Vec::from_iter(addresses.iter().map(join));
    lines.dedup();
    let text = format!(
        "The arcade is open. Join it with:\n\n{}\nHost key: {fingerprint}\n",
        lines.concat()
    );
    io::stdout().write_all(text.as_bytes())?;

    let arcade = Arc::new(Arcade {
        options: options.clone(),
        ssh: compression::OFFERS.map(|offer| ssh_config(options, keys.clone(), offer).into()),
        overload: Default::default(),
        authorized,
        admins,
        hall: Hall::new(printable(&options.name).replace('\n', " "), greeting, registry),
        codes: Codes::default(),
        guests: Default::default(),
        door: Door::new(options),
        admissions: Admissions::new(options.max_players as usize),
        archive: Archive::new(Store::open(file), library, catalogue, options.replay_space),
        exports: Semaphore::new(MOST_EXPORTS),
        lobby: Lobby::default(),
        closing,
        catalogue,
    });
    runtime.block_on(accept(listeners, arcade.clone()));
    // Visits that are still there end now, and save their scores as they go.
    runtime.shutdown_timeout(CLOSING_TIME);
    drop(arcade.save_registry());
    let saved = arcade.archive.flush(SAVING_SECONDS);
    arcade.archive.finish_films();
    tracing::info!(unsaved = saved.as_ref().err().map(ToString::to_string), "stopped");
    log.finish();
    Ok(if saved.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_greeting(file: &Path) -> Result<String> {
    ensure!(
        file.metadata()?.len() <= 4 * LONGEST_GREETING as u64,
        "a greeting is at most {LONGEST_GREETING} characters"
    );
    let text = std::fs::read_to_string(file)?;
    let text = Vec::from_iter(text.trim_start_matches('\u{feff}').trim().lines().map(str::trim))
        .join("\n");
    ensure!(
        text.chars().count() <= LONGEST_GREETING,
        "a greeting is at most {LONGEST_GREETING} characters"
    );
    Ok(printable(&text))
}

/// Also shows that the store can be written, and gives a profile to each key of the first release.
fn load_registry(file: &Path) -> Result<Registry> {
    let mut database = Database::open(file)?;
    database.try_writing()?;
    let mut registry = Registry::new(database.accounts()?, database.bans()?);
    // One whose name is not known gets its login name when it next comes.
    let keys = database.keys_without_accounts()?.into_iter();
    registry.adopt(&Vec::from_iter(keys.filter_map(|(key, name)| Some((key, Name::new(&name?))))));
    // The word list is built when it is first used, which no player should wait for.
    is_obscene("");
    Ok(registry)
}

/// Ends the visits of keys that a private server no longer lets in.
async fn enforce_keys(arcade: Arc<Arcade>) {
    while arcade.authorized.is_some() {
        tokio::time::sleep(SWEEP_EVERY).await;
        // A file that cannot be read may be in the middle of being saved.
        if let [Some(keys), admins] = arcade.read_keys().await {
            let is_let_in = |key: &String| {
                keys.contains(key) || admins.as_ref().is_some_and(|it| it.contains(key))
            };
            arcade.hall.each(|card| {
                (!card.key.as_ref().is_some_and(is_let_in))
                    .then(|| card.dismiss("your key is no longer let in here"))
            });
        }
    }
}

async fn accept(mut listener: Listeners, arcade: Arc<Arcade>) {
    tokio::spawn(enforce_keys(arcade.clone()));
    let watched = arcade.clone();
    tokio::spawn(async move { watched.overload.watch().await });
    let (mut connections, mut closing) = (JoinSet::new(), arcade.closing.subscribe());
    let (mut sweep, mut departures) = (tokio::time::interval(SWEEP_EVERY), 0);
    let mut most = 0;
    loop {
        most = connections.len().max(most);
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => drop(connections.spawn(client::receive(socket, peer, arcade.clone()))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = connections.join_next() => departures += 1,
            _ = sweep.tick() => {
                // Players change their own names.
                drop(arcade.save_registry());
                let freed = arcade.lobby.sweep(now()) || departures > 0;
                // Trimming holds everybody up, and a crowd soon reuses what a few have left.
                if freed && most - connections.len() >= most / 8 {
                    (departures, most) = (0, connections.len());
                    process::trim_memory();
                }
            }
            _ = closing.wait_for(|&closing| closing) => break,
        }
    }
    drop(listener);
    let everyone = async { while connections.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(CLOSING_TIME, everyone).await;
}
