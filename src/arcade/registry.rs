//! A server's profiles, names, keys and bans. They are decided here, in memory, so that no login
//! waits for the disk. Each change is also noted for the store.

use super::Name;
use super::manners::{Objection, likeness, vet};
use crate::records::{Account, Ban, Change};
use std::collections::{BTreeMap, BTreeSet};

/// Later keys play as guests.
const MOST_ACCOUNTS: usize = 100_000;
const MOST_KEYS: usize = 16;

#[derive(Debug, Default)]
pub struct Registry {
    accounts: BTreeMap<String, Account>,
    /// Owners, by the likeness of their names and by their keys.
    names: BTreeMap<String, String>,
    keys: BTreeMap<String, String>,
    bans: BTreeMap<String, Ban>,
    /// Owners that are no more. What their last visits file is dropped.
    gone: BTreeSet<String>,
    changes: Vec<Change>,
}

impl Registry {
    pub fn new(accounts: Vec<Account>, bans: Vec<Ban>) -> Self {
        let mut registry = Self {
            bans: bans.into_iter().map(|it| (it.subject.clone(), it)).collect(),
            ..Self::default()
        };
        accounts.into_iter().for_each(|account| registry.put(account));
        Self { changes: Vec::new(), ..registry }
    }

    /// What has changed since the last call, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub fn count(&self) -> usize {
        self.accounts.len()
    }

    pub fn by_key(&self, key: &str) -> Option<&Account> {
        self.accounts.get(self.keys.get(key)?)
    }

    pub fn by_name(&self, name: &str) -> Option<&Account> {
        self.accounts.get(self.names.get(&likeness(name))?)
    }

    pub fn is_gone(&self, owner: &str) -> bool {
        self.gone.contains(owner)
    }

    fn put(&mut self, account: Account) {
        self.take(&account.owner);
        self.names.insert(likeness(&account.name), account.owner.clone());
        self.keys.extend(account.keys.iter().map(|key| (key.clone(), account.owner.clone())));
        self.changes.push(Change::Account(account.clone()));
        self.accounts.insert(account.owner.clone(), account);
    }

    fn take(&mut self, owner: &str) -> Option<Account> {
        let account = self.accounts.remove(owner)?;
        self.names.remove(&likeness(&account.name));
        account.keys.iter().for_each(|key| _ = self.keys.remove(key));
        Some(account)
    }

    /// Whether `owner` may have `name`.
    fn allows(&self, name: &Name, owner: &str) -> Result<(), Objection> {
        let other = self.by_name(name.as_str()).filter(|it| it.owner != owner);
        other.map_or_else(|| vet(name), |it| Err(Objection::Taken(it.name.clone())))
    }

    /// Makes a profile for a new `key`. If it cannot have the `wanted` name it gets a free one, and
    /// the reason. Gives None if there is no room.
    pub fn enrol(&mut self, key: &str, wanted: &Name) -> Option<(Account, Option<Objection>)> {
        let mut owners =
            [key.to_owned()].into_iter().chain((2..).map(|number| format!("{key}+{number}")));
        let owner = owners.find(|it| !self.accounts.contains_key(it) && !self.is_gone(it))?;
        let objection = self.allows(wanted, &owner).err();
        let stem =
            if matches!(objection, Some(Objection::Taken(_))) { wanted.as_str() } else { "player" };
        // Numbers from the count on are nearly always free, however many share a login name.
        let numbered = (2..20).chain(self.count()..).map(|number| {
            let stem = if number > self.count() + 20 { "p" } else { stem };
            Name::new(&format!("{stem:.0$}{number}", Name::LONGEST - number.to_string().len()))
        });
        let name = [wanted.clone()]
            .into_iter()
            .chain(numbered)
            .find(|it| self.allows(it, &owner).is_ok())?;
        let account = Account { owner, name: name.to_string(), keys: vec![key.into()] };
        (self.count() < MOST_ACCOUNTS).then(|| {
            self.put(account.clone());
            (account, objection)
        })
    }

    /// The same for keys that played under a name before there were profiles, earliest first. Their
    /// results follow them.
    pub fn adopt(&mut self, keys: &[(String, Name)]) {
        // Free names are handed out last, so that none is taken from a key that has a right to it.
        for is_last in [false, true] {
            for (key, name) in keys {
                if self.by_key(key).is_none()
                    && (is_last || self.allows(name, key).is_ok())
                    && let Some((Account { owner, name: new, .. }, _)) = self.enrol(key, name)
                {
                    self.changes.push(Change::Rename { owner: Some(owner), old: new.clone(), new });
                }
            }
        }
    }

    pub fn rename(&mut self, owner: &str, name: &Name) -> Result<(), Objection> {
        self.allows(name, owner)?;
        if let Some(account) = self.take(owner) {
            let (old, new) = (account.name.clone(), name.to_string());
            self.put(Account { name: new.clone(), ..account });
            self.changes.push(Change::Rename { owner: Some(owner.into()), old, new });
        }
        Ok(())
    }

    /// Adds `key` to the profile of `owner`. A profile that had no other key is merged into that,
    /// and given back.
    pub fn add_key(&mut self, owner: &str, key: &str) -> Result<Option<Account>, &'static str> {
        let mut account =
            self.accounts.get(owner).cloned().ok_or("that profile has been erased")?;
        let merged = match self.by_key(key).cloned() {
            _ if account.keys.len() == MOST_KEYS => {
                return Err("that profile has 16 keys, which is the most");
            }
            Some(old) if old.owner == owner => return Err("this key is already that profile's"),
            Some(old) if old.keys.len() > 1 => {
                return Err("this key belongs to a profile with other keys: remove it there first");
            }
            old => old,
        };
        if let Some(Account { owner: from, name: old, .. }) = merged.clone() {
            self.changes.push(Change::Merge { from: from.clone(), into: owner.into() });
            self.changes.push(Change::Rename {
                owner: Some(owner.into()),
                old,
                new: account.name.clone(),
            });
            self.forget(&from);
        }
        account.keys.push(key.into());
        self.put(account);
        Ok(merged)
    }

    pub fn remove_key(&mut self, owner: &str, key: &str) -> Result<(), &'static str> {
        let mut account = self
            .by_key(key)
            .filter(|it| it.owner == owner)
            .cloned()
            .ok_or("your profile has no such key")?;
        account.keys.retain(|it| it != key);
        (!account.keys.is_empty())
            .then(|| self.put(account))
            .ok_or("that is your last key; `erase` removes the profile")
    }

    fn forget(&mut self, owner: &str) {
        self.take(owner);
        self.gone.insert(owner.into());
        self.changes.push(Change::Forget(owner.into()));
    }

    pub fn erase(&mut self, Account { owner, name, .. }: Account) {
        self.forget(&owner);
        self.changes.push(Change::RemoveResults { owner: Some(owner), name });
    }

    pub fn ban(&mut self, ban: Ban) {
        self.changes.push(Change::Ban(ban.clone()));
        self.bans.insert(ban.subject.clone(), ban);
    }

    /// Gives how many bans there were under `name`.
    pub fn unban(&mut self, name: &str) -> usize {
        let owner = self.by_name(name).map(|it| it.owner.clone());
        let lifted = Vec::from_iter(self.bans.extract_if(.., |subject, ban| {
            Some(subject) == owner.as_ref() || likeness(&ban.name) == likeness(name)
        }));
        self.changes.extend(lifted.iter().map(|(subject, _)| Change::Unban(subject.clone())));
        lifted.len()
    }

    /// Those in force at a Unix time.
    pub fn bans(&self, now: u64) -> impl Iterator<Item = &Ban> {
        self.bans.values().filter(move |ban| ban.is_in_force(now))
    }

    pub fn is_banned(&self, subject: &str, now: u64) -> bool {
        self.bans.get(subject).is_some_and(|ban| ban.is_in_force(now))
    }
}
