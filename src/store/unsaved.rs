//! Changes that are not yet on disk. Each player's are merged, so that nobody can crowd another's out.

use crate::records::{Batch, Identity, Score};
use std::collections::BTreeMap;

/// Past this many players, or scores of one player, more are given up.
const MOST: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Unsaved(pub BTreeMap<Identity, Batch>);

impl Unsaved {
    pub fn add(&mut self, owner: Identity, batch: Batch) {
        let known = self.0.get(&owner).map(|batch| batch.scores.len());
        if known.unwrap_or(self.0.len()) >= MOST {
            return batch.scores.iter().for_each(report_lost);
        }
        let merged = self.0.entry(owner).or_default();
        merged.settings.extend(batch.settings);
        merged.progress.extend(batch.progress);
        batch.scores.into_iter().for_each(|score| merged.add_score(score));
    }

    /// Forgets what has been `saved`, and keeps what has changed since.
    pub fn remove(&mut self, saved: &Self) {
        self.0.retain(|owner, batch| {
            let Some(saved) = saved.0.get(owner) else { return true };
            batch.settings.retain(|name, value| saved.settings.get(name) != Some(value));
            batch.progress.retain(|level| !saved.progress.contains(level));
            batch.scores.retain(|score| !saved.scores.contains(score));
            !batch.is_empty()
        });
    }

    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.0.values().flat_map(|batch| &batch.scores)
    }
}

pub fn report_lost(Score { game, score, level, name, .. }: &Score) {
    tracing::error!(name, game, score, reached = level, "a score is lost");
}
