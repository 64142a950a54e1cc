//! Who is playing: their name, settings and progress, and what of that the store has yet to hear.

use super::Visit;
use crate::arcade::Name;
use crate::records::{Batch, Identity, Score, Settings, Tables};
use crate::run::RunSpec;
use std::collections::BTreeSet;

pub struct Player {
    pub visit: Visit,
    pub tables: Tables,
    /// The lessons that this visit has been shown.
    pub taught: BTreeSet<&'static str>,
    /// Changes collect here while the store is busy, so a visit has one batch under way at most.
    unsent: Option<Batch>,
    awaiting_store: bool,
}

impl Player {
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            tables: Tables::default(),
            taught: BTreeSet::new(),
            unsent: Some(Batch::default()),
            awaiting_store: false,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.visit.profile.settings
    }

    /// Changes the settings, and saves what changed.
    pub fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        let settings = &mut self.visit.profile.settings;
        let old = settings.clone();
        edit(settings);
        self.unsent.get_or_insert_default().settings.extend(settings.changes_from(&old));
    }

    /// The name without a guest's mark.
    pub fn own_name(&self) -> Name {
        match self.settings().name.as_str() {
            "" => self.visit.login.clone(),
            chosen => Name::new(chosen),
        }
    }

    /// The name as others see it.
    pub fn name(&self) -> Name {
        match self.visit.identity {
            Identity::Guest => self.own_name().as_guest(),
            _ => self.own_name(),
        }
    }

    pub fn initials(&self) -> [char; 3] {
        let text = format!("{}{}", self.settings().initials, self.own_name());
        let mut marks = text.chars().filter(|&mark| Name::allows(mark));
        [(); 3].map(|()| marks.next().map_or('-', |mark| mark.to_ascii_uppercase()))
    }

    /// The key under which games can be resumed. A debugged game has none, or it would come
    /// back as a ranked one.
    pub fn resume_key(&self) -> Option<&str> {
        match &self.visit.identity {
            Identity::Key(key) if !self.visit.debug => Some(key),
            _ => None,
        }
    }

    pub fn has_cleared(&self, spec: &RunSpec, level: usize) -> bool {
        self.visit.profile.progress.contains(&spec.progress_at(level))
    }

    /// How many of the levels of `spec` have been cleared.
    pub fn cleared(&self, spec: &RunSpec) -> usize {
        (0..spec.count()).filter(|&level| self.has_cleared(spec, level)).count()
    }

    pub fn save_cleared(&mut self, spec: &RunSpec, level: usize) {
        self.visit.profile.progress.insert(spec.progress_at(level));
        self.unsent.get_or_insert_default().progress.insert(spec.progress_at(level));
    }

    pub fn save_score(&mut self, score: Score) {
        self.unsent.get_or_insert_default().add_score(score);
    }

    /// The store answers every batch with the tables, even an empty one.
    pub fn refresh_tables(&mut self) {
        self.unsent.get_or_insert_default();
    }

    /// The batch to send now. The `last` of a visit does not wait its turn.
    pub fn take_batch(&mut self, last: bool) -> Option<Batch> {
        let batch = self.unsent.take_if(|_| last || !self.awaiting_store);
        self.awaiting_store |= batch.is_some();
        batch
    }

    /// Takes the store's answer, and gives its trouble if that is new.
    pub fn receive(&mut self, tables: Tables) -> Option<String> {
        self.awaiting_store = false;
        let known = std::mem::replace(&mut self.tables, tables).trouble;
        self.tables.trouble.clone().filter(|_| known.is_none())
    }
}
