//! Changes that are not yet on disk. Each player's are merged, so that nobody can crowd another's out.

use crate::records::{Batch, Entry, Identity};
use std::collections::BTreeMap;

/// Past this many players, or scores of one player, more are given up.
const MOST: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Unsaved(pub BTreeMap<Identity, Batch>);

impl Unsaved {
    pub fn add(&mut self, owner: Identity, batch: Batch) {
        let known = self
            .0
            .get(&owner)
            .map(|batch| batch.entries.len() + batch.parts.len() + batch.changes.len());
        if known.unwrap_or(self.0.len()) >= MOST {
            return batch.entries.iter().for_each(report_lost);
        }
        let merged = self.0.entry(owner).or_default();
        merged.settings.extend(batch.settings);
        merged.progress.extend(batch.progress);
        batch.entries.into_iter().for_each(|entry| merged.add_entry(entry));
        merged.ghosts.extend(batch.ghosts);
        merged.parts.extend(batch.parts);
        merged.changes.extend(batch.changes);
    }

    /// Forgets what has been `saved`, and keeps what has changed since.
    pub fn remove(&mut self, saved: &Self) {
        self.0.retain(|owner, batch| {
            let Some(saved) = saved.0.get(owner) else { return true };
            batch.settings.retain(|name, value| saved.settings.get(name) != Some(value));
            batch.progress.retain(|level| !saved.progress.contains(level));
            batch.entries.retain(|entry| !saved.entries.contains(entry));
            // These only ever grow at their ends.
            batch.ghosts.drain(..saved.ghosts.len());
            batch.parts.drain(..saved.parts.len());
            batch.changes.drain(..saved.changes.len());
            !batch.is_empty()
        });
    }

    /// The part of the profile of `owner` that is unsaved.
    pub fn profile(&self, owner: &Identity) -> Batch {
        let own = |it: &Batch| Batch {
            settings: it.settings.clone(),
            progress: it.progress.clone(),
            ..Batch::default()
        };
        self.0.get(owner).map(own).unwrap_or_default()
    }

    pub fn scores(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().flat_map(|batch| &batch.entries)
    }
}

pub fn report_lost(Entry { board, score, level, name, .. }: &Entry) {
    tracing::error!(
        name,
        game = board.game,
        board = board.name,
        score,
        reached = level,
        "a score is lost"
    );
}
