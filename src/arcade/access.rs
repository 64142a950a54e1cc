//! Who may come into a room, and who its seats are for.

use crate::records::{BOT_PREFIX, ERASED_NAME, STAND_IN_SUFFIX, bot_name};

/// Who may come into a room, and whether anybody leads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// It is listed, and anybody may join.
    #[default]
    Open,
    /// It is not listed, and is entered by its code or an invitation.
    Private,
    /// Quick play made it for strangers, so nobody may change its game or remove anybody.
    QuickPlay,
    /// It holds one match of the knockout that has this name.
    Event(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reservation {
    Key(String),
    /// As a saved run has it, which may be that of the bot that had taken over.
    Name(String),
}

impl Reservation {
    /// The person whom a saved run had in the seat. A stand-in's name has at least the start of theirs.
    pub(super) fn partner(&self) -> Option<&str> {
        let Self::Name(name) = self else { return None };
        let is_nobody = name.is_empty() || name.starts_with(BOT_PREFIX) || name == ERASED_NAME;
        (!is_nobody).then(|| name.strip_suffix(STAND_IN_SUFFIX).unwrap_or(name))
    }

    pub(super) fn is_for(&self, key: Option<&str>, name: &str) -> bool {
        match self {
            Self::Key(own) => key == Some(own),
            Self::Name(own) => own == name || *own == bot_name(name),
        }
    }
}
