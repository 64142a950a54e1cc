//! The options of `halfblock serve`.

use crate::host::storage::REPLAY_MIB;
use clap::{Args, value_parser};
use ipnet::IpNet;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

#[derive(Args, Clone, Debug)]
pub struct ServeOptions {
    /// An address to listen on. To let everybody in, give both 0.0.0.0:2222 and [::]:2222
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    pub listen: Vec<SocketAddr>,
    /// What the menu calls this arcade, in up to 40 characters
    #[arg(long, value_name = "TEXT", default_value = "halfblock", value_parser = name)]
    pub name: String,
    /// A few lines for the menu, up to 400 characters
    #[arg(long, value_name = "FILE")]
    pub greeting: Option<PathBuf>,
    /// The keys that may give `admin` commands, in the format of --authorized-keys
    #[arg(long, value_name = "FILE")]
    pub admin_keys: Option<PathBuf>,
    /// Connections from these addresses begin with a PROXY header, which says who they are for
    #[arg(long, value_name = "CIDR", value_parser = network)]
    pub proxy_from: Vec<IpNet>,
    /// Let in only the keys in this file, and no guests. A key that leaves it is disconnected
    #[arg(long, value_name = "FILE")]
    pub authorized_keys: Option<PathBuf>,
    /// Offer the levels and packs in this folder to everybody. Changes to it are noticed
    #[arg(long, value_name = "FOLDER")]
    pub levels: Option<PathBuf>,
    /// The most space that replays take. Past it, those of the lowest rows make room
    #[arg(long, value_name = "MIB", default_value_t = REPLAY_MIB, value_parser = value_parser!(u64).range(..1 << 40))]
    pub replay_space: u64,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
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

fn name(text: &str) -> Result<String, &'static str> {
    (text.chars().count() <= 40).then(|| text.into()).ok_or("use up to 40 characters")
}

/// One address counts as a network of its own.
fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map_or_else(|_| text.parse(), |address| Ok(address.into()))
}
