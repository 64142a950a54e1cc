//! Who is playing: their name, settings and records, and what of that the host has yet to hear.

use super::daily_result::DailyResult;
use super::{ConsoleConfig, HostRequest, OwnRecords, Query};
use crate::arcade::{Invitation, LeftRoom, Name, Privacy, is_obscene};
use crate::records::{
    Best, Board, Identity, MatchRecord, ProfileChanges, ReplayId, Settings, Standings,
};
use crate::replay::{LastRun, UnverifiedSave};
use crate::run::{MedalCount, Run, RunSpec};
use crate::time::{Time, date, day_of};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::{discriminant, take};

/// How many boards are remembered, and how many are asked for at once.
const BOARDS_KEPT: usize = 6;

pub struct Player {
    pub config: ConsoleConfig,
    pub records: OwnRecords,
    /// Why nothing is being saved.
    pub save_error: Option<String>,
    /// Those last looked at, latest last.
    recent_standings: Vec<Standings>,
    /// A server's finished games for several, once they have been asked for.
    pub recent_matches: Option<Vec<MatchRecord>>,
    /// The latest invitation that they have received.
    pub invitation: Option<Invitation>,
    /// The private room that they last left, which the main menu leads back to.
    pub left_room: Option<LeftRoom>,
    /// The run that they last finished or left.
    pub last_closed_run: Option<ReplayId>,
    /// The lessons that this console has shown.
    pub lessons_shown: BTreeSet<&'static str>,
    /// By game. They are counted when the records come, because a menu shows them in every frame.
    medal_counts: BTreeMap<&'static str, MedalCount>,
    /// The best of each daily challenge that they have finished in this visit.
    daily_results: Vec<DailyResult>,
    unsent_changes: ProfileChanges,
    unsent_saves: Vec<UnverifiedSave>,
    unsent_queries: Vec<Query>,
    /// Something has been sent to be saved, and the host has yet to be asked how that went.
    needs_save_status: bool,
    is_awaiting_answers: bool,
}

impl Player {
    pub fn new(config: ConsoleConfig) -> Self {
        Self {
            config,
            records: OwnRecords::default(),
            save_error: None,
            recent_standings: Vec::new(),
            recent_matches: None,
            invitation: None,
            left_room: None,
            last_closed_run: None,
            lessons_shown: BTreeSet::new(),
            medal_counts: BTreeMap::new(),
            daily_results: Vec::new(),
            unsent_changes: ProfileChanges::default(),
            unsent_saves: Vec::new(),
            unsent_queries: Vec::new(),
            needs_save_status: false,
            is_awaiting_answers: false,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.config.profile.settings
    }

    /// Changes the settings, and saves what changed.
    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let settings = &mut self.config.profile.settings;
        let old = settings.clone();
        edit(settings);
        self.unsent_changes.settings.extend(settings.changes_from(&old));
    }

    /// The name without a guest's mark.
    pub fn own_name(&self) -> Name {
        let chosen = &self.settings().name;
        if chosen.is_empty() || self.config.is_on_server() {
            self.config.login.clone()
        } else {
            Name::new(chosen)
        }
    }

    /// The name as others see it.
    pub fn name(&self) -> Name {
        match self.config.identity {
            Identity::Guest => self.own_name().as_guest(),
            _ => self.own_name(),
        }
    }

    pub fn initials(&self) -> [char; 3] {
        let text = format!("{}{}", self.settings().initials, self.own_name());
        let mut letters = text.chars().filter(|&letter| Name::allows_as_initial(letter));
        std::array::from_fn(|_| letters.next().map_or('-', |letter| letter.to_ascii_uppercase()))
    }

    /// The initials, or dashes if a server would not show them.
    pub fn public_initials(&self) -> String {
        let initials = String::from_iter(self.initials());
        if self.config.is_on_server() && is_obscene(&initials) { "---".into() } else { initials }
    }

    pub fn privacy(&self) -> Privacy {
        let Settings { listed, allow_watchers, .. } = *self.settings();
        Privacy { is_listed: listed, allows_watchers: allow_watchers && listed }
    }

    /// The key under which their games and seats are kept for them. A console with debug keys has
    /// none, or a debugged game would come back as a ranked one.
    pub fn return_key(&self) -> Option<&str> {
        match &self.config.identity {
            Identity::Key(key) if !self.config.debug => Some(key),
            _ => None,
        }
    }

    pub fn has_cleared(&self, spec: &RunSpec, level: usize) -> bool {
        self.config.profile.progress.contains(&spec.level_key(level))
    }

    /// How many of the levels of `spec` have been cleared.
    pub fn cleared_count(&self, spec: &RunSpec) -> usize {
        (0..spec.count()).filter(|&level| self.has_cleared(spec, level)).count()
    }

    pub fn mark_cleared(&mut self, spec: &RunSpec, level: usize) {
        if self.config.profile.progress.insert(spec.level_key(level)) {
            self.unsent_changes.progress.insert(spec.level_key(level));
        }
    }

    /// Whether they are known to have seen the controls of `game`.
    pub fn knows(&self, game: &str) -> bool {
        self.settings().introduced.contains(game)
            || self.config.profile.progress.iter().any(|level| level.game == game)
    }

    pub fn unix_time(&self, now: Time) -> u64 {
        (self.config.epoch + now).as_secs()
    }

    pub fn today(&self, now: Time) -> u32 {
        day_of(self.unix_time(now))
    }

    pub fn best(&self, board: &Board) -> Option<Best> {
        self.records.bests.get(board).copied()
    }

    pub fn medal_count(&self, game: &str) -> MedalCount {
        self.medal_counts.get(game).copied().unwrap_or_default()
    }

    /// On how many days in a row they have scored in the daily challenge of `game`, or else of any.
    /// Today's is not yet missed.
    pub fn daily_streak(&self, game: Option<&str>, today: u32) -> usize {
        let boards =
            self.records.bests.keys().filter(|board| game.is_none_or(|id| id == board.game));
        let dates =
            BTreeSet::from_iter(boards.filter_map(|board| board.name.strip_prefix("daily-")));
        let has_played = |day: &u32| dates.contains(date(*day).as_str());
        (0..today).rev().take_while(has_played).count() + usize::from(has_played(&today))
    }

    /// Keeps the result of `run` for when they quit, if it is their best at a daily challenge.
    pub fn note_daily_result(&mut self, run: &Run) {
        let is_worth_telling = |result: &DailyResult| run.is_over() || result.score > 0;
        let Some(new) = DailyResult::of(run).filter(is_worth_telling) else { return };
        let is_same_challenge = |old: &&mut DailyResult| old.game == new.game && old.day == new.day;
        match self.daily_results.iter_mut().find(is_same_challenge) {
            Some(old) if old.score < new.score => *old = new,
            Some(_) => {}
            None => self.daily_results.push(new),
        }
    }

    pub fn take_daily_results(&mut self) -> Vec<DailyResult> {
        take(&mut self.daily_results)
    }

    /// Newest first.
    pub fn unfinished_runs(&self) -> impl Iterator<Item = &LastRun> {
        self.records.last_runs.iter().filter(|run| run.can_continue)
    }

    pub fn take_records(&mut self, mut records: OwnRecords) {
        self.config.profile.progress.append(&mut records.progress);
        self.records = records;
        for &game in self.config.catalogue {
            let best_time_on = |board: &Board| self.best(board).map(|best| best.ticks);
            let count = RunSpec::new(game, 0, 0).count_medals(best_time_on);
            self.medal_counts.insert(game.id, count);
        }
    }

    pub fn standings(&self, board: &Board) -> Option<&Standings> {
        self.recent_standings.iter().find(|standings| standings.board == *board)
    }

    pub fn take_standings(&mut self, standings: Standings) {
        self.recent_standings.retain(|known| known.board != standings.board);
        if self.recent_standings.len() == BOARDS_KEPT {
            self.recent_standings.remove(0);
        }
        self.recent_standings.push(standings);
    }

    pub fn queue_save(&mut self, mut unverified: UnverifiedSave) {
        // A match is its room's, and so becomes nobody's last run.
        if unverified.save.match_record.is_some() {
            unverified.save.player = Identity::Guest;
            return self.unsent_saves.push(unverified);
        }
        // Nothing of a guest's is kept but what is on a board.
        if self.config.identity == Identity::Guest && !unverified.is_ranked() {
            return;
        }
        unverified.save.player = self.config.identity.clone();
        unverified.save.initials = Some(self.public_initials());
        if unverified.save.is_closed {
            self.last_closed_run = Some(unverified.save.id);
        }
        self.unsent_saves.push(unverified);
    }

    /// A query takes the place of any like it that has not been sent yet.
    pub fn query(&mut self, query: Query) {
        let is_replaced = |earlier: &Query| match query {
            Query::Standings(_) => *earlier == query,
            _ => discriminant(earlier) == discriminant(&query),
        };
        self.unsent_queries.retain(|earlier| !is_replaced(earlier));
        let is_for_board = |earlier: &Query| matches!(earlier, Query::Standings(_));
        if self.unsent_queries.len() > BOARDS_KEPT
            && let Some(oldest) = self.unsent_queries.iter().position(is_for_board)
        {
            self.unsent_queries.remove(oldest);
        }
        self.unsent_queries.push(query);
    }

    /// Adds all that is to be saved to `requests`. That never waits for an answer.
    pub fn send_saves(&mut self, requests: &mut Vec<HostRequest>) {
        let count_before = requests.len();
        if !self.unsent_changes.is_empty() {
            requests.push(HostRequest::SaveProfile(take(&mut self.unsent_changes)));
        }
        requests.extend(self.unsent_saves.drain(..).map(|save| HostRequest::SaveRun(save.into())));
        self.needs_save_status |= requests.len() > count_before;
    }

    /// Adds the queries to `requests`, unless the host has yet to answer the last ones.
    pub fn send_queries(&mut self, requests: &mut Vec<HostRequest>) {
        if !self.is_awaiting_answers && (self.needs_save_status || !self.unsent_queries.is_empty())
        {
            self.is_awaiting_answers = true;
            self.needs_save_status = false;
            requests.push(HostRequest::Queries {
                name: self.name().to_string(),
                queries: take(&mut self.unsent_queries),
            });
        }
    }

    pub fn finish_queries(&mut self, save_error: Option<String>) {
        self.is_awaiting_answers = false;
        self.save_error = save_error;
    }
}
