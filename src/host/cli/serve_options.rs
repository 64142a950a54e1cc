//! The options of `halfblock serve`.

use crate::host::storage::FilmPolicy;
use clap::{Args, value_parser};
use ipnet::IpNet;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

#[derive(Args, Clone, Debug)]
pub struct ServeOptions {
    /// An address to listen on. To let everybody in, give both 0.0.0.0:2222 and [::]:2222
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    pub listen: Vec<SocketAddr>,
    /// What players give to ssh to get here, for the lines that join a room. Otherwise those have the address that each connection came in by
    #[arg(long, value_name = "HOST[:PORT]", value_parser = PublicAddress::parse)]
    pub address: Option<PublicAddress>,
    /// What the menu calls this arcade, in up to 40 characters
    #[arg(long, value_name = "TEXT", default_value = "halfblock", value_parser = name)]
    pub name: String,
    /// A few lines for the menu, up to 400 characters. Changes to it are noticed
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
    #[arg(long, value_name = "MIB", default_value_t = FilmPolicy::DEFAULT_SPACE_MIB, value_parser = value_parser!(u64).range(..1 << 40))]
    pub replay_space: u64,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=100_000))]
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

/// A host's name or address, and its port.
#[derive(Clone, Debug)]
pub struct PublicAddress {
    host: String,
    port: u16,
}

impl PublicAddress {
    const SSH_PORT: u16 = 22;

    fn parse(text: &str) -> Result<Self, &'static str> {
        const FORM: &str =
            "use a name or an address, as in example.org, example.org:2222 or [2001:db8::1]:2222";
        if let Ok(address) = text.parse::<SocketAddr>() {
            return Ok(address.into());
        } else if let Ok(ip) = text.parse::<IpAddr>() {
            return Ok(SocketAddr::new(ip, Self::SSH_PORT).into());
        }
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, port.parse().or(Err(FORM))?),
            None => (text, Self::SSH_PORT),
        };
        // Players paste it into their shells.
        let is_plain = host.starts_with(|first: char| first.is_ascii_alphanumeric())
            && host.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter));
        is_plain.then(|| Self { host: host.into(), port }).ok_or(FORM)
    }

    /// As `ssh` takes it: `-p 2222 example.org`.
    pub fn ssh_target(&self) -> String {
        let Self { host, port } = self;
        if *port == Self::SSH_PORT { host.clone() } else { format!("-p {port} {host}") }
    }
}

impl From<SocketAddr> for PublicAddress {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_canonical().to_string(), port: address.port() }
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    (text.chars().count() <= 40).then(|| text.into()).ok_or("use up to 40 characters")
}

/// One address counts as a network of its own.
fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map_or_else(|_| text.parse(), |address| Ok(address.into()))
}
