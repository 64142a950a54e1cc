//! A replay as one value, and as one file.

use super::tape::{MAX_TAPE_BYTES, MAX_TAPE_TICKS, levels, take, take_counted};
use super::{Film, Flaw, Header, Summary};
use crate::machine::{Catalogue, Seat, Stats};
use crate::records::Stored;
use crate::run::{Checked, Pack, RunSpec, digest};
use std::sync::Arc;

pub const MAX_REPLAY_BYTES: usize = 128 << 20;
const MAGIC: &[u8] = b"halfblock replay\n";
const FORMAT: u8 = 1;
/// Of the header, and of the summary.
const MAX_JSON_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    pub summary: Summary,
    pub tape: Vec<u8>,
    /// Empty until it has been filmed.
    pub film: Film,
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    digest(|hasher| hasher.write(bytes)).to_le_bytes()
}

fn json<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    Some(bytes)
        .filter(|it| it.len() <= MAX_JSON_BYTES)
        .and_then(|it| serde_json::from_slice(it).ok())
        .ok_or(Flaw::Damaged)
}

impl Replay {
    /// Whether a file that begins with these bytes means to be a replay.
    pub fn is_begun_by(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Its header and its summary, as they are kept.
    pub fn to_json(header: &Header, summary: &Summary) -> [String; 2] {
        [serde_json::to_string(header), serde_json::to_string(summary)]
            .map(|it| it.expect("it is plain data"))
    }

    pub fn from_store(stored: Stored) -> Result<Self, Flaw> {
        let (header, summary) = (json(stored.header.as_bytes())?, json(stored.summary.as_bytes())?);
        Ok(Self { header, summary, tape: stored.tape, film: Film(stored.film) })
    }

    /// A new run from the start of the level that this one had reached, with what it had won by then.
    pub fn afresh(&self, catalogue: Catalogue, packs: &[Arc<Pack>]) -> Option<RunSpec> {
        let (header, (score, lives)) = (&self.header, self.summary.level_began);
        let spec = RunSpec {
            stats: Stats { score, lives, ..Stats::START },
            practice: header.practice,
            ..header.mode_in(catalogue)?
        };
        let Some(id) = self.summary.level.1 else {
            let level =
                Checked::read(levels(&self.tape).ok()?.last()?, catalogue, Some(spec.cartridge))
                    .ok()?;
            return Some(RunSpec { stats: spec.stats, ..level.spec(spec.seed) });
        };
        let pack = match &header.pack {
            Some((_, key)) => Some(
                packs.iter().find(|it| it.key == *key && it.cartridge.id == header.game)?.clone(),
            ),
            None => None,
        };
        let spec = RunSpec { pack, ..spec };
        let level = (0..spec.count())
            .find(|&level| spec.progress_at(level).1 == id && spec.most_seats() > 0)?;
        Some(spec.at(level))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let [header, summary] = Self::to_json(&self.header, &self.summary);
        let tape = zstd::bulk::compress(&self.tape, 9).expect("there is memory");
        let mut bytes = [MAGIC, &[FORMAT]].concat();
        for part in [header.as_bytes(), summary.as_bytes(), &tape, &self.film.0] {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend_from_slice(part);
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads a file, without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(Flaw::Foreign)?;
        let (body, sum) = bytes.split_last_chunk().ok_or(Flaw::Damaged)?;
        match take::<1>(&mut rest)? {
            _ if bytes.len() > MAX_REPLAY_BYTES => return Err(Flaw::TooLarge),
            [format] if format > FORMAT => return Err(Flaw::Newer),
            _ if checksum(body) != *sum => return Err(Flaw::Damaged),
            _ => {}
        }
        let (header, summary): (_, Summary) =
            (json(take_counted(&mut rest)?)?, json(take_counted(&mut rest)?)?);
        if summary.ticks > MAX_TAPE_TICKS || summary.seats.len() > Seat::MOST {
            return Err(Flaw::TooLarge);
        }
        let tape = zstd::bulk::decompress(take_counted(&mut rest)?, MAX_TAPE_BYTES)
            .or(Err(Flaw::Damaged))?;
        Ok(Self { header, summary, tape, film: Film(take_counted(&mut rest)?.into()) })
    }
}
