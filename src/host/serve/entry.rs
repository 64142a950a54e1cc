//! Who a caller is, and whether they may come in.

use super::arcade::Arcade;
use super::authorized::Keys;
use crate::arcade::{Name, Objection, vet};
use crate::host::clock::unix_time;
use crate::records::Identity;
use anyhow::{Result, ensure};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Caller {
    pub login: Name,
    /// The fingerprint of the key that they have proved.
    pub key: Option<String>,
    /// As limits and bans count it.
    pub address: String,
}

impl Caller {
    /// Gives whether they are an admin. It is asked at each command, because a connection can outlast
    /// its key's welcome.
    pub async fn check(&self, arcade: &Arc<Arcade>) -> Result<bool> {
        let is_in = |keys: Option<Keys>| {
            keys.zip(self.key.as_ref()).is_some_and(|(keys, key)| keys.contains(key))
        };
        let [is_authorized, is_admin] = arcade.read_keys().await.map(is_in);
        ensure!(
            is_admin || is_authorized || arcade.authorized.is_none(),
            "your key is not let in here"
        );
        let registry = arcade.hall.registry.lock();
        // A guest's ban also stops a new key from the same address.
        let account = self.key.as_ref().and_then(|key| registry.by_key(key));
        let subject = account.map_or(&self.address, |it| &it.owner);
        ensure!(
            is_admin || !registry.is_banned(subject, unix_time().as_secs()),
            "you are banned from this arcade"
        );
        Ok(is_admin)
    }

    /// Whose profile they have and under what name, with what they must be told of that.
    pub fn identify(&self, arcade: &Arcade) -> (Identity, Name, Option<String>) {
        let found = self.key.as_ref().and_then(|key| {
            let mut registry = arcade.hall.registry.lock();
            registry
                .by_key(key)
                .map(|it| (it.clone(), None))
                .or_else(|| registry.enrol(key, &self.login))
        });
        if let Some((account, objection)) = found {
            drop(arcade.save_registry());
            let advice = match objection {
                Some(Objection::Taken(_)) => {
                    "If it is yours under another key, see `ssh HOST keys`"
                }
                _ => "Settings changes that",
            };
            let notice = objection.map(|it| {
                format!("This key is new, and {it}, so you are {}. {advice}", account.name)
            });
            return (Identity::Key(account.owner), Name::new(&account.name), notice);
        }
        let objection = vet(&self.login).err();
        let name = if objection.is_some() { Name::new("guest") } else { self.login.clone() };
        (Identity::Guest, name, objection.map(|it| format!("Sorry, {it}, so you are ~guest")))
    }
}
