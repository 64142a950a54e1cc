//! Players' own levels that are played in order, as a campaign.

use super::digest;
use crate::machine::{Cartridge, Level, Mode, Values};
use std::hash::Hash;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Pack {
    pub cartridge: &'static Cartridge,
    pub title: String,
    /// What its progress and scores are stored under. With none, they are not kept.
    pub key: Option<String>,
    /// There is at least one.
    pub levels: Vec<PackLevel>,
    /// The modes that all its levels suit. It is made for the first.
    pub modes: Vec<SuitedMode>,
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
    /// A digest of its levels in their order, which the board of its whole runs is stored under.
    pub fn content_id(&self) -> u32 {
        digest(|hasher| {
            for level in &self.levels {
                hasher.write_u32(level.id);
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
