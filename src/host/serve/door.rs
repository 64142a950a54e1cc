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
/// Past this many refusals under way, a connection is closed without a word.
const MOST_REFUSALS: usize = 16;
const HEADER_TIME: Duration = Duration::from_secs(5);
const REFUSAL_TIME: Duration = Duration::from_secs(1);

type Counts = Arc<Mutex<HashMap<IpAddr, u32>>>;

pub struct Door {
    counts: Counts,
    most_per_address: u32,
    connections: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
    relays: Vec<IpNet>,
    headers: Semaphore,
}

/// One connection's place in the counts, until it is dropped.
pub struct Pass {
    counts: Counts,
    address: IpAddr,
    _connection: OwnedSemaphorePermit,
}

/// The address that limits and bans go by. One IPv6 customer has a whole /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

impl Door {
    pub fn new(options: &ServeOptions) -> Self {
        Self {
            counts: Counts::default(),
            most_per_address: options.max_per_address,
            connections: Arc::new(Semaphore::new(options.max_players as usize + SPARE_CONNECTIONS)),
            refusals: Arc::new(Semaphore::new(MOST_REFUSALS)),
            relays: options.proxy_from.clone(),
            headers: Semaphore::new(SPARE_CONNECTIONS),
        }
    }

    /// Only a relay is believed about whom a connection is for, and it must say.
    pub fn is_relay(&self, peer: SocketAddr) -> bool {
        self.relays.iter().any(|it| it.contains(&peer.ip().to_canonical()))
    }

    /// Whom a connection from the relay `peer` is for.
    pub async fn caller(&self, socket: &mut TcpStream, peer: SocketAddr) -> Option<SocketAddr> {
        let _waiting = self.headers.try_acquire().ok()?;
        let source = tokio::time::timeout(HEADER_TIME, proxy::source(socket)).await;
        let source = source.unwrap_or_else(|late| Err(late.into()));
        source
            .inspect_err(
                |cause| tracing::warn!(%peer, %cause, "a relay sent no sound PROXY header"),
            )
            .ok()
            .map(|it| it.unwrap_or(peer))
    }

    pub fn admit(&self, address: IpAddr) -> Result<Pass, &'static str> {
        let address = household(address);
        let connection =
            self.connections.clone().try_acquire_owned().map_err(|_| "too many connections")?;
        let mut counts = self.counts.lock();
        let count = counts.entry(address).or_default();
        if *count >= self.most_per_address {
            return Err("too many connections from your address");
        }
        *count += 1;
        Ok(Pass { counts: self.counts.clone(), address, _connection: connection })
    }

    /// Tells the client why, in the one message that SSH allows before keys are exchanged.
    pub fn turn_away(&self, mut socket: TcpStream, peer: SocketAddr, reason: &'static str) {
        let Ok(permit) = self.refusals.clone().try_acquire_owned() else { return };
        tracing::warn!(%peer, reason, "turned away");
        tokio::spawn(tokio::time::timeout(REFUSAL_TIME, async move {
            let _permit = permit;
            socket.write_all(&disconnection(reason)).await?;
            socket.shutdown().await?;
            // Closing with bytes unread would reset the connection, and lose the message.
            tokio::io::copy(&mut socket.take(1 << 16), &mut tokio::io::sink()).await
        }));
    }
}

impl Drop for Pass {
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
