//! The sockets that the server listens on.

use anyhow::{Context, Result};
use socket2::{Domain, Socket, Type};
use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::task::Poll;
use tokio::net::{TcpListener, TcpStream};

const BACKLOG: i32 = 1024;

pub struct Listeners {
    sockets: Vec<TcpListener>,
    /// They take turns to be asked first.
    turn: usize,
}

impl Listeners {
    pub fn bind(addresses: &[SocketAddr]) -> Result<Self> {
        let bind = |address: SocketAddr| {
            let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
            if address.is_ipv6() {
                // `[::]` takes IPv4 too, unless that has a socket of its own on the port.
                let has_ipv4_twin =
                    addresses.iter().any(|other| other.is_ipv4() && other.port() == address.port());
                socket.set_only_v6(has_ipv4_twin)?;
            }
            // On Windows it would let a second server take the port.
            socket.set_reuse_address(cfg!(unix))?;
            socket.set_nonblocking(true)?;
            socket.bind(&address.into())?;
            socket.listen(BACKLOG)?;
            TcpListener::from_std(socket.into())
        };
        let sockets = addresses
            .iter()
            .map(|&address| bind(address).with_context(|| format!("cannot listen on {address}")));
        Ok(Self { sockets: sockets.collect::<Result<_>>()?, turn: 0 })
    }

    pub fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        self.sockets.iter().map(TcpListener::local_addr).collect()
    }

    pub async fn accept(&mut self) -> io::Result<(TcpStream, SocketAddr)> {
        self.turn = (self.turn + 1) % self.sockets.len();
        let (later, first) = self.sockets.split_at(self.turn);
        poll_fn(|cx| {
            first
                .iter()
                .chain(later)
                .map(|socket| socket.poll_accept(cx))
                .find(Poll::is_ready)
                .unwrap_or(Poll::Pending)
        })
        .await
    }
}
