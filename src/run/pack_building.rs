//! Checks levels, and makes a pack of them.

use super::{CheckedLevel, Pack, PackInfo, PackLevel, SuitedMode};
use crate::machine::{Cartridge, Catalogue, Fault};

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
            pars: String::new(),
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
}
