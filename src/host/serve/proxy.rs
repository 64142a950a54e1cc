//! The PROXY protocol, versions 1 and 2, by which a relay says whom a connection is for.

use anyhow::{Result, ensure};
use ppp::{v1, v2};
use std::net::SocketAddr;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

/// A header of version 1 is no longer than this, by its specification.
const LONGEST_LINE: usize = 107;
const LONGEST_BODY: u16 = 4096;

/// Reads the header, and nothing after it. It gives no address for the relay's own connections.
pub async fn source(socket: &mut TcpStream) -> Result<Option<SocketAddr>> {
    let mut bytes = vec![0; v2::PROTOCOL_PREFIX.len()];
    socket.read_exact(&mut bytes).await?;
    if bytes == v2::PROTOCOL_PREFIX {
        let (kind, length) = (socket.read_u16().await?, socket.read_u16().await?);
        ensure!(length <= LONGEST_BODY, "the header is too long");
        let mut body = vec![0; length.into()];
        socket.read_exact(&mut body).await?;
        let bytes = [&bytes[..], &kind.to_be_bytes(), &length.to_be_bytes(), &body].concat();
        let header = v2::Header::try_from(&bytes[..])?;
        return Ok(match (header.command, header.addresses) {
            (v2::Command::Proxy, v2::Addresses::IPv4(it)) => {
                Some((it.source_address, it.source_port).into())
            }
            (v2::Command::Proxy, v2::Addresses::IPv6(it)) => {
                Some((it.source_address, it.source_port).into())
            }
            _ => None,
        });
    }
    while !bytes.ends_with(b"\r\n") {
        ensure!(bytes.starts_with(b"PROXY ") && bytes.len() < LONGEST_LINE, "there is no header");
        bytes.push(socket.read_u8().await?);
    }
    Ok(match v1::Header::try_from(&bytes[..])?.addresses {
        v1::Addresses::Tcp4(it) => Some((it.source_address, it.source_port).into()),
        v1::Addresses::Tcp6(it) => Some((it.source_address, it.source_port).into()),
        v1::Addresses::Unknown => None,
    })
}
