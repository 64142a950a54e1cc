//! What all connections to one server share.

use super::authorized::{AuthorizedKeys, Keys};
use super::compression::{OFFERS, VERSION};
use super::connection_limits::ConnectionLimits;
use super::key_codes::KeyCodes;
use super::overload::Overload;
use super::player_slots::PlayerSlots;
use super::submission_checks::Checker;
use super::submissions::Submissions;
use crate::arcade::{Name, OnlinePlayers};
use crate::host::cli::ServeOptions;
use crate::host::generator::LevelGenerator;
use crate::host::storage::Storage;
use crate::machine::Catalogue;
use crate::records::AccountChange;
use crate::store::Reader;
use anyhow::{Context, Result};
use parking_lot::Mutex;
use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId, compression, kex};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use tokio::sync::{Semaphore, oneshot, watch};

const GUESTS_REMEMBERED: usize = 1000;
/// Visits at once over one connection, as OpenSSH's own server allows.
pub const MOST_CHANNELS: usize = 10;

/// A guest who has left, and can still be banned.
pub struct RecentGuest {
    pub name: Name,
    pub address: String,
}

/// The files of keys, as they are just now. One that was not given, or cannot be read, is None.
#[derive(Default)]
pub struct KeyFiles {
    pub authorized: Option<Keys>,
    pub admins: Option<Keys>,
}

impl KeyFiles {
    fn both(&self) -> impl Iterator<Item = &Keys> {
        self.authorized.iter().chain(&self.admins)
    }

    pub fn lists(&self, key: &str) -> bool {
        self.both().any(|keys| keys.contains_key(key))
    }

    pub fn allows_terminal(&self, key: &str) -> bool {
        self.both().any(|keys| keys.get(key).is_some_and(|rights| rights.may_have_terminal))
    }

    pub fn is_admin(&self, key: &str) -> bool {
        self.admins.as_ref().is_some_and(|keys| keys.contains_key(key))
    }
}

pub struct Server {
    pub options: ServeOptions,
    /// One for each offer of compression.
    pub ssh: [Arc<Config>; OFFERS.len()],
    pub overload: Overload,
    /// None on a public server.
    pub authorized: Option<AuthorizedKeys>,
    pub admins: Option<AuthorizedKeys>,
    pub online: Arc<OnlinePlayers>,
    pub allows_guests: AtomicBool,
    pub key_codes: KeyCodes,
    /// Newest first.
    pub recent_guests: Mutex<VecDeque<RecentGuest>>,
    pub connection_limits: ConnectionLimits,
    pub player_slots: PlayerSlots,
    pub storage: Storage,
    pub generator: LevelGenerator,
    /// Whoever needs both takes this lock before that of the accounts.
    pub submissions: Mutex<Submissions>,
    pub checker: Checker,
    /// Turns at filming a replay for a file.
    pub exports: Semaphore,
    pub closing: watch::Sender<bool>,
    pub catalogue: Catalogue,
}

impl Server {
    pub fn is_private(&self) -> bool {
        self.authorized.is_some()
    }

    pub async fn read_keys(self: &Arc<Self>) -> KeyFiles {
        if self.authorized.is_none() && self.admins.is_none() {
            return KeyFiles::default();
        }
        let read = |file: &Option<AuthorizedKeys>| {
            let log = |error: &_| {
                tracing::error!(error = format!("{error:#}"), "nobody can log in by that file")
            };
            file.as_ref()?.read().inspect_err(log).ok()
        };
        let server = self.clone();
        let read_both =
            move || KeyFiles { authorized: read(&server.authorized), admins: read(&server.admins) };
        tokio::task::spawn_blocking(read_both).await.unwrap_or_default()
    }

    pub fn remember_guest(&self, guest: RecentGuest) {
        let mut guests = self.recent_guests.lock();
        guests.truncate(GUESTS_REMEMBERED - 1);
        guests.push_front(guest);
    }

    /// Runs `query` on the store's thread for what is quick.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        self.storage.store.read(|reader| drop(sender.send(run_query(query, reader))));
        result.await?
    }

    /// Runs `query` on the store's thread for replays and films.
    pub async fn read_large<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Reader) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        self.storage.store.read_large(|reader| drop(sender.send(run_query(query, reader))));
        result.await?
    }

    /// Has the accounts' changes saved, and then `more`. The future says when they are on disk, and
    /// need not be awaited.
    pub fn save_accounts(
        &self,
        more: Vec<AccountChange>,
    ) -> impl Future<Output = Result<()>> + use<> {
        let (sender, result) = oneshot::channel();
        self.storage.save_accounts(&self.online, more, |saved| drop(sender.send(saved)));
        async { result.await?.context("done, and it will be saved once the store can be written") }
    }
}

fn run_query<T>(query: impl FnOnce(&Reader) -> Result<T>, reader: &Reader) -> Result<T> {
    reader
        .check_readable()
        .inspect_err(|error| tracing::error!(%error, "cannot read the store"))?;
    query(reader)
}

pub fn ssh_config(
    options: &ServeOptions,
    keys: Vec<PrivateKey>,
    offer: compression::Name,
) -> Config {
    let mut config = Config::default();
    config.keys = keys;
    config.server_id = SshId::Raw(VERSION.into());
    // A client whose list is not known may still ask for any.
    if offer != compression::NONE {
        config.preferred.compression = vec![offer].into();
    }
    // Clients try them in this order, so one with a key is known by it, and none is prompted.
    let methods: &[_] = if options.authorized_keys.is_some() {
        &[MethodKind::PublicKey]
    } else {
        &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password]
    };
    config.methods = MethodSet::from(methods);
    // Some clients are allowed the NIST curves alone.
    let curves = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    config.preferred.kex.to_mut().extend(curves);
    // A client picks the group's size, and the largest would hold a thread for half a second.
    config.preferred.kex.to_mut().retain(|&name| name != kex::DH_GEX_SHA256);
    // No secret can be guessed here, so a refusal need not be slow.
    config.auth_rejection_time = Duration::from_millis(10);
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.max_auth_attempts = 32;
    config.max_channels = MOST_CHANNELS;
    config.window_size = 1 << 16;
    // russh starts to compress only at the client's first packet after the login, so anything that
    // it sent before that would be garbled. TCP's keepalive finds dead links instead, and
    // `--login-seconds` and `--idle-seconds` end quiet ones.
    config.keepalive_interval = None;
    config.inactivity_timeout = None;
    config
}
