//! Replays and ghosts, as the store has them. It does not look inside their bytes.

use crate::machine::Ticks;
use serde::{Serialize, Serializer};
use std::fmt;
use std::str::FromStr;

/// Names one run. It is random, so that nobody can guess another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReplayId(pub i64);

impl fmt::Display for ReplayId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for ReplayId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        id.map(|id| Self(id as i64)).ok_or("a replay's id is 16 hexadecimal digits")
    }
}

impl Serialize for ReplayId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What has been added to a run since its last part. Saving one twice does no harm. It begins with a
/// little of the last, by which the store knows a run that has gone another way at another terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub id: ReplayId,
    pub game: String,
    pub version: u32,
    pub header: String,
    pub summary: String,
    /// Where in the tape its bytes belong.
    pub from: usize,
    pub tape: Vec<u8>,
    /// The kind of run. A player has one last run of each kind. All games for several are None.
    pub slot: Option<String>,
    /// It can be continued.
    pub is_unfinished: bool,
    /// It has ended, or its player has left it.
    pub is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub header: String,
    pub summary: String,
    pub tape: Vec<u8>,
    /// Empty until it has been filmed.
    pub film: Vec<u8>,
}

/// A player's last run of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Latest {
    pub id: ReplayId,
    pub game: String,
    pub summary: String,
    pub is_unfinished: bool,
}

/// A player's quickest way through one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// As progress names it, so that it follows the level from version to version.
    pub level: (String, u32),
    pub version: u32,
    pub name: String,
    pub ticks: Ticks,
    pub track: Vec<u8>,
}
