//! `halfblock serve`: an arcade that speaks SSH and offers nothing but the games.

mod client;
mod door;
mod keys;
mod order;
mod visit;

pub use super::cli::Launch;
pub use order::Order;

use super::now;
use crate::arcade::Lobby;
use crate::store::Store;
use anyhow::{Context, Result};
use clap::{Args, value_parser};
use door::Door;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Config;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;

const SWEEP_EVERY: Duration = Duration::from_secs(10);
/// How long clients get to restore their terminals when the server stops.
const CLOSING_TIME: Duration = Duration::from_secs(4);
const KEEPALIVE: Duration = Duration::from_secs(15);

#[derive(Args, Clone, Debug)]
pub struct Options {
    /// The address to listen on. Use 0.0.0.0:2222 or [::]:2222 to let other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,
    /// Let in only the keys in this file, and no guests. It is read again at each login
    #[arg(long, value_name = "FILE")]
    pub authorized_keys: Option<PathBuf>,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..=100_000))]
    pub max_players: u32,
    /// The most connections from one address, or one IPv6 /64
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
    /// How long a client has to log in and start
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    pub login_seconds: u32,
    /// How long a visitor may touch nothing
    #[arg(long, value_name = "N", default_value_t = 1800, value_parser = value_parser!(u32).range(1..))]
    pub idle_seconds: u32,
}

/// What all connections share.
struct Arcade {
    options: Options,
    ssh: Arc<Config>,
    store: Store,
    lobby: Lobby,
    seats: Semaphore,
    closing: watch::Sender<bool>,
    grammar: fn(&str) -> Order,
}

/// Serves until SIGTERM or SIGINT. `grammar` reads clients' commands.
pub fn run(options: &Options, data: &Path, grammar: fn(&str) -> Order) -> Result<()> {
    if let Some(file) = &options.authorized_keys {
        keys::authorized(file)?;
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(TcpListener::bind(options.listen));
    let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
    let key = keys::host_key(data)?;
    let fingerprint = key.fingerprint(HashAlg::Sha256);
    let arcade = Arc::new(Arcade {
        options: options.clone(),
        ssh: Arc::new(ssh_config(options, key)),
        store: Store::open(Store::file_in(data)),
        lobby: Lobby::default(),
        seats: Semaphore::new(options.max_players as usize),
        closing: watch::Sender::new(false),
        grammar,
    });
    start_logging();
    arcade.store.save(crate::console::Identity::Guest, Default::default(), |tables| {
        tables.trouble.inspect(|trouble| tracing::error!(trouble, "nothing will be saved"));
    });
    runtime.block_on(accept(listener, arcade.clone(), fingerprint.to_string()))?;
    // Visits that are still there end now, and save their scores as they go.
    drop(runtime);
    arcade.store.flush(Duration::MAX);
    tracing::info!("stopped");
    Ok(())
}

fn ssh_config(options: &Options, key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![key];
    config.methods = client::methods(options);
    // No secret can be guessed here, so a refusal need not be slow.
    config.auth_rejection_time = Duration::from_millis(10);
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.max_auth_attempts = 32;
    config.max_channels = 1;
    config.window_size = 1 << 16;
    config.keepalive_interval = Some(KEEPALIVE);
    config
}

fn start_logging() {
    use tracing_subscriber::prelude::*;
    // The libraries' logs quote what clients send.
    let own =
        tracing_subscriber::filter::Targets::new().with_target("halfblock", tracing::Level::INFO);
    let json = tracing_subscriber::fmt::layer()
        .json()
        .flatten_event(true)
        .with_span_list(false)
        .with_target(false);
    tracing_subscriber::registry().with(json.with_writer(io::stderr)).with(own).init();
}

async fn accept(listener: TcpListener, arcade: Arc<Arcade>, fingerprint: String) -> Result<()> {
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let address = listener.local_addr()?;
    let host =
        if address.ip().is_unspecified() { "THIS-HOST".into() } else { address.ip().to_string() };
    writeln!(
        io::stdout(),
        "The arcade is open. Join it with:\n\n    ssh -p {} {host}\n\nHost key: {fingerprint}",
        address.port()
    )?;
    tracing::info!(%address, private = arcade.options.authorized_keys.is_some(), "listening");
    let (door, mut connections) = (Door::new(&arcade.options), JoinSet::new());
    let mut sweep = tokio::time::interval(SWEEP_EVERY);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => match door.admit(peer.ip()) {
                    Ok(pass) => drop(connections.spawn(client::serve(socket, peer, pass, arcade.clone()))),
                    Err(reason) => door.turn_away(socket, peer, reason),
                },
                Err(error) => {
                    tracing::warn!(%error, "cannot accept");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
            Some(_) = connections.join_next() => {}
            _ = sweep.tick() => arcade.lobby.sweep(now()),
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
        }
    }
    drop(listener);
    arcade.closing.send_replace(true);
    let everyone = async { while connections.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(CLOSING_TIME, everyone).await;
    Ok(())
}
