//! The least of an SSH client, which takes half the time of russh's. It asks for what stock `ssh`
//! gets: ChaCha20-Poly1305 and zlib. It checks no host key, and never changes keys.

use flate2::{Compress, Compression, FlushCompress};
use ring::aead::chacha20_poly1305_openssh::{OpeningKey, SealingKey, TAG_LEN};
use ring::agreement::{EphemeralPrivateKey, UnparsedPublicKey, X25519, agree_ephemeral};
use ring::digest::{SHA256, digest};
use ring::signature::{Ed25519KeyPair, KeyPair};
use std::io::{Error, ErrorKind, Result};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use zlib_rs::{Inflate, InflateFlush};

const VERSION: &[u8] = b"SSH-2.0-crowd";
const WINDOW: u32 = 2 << 20;
const LARGEST_PACKET: usize = 32 << 10;

// Message numbers, from RFC 4250.
const SERVICE_REQUEST: u8 = 5;
const KEXINIT: u8 = 20;
const NEWKEYS: u8 = 21;
const ECDH_INIT: u8 = 30;
const USERAUTH_REQUEST: u8 = 50;
const USERAUTH_SUCCESS: u8 = 52;
const GLOBAL_REQUEST: u8 = 80;
const REQUEST_FAILURE: u8 = 82;
const CHANNEL_OPEN: u8 = 90;
const OPEN_CONFIRMATION: u8 = 91;
const WINDOW_ADJUST: u8 = 93;
const CHANNEL_DATA: u8 = 94;
const CHANNEL_CLOSE: u8 = 97;
const CHANNEL_REQUEST: u8 = 98;

pub struct Client {
    socket: TcpStream,
    unread: Vec<u8>,
    /// How many packets have been sent, and received.
    counts: [u32; 2],
    keys: Option<(SealingKey, OpeningKey)>,
    zlib: Option<(Compress, Inflate)>,
    channel: [u8; 4],
    taken: u32,
}

fn string(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    [&(bytes.as_ref().len() as u32).to_be_bytes(), bytes.as_ref()].concat()
}

fn take_string<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = u32::from_be_bytes(bytes.split_off(..4).unwrap().try_into().unwrap());
    bytes.split_off(..length as usize).unwrap()
}

impl Client {
    /// Logs in with a key that follows from `user`, and runs `command` on an 80x24 terminal.
    pub async fn connect(port: u16, user: &str, command: &str) -> Result<Self> {
        let socket = TcpStream::connect(("127.0.0.1", port)).await?;
        socket.set_nodelay(true)?;
        let unread = Vec::with_capacity(4096);
        let keys = None;
        let zlib = None;
        let mut client =
            Self { socket, unread, counts: [0; 2], keys, zlib, channel: [0; 4], taken: 0 };
        let session_id = client.exchange_keys().await?;
        client.log_in(user, &session_id).await?;
        client.zlib = Some((Compress::new(Compression::fast(), true), Inflate::new(true, 15)));
        let sizes = [0, WINDOW, LARGEST_PACKET as u32].map(u32::to_be_bytes).concat();
        client.send(CHANNEL_OPEN, &[&string("session"), &sizes]).await?;
        let channel: [u8; 4] = client.expect(OPEN_CONFIRMATION).await?[5..9].try_into().unwrap();
        client.channel = channel;
        let pty =
            [string("xterm-256color"), [80, 24, 0, 0, 0].map(u32::to_be_bytes).concat()].concat();
        client.send(CHANNEL_REQUEST, &[&channel, &string("pty-req"), &[0], &pty]).await?;
        client.send(CHANNEL_REQUEST, &[&channel, &string("exec"), &[0], &string(command)]).await?;
        Ok(client)
    }

    /// Follows RFC 4252, section 7.
    async fn log_in(&mut self, user: &str, session_id: &[u8]) -> Result<()> {
        self.send(SERVICE_REQUEST, &[&string("ssh-userauth")]).await?;
        let seed = digest(&SHA256, user.as_bytes());
        let key = Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).unwrap();
        let tagged = |bytes: &[u8]| string([string("ssh-ed25519"), string(bytes)].concat());
        let request = [
            [user, "ssh-connection", "publickey"].map(string).concat(),
            vec![1],
            string("ssh-ed25519"),
            tagged(key.public_key().as_ref()),
        ]
        .concat();
        let signed = [&string(session_id)[..], &[USERAUTH_REQUEST], &request].concat();
        self.send(USERAUTH_REQUEST, &[&request, &tagged(key.sign(&signed).as_ref())]).await?;
        self.expect(USERAUTH_SUCCESS).await.map(drop)
    }

    /// Gives the session's identifier.
    async fn exchange_keys(&mut self) -> Result<Vec<u8>> {
        self.socket.write_all(&[VERSION, b"\r\n"].concat()).await?;
        let [cipher, mac, zlib] =
            ["chacha20-poly1305@openssh.com", "hmac-sha2-256", "zlib@openssh.com"];
        let lists =
            ["curve25519-sha256", "ssh-ed25519", cipher, cipher, mac, mac, zlib, zlib, "", ""];
        let offer = [&[KEXINIT][..], &[0; 16], &lists.map(string).concat(), &[0; 5]].concat();
        self.send(KEXINIT, &[&offer[1..]]).await?;
        let mut version = Vec::new();
        while !version.ends_with(b"\r\n") {
            version.push(self.socket.read_u8().await?);
        }
        let their_offer = self.expect(KEXINIT).await?;
        let private =
            EphemeralPrivateKey::generate(&X25519, &ring::rand::SystemRandom::new()).unwrap();
        let public = private.compute_public_key().unwrap();
        self.send(ECDH_INIT, &[&string(&public)]).await?;
        let reply = self.expect(ECDH_INIT + 1).await?;
        let mut rest = &reply[1..];
        let host_key = take_string(&mut rest);
        let theirs = take_string(&mut rest);
        let secret = agree_ephemeral(private, &UnparsedPublicKey::new(&X25519, theirs), |bytes| {
            // As a signed number, with no leading zeros.
            let digits = &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..];
            string([&[0][..usize::from(digits[0] >> 7)], digits].concat())
        });
        let (secret, hash) =
            (secret.unwrap(), |parts: &[&[u8]]| digest(&SHA256, &parts.concat()).as_ref().to_vec());
        let said = [
            VERSION,
            version.trim_ascii_end(),
            &offer,
            &their_offer,
            host_key,
            public.as_ref(),
            theirs,
        ];
        let id = hash(&[&said.map(string).concat(), &secret]);
        let [sealing, opening] = [b"C", b"D"].map(|letter| {
            let half = hash(&[&secret, &id, letter, &id]);
            [&half[..], &hash(&[&secret, &id, &half])].concat().try_into().unwrap()
        });
        self.send(NEWKEYS, &[]).await?;
        self.expect(NEWKEYS).await?;
        self.keys = Some((SealingKey::new(&sealing), OpeningKey::new(&opening)));
        Ok(id)
    }

    async fn send(&mut self, kind: u8, parts: &[&[u8]]) -> Result<()> {
        let payload = [&[kind], &parts.concat()[..]].concat();
        let mut packet = Vec::with_capacity(1024);
        packet.extend([0; 5]);
        match &mut self.zlib {
            Some((zlib, _)) => {
                _ = zlib.compress_vec(&payload, &mut packet, FlushCompress::Partial)?
            }
            None => packet.extend(payload),
        }
        let padding = 11 - (packet.len() + if self.keys.is_some() { 7 } else { 3 }) % 8;
        packet.resize(packet.len() + padding, 0);
        let length = packet.len() as u32 - 4;
        packet[..4].copy_from_slice(&length.to_be_bytes());
        packet[4] = padding as u8;
        if let Some((key, _)) = &self.keys {
            let mut tag = [0; TAG_LEN];
            key.seal_in_place(self.counts[0], &mut packet, &mut tag);
            packet.extend(tag);
        }
        self.counts[0] += 1;
        self.socket.write_all(&packet).await
    }

    /// Puts the next packet's payload in `out`, if all of it has come, and gives its length.
    fn take_packet(&mut self, out: &mut [u8]) -> Option<usize> {
        let head = *self.unread.first_chunk()?;
        let count = self.counts[1];
        let key = self.keys.as_ref().map(|keys| &keys.1);
        let end =
            4 + u32::from_be_bytes(key.map_or(head, |key| key.decrypt_packet_length(count, head)))
                as usize;
        let whole = end + key.map_or(0, |_| TAG_LEN);
        let (packet, tag) = self.unread.get_mut(..whole)?.split_at_mut(end);
        key.inspect(|key| {
            _ = key.open_in_place(count, packet, (*tag).try_into().as_ref().unwrap()).unwrap()
        });
        let payload = &packet[5..end - usize::from(packet[4])];
        let length = match &mut self.zlib {
            Some((_, zlib)) => {
                let before = zlib.total_out();
                zlib.decompress(payload, out, InflateFlush::NoFlush).unwrap();
                (zlib.total_out() - before) as usize
            }
            None => {
                out[..payload.len()].copy_from_slice(payload);
                payload.len()
            }
        };
        self.unread.drain(..whole);
        self.counts[1] += 1;
        Some(length)
    }

    /// Waits for more from the server. It can be cancelled.
    pub async fn listen(&mut self) -> Result<()> {
        self.unread.reserve(2048);
        match self.socket.read_buf(&mut self.unread).await? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }

    async fn expect(&mut self, kind: u8) -> Result<Vec<u8>> {
        let mut out = vec![0; 4096];
        loop {
            match self.take_packet(&mut out) {
                Some(length) if out[0] == kind => return Ok(out[..length].into()),
                Some(_) => {}
                None => self.listen().await?,
            }
        }
    }

    /// Shows `terminal` all that has come, and types what it answers.
    pub async fn show(&mut self, mut terminal: impl FnMut(&[u8], &mut Vec<u8>)) -> Result<()> {
        thread_local!(static OUT: std::cell::RefCell<Vec<u8>> = vec![0; 2 * LARGEST_PACKET].into());
        let mut answers = Vec::new();
        while let Some(kind) = OUT.with_borrow_mut(|out| {
            let length = self.take_packet(out)?;
            if out[0] == CHANNEL_DATA {
                terminal(&out[9..length], &mut answers);
                self.taken += length as u32 - 9;
            }
            Some(out[0])
        }) {
            match kind {
                GLOBAL_REQUEST => self.send(REQUEST_FAILURE, &[]).await?,
                CHANNEL_CLOSE => return Err(Error::other("the visit has ended")),
                _ => {}
            }
        }
        if self.taken > WINDOW / 2 {
            let channel = self.channel;
            let taken = std::mem::take(&mut self.taken);
            self.send(WINDOW_ADJUST, &[&channel, &taken.to_be_bytes()]).await?;
        }
        self.type_keys(&answers).await
    }

    pub async fn type_keys(&mut self, keys: &[u8]) -> Result<()> {
        let channel = self.channel;
        if keys.is_empty() {
            Ok(())
        } else {
            self.send(CHANNEL_DATA, &[&channel, &string(keys)]).await
        }
    }
}
