//! Who a server knows: profiles with their names and keys, and bans.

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
}

impl Ban {
    /// Whether it holds at a Unix time.
    pub fn is_in_force(&self, now: u64) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// A change to who a server knows. Each is saved after the results that were filed before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Account(Account),
    /// Renames the ghosts of a name, and the results of its owner, or with none those of the name.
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
    /// Removes a profile, but for its results.
    Forget(String),
    /// Removes the ghosts and results that a renaming would concern, with their replays.
    RemoveResults {
        owner: Option<String>,
        name: String,
    },
    Ban(Ban),
    Unban(String),
}
