//! A replay as one value, and as one file.

use super::bytes::{put_with_length, take_byte, take_with_length};
use super::film::MAX_FILM_BYTES;
use super::input_log::{MAX_LOG_BYTES, MAX_LOG_TICKS};
use super::{Film, Header, ReplayError, Summary};
use crate::machine::Seat;
use crate::run::Digester;
use std::hash::Hasher;

pub const MAX_REPLAY_BYTES: usize = 896 << 20;
const MAGIC: &[u8] = b"halfblock replay\n";
const FORMAT: u8 = 2;
/// The limit of the header, and of the summary.
const MAX_JSON_BYTES: usize = 16 << 10;

// Whatever can be written can be read again.
const _: () = assert!(MAX_FILM_BYTES + 2 * MAX_LOG_BYTES < MAX_REPLAY_BYTES);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    pub summary: Summary,
    pub log: Vec<u8>,
    /// Empty until it has been filmed, and where the film has been left in the store.
    pub film: Film,
}

fn parse_json<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, ReplayError> {
    if bytes.len() > MAX_JSON_BYTES {
        return Err(ReplayError::Damaged);
    }
    serde_json::from_slice(bytes).or(Err(ReplayError::Damaged))
}

/// Writes a replay's file a part at a time, so that a long film need not be in memory.
pub struct ReplayWriter {
    checksum: Digester,
}

impl ReplayWriter {
    /// Gives the writer, and all of the file that comes before a film of `film_length` bytes.
    pub fn begin(replay: &Replay, film_length: usize) -> (Self, Vec<u8>) {
        let mut bytes = [MAGIC, &[FORMAT]].concat();
        for part in [
            serde_json::to_vec(&replay.header).expect("a header is plain data"),
            serde_json::to_vec(&replay.summary).expect("a summary is plain data"),
            zstd::bulk::compress(&replay.log, 9).expect("there is memory"),
        ] {
            put_with_length(&part, &mut bytes);
        }
        bytes.extend((film_length as u32).to_le_bytes());
        let mut checksum = Digester::default();
        checksum.hasher().write(&bytes);
        (Self { checksum }, bytes)
    }

    /// Call with the film's bytes, in order, as they are written.
    pub fn add_film(&mut self, bytes: &[u8]) {
        self.checksum.hasher().write(bytes);
    }

    /// Gives the end of the file.
    pub fn finish(self) -> [u8; 8] {
        self.checksum.finish().to_le_bytes()
    }
}

impl Replay {
    /// Whether a file that begins with these bytes means to be a replay.
    pub fn has_magic(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_with(&self.film)
    }

    /// Its file, with `film` in place of its own.
    pub fn to_bytes_with(&self, Film(film): &Film) -> Vec<u8> {
        let (mut writer, mut bytes) = ReplayWriter::begin(self, film.len());
        writer.add_film(film);
        bytes.extend_from_slice(film);
        bytes.extend(writer.finish());
        bytes
    }

    /// Reads a file, without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if take_byte(&mut rest)? > FORMAT {
            return Err(ReplayError::Newer);
        }
        let (body, checksum) = bytes.split_last_chunk().ok_or(ReplayError::Damaged)?;
        if crate::run::digest(|hasher| hasher.write(body)).to_le_bytes() != *checksum {
            return Err(ReplayError::Damaged);
        }
        let header = parse_json(take_with_length(&mut rest)?)?;
        let summary: Summary = parse_json(take_with_length(&mut rest)?)?;
        if summary.ticks > MAX_LOG_TICKS || summary.seats.len() > Seat::MOST {
            return Err(ReplayError::TooLarge);
        }
        let log = zstd::bulk::decompress(take_with_length(&mut rest)?, MAX_LOG_BYTES)
            .or(Err(ReplayError::Damaged))?;
        Ok(Self { header, summary, log, film: Film(take_with_length(&mut rest)?.into()) })
    }
}
