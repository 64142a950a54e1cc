//! Players' own levels that are played in order, as a campaign.

use super::digest;
use crate::machine::{Cartridge, Level, Mode, Values};
use std::hash::Hash;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Pack {
    pub cartridge: &'static Cartridge,
    pub title: String,
    /// One line, which may be empty.
    pub description: String,
    pub maker: Option<String>,
    /// What its progress and scores are stored under. With none, they are not kept.
    pub key: Option<String>,
    /// There is at least one.
    pub levels: Vec<PackLevel>,
    /// The modes that all its levels suit. It is made for the first.
    pub modes: Vec<SuitedMode>,
    /// The pilot's results, which medals follow from. A level that has any has a line of its id, its
    /// ticks and its score, as in a cartridge's `pars`.
    pub pars: String,
}

#[derive(Clone, Debug)]
pub struct PackLevel {
    /// What its records are stored under: a digest of all that affects play. So a level keeps its
    /// records when it is renamed or moved, and gets new ones when it plays differently.
    pub id: u32,
    pub level: Arc<Level>,
}

/// A mode that some levels can be played in.
#[derive(Clone, Copy, Debug)]
pub struct SuitedMode {
    pub mode: &'static Mode,
    pub most_seats: usize,
}

impl Pack {
    /// What the key of a pack that was sent to a server starts with. No folder's key does, because
    /// hidden folders are ignored. So it never shares records with a pack of the host's own.
    pub const SUBMITTED_PREFIX: &str = ".";

    /// The key of the pack that was sent to a server under `name`.
    pub fn submitted_key(name: &str) -> String {
        format!("{}{name}", Self::SUBMITTED_PREFIX)
    }

    /// Its title, with its maker if it has one.
    pub fn credited_title(&self) -> String {
        match &self.maker {
            Some(maker) => format!("{}, by {maker}", self.title),
            None => self.title.clone(),
        }
    }

    /// A digest of its levels, which the board of its whole runs is stored under. Their order is
    /// left out, so that the board stays when its maker moves them.
    pub fn content_id(&self) -> u32 {
        let mut ids = Vec::from_iter(self.levels.iter().map(|level| level.id));
        ids.sort_unstable();
        digest(|hasher| {
            for id in ids {
                hasher.write_u32(id);
            }
        }) as u32
    }
}

impl PackLevel {
    pub fn new(cartridge: &Cartridge, level: Arc<Level>) -> Self {
        let id = digest(|mut hasher| {
            for key in cartridge.schema.keys.iter().filter(|key| !key.is_cosmetic) {
                let value = match key.values {
                    Values::Number(_) => key.get(&level).to_string(),
                    Values::Word(_) | Values::Text(_) => normalized(key.text(&level)),
                };
                // Leaving defaults out keeps the ids when a later release adds a key.
                if value != normalized(key.default) {
                    (key.name, value).hash(&mut hasher);
                }
            }
            hasher.write_i32(level.size().w);
            for (_, tile) in level.tiles() {
                hasher.write_u8(tile as u8);
            }
        });
        Self { id: id as u32, level }
    }
}

fn normalized(value: &str) -> String {
    Vec::from_iter(value.split_whitespace()).join(" ").to_lowercase()
}
