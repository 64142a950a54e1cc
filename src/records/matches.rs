//! Finished games for several, as a server keeps them.

use super::ReplayId;
use serde::Serialize;

/// Its fields that are not skipped are the output of `matches --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MatchRecord {
    /// When it ended, in Unix time.
    pub at: u64,
    /// None for a room that was called after a player who is hidden or erased.
    pub room: Option<String>,
    pub event: Option<String>,
    pub private: bool,
    pub game: String,
    pub mode: String,
    pub title: String,
    /// Best first.
    pub players: Vec<MatchPlayer>,
    /// None if it has not been kept.
    pub replay: Option<ReplayId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MatchPlayer {
    /// Counted from 1. Equal results share one.
    pub place: u32,
    pub name: String,
    pub score: u32,
    pub bot: bool,
    /// A bot played some of it for them.
    pub bot_took_over: bool,
    /// A guest and a bot have none.
    #[serde(skip)]
    pub owner: Option<String>,
    /// Otherwise they are named only to the match's players, and to admins.
    #[serde(skip)]
    pub is_listed: bool,
}

/// Who asks for the list of matches.
#[derive(Clone, Copy, Debug)]
pub enum MatchViewer<'a> {
    Admin,
    Profile(&'a str),
    Guest,
}

impl<'a> MatchViewer<'a> {
    /// A guest has no `owner`.
    pub fn new(owner: Option<&'a str>, is_admin: bool) -> Self {
        if is_admin { Self::Admin } else { owner.map_or(Self::Guest, Self::Profile) }
    }

    pub fn is_admin(self) -> bool {
        matches!(self, Self::Admin)
    }

    pub fn owner(self) -> Option<&'a str> {
        if let Self::Profile(owner) = self { Some(owner) } else { None }
    }
}
