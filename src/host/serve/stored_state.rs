//! What a restart keeps beside the profiles: the notice, whether guests may come, the events, and
//! the packs that players have sent.

use super::server::Server;
use super::submissions::Submissions;
use crate::arcade::Events;
use crate::host::packs::PackName;
use crate::store::Change;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

const NOTICE: &str = "notice";
/// It is stored only while guests are shut out.
const NO_GUESTS: &str = "no guests";
/// An event's name follows it.
const EVENT: &str = "event ";
/// A submitted pack's name follows it.
const PACK: &str = "pack ";

impl Server {
    /// Takes up what the store has.
    pub fn restore_state(&self, stored: &BTreeMap<String, String>) -> Result<()> {
        self.online.messages.lock().notice = stored.get(NOTICE).cloned();
        self.allows_guests.store(!stored.contains_key(NO_GUESTS), Ordering::Relaxed);
        let mut events = Vec::new();
        for (name, json) in stored.iter().filter(|(name, _)| name.starts_with(EVENT)) {
            events.push(
                serde_json::from_str(json).with_context(|| format!("the {name} is damaged"))?,
            );
        }
        *self.online.events.lock() = Events::new(events);
        for (name, json) in stored {
            if let Some(pack_name) = name.strip_prefix(PACK) {
                let submission =
                    serde_json::from_str(json).with_context(|| format!("the {name} is damaged"))?;
                self.submissions.lock().restore(
                    PackName::like(pack_name),
                    submission,
                    self.catalogue,
                );
            }
        }
        // A server that was killed in the middle of an erasure may have left its packs.
        self.remove_packs(|submissions| {
            let accounts = self.online.accounts.lock();
            submissions.names_of(|owner| accounts.by_owner(owner).is_none())
        });
        Ok(())
    }

    /// Has the submissions that have changed saved, and gives whether there were any.
    pub fn save_submissions(&self, submissions: &mut Submissions) -> bool {
        let changed = submissions.take_changes();
        for name in &changed {
            let json = submissions.get(name).map(|submission| {
                serde_json::to_string(submission).expect("a submission is plain data")
            });
            self.save_state(format!("{PACK}{name}"), json);
        }
        !changed.is_empty()
    }

    fn save_state(&self, name: String, value: Option<String>) {
        self.storage.store.save(Change::ServerState { name, value });
    }

    pub fn set_notice(&self, notice: Option<String>) {
        let mut sign = self.online.messages.lock();
        sign.notice.clone_from(&notice);
        self.save_state(NOTICE.into(), notice);
    }

    pub fn set_allows_guests(&self, allows_guests: bool) {
        self.allows_guests.store(allows_guests, Ordering::Relaxed);
        self.save_state(NO_GUESTS.into(), (!allows_guests).then(String::new));
    }

    /// Has the events that have changed saved.
    pub fn save_events(&self) {
        // The lock is held until they are on their way, so that they stay in order.
        let mut events = self.online.events.lock();
        for (name, event) in events.take_changes() {
            let json =
                event.map(|event| serde_json::to_string(&event).expect("an event is plain data"));
            self.save_state(format!("{EVENT}{name}"), json);
        }
    }
}
