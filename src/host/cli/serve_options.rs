//! The options of `halfblock serve`.

use crate::host::archive::REPLAY_MIB;
use clap::{Args, value_parser};
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(Args, Clone, Debug)]
pub struct ServeOptions {
    /// The address to listen on. Use 0.0.0.0:2222 or [::]:2222 to let other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,
    /// Let in only the keys in this file, and no guests. It is read again at each login
    #[arg(long, value_name = "FILE")]
    pub authorized_keys: Option<PathBuf>,
    /// Offer the levels and packs in this folder to everybody. Changes to it are noticed
    #[arg(long, value_name = "FOLDER")]
    pub levels: Option<PathBuf>,
    /// The most space that replays take. Past it, new ones are not kept
    #[arg(long, value_name = "MIB", default_value_t = REPLAY_MIB, value_parser = value_parser!(u64).range(..1 << 40))]
    pub replay_space: u64,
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
