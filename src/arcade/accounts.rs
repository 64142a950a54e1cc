//! A server's profiles, names, keys and bans. They are decided here, in memory, so that no login
//! waits for the disk. Each change is also noted for the store.

use super::Name;
use super::name_filter::{NameError, check_name, comparison_keys, look_alike};
use crate::records::{Account, AccountChange, Ban};
use crate::text;
use std::collections::{BTreeMap, BTreeSet};

/// Later keys play as guests.
const MOST_ACCOUNTS: usize = 100_000;
const MOST_KEYS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyError {
    #[error("that profile has been erased")]
    Erased,
    #[error("that profile has {MOST_KEYS} keys, which is the most")]
    TooMany,
    #[error("this key is already that profile's")]
    AlreadyAdded,
    #[error("this key belongs to a profile with other keys: remove it there first")]
    InOtherProfile,
    #[error("your profile has no such key")]
    Unknown,
    #[error("that is your last key; `erase` removes the profile")]
    Last,
}

#[derive(Debug, Default)]
pub struct Accounts {
    by_owner: BTreeMap<String, Account>,
    /// Each name is here under all its [`comparison_keys`].
    owners_by_name: BTreeMap<String, String>,
    owners_by_key: BTreeMap<String, String>,
    bans: BTreeMap<String, Ban>,
    /// The names that an admin has let through the filter, in lower case.
    allowed_names: BTreeSet<String>,
    /// Profiles that are no more. What their last consoles save is dropped.
    removed_owners: BTreeSet<String>,
    changes: Vec<AccountChange>,
}

impl Accounts {
    pub fn new(stored: Vec<Account>, bans: Vec<Ban>, allowed_names: Vec<String>) -> Self {
        let mut accounts = Self {
            bans: bans.into_iter().map(|ban| (ban.subject.clone(), ban)).collect(),
            allowed_names: allowed_names.into_iter().collect(),
            ..Self::default()
        };
        for account in stored {
            accounts.insert(account);
        }
        accounts
    }

    /// What has changed since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<AccountChange> {
        std::mem::take(&mut self.changes)
    }

    pub fn count(&self) -> usize {
        self.by_owner.len()
    }

    pub fn by_owner(&self, owner: &str) -> Option<&Account> {
        self.by_owner.get(owner)
    }

    pub fn by_key(&self, key: &str) -> Option<&Account> {
        self.by_owner.get(self.owners_by_key.get(key)?)
    }

    /// The profile that has `name`, or one that could pass for it.
    pub fn by_name(&self, name: &str) -> Option<&Account> {
        self.with_name_like(name).next()
    }

    fn with_name_like(&self, name: &str) -> impl Iterator<Item = &Account> {
        comparison_keys(name)
            .into_iter()
            .filter_map(|key| self.by_owner.get(self.owners_by_name.get(&key)?))
    }

    pub fn is_removed(&self, owner: &str) -> bool {
        self.removed_owners.contains(owner)
    }

    fn insert(&mut self, account: Account) {
        for key in comparison_keys(&account.name) {
            self.owners_by_name.entry(key).or_insert_with(|| account.owner.clone());
        }
        for key in &account.keys {
            self.owners_by_key.insert(key.clone(), account.owner.clone());
        }
        self.by_owner.insert(account.owner.clone(), account);
    }

    fn remove(&mut self, owner: &str) -> Option<Account> {
        let account = self.by_owner.remove(owner)?;
        for key in comparison_keys(&account.name) {
            if self.owners_by_name.get(&key) == Some(&account.owner) {
                self.owners_by_name.remove(&key);
            }
        }
        for key in &account.keys {
            self.owners_by_key.remove(key);
        }
        Some(account)
    }

    /// Adds or replaces `account`, here and in the store.
    fn put(&mut self, account: Account) {
        self.remove(&account.owner);
        self.changes.push(AccountChange::Put(account.clone()));
        self.insert(account);
    }

    /// Whether players may choose `name`, leaving aside who has it.
    pub fn filter_name(&self, name: &Name) -> Result<(), NameError> {
        if self.allowed_names.contains(&name.as_str().to_lowercase()) {
            Ok(())
        } else {
            check_name(name)
        }
    }

    /// Lets players choose `name`, whatever the filter says of it.
    pub fn allow_name(&mut self, name: &Name) {
        let name = name.as_str().to_lowercase();
        self.changes.push(AccountChange::AllowName(name.clone()));
        self.allowed_names.insert(name);
    }

    fn check_free(&self, name: &Name, owner: &str) -> Result<(), NameError> {
        match self.with_name_like(name.as_str()).find(|other| other.owner != owner) {
            Some(other) => Err(NameError::Taken(other.name.clone())),
            None => Ok(()),
        }
    }

    fn check_available(&self, name: &Name, owner: &str) -> Result<(), NameError> {
        self.check_free(name, owner)?;
        self.filter_name(name)
    }

    /// Makes a profile for a new `key`. If it cannot have the `wanted` name it gets a free one, and
    /// the reason. Gives None if there is no room.
    pub fn enrol(&mut self, key: &str, wanted: &Name) -> Option<(Account, Option<NameError>)> {
        if self.count() >= MOST_ACCOUNTS {
            return None;
        }
        let mut owners =
            [key.to_owned()].into_iter().chain((2..).map(|number| format!("{key}+{number}")));
        let owner =
            owners.find(|owner| !self.by_owner.contains_key(owner) && !self.is_removed(owner))?;
        let error = self.check_available(wanted, &owner).err();
        let name = match &error {
            None => wanted.clone(),
            Some(NameError::Taken(_)) => self.numbered_name(wanted.as_str(), &owner)?,
            Some(_) => self.numbered_name("player", &owner)?,
        };
        let account = Account { owner, name: name.to_string(), keys: vec![key.into()] };
        self.put(account.clone());
        Some((account, error))
    }

    /// A free name that is `stem` with a number.
    fn numbered_name(&self, stem: &str, owner: &str) -> Option<Name> {
        // Numbers from the count on are nearly always free, however many share a login name.
        let mut names = (2..20).chain(self.count()..).map(|number| {
            let stem = if number > self.count() + 20 { "p" } else { stem };
            let number = number.to_string();
            Name::new(&format!(
                "{}{number}",
                text::truncate(stem, Name::MOST_COLUMNS - number.len())
            ))
        });
        names.find(|name| self.check_available(name, owner).is_ok())
    }

    /// Makes profiles for keys that played under a name before there were profiles, earliest first.
    /// Their results follow them.
    pub fn enrol_old_keys(&mut self, keys: &[(String, Name)]) {
        // Numbered names are handed out last, so that none is taken from a key that has a right to it.
        for takes_any_name in [false, true] {
            for (key, name) in keys {
                if self.by_key(key).is_none()
                    && (takes_any_name || self.check_available(name, key).is_ok())
                    && let Some((Account { owner, name, .. }, _)) = self.enrol(key, name)
                {
                    self.changes.push(AccountChange::Rename {
                        owner: Some(owner),
                        old: name.clone(),
                        new: name,
                    });
                }
            }
        }
    }

    /// Any name that is free will do, so filter one that a player has chosen.
    pub fn rename(&mut self, owner: &str, name: &Name) -> Result<(), NameError> {
        self.check_free(name, owner)?;
        if let Some(account) = self.by_owner.get(owner).cloned() {
            let old = account.name.clone();
            self.put(Account { name: name.to_string(), ..account });
            self.changes.push(AccountChange::Rename {
                owner: Some(owner.into()),
                old,
                new: name.to_string(),
            });
        }
        Ok(())
    }

    /// Adds `key` to the profile of `owner`. A profile that had no other key is merged into that,
    /// and given back.
    pub fn add_key(&mut self, owner: &str, key: &str) -> Result<Option<Account>, KeyError> {
        let mut account = self.by_owner.get(owner).cloned().ok_or(KeyError::Erased)?;
        if account.keys.len() == MOST_KEYS {
            return Err(KeyError::TooMany);
        }
        let merged = self.by_key(key).cloned();
        if let Some(old) = &merged {
            if old.owner == owner {
                return Err(KeyError::AlreadyAdded);
            }
            if old.keys.len() > 1 {
                return Err(KeyError::InOtherProfile);
            }
            self.changes.extend([
                AccountChange::Merge { from: old.owner.clone(), into: owner.into() },
                AccountChange::Rename {
                    owner: Some(owner.into()),
                    old: old.name.clone(),
                    new: account.name.clone(),
                },
            ]);
            self.remove_profile(&old.owner);
        }
        account.keys.push(key.into());
        self.put(account);
        Ok(merged)
    }

    pub fn remove_key(&mut self, owner: &str, key: &str) -> Result<(), KeyError> {
        let mut account = self
            .by_key(key)
            .filter(|account| account.owner == owner)
            .cloned()
            .ok_or(KeyError::Unknown)?;
        account.keys.retain(|own| own != key);
        if account.keys.is_empty() {
            return Err(KeyError::Last);
        }
        self.put(account);
        Ok(())
    }

    fn remove_profile(&mut self, owner: &str) {
        self.remove(owner);
        self.removed_owners.insert(owner.into());
        self.changes.push(AccountChange::RemoveProfile(owner.into()));
    }

    pub fn erase(&mut self, Account { owner, name, .. }: Account) {
        self.remove_profile(&owner);
        self.changes.push(AccountChange::RemoveResults { owner: Some(owner), name });
    }

    pub fn ban(&mut self, ban: Ban) {
        self.changes.push(AccountChange::Ban(ban.clone()));
        self.bans.insert(ban.subject.clone(), ban);
    }

    /// Gives how many bans there were under `name`.
    pub fn unban(&mut self, name: &str) -> usize {
        let owner = self.by_name(name).map(|account| account.owner.clone());
        let is_theirs = |subject: &String, ban: &mut Ban| {
            Some(subject) == owner.as_ref() || look_alike(&ban.name, name)
        };
        let lifted = Vec::from_iter(self.bans.extract_if(.., is_theirs));
        self.changes
            .extend(lifted.iter().map(|(subject, _)| AccountChange::Unban(subject.clone())));
        lifted.len()
    }

    /// Those in force at a Unix time.
    pub fn bans(&self, now: u64) -> impl Iterator<Item = &Ban> {
        self.bans.values().filter(move |ban| ban.is_in_force(now))
    }

    /// The ban of `subject` that is in force at a Unix time.
    pub fn ban_of(&self, subject: &str, now: u64) -> Option<&Ban> {
        self.bans.get(subject).filter(|ban| ban.is_in_force(now))
    }
}
