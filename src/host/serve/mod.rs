//! `halfblock serve`: an arcade that speaks SSH and offers nothing but the games.

mod admissions;
mod arcade;
mod authorized;
mod client;
mod door;
mod host_key;
mod line;
mod log;
mod memory;
mod order;
mod share;
mod visit;

use super::archive::Archive;
use super::cli::ServeOptions;
use super::clock::now;
use super::{levels, signals};
use crate::arcade::Lobby;
use crate::machine::Catalogue;
use crate::store::{Database, Store};
use admissions::Admissions;
use anyhow::{Context, Result, ensure};
use arcade::{Arcade, ssh_config};
use authorized::AuthorizedKeys;
use door::Door;
use log::Log;
use russh::keys::HashAlg;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;

const MOST_EXPORTS: usize = 4;
const SWEEP_EVERY: Duration = Duration::from_secs(2);
/// When the server stops: how long clients get to restore their terminals, and the store to save.
const CLOSING_TIME: Duration = Duration::from_secs(4);
const SAVING_SECONDS: u32 = 10;

/// Serves until a signal ends it.
pub fn run(options: &ServeOptions, data: &Path, catalogue: Catalogue) -> Result<ExitCode> {
    let under_nohup = |&signal: &i32| signal == libc::SIGHUP && signals::is_ignored(signal);
    let mut signals = signals::listen(signals::ENDING.into_iter().filter(|it| !under_nohup(it)))?;
    let log = Log::start();
    memory::keep_large_blocks_apart();
    let authorized = options.authorized_keys.clone().map(AuthorizedKeys::new);
    authorized.as_ref().map(AuthorizedKeys::read).transpose()?;
    let library = options.levels.clone().map(|folder| {
        ensure!(folder.is_dir(), "--levels: {} is not a folder", folder.display());
        Ok(levels::watch_folder(folder, catalogue, |cause| {
            tracing::error!(cause, "levels are not read")
        }))
    });
    let library = library.transpose()?.unwrap_or_default();
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(TcpListener::bind(options.listen));
    let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
    let keys = host_key::load(data)?;
    let file = Store::file_in(data);
    let writable = Database::open(&file).and_then(|mut database| database.try_writing());
    writable.with_context(|| format!("cannot save to {}", file.display()))?;

    let address = listener.local_addr()?;
    let host =
        if address.ip().is_unspecified() { "THIS-HOST".into() } else { address.ip().to_string() };
    let (port, fingerprint) = (address.port(), keys[0].fingerprint(HashAlg::Sha256));
    let join = format!("Join it with:\n\n    ssh -p {port} {host}");
    io::stdout()
        .write_all(format!("The arcade is open. {join}\n\nHost key: {fingerprint}\n").as_bytes())?;
    tracing::info!(%address, private = authorized.is_some(), "listening");

    let arcade = Arc::new(Arcade {
        options: options.clone(),
        ssh: Arc::new(ssh_config(options, keys)),
        authorized,
        door: Door::new(options),
        admissions: Admissions::new(options.max_players as usize),
        archive: Archive::new(Store::open(file), library, catalogue, options.replay_space),
        exports: Semaphore::new(MOST_EXPORTS),
        lobby: Lobby::default(),
        closing: watch::Sender::new(false),
        catalogue,
    });
    let closing = arcade.closing.clone();
    std::thread::spawn(move || signals.forever().for_each(|_| _ = closing.send_replace(true)));
    runtime.block_on(accept(listener, arcade.clone()));
    // Visits that are still there end now, and save their scores as they go.
    runtime.shutdown_timeout(CLOSING_TIME);
    let saved = arcade.archive.flush(SAVING_SECONDS);
    arcade.archive.finish_films();
    tracing::info!(unsaved = saved.as_ref().err().map(ToString::to_string), "stopped");
    log.finish();
    Ok(if saved.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn accept(listener: TcpListener, arcade: Arc<Arcade>) {
    let (mut connections, mut closing) = (JoinSet::new(), arcade.closing.subscribe());
    let (mut sweep, mut departures) = (tokio::time::interval(SWEEP_EVERY), false);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => match arcade.door.admit(peer.ip()) {
                    Ok(pass) => drop(connections.spawn(client::serve(socket, peer, pass, arcade.clone()))),
                    Err(reason) => arcade.door.turn_away(socket, peer, reason),
                },
                Err(error) => {
                    tracing::warn!(%error, "cannot accept");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = connections.join_next() => departures = true,
            _ = sweep.tick() => {
                if arcade.lobby.sweep(now()) | std::mem::take(&mut departures) {
                    memory::trim();
                }
            }
            _ = closing.wait_for(|&closing| closing) => break,
        }
    }
    drop(listener);
    let everyone = async { while connections.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(CLOSING_TIME, everyone).await;
}
