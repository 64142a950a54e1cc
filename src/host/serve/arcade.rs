//! What all connections to one server share.

use super::admissions::Admissions;
use super::authorized::AuthorizedKeys;
use super::door::Door;
use crate::arcade::Lobby;
use crate::host::archive::Archive;
use crate::host::cli::ServeOptions;
use crate::machine::Catalogue;
use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, MethodSet, kex};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Semaphore, watch};

const KEEPALIVE: Duration = Duration::from_secs(15);
/// Visits at once over one connection, as OpenSSH's own server allows.
const MOST_CHANNELS: usize = 10;

pub struct Arcade {
    pub options: ServeOptions,
    pub ssh: Arc<Config>,
    /// None on a public server.
    pub authorized: Option<AuthorizedKeys>,
    pub door: Door,
    pub admissions: Admissions,
    pub archive: Archive,
    /// Turns at packing a replay as a file.
    pub exports: Semaphore,
    pub lobby: Lobby,
    pub closing: watch::Sender<bool>,
    pub catalogue: Catalogue,
}

pub fn ssh_config(options: &ServeOptions, keys: Vec<PrivateKey>) -> Config {
    let mut config = Config::default();
    config.keys = keys;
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
