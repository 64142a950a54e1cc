//! The PROXY protocol, versions 1 and 2, by which a relay says whom a connection is for.

use anyhow::{Result, ensure};
use ppp::{v1, v2};
use std::net::SocketAddr;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

/// A header of version 1 is no longer than this, by its specification.
const LONGEST_LINE: usize = 107;
const LONGEST_BODY: u16 = 4096;
/// Version 2, and the command by which a relay marks its own connections.
const LOCAL_COMMAND: u8 = 0x20;

/// Reads the header, and nothing after it. It gives no address for the relay's own connections.
pub async fn source(socket: &mut TcpStream) -> Result<Option<SocketAddr>> {
    let mut bytes = vec![0; v2::PROTOCOL_PREFIX.len()];
    socket.read_exact(&mut bytes).await?;
    if bytes == v2::PROTOCOL_PREFIX {
        read_binary(bytes, socket).await
    } else {
        read_line(bytes, socket).await
    }
}

/// Reads the rest of a header of version 2, which began with `bytes`.
async fn read_binary(mut bytes: Vec<u8>, socket: &mut TcpStream) -> Result<Option<SocketAddr>> {
    let command = socket.read_u8().await?;
    let family = socket.read_u8().await?;
    let length = socket.read_u16().await?;
    ensure!(length <= LONGEST_BODY, "the header is too long");
    let mut body = vec![0; length.into()];
    socket.read_exact(&mut body).await?;
    // The specification has a receiver discard all of such a header, whatever family it names.
    if command == LOCAL_COMMAND {
        return Ok(None);
    }
    bytes.extend([command, family].into_iter().chain(length.to_be_bytes()).chain(body));
    Ok(match v2::Header::try_from(&bytes[..])?.addresses {
        v2::Addresses::IPv4(ends) => Some((ends.source_address, ends.source_port).into()),
        v2::Addresses::IPv6(ends) => Some((ends.source_address, ends.source_port).into()),
        v2::Addresses::Unspecified | v2::Addresses::Unix(_) => None,
    })
}

/// Reads the rest of a header of version 1, which began with `bytes`.
async fn read_line(mut bytes: Vec<u8>, socket: &mut TcpStream) -> Result<Option<SocketAddr>> {
    while !bytes.ends_with(b"\r\n") {
        ensure!(bytes.starts_with(b"PROXY ") && bytes.len() < LONGEST_LINE, "there is no header");
        bytes.push(socket.read_u8().await?);
    }
    // The specification has a receiver ignore the rest of such a line.
    if bytes.starts_with(b"PROXY UNKNOWN") {
        return Ok(None);
    }
    Ok(match v1::Header::try_from(&bytes[..])?.addresses {
        v1::Addresses::Tcp4(ends) => Some((ends.source_address, ends.source_port).into()),
        v1::Addresses::Tcp6(ends) => Some((ends.source_address, ends.source_port).into()),
        v1::Addresses::Unknown => None,
    })
}
