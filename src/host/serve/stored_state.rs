//! What admins set, and a restart keeps: the notice, whether guests may come, and the events.

use super::server::Server;
use crate::arcade::Events;
use crate::store::Change;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

const NOTICE: &str = "notice";
/// It is stored only while guests are shut out.
const NO_GUESTS: &str = "no guests";
/// An event's name follows it.
const EVENT: &str = "event ";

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
        Ok(())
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
