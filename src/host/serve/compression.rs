//! Gets compression from clients that have not asked for it. The client's order decides, and stock
//! clients put `none` first, so the server must offer nothing else. That would shut out those that
//! cannot compress, so it reads a client's list before it sends its own.

use russh::compression::{NONE, Name, ZLIB, ZLIB_LEGACY};
use std::io::{self, Cursor};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedWriteHalf;

/// The first line that the server sends.
pub const VERSION: &str = "SSH-2.0-halfblock\r\n";
/// What may be offered, best first. The first starts only after the login.
pub const OFFERS: [Name; 3] = [ZLIB_LEGACY, ZLIB, NONE];

/// A client may wait for the server's list before it sends its own. It then goes uncompressed.
const LIST_TIME: Duration = Duration::from_millis(1500);
/// The limits of RFC 4253.
const LONGEST_VERSION: usize = 255;
const LONGEST_PACKET: usize = 35_000;
const KEXINIT: u8 = 20;
/// Enough to take a packet of keys in one system call.
const READ_BUFFER: usize = 512;

/// Greets the client. Gives which of [`OFFERS`] to make, and the connection as if nothing had been
/// said on it yet.
pub async fn choose(
    mut socket: TcpStream,
) -> io::Result<(usize, impl AsyncRead + AsyncWrite + Unpin + Send)> {
    socket.write_all(VERSION.as_bytes()).await?;
    let mut heard = Vec::new();
    let listen = async {
        let most = (LONGEST_VERSION + LONGEST_PACKET) as u64;
        let mut socket = (&mut socket).take(most);
        while first_packet(&heard).is_none()
            && socket.read_buf(&mut heard).await.is_ok_and(|count| count > 0)
        {}
    };
    let _ = tokio::time::timeout(LIST_TIME, listen).await;
    let offer = first_packet(&heard).and_then(best_offer).unwrap_or(OFFERS.len() - 1);
    let (reader, writer) = socket.into_split();
    let reader = Cursor::new(heard).chain(BufReader::with_capacity(READ_BUFFER, reader));
    Ok((offer, tokio::io::join(reader, Greeted { writer, already_sent: VERSION.len() })))
}

/// Takes a string that follows its length off the front of `bytes`.
fn take_string<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_be_bytes(bytes.split_off(..4)?.try_into().ok()?);
    bytes.split_off(..length as usize)
}

/// The packet after the client's version, once all of it is there.
fn first_packet(heard: &[u8]) -> Option<&[u8]> {
    let end = heard.iter().take(LONGEST_VERSION).position(|&byte| byte == b'\n')?;
    take_string(&mut &heard[end + 1..])
}

fn best_offer(packet: &[u8]) -> Option<usize> {
    // The padding's length, the kind and a cookie come first. Six lists precede those of compression.
    let mut lists = packet.get(18..).filter(|_| packet[1] == KEXINIT)?;
    let mut lists = std::iter::from_fn(|| take_string(&mut lists)).skip(6);
    let both_ways = [lists.next()?, lists.next()?];
    let has = |list: &[u8], name: &str| {
        list.split(|&byte| byte == b',').any(|listed| listed == name.as_bytes())
    };
    OFFERS.iter().position(|offer| both_ways.iter().all(|list| has(list, offer.as_ref())))
}

/// Drops the version that russh sends, which the client has had.
struct Greeted {
    writer: OwnedWriteHalf,
    already_sent: usize,
}

impl AsyncWrite for Greeted {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let dropped = self.already_sent.min(bytes.len());
        self.already_sent -= dropped;
        if dropped > 0 {
            Poll::Ready(Ok(dropped))
        } else {
            Pin::new(&mut self.writer).poll_write(cx, bytes)
        }
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn greeting(up: &str, down: &str) -> Vec<u8> {
        let string = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
        let lists = ["zlib", "b", "c", "d", "e", "zlib", up, down, "", ""]
            .map(|list| string(list.as_bytes()));
        let packet = [&[4, KEXINIT][..], &[b'\n'; 16], &lists.concat(), &[0; 9]].concat();
        [&b"SSH-2.0-client\r\n"[..], &string(&packet)].concat()
    }

    #[test]
    fn a_client_is_offered_the_best_that_it_lists_for_both_ways() {
        for (up, down, offer) in [
            ("none,zlib@openssh.com,zlib", "none,zlib@openssh.com,zlib", ZLIB_LEGACY),
            ("none,zlib", "none,zlib", ZLIB),
            ("none", "zlib@openssh.com,none", NONE),
            ("none,zlib2", "none,zlib2", NONE),
        ] {
            let heard = greeting(up, down);
            assert!((0..heard.len()).all(|end| first_packet(&heard[..end]).is_none()));
            assert_eq!(
                first_packet(&heard).and_then(best_offer).map(|index| OFFERS[index]),
                Some(offer)
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn a_damaged_list_never_gets_compression_that_it_lacks(at in 0..99_usize, byte: u8) {
            let mut heard = greeting("none", "none");
            let at = at % heard.len();
            heard[at] = byte;
            prop_assert!(first_packet(&heard).and_then(best_offer).is_none_or(|index| OFFERS[index] == NONE));
        }
    }
}
