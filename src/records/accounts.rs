//! Who a server knows: profiles with their names and keys, and bans.

use super::{Board, LevelKey};
use crate::time::{date, day_of, time_of_day};

/// What others' replays call a player who has been erased. Nobody can type `#` into a name.
pub const ERASED_NAME: &str = "#erased";

/// What the bot is called that plays for somebody who has gone.
pub fn bot_name(player: &str) -> String {
    format!("{}{STAND_IN_SUFFIX}", crate::text::truncate(player, 7))
}

/// One profile on a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// What its settings, progress and results are stored under.
    pub owner: String,
    pub name: String,
    /// By their fingerprints.
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    /// A profile's owner, or a guest's address.
    pub subject: String,
    pub name: String,
    /// In Unix time. None is for ever.
    pub until: Option<u64>,
    /// The player is told it.
    pub reason: Option<String>,
}

impl Ban {
    /// What its player is told.
    pub fn message(&self) -> String {
        let reason = self.reason.as_ref().map(|reason| format!(": {reason}"));
        let until =
            self.until.map(|end| format!(" until {} {}", date(day_of(end)), time_of_day(end)));
        let [until, reason] = [until, reason].map(Option::unwrap_or_default);
        format!("you are banned from this arcade{until}{reason}")
    }

    /// Whether it holds at a Unix time.
    pub fn is_in_force(&self, now: u64) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// A change to who a server knows. Each is saved after the runs that were saved before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountChange {
    Put(Account),
    /// Renames the results of `owner`, or with None those under the `old` name. Ghosts and replays
    /// go by the name alone.
    Rename {
        owner: Option<String>,
        old: String,
        new: String,
    },
    /// Gives the progress and results of one owner to another.
    Merge {
        from: String,
        into: String,
    },
    /// Removes the profile of an owner, but for its results.
    RemoveProfile(String),
    /// Removes the results of `owner`, or with None those under `name`, with their ghosts and
    /// replays. The name is taken out of other players' replays.
    RemoveResults {
        owner: Option<String>,
        name: String,
    },
    /// Removes the row of `name` from one board, for all time and for each week. A `ghost` goes with it.
    RemoveRow {
        board: Board,
        name: String,
        ghost: Option<LevelKey>,
    },
    /// Removes the boards, ghosts, progress and replays of the pack with this key, whoever set them.
    RemovePackRecords(String),
    Ban(Ban),
    /// Lifts the ban of a subject.
    Unban(String),
    /// Lets a name through the filter.
    AllowName(String),
}

/// A bot that has a seat of its own is called this, and its name.
pub const BOT_PREFIX: &str = "bot#";
/// A bot that plays for somebody is called by their name, and this.
pub const STAND_IN_SUFFIX: &str = "#bot";

pub fn is_bot_name(name: &str) -> bool {
    name.starts_with(BOT_PREFIX) || name.ends_with(STAND_IN_SUFFIX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banned_player_is_told_when_the_ban_ends() {
        let reason = Some("spam".into());
        let ban = Ban { subject: "key".into(), name: "ann".into(), until: Some(90_000), reason };
        let message = "you are banned from this arcade until 1970-01-02 01:00 UTC: spam";
        assert_eq!(ban.message(), message);
    }
}
