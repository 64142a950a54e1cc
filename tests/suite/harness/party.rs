//! Several consoles on one server in this process, which share its store and its simulated time.

use super::doors::with_doors;
use super::{Desk, online};
use halfblock::arcade::OnlinePlayers;
use halfblock::console::{ConsoleConfig, Start};
use halfblock::host::storage::Storage;
use halfblock::time::Time;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

const STEP_MS: u64 = 100;

pub struct Party {
    pub online: Arc<OnlinePlayers>,
    pub storage: Storage,
    pub now: Time,
    desks: BTreeMap<&'static str, Desk>,
    /// Chooses the server's games.
    adjust: fn(ConsoleConfig) -> ConsoleConfig,
}

impl Party {
    /// On a server whose one game is Doors.
    pub fn of_doors() -> Self {
        Self::new(with_doors)
    }

    pub fn of_real_games() -> Self {
        Self::new(|config| config)
    }

    fn new(adjust: fn(ConsoleConfig) -> ConsoleConfig) -> Self {
        let storage = Desk::with(adjust(Desk::config()), Start::Menu).storage;
        Self { online: online(), storage, now: Time::ZERO, desks: BTreeMap::new(), adjust }
    }

    pub fn config(&self, name: &str) -> ConsoleConfig {
        let entropy = self.now.as_millis() as u64 + u64::from(name.as_bytes()[0]);
        let config = (self.adjust)(Desk::config_on_server(&self.online, name));
        ConsoleConfig { entropy, ssh_target: "-p 2222 example.org".into(), ..config }
    }

    pub fn enter(&mut self, name: &'static str, start: Start) -> &mut Desk {
        let desk = Desk::with_storage(self.config(name), start, self.storage.clone(), self.now);
        self.desks.insert(name, desk);
        &mut self.wait(STEP_MS)[name]
    }

    pub fn hang_up(&mut self, name: &str) -> &mut Self {
        self.desks.remove(name).unwrap().hang_up();
        self.wait(STEP_MS)
    }

    /// Brings every console to the time of the one that is furthest on, and then `ms` further.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let latest = self.desks.values().map(|desk| desk.now).max().unwrap_or(self.now);
        let end = latest.max(self.now) + Time::from_millis(ms);
        while self.now < end {
            self.now = end.min(self.now + Time::from_millis(STEP_MS));
            for desk in self.desks.values_mut() {
                desk.wait(self.now.saturating_sub(desk.now).as_millis() as u64);
            }
        }
        self
    }

    #[track_caller]
    pub fn all_show(&mut self, text: &str) -> &mut Self {
        for desk in self.wait(2 * STEP_MS).desks.values_mut() {
            desk.shows(text);
        }
        self
    }
}

impl Index<&str> for Party {
    type Output = Desk;

    fn index(&self, name: &str) -> &Desk {
        &self.desks[name]
    }
}

impl IndexMut<&str> for Party {
    fn index_mut(&mut self, name: &str) -> &mut Desk {
        self.desks.get_mut(name).unwrap()
    }
}
