//! Players' own levels that are played in order, as a campaign.

use super::{CheckedLevel, PackInfo, digest};
use crate::machine::{Cartridge, Catalogue, Fault, Level, Mode, Values};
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

/// A level that is fit for a pack.
#[derive(Clone, Debug)]
pub struct PlayableLevel {
    pub cartridge: &'static Cartridge,
    pub level: PackLevel,
    /// The first is the one that it is made for.
    pub modes: Vec<SuitedMode>,
}

/// Why some levels make no pack.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("it has no levels")]
    Empty,
    /// The faults of each level that has any, with the level's index.
    #[error("some of its levels have faults")]
    Faulty(Vec<(usize, Fault)>),
    /// The level of this index is for another mode than the first.
    #[error("its levels are made for different modes")]
    MixedModes(usize),
}

impl PlayableLevel {
    /// Reads a level, which must be for `wanted` if that is given, and must suit its own mode.
    pub fn read(
        text: &str,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
    ) -> Result<Self, Fault> {
        let checked = CheckedLevel::read(text, catalogue, wanted)?;
        let mut modes = Vec::new();
        for (mode, seats) in checked.modes() {
            match seats {
                Ok(most_seats) => modes.push(SuitedMode { mode, most_seats }),
                Err(fault) if modes.is_empty() => return Err(fault),
                Err(_) => {}
            }
        }
        let level = PackLevel::new(checked.cartridge, checked.level);
        Ok(Self { cartridge: checked.cartridge, level, modes })
    }

    pub fn own_mode(&self) -> &'static str {
        self.modes[0].mode.name
    }
}

impl Pack {
    /// The `levels` must all be made for one game and one mode, and there must be at least one.
    pub fn new(info: PackInfo, key: Option<String>, levels: &[&PlayableLevel]) -> Self {
        let suiting_all = |&SuitedMode { mode, .. }: &SuitedMode| {
            let most_seats_in = |level: &&PlayableLevel| {
                let suited = level.modes.iter().find(|suited| suited.mode.name == mode.name);
                suited.map(|suited| suited.most_seats)
            };
            // None is less than any number, so one level that does not suit the mode rules it out.
            Some(SuitedMode { mode, most_seats: levels.iter().map(most_seats_in).min()?? })
        };
        let PackInfo { title, description, maker } = info;
        Self {
            cartridge: levels[0].cartridge,
            title,
            description,
            maker,
            key,
            levels: levels.iter().map(|playable| playable.level.clone()).collect(),
            modes: levels[0].modes.iter().filter_map(suiting_all).collect(),
        }
    }

    /// Checks the `texts` of level files, and makes a pack of them in that order. They must be for
    /// the `wanted` game, or else for that of the first without a fault.
    pub fn from_texts(
        info: PackInfo,
        key: Option<String>,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        catalogue: Catalogue,
        wanted: Option<&Cartridge>,
    ) -> Result<Self, PackError> {
        let mut levels = Vec::<PlayableLevel>::new();
        let mut faults = Vec::new();
        for (index, text) in texts.into_iter().enumerate() {
            let wanted = wanted.or(levels.first().map(|first| first.cartridge));
            match PlayableLevel::read(text.as_ref(), catalogue, wanted) {
                Ok(level) => levels.push(level),
                Err(fault) => faults.push((index, fault)),
            }
        }
        if !faults.is_empty() {
            return Err(PackError::Faulty(faults));
        }
        let mode = levels.first().ok_or(PackError::Empty)?.own_mode();
        if let Some(index) = levels.iter().position(|level| level.own_mode() != mode) {
            return Err(PackError::MixedModes(index));
        }
        Ok(Self::new(info, key, &Vec::from_iter(&levels)))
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
