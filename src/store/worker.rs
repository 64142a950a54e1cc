//! The store's thread: what it does when the file cannot be used, or a write fails.

use super::Database;
use crate::console::{Batch, Identity, Tables};
use anyhow::Result;
use std::collections::VecDeque;
use std::path::Path;

/// Past this many batches that the disk will not take, the oldest are given up.
const MOST_UNSAVED: usize = 10_000;

pub struct Worker {
    pub database: Database,
    /// Why the file could not be used. The database is then in memory.
    refusal: Option<String>,
    /// Kept from a full disk or a long lock, and tried again with each later batch.
    unsaved: VecDeque<(Identity, Batch)>,
}

impl Worker {
    pub fn open(file: &Path) -> Self {
        let (database, refusal) = match Database::open(file) {
            Ok(database) => (database, None),
            Err(error) => (Database::in_memory(), Some(format!("{error:#}"))),
        };
        Self { database, refusal, unsaved: VecDeque::new() }
    }

    pub fn save(&mut self, owner: Identity, batch: Batch) -> Tables {
        let failure = self.write(owner, batch).err();
        let (scores, failure) = match self.database.top_tens() {
            Ok(scores) => (scores, failure),
            Err(error) => (Vec::new(), failure.or(Some(error))),
        };
        let trouble = self.refusal.clone().or(failure.map(|error| format!("{error:#}")));
        Tables { scores, trouble }
    }

    fn write(&mut self, owner: Identity, batch: Batch) -> Result<()> {
        // Waiting again for a lock that has outlasted one wait would hold up every visitor.
        self.database.wait_for_locks(self.unsaved.is_empty())?;
        if self.unsaved.len() == MOST_UNSAVED {
            self.unsaved.pop_front();
        }
        self.unsaved.extend((batch != Batch::default()).then_some((owner, batch)));
        let mut has_room = true;
        while let Some((owner, batch)) = self.unsaved.front() {
            has_room = self.database.save(owner, batch)?;
            self.unsaved.pop_front();
        }
        anyhow::ensure!(has_room, "the store has no room for more players' settings");
        Ok(())
    }
}
