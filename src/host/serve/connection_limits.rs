//! Counts connections, in all and by address, before any work is spent on them.

use super::compression::VERSION;
use super::proxy;
use crate::host::cli::ServeOptions;
use ipnet::IpNet;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Connections beyond the players: those logging in, or asking for scores.
const SPARE_CONNECTIONS: usize = 128;
/// On a server that has admins, this many connections at once may log in past the limits.
const RESERVED_CONNECTIONS: usize = 64;
const RESERVED_PER_ADDRESS: u32 = 16;
/// Past this many refusals under way, a connection is closed without a word.
const MOST_REFUSALS: usize = 16;
const HEADER_TIME: Duration = Duration::from_secs(5);
const REFUSAL_TIME: Duration = Duration::from_secs(1);

type Counts = Arc<Mutex<HashMap<IpAddr, u32>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OverLimit {
    #[error("too many connections")]
    InAll,
    #[error("too many connections from your address")]
    FromAddress,
}

/// Places for connections, which are limited in all and for each address.
struct Places {
    free: Arc<Semaphore>,
    counts: Counts,
    most_per_address: u32,
}

pub struct ConnectionLimits {
    connections: Places,
    reserve: Places,
    refusals: Arc<Semaphore>,
    relays: Vec<IpNet>,
    headers: Semaphore,
}

/// One connection's place in the counts, until it is dropped.
pub struct ConnectionPermit {
    counts: Counts,
    address: IpAddr,
    _connection: OwnedSemaphorePermit,
}

/// The address that limits and bans go by. One IPv6 customer has a whole /64.
pub fn address_group(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Places {
    fn new(most: usize, most_per_address: u32) -> Self {
        Self { free: Arc::new(Semaphore::new(most)), counts: Counts::default(), most_per_address }
    }

    fn take(&self, address: IpAddr) -> Result<ConnectionPermit, OverLimit> {
        let address = address_group(address);
        let connection = self.free.clone().try_acquire_owned().map_err(|_| OverLimit::InAll)?;
        let mut counts = self.counts.lock();
        let count = counts.entry(address).or_default();
        if *count >= self.most_per_address {
            return Err(OverLimit::FromAddress);
        }
        *count += 1;
        Ok(ConnectionPermit { counts: self.counts.clone(), address, _connection: connection })
    }
}

impl ConnectionLimits {
    pub fn new(options: &ServeOptions) -> Self {
        let reserved = if options.admin_keys.is_some() { RESERVED_CONNECTIONS } else { 0 };
        Self {
            connections: Places::new(
                options.max_players as usize + SPARE_CONNECTIONS,
                options.max_per_address,
            ),
            reserve: Places::new(reserved, RESERVED_PER_ADDRESS),
            refusals: Arc::new(Semaphore::new(MOST_REFUSALS)),
            relays: options.proxy_from.clone(),
            headers: Semaphore::new(SPARE_CONNECTIONS),
        }
    }

    /// Only a relay is believed about whom a connection is for, and it must say.
    pub fn is_relay(&self, peer: SocketAddr) -> bool {
        self.relays.iter().any(|network| network.contains(&peer.ip().to_canonical()))
    }

    /// Whom a connection from the relay `peer` is for.
    pub async fn relayed_peer(
        &self,
        socket: &mut TcpStream,
        relay: SocketAddr,
    ) -> Option<SocketAddr> {
        let _waiting = self.headers.try_acquire().ok()?;
        let source = tokio::time::timeout(HEADER_TIME, proxy::source(socket)).await;
        match source.unwrap_or_else(|late| Err(late.into())) {
            Ok(source) => Some(source.unwrap_or(relay)),
            Err(cause) => {
                tracing::warn!(peer = %relay, %cause, "a relay sent no sound PROXY header");
                None
            }
        }
    }

    /// A place for a connection that is past a limit. Only its login can show whether it is an admin's.
    pub fn reserve_for_admin(&self, address: IpAddr) -> Option<ConnectionPermit> {
        self.reserve.take(address).ok()
    }

    pub fn admit(&self, address: IpAddr) -> Result<ConnectionPermit, OverLimit> {
        self.connections.take(address)
    }

    /// Tells the client why, in the one message that SSH allows before keys are exchanged.
    pub fn turn_away(&self, mut socket: TcpStream, peer: SocketAddr, limit: OverLimit) {
        let reason = limit.to_string();
        let Ok(permit) = self.refusals.clone().try_acquire_owned() else { return };
        tracing::warn!(%peer, reason, "turned away");
        tokio::spawn(tokio::time::timeout(REFUSAL_TIME, async move {
            let _permit = permit;
            socket.write_all(&disconnection(&reason)).await?;
            socket.shutdown().await?;
            // Closing with bytes unread would reset the connection, and lose the message.
            tokio::io::copy(&mut socket.take(1 << 16), &mut tokio::io::sink()).await
        }));
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        if let Some(count @ 2..) = counts.remove(&self.address) {
            counts.insert(self.address, count - 1);
        }
    }
}

/// A greeting and SSH_MSG_DISCONNECT with TOO_MANY_CONNECTIONS, as in RFC 4253.
fn disconnection(reason: &str) -> Vec<u8> {
    let length = |length: usize| (length as u32).to_be_bytes();
    let payload =
        [&[1, 0, 0, 0, 12], &length(reason.len())[..], reason.as_bytes(), &length(0)].concat();
    let padding = vec![0; 4 + (8 - (payload.len() + 9) % 8) % 8];
    let size = length(1 + payload.len() + padding.len());
    [VERSION.as_bytes(), &size, &[padding.len() as u8], &payload, &padding].concat()
}
