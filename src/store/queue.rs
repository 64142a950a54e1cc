//! Changes that are not yet on disk, in the order in which they were made.
//!
//! Nothing is dropped for lack of room. The queue stays small because a newer change takes the
//! place of an older one, and because what the store would not keep anyway is pruned.

use crate::records::{AccountChange, Board, Identity, LevelKey, ProfileChanges, ReplayId};
use crate::replay::RunSave;
use crate::time::{day_of, week_of};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Change {
    Profile {
        owner: String,
        changes: ProfileChanges,
    },
    Run(Box<RunSave>),
    Account(AccountChange),
    /// Sets or removes something that a server's admins control.
    ServerState {
        name: String,
        value: Option<String>,
    },
}

/// Changes with the same subject are merged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Profile(String),
    /// Each player of a shared run saves it, to have it as their last.
    Run(ReplayId, Identity),
    ServerState(String),
}

/// The store keeps the best of each of these alone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Record<'a> {
    Row { board: &'a Board, week: u32, name: &'a str },
    Ghost { level: &'a LevelKey, name: &'a str },
}

impl Change {
    fn subject(&self) -> Option<Subject> {
        match self {
            Self::Profile { owner, .. } => Some(Subject::Profile(owner.clone())),
            Self::Run(save) => Some(Subject::Run(save.id, save.player.clone())),
            Self::ServerState { name, .. } => Some(Subject::ServerState(name.clone())),
            Self::Account(_) => None,
        }
    }

    /// Logs it, for a host who must know what a store that cannot be written has cost.
    pub fn log_as_lost(&self) {
        match self {
            Self::Profile { owner, .. } => tracing::error!(owner, "settings or progress are lost"),
            Self::Account(change) => tracing::error!(?change, "a change to an account is lost"),
            Self::ServerState { name, value } => tracing::error!(name, value, "a setting is lost"),
            Self::Run(save) => {
                for entry in &save.entries {
                    tracing::error!(
                        name = entry.name,
                        game = entry.board.game,
                        board = entry.board.name,
                        score = entry.score,
                        reached = entry.level,
                        "a score is lost"
                    );
                }
            }
        }
    }
}

/// A change's place in the order. A change that is merged with a newer one gets a new place.
pub type Position = u64;

#[derive(Default)]
pub struct Queue {
    changes: BTreeMap<Position, Arc<Change>>,
    positions: BTreeMap<Subject, Position>,
    last_position: Position,
}

impl Queue {
    pub fn len(&self) -> usize {
        self.changes.len()
    }

    /// All of it, to be written while more is added.
    pub fn snapshot(&self) -> BTreeMap<Position, Arc<Change>> {
        self.changes.clone()
    }

    pub fn push(&mut self, mut change: Change) {
        let subject = change.subject();
        if let Some(&position) = subject.as_ref().and_then(|subject| self.positions.get(subject)) {
            match (&mut change, &*self.changes[&position]) {
                (Change::Profile { changes, .. }, Change::Profile { changes: older, .. }) => {
                    let newer = std::mem::replace(changes, older.clone());
                    changes.add(newer);
                }
                (Change::Run(save), Change::Run(older)) => {
                    let takes_over = save.takeover.is_some();
                    if save.lease.number != older.lease.number && !takes_over {
                        return save.lease.mark_lost();
                    }
                    if save.log.length() < older.log.length() && !takes_over {
                        // The run has moved, and its first terminal's last save has come late.
                        let late = std::mem::replace(save, older.clone());
                        save.absorb(&late);
                    } else {
                        save.absorb(older);
                    }
                }
                (Change::ServerState { .. }, Change::ServerState { .. }) => {}
                _ => unreachable!("changes with one subject are of one kind"),
            }
            self.changes.remove(&position);
        }
        self.last_position += 1;
        self.changes.insert(self.last_position, change.into());
        if let Some(subject) = subject {
            self.positions.insert(subject, self.last_position);
        }
    }

    pub fn remove(&mut self, position: Position) {
        if let Some(subject) = self.changes.remove(&position).and_then(|change| change.subject()) {
            self.positions.remove(&subject);
        }
    }

    pub fn profile_changes(&self, owner: &str) -> ProfileChanges {
        let position = self.positions.get(&Subject::Profile(owner.into()));
        match position.map(|position| &*self.changes[position]) {
            Some(Change::Profile { changes, .. }) => changes.clone(),
            _ => ProfileChanges::default(),
        }
    }

    pub fn run(&self, id: ReplayId, player: &Identity) -> Option<&RunSave> {
        let position = self.positions.get(&Subject::Run(id, player.clone()))?;
        match &*self.changes[position] {
            Change::Run(save) => Some(save),
            _ => None,
        }
    }

    /// The changes that bear on the last runs of `player`, in order.
    pub fn changes_to_last_runs(&self, player: &Identity) -> Vec<Arc<Change>> {
        let Some(owner) = player.owner() else { return Vec::new() };
        let is_theirs = |change: &&Arc<Change>| match &***change {
            Change::Run(save) => save.player == *player,
            Change::Account(AccountChange::RemoveResults { owner: Some(removed), .. }) => {
                removed == owner
            }
            Change::Account(_) | Change::Profile { .. } | Change::ServerState { .. } => false,
        };
        self.changes.values().filter(is_theirs).cloned().collect()
    }

    /// Drops the closed runs of which the store would keep nothing: each of their rows and ghosts
    /// is beaten by another that waits, and a later run has their place in Continue.
    pub fn prune(&mut self) {
        let mut needed = BTreeSet::new();
        let mut last_in_slot = BTreeMap::new();
        let mut best_results = BTreeMap::new();
        for (&position, change) in &self.changes {
            match &**change {
                Change::Run(save) => {
                    if !save.is_closed || save.takeover.is_some() || save.match_record.is_some() {
                        needed.insert(position);
                    }
                    if save.player != Identity::Guest {
                        last_in_slot
                            .insert((&save.player, &save.header.game, &save.slot), position);
                    }
                    let rows = save.entries.iter().map(|entry| {
                        let week = week_of(day_of(entry.at));
                        (
                            Record::Row { board: &entry.board, week, name: &entry.name },
                            entry.sort_key(),
                        )
                    });
                    let ghosts = save.ghosts.iter().map(|ghost| {
                        (
                            Record::Ghost { level: &ghost.level, name: &ghost.name },
                            i64::from(ghost.ticks),
                        )
                    });
                    for (record, sort_key) in rows.chain(ghosts) {
                        let best = best_results.entry(record).or_insert((sort_key, position));
                        *best = (sort_key, position).min(*best);
                    }
                }
                Change::Account(
                    AccountChange::Rename { .. }
                    | AccountChange::RemoveResults { .. }
                    | AccountChange::RemoveRow { .. }
                    | AccountChange::RemovePackRecords(_),
                ) => {
                    // A name before such a change may not be the same player's as after it.
                    needed.extend(best_results.values().map(|&(_, best)| best));
                    best_results.clear();
                    needed.insert(position);
                }
                Change::Account(_) | Change::Profile { .. } | Change::ServerState { .. } => {
                    _ = needed.insert(position)
                }
            }
        }
        needed.extend(last_in_slot.into_values());
        needed.extend(best_results.values().map(|&(_, best)| best));
        let unneeded = self.changes.keys().copied().filter(|position| !needed.contains(position));
        for position in Vec::from_iter(unneeded) {
            self.remove(position);
        }
    }
}
