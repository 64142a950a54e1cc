//! The packs that a server offers: finding one for a client, and keeping the library and the store
//! up to date with the submissions.

use super::login::Login;
use super::server::Server;
use super::submissions::{PackReference, Submissions};
use crate::host::packs::{PackName, packs_named};
use crate::records::AccountChange;
use crate::run::Pack;
use anyhow::Result;
use std::sync::Arc;

impl Server {
    /// The host's own packs and the approved ones. Just after the start, it waits for the host's.
    pub async fn public_packs(&self) -> Result<Vec<Arc<Pack>>> {
        let library = self.storage.library.clone();
        Ok(tokio::task::spawn_blocking(move || library.installed_after_scan().packs.clone())
            .await?)
    }

    /// The packs that a client means by `typed`. Only admins and its maker find one that waits.
    pub async fn find_packs(
        &self,
        typed: &str,
        login: &Login,
        is_admin: bool,
    ) -> Result<Vec<Arc<Pack>>> {
        let reference = PackReference::parse(typed).ok();
        let names_version = reference.as_ref().is_some_and(|named| named.version.is_some());
        let public = packs_named(&self.public_packs().await?, typed);
        let Some(reference) = reference.filter(|_| public.is_empty() || names_version) else {
            return Ok(public);
        };
        let owner = login.owner(self);
        let mut submissions = self.submissions.lock();
        let Some(submission) = submissions.get(&reference.name) else { return Ok(Vec::new()) };
        if let Some(approved) =
            submission.approved.as_ref().filter(|version| reference.allows(version))
        {
            return Ok(Vec::from_iter(approved.pack.clone()));
        }
        let may_see = is_admin || owner.as_ref() == Some(&submission.owner);
        let waiting =
            submission.waiting.as_ref().filter(|version| may_see && reference.allows(version));
        let waiting = waiting.and_then(|version| version.pack.clone());
        if is_admin && waiting.is_some() {
            submissions.note_tried(&reference.name, login.key.as_deref().unwrap_or_default());
            self.save_submissions(&mut submissions);
        }
        Ok(Vec::from_iter(waiting))
    }

    /// Makes a `change`, shows it to all consoles, and has it saved.
    pub fn change_submissions<T>(&self, change: impl FnOnce(&mut Submissions) -> T) -> T {
        let mut submissions = self.submissions.lock();
        let result = change(&mut submissions);
        let is_relabelled = submissions.label_packs(&self.online.accounts.lock());
        let has_changed = self.save_submissions(&mut submissions);
        if is_relabelled || has_changed {
            self.storage.library.set_approved(submissions.approved_packs());
        }
        result
    }

    /// Shows each pack under the name that its maker has now.
    pub fn refresh_makers(&self) {
        self.change_submissions(|_| ());
    }

    /// Removes the packs that `choose` names, with their boards, ghosts and replays, and ends the
    /// games on them. Gives how many there were.
    pub fn remove_packs(&self, choose: impl FnOnce(&Submissions) -> Vec<PackName>) -> usize {
        let removed = self.change_submissions(|submissions| {
            let names = choose(submissions).into_iter();
            Vec::from_iter(names.filter_map(|name| Some((submissions.remove(&name)?, name))))
        });
        let mut changes = Vec::new();
        for (_, name) in removed.iter().filter(|(submission, _)| submission.has_been_public) {
            let key = Pack::submitted_key(name.as_str());
            self.storage.library.mark_removed(&key);
            self.online.lobby.close_rooms_of_pack(&key);
            changes.push(AccountChange::RemovePackRecords(key));
        }
        drop(self.save_accounts(changes));
        removed.len()
    }
}
