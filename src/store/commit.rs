//! Writes changes to the file.

use super::accounts::save_account_change;
use super::profiles::save_profile;
use super::replays::save_run;
use super::schema::Result;
use super::{Change, Database};

impl Database {
    /// Saves all of `changes` or none. A run that has another owner is left out, and its lease is
    /// marked as lost.
    pub fn save<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) -> Result<()> {
        let mut changes = changes.into_iter().peekable();
        if changes.peek().is_none() {
            return Ok(());
        }
        let transaction = self.begin_writing()?;
        for change in changes {
            match change {
                Change::Profile { owner, changes } => save_profile(&transaction, owner, changes)?,
                Change::Account(change) => save_account_change(&transaction, change)?,
                Change::ServerState { name, value: Some(value) } => {
                    let insert = "INSERT OR REPLACE INTO server_state VALUES (?, ?)";
                    transaction.execute(insert, [name, value])?;
                }
                Change::ServerState { name, value: None } => {
                    transaction.execute("DELETE FROM server_state WHERE name = ?", [name])?;
                }
                Change::Run(save) => {
                    if !save_run(&transaction, save)? {
                        save.lease.mark_lost();
                    }
                }
            }
        }
        Ok(transaction.commit()?)
    }
}
