//! Who a client is, and whether they may come in.

use super::connection_limits::OverLimit;
use super::server::Server;
use crate::arcade::{Name, NameError};
use crate::host::clock::unix_time;
use crate::records::Identity;
use anyhow::{Result, bail, ensure};
use std::sync::Arc;
use std::sync::atomic::Ordering;

#[derive(Clone, Debug)]
pub struct Login {
    /// The user name that they gave.
    pub name: Name,
    /// The fingerprint of the key that they have proved.
    pub key: Option<String>,
    /// As limits and bans count it.
    pub address: String,
    /// They are past a limit, and have come this far only in case they are an admin.
    pub over_limit: Option<OverLimit>,
    /// What `ssh` is given to reach this server, as in `-p 2222 example.org`.
    pub ssh_target: String,
}

/// Whose profile a login has, and under what name.
pub struct IdentifiedPlayer {
    pub identity: Identity,
    pub name: Name,
    /// Why that is not the name that they gave.
    pub notice: Option<String>,
}

impl Login {
    /// Gives whether they are an admin. It is asked at each command, because a connection can outlast
    /// its key's welcome.
    pub async fn check(&self, has_terminal: bool, server: &Arc<Server>) -> Result<bool> {
        let files = server.read_keys().await;
        let key = self.key.as_deref().unwrap_or_default();
        if server.is_private() {
            ensure!(files.lists(key), "your key is not let in here");
            ensure!(
                !has_terminal || files.allows_terminal(key),
                "your key's options do not let it have a terminal"
            );
        }
        if files.is_admin(key) {
            return Ok(true);
        }
        if let Some(limit) = self.over_limit {
            bail!(limit);
        }
        let accounts = server.online.accounts.lock();
        // A guest's ban also stops a new key from the same address.
        let subject = accounts.by_key(key).map_or(&self.address, |account| &account.owner);
        if let Some(ban) = accounts.ban_of(subject, unix_time().as_secs()) {
            bail!(ban.message());
        }
        ensure!(
            self.key.is_some() || server.allows_guests.load(Ordering::Relaxed),
            "this arcade takes no guests just now: come with an SSH key, which `ssh-keygen` makes"
        );
        Ok(false)
    }

    /// The profile that their key has now, if any.
    pub fn owner(&self, server: &Server) -> Option<String> {
        let accounts = server.online.accounts.lock();
        accounts.by_key(self.key.as_ref()?).map(|account| account.owner.clone())
    }

    /// A new key is given a profile, if there is room for one.
    pub fn identify(&self, server: &Server) -> IdentifiedPlayer {
        self.as_key_holder(server).unwrap_or_else(|| {
            match server.online.accounts.lock().filter_name(&self.name) {
                Ok(()) => IdentifiedPlayer {
                    identity: Identity::Guest,
                    name: self.name.clone(),
                    notice: None,
                },
                Err(error) => IdentifiedPlayer {
                    identity: Identity::Guest,
                    name: Name::new("guest"),
                    notice: Some(format!("Sorry, {error}, so you are ~guest")),
                },
            }
        })
    }

    fn as_key_holder(&self, server: &Server) -> Option<IdentifiedPlayer> {
        let key = self.key.as_ref()?;
        let mut accounts = server.online.accounts.lock();
        if let Some(account) = accounts.by_key(key) {
            return Some(IdentifiedPlayer {
                identity: Identity::Key(account.owner.clone()),
                name: Name::new(&account.name),
                notice: None,
            });
        }
        let (account, error) = accounts.enrol(key, &self.name)?;
        drop(accounts);
        drop(server.save_accounts(Vec::new()));
        let notice = error.map(|error| {
            let advice = match error {
                NameError::Taken(_) => {
                    format!("If it is yours under another key, see `ssh {} keys`", self.ssh_target)
                }
                NameError::Reserved | NameError::Filtered => "Settings changes that".into(),
            };
            format!("This key is new, and {error}, so you are {}. {advice}", account.name)
        });
        Some(IdentifiedPlayer {
            name: Name::new(&account.name),
            identity: Identity::Key(account.owner),
            notice,
        })
    }
}
