//! What all connections to one server share.

use super::admissions::Admissions;
use super::authorized::{AuthorizedKeys, Keys};
use super::codes::Codes;
use super::compression::{OFFERS, VERSION};
use super::door::Door;
use super::overload::Overload;
use crate::arcade::{Hall, Lobby, Name};
use crate::host::archive::Archive;
use crate::host::cli::ServeOptions;
use crate::machine::Catalogue;
use crate::store::Database;
use anyhow::{Result, bail};
use parking_lot::Mutex;
use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId, compression, kex};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Semaphore, oneshot, watch};

const GUESTS_REMEMBERED: usize = 1000;
const KEEPALIVE: Duration = Duration::from_secs(15);
/// Visits at once over one connection, as OpenSSH's own server allows.
pub const MOST_CHANNELS: usize = 10;

pub struct Arcade {
    pub options: ServeOptions,
    /// One for each offer of compression.
    pub ssh: [Arc<Config>; OFFERS.len()],
    pub overload: Overload,
    /// None on a public server.
    pub authorized: Option<AuthorizedKeys>,
    pub admins: Option<AuthorizedKeys>,
    pub hall: Arc<Hall>,
    pub codes: Codes,
    /// The names and addresses of the latest guests, so that one who has left can be banned.
    pub guests: Mutex<VecDeque<(Name, String)>>,
    pub door: Door,
    pub admissions: Admissions,
    pub archive: Archive,
    /// Turns at packing a replay as a file.
    pub exports: Semaphore,
    pub lobby: Lobby,
    pub closing: watch::Sender<bool>,
    pub catalogue: Catalogue,
}

impl Arcade {
    /// The keys of a private server, and those of admins. A file that cannot be read gives None.
    pub async fn read_keys(self: &Arc<Self>) -> [Option<Keys>; 2] {
        if self.authorized.is_none() && self.admins.is_none() {
            return [None, None];
        }
        let failed = |error: &_| {
            tracing::error!(error = format!("{error:#}"), "nobody can log in by that file")
        };
        let arcade = self.clone();
        let read = move || {
            [&arcade.authorized, &arcade.admins]
                .map(|file| file.as_ref()?.read().inspect_err(failed).ok())
        };
        tokio::task::spawn_blocking(read).await.unwrap_or_default()
    }

    /// Notes the name that a guest has left under.
    pub fn remember_guest(&self, name: Name, address: String) {
        let mut guests = self.guests.lock();
        guests.truncate(GUESTS_REMEMBERED - 1);
        guests.push_front((name, address));
    }

    /// Runs `query` on the store's thread.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, result) = oneshot::channel();
        self.archive.store.read(|reading| {
            let unread = reading
                .unread
                .clone()
                .inspect(|trouble| tracing::error!(%trouble, "cannot read the store"));
            drop(answer.send(unread.map_or_else(|| query(reading.database), |it| Err(it.into()))))
        });
        result.await?
    }

    /// Has the registry's changes saved. The future says when they are on disk, and need not be awaited.
    pub fn save_registry(&self) -> impl Future<Output = Result<()>> + use<> {
        let (answer, trouble) = oneshot::channel();
        // The lock is held until they are on their way, so that they stay in order.
        let mut registry = self.hall.registry.lock();
        self.archive.change(registry.take_changes(), |it| drop(answer.send(it)));
        async {
            if let Some(trouble) = trouble.await? {
                bail!("done, but not saved yet: {trouble}");
            }
            Ok(())
        }
    }
}

pub fn ssh_config(
    options: &ServeOptions,
    keys: Vec<PrivateKey>,
    offer: compression::Name,
) -> Config {
    let mut config = Config::default();
    (config.keys, config.server_id) = (keys, SshId::Raw(VERSION.into()));
    // A client whose list is not known may still ask for any.
    if offer != compression::NONE {
        config.preferred.compression = vec![offer].into();
    }
    // Clients try them in this order, so one with a key is known by it, and none is prompted.
    let all = [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password];
    config.methods = MethodSet::from(&all[..if options.authorized_keys.is_some() { 1 } else { 3 }]);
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
    config.keepalive_interval = Some(KEEPALIVE);
    config
}
