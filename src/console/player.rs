//! Who is playing: their name, settings and progress, and what of that the store has yet to hear.

use super::{Filing, Own, Question, Visit};
use crate::arcade::{Name, is_obscene};
use crate::records::{Best, Board, Identity, Latest, ReplayId, Settings, Standings};
use crate::replay::Claim;
use crate::run::RunSpec;
use crate::time::{Time, date, day_of};
use std::collections::BTreeSet;

/// How many boards are remembered, and asked for at once.
const BOARDS_KEPT: usize = 6;

pub struct Player {
    pub visit: Visit,
    pub own: Own,
    /// Why nothing is being saved.
    pub trouble: Option<String>,
    /// Those last looked at, latest last.
    boards: Vec<Standings>,
    /// Who last asked the player into which room.
    pub invitation: Option<(Name, Name)>,
    /// The run that they last finished or left.
    pub last_closed: Option<ReplayId>,
    /// The lessons that this visit has been shown.
    pub taught: BTreeSet<&'static str>,
    /// Changes collect here while the store is busy, so a visit has one filing under way at most.
    unsent: Option<Filing>,
    awaiting_store: bool,
}

impl Player {
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            own: Own::default(),
            trouble: None,
            invitation: None,
            last_closed: None,
            boards: Vec::new(),
            taught: BTreeSet::new(),
            unsent: None,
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
        self.unsent.get_or_insert_default().batch.settings.extend(settings.changes_from(&old));
    }

    /// The name without a guest's mark.
    pub fn own_name(&self) -> Name {
        match self.settings().name.as_str() {
            chosen if !chosen.is_empty() && self.visit.badge.is_none() => Name::new(chosen),
            _ => self.visit.login.clone(),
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

    /// The same, unless a server would not show them.
    pub fn public_initials(&self) -> String {
        let initials = String::from_iter(self.initials());
        if self.visit.badge.is_some() && is_obscene(&initials) { "---".into() } else { initials }
    }

    /// Whether others may watch.
    pub fn is_watchable(&self) -> bool {
        self.settings().allow_watchers && self.settings().listed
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
        self.unsent.get_or_insert_default().batch.progress.insert(spec.progress_at(level));
    }

    pub fn unix_time(&self, now: Time) -> u64 {
        (self.visit.epoch + now).as_secs()
    }

    pub fn today(&self, now: Time) -> u32 {
        day_of(self.unix_time(now))
    }

    pub fn best(&self, board: &Board) -> Option<Best> {
        self.own.bests.get(board).copied()
    }

    /// On how many days in a row they have scored in the daily challenge of `game`. Today's is not yet missed.
    pub fn streak(&self, game: &str, today: u32) -> usize {
        let dates = self
            .own
            .bests
            .keys()
            .filter(|it| it.game == game)
            .filter_map(|it| it.name.strip_prefix("daily-"));
        let dates = BTreeSet::from_iter(dates);
        let played = |day: &u32| dates.contains(&*date(*day));
        (0..today).rev().take_while(played).count() + usize::from(played(&today))
    }

    /// Their last run of `game`, or of any, and with `unfinished` the last that can be continued.
    pub fn latest(&self, game: Option<&str>, unfinished: bool) -> Option<&Latest> {
        self.own
            .latest
            .iter()
            .find(|it| game.is_none_or(|game| it.game == game) && (it.is_unfinished || !unfinished))
    }

    pub fn standings(&self, board: &Board) -> Option<&Standings> {
        self.boards.iter().find(|it| it.board == *board)
    }

    pub fn remember(&mut self, standings: Standings) {
        self.boards.retain(|it| it.board != standings.board);
        self.boards.drain(..self.boards.len().saturating_sub(BOARDS_KEPT - 1));
        self.boards.push(standings);
    }

    pub fn claim(&mut self, claim: Claim) {
        self.last_closed = claim.part.is_closed.then_some(claim.part.id).or(self.last_closed);
        self.unsent.get_or_insert_default().claims.push(claim);
    }

    /// A question takes the place of any like it that has not been asked yet.
    pub fn ask(&mut self, question: Question) {
        let questions = &mut self.unsent.get_or_insert_default().questions;
        let is_like = |it: &Question| match question {
            Question::Standings(_) => *it == question,
            _ => std::mem::discriminant(it) == std::mem::discriminant(&question),
        };
        questions.retain(|it| !is_like(it));
        questions.drain(..questions.len().saturating_sub(BOARDS_KEPT - 1));
        questions.push(question);
    }

    /// What to send now. The `last` of a visit does not wait its turn.
    pub fn take_filing(&mut self, last: bool) -> Option<Filing> {
        let filing = self.unsent.take_if(|_| last || !self.awaiting_store)?;
        self.awaiting_store = true;
        Some(Filing { name: self.name().to_string(), ..filing })
    }

    /// Takes the store's answer, and gives its `trouble` if that is new.
    pub fn receive(&mut self, trouble: Option<String>) -> Option<String> {
        self.awaiting_store = false;
        let known = std::mem::replace(&mut self.trouble, trouble);
        self.trouble.clone().filter(|_| known.is_none())
    }
}
