//! A run's rules, from its first level to its end. It has no picture or sound, reads no clock,
//! and cannot tell where its pads come from.

mod expedition;

use super::generated::GeneratedLevels;
use super::practice::Pauses;
use super::{LevelChoice, Offer, Practice, RunSpec, digest};
use crate::machine::{
    AnyRules, Button, Ending, Level, Outcome, Pad, Seat, Setup, Stats, Ticks, Upgrades,
};
use crate::records::Assist;
use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

/// The first wait before play is longer than the others, because its card shows the controls.
const FIRST_READY_TICKS: Ticks = 125;
/// The players of a cup or a knockout have not chosen the game, and may need to read its card.
const UNFAMILIAR_READY_TICKS: Ticks = 250;
const READY_TICKS: Ticks = 80;
/// A time trial is tried again and again, so its wait is just long enough to see the start.
const TRIAL_READY_TICKS: Ticks = 25;
const CLEARED_TICKS: Ticks = 60;
/// A button cannot skip an ending sooner, or the last shots of the game would skip it.
const SHORTEST_ENDING: Ticks = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The wait before a level, with this many ticks left.
    Ready(Ticks),
    Playing,
    /// The wait after a level, with this many ticks left.
    Cleared(Ticks),
    /// The scene after the last level, this many ticks after it began.
    Ending(Ticks),
    /// `Outcome::Cleared` here means that the last level has been cleared.
    Over(Outcome),
    /// An expedition waits for its players to take an offer.
    Choosing,
    /// An expedition starts its next level with the next tick, and makes it first if nobody has.
    Loading,
}

/// What can happen to a run between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChange {
    Pause,
    /// Endless lives begin or end with the next level.
    Assist(Assist),
    /// Loads the game's state for a function key of `--debug`, if it has one.
    Preset(u8),
    /// The day or the event that it is played for takes no more scores.
    BoardClosed,
    /// Takes the one at this place among [`Run::offers`].
    Take(u8),
    /// Ends an expedition whose boss has just been beaten.
    Finish,
}

/// A run that pilots or a log can play: a [`Run`], or one with its show.
pub trait Playable: Clone {
    fn start(spec: RunSpec) -> Self;

    fn run(&self) -> &Run;

    /// Advances one tick. Sounds of earlier ticks that nobody has taken are dropped.
    fn play(&mut self, pads: &[Pad]);

    fn apply(&mut self, change: RunChange);
}

#[derive(Clone)]
pub struct Run {
    spec: RunSpec,
    /// It is 0 only before an expedition's first level. A built-in level stands in until then.
    levels_started: usize,
    level: Arc<Level>,
    rules: Box<dyn AnyRules>,
    phase: Phase,
    /// Every tick so far, in any phase.
    clock: Ticks,
    /// The ticks of [`Phase::Playing`] so far.
    ticks_played: Ticks,
    level_time: Ticks,
    previous_level_time: Ticks,
    /// The first seat's score and lives as this level began.
    level_start_stats: Stats,
    pauses: Pauses,
    practice: Option<Practice>,
    /// Only an expedition has any.
    generated: GeneratedLevels,
    /// The offers that have been taken, in order.
    taken: Arc<[Offer]>,
}

impl Run {
    pub fn new(spec: RunSpec) -> Self {
        let mut generated = GeneratedLevels::default();
        let level = match &spec.level {
            LevelChoice::Numbered(first) | LevelChoice::TimeTrial(first) => spec.level_at(*first),
            LevelChoice::Custom(level) => level.clone(),
            LevelChoice::Expedition(logged) => {
                generated = GeneratedLevels::starting_with(logged);
                spec.level_at(0)
            }
        };
        let rules = start_rules(&spec, &level, vec![spec.stats; spec.rules_seats()], spec.upgrades);
        let phase = if spec.is_expedition() { Phase::Loading } else { first_phase(&spec, 0) };
        let has_assist = spec.assist != Assist::NONE;
        Self {
            levels_started: usize::from(phase != Phase::Loading),
            level,
            rules,
            phase,
            clock: 0,
            ticks_played: 0,
            level_time: 0,
            previous_level_time: 0,
            level_start_stats: spec.stats,
            pauses: Pauses::default(),
            practice: spec.practice.or(has_assist.then_some(Practice::Assist)),
            generated,
            taken: Arc::default(),
            spec,
        }
    }

    /// How a second try begins: at the level that this run has reached, or on `new_level` in its
    /// place, which must have been checked.
    pub fn retry_spec(&self, new_level: Option<Arc<Level>>) -> RunSpec {
        let mut spec = RunSpec { is_retry: true, ..self.spec.clone() };
        if spec.day.is_none() {
            spec.stats = Stats::START;
            // A level that is being edited keeps its seed, so that only the edit differs.
            if new_level.is_none() {
                spec.seed = spec.seed.wrapping_add(1);
            }
        }
        if let Some(level) = new_level {
            spec.level = LevelChoice::Custom(level);
        } else if let Some(reached) = self.level_index() {
            let moves_on = self.is_over() && spec.mode.rotates_levels();
            let index = (reached + usize::from(moves_on)) % spec.count();
            spec = spec.at(index);
        } else if spec.is_expedition() {
            spec = spec.into_expedition();
        }
        spec
    }

    /// Advances one tick, with one pad for each seat. Seats that have none are vacant.
    pub fn tick(&mut self, pads: &[Pad]) {
        if pads.len() < self.spec.rules_seats() {
            let mut all_pads = [Pad::VACANT; Seat::MOST];
            all_pads[..pads.len()].copy_from_slice(pads);
            return self.tick(&all_pads[..self.spec.rules_seats()]);
        }
        self.clock += 1;
        self.phase = match self.phase {
            Phase::Ready(left) => {
                self.rules.wait(pads);
                if left == 0 { Phase::Playing } else { Phase::Ready(left - 1) }
            }
            Phase::Playing => self.tick_rules(pads),
            Phase::Cleared(0) => self.leave_cleared_level(),
            Phase::Cleared(left) => Phase::Cleared(left - 1),
            Phase::Ending(age) => {
                let is_pressed = pads.iter().any(|pad| pad.pressed.has(Button::A));
                let is_skipped = is_pressed && age >= SHORTEST_ENDING;
                let has_more = self.ending().is_some_and(|ending| age + 1 < ending.length);
                if has_more && !is_skipped {
                    Phase::Ending(age + 1)
                } else {
                    Phase::Over(Outcome::Cleared)
                }
            }
            Phase::Choosing if self.spec.demo && self.has_won_lap() => self.finish(),
            Phase::Choosing if self.spec.demo => self.take(0),
            Phase::Loading => self.start_generated_level(),
            waiting @ (Phase::Over(_) | Phase::Choosing) => waiting,
        };
    }

    fn tick_rules(&mut self, pads: &[Pad]) -> Phase {
        self.ticks_played += 1;
        if self.rules.is_clock_running() {
            self.level_time += 1;
        }
        self.rules.tick(pads);
        match self.rules.outcome() {
            None if self.time_left() == Some(0) => Phase::Over(self.outcome_by_places()),
            None => Phase::Playing,
            Some(Outcome::Cleared) => Phase::Cleared(CLEARED_TICKS),
            Some(outcome) => Phase::Over(outcome),
        }
    }

    fn leave_cleared_level(&mut self) -> Phase {
        if self.spec.is_expedition() {
            return Phase::Choosing;
        }
        let Some(index) = self.level_index().filter(|_| !self.spec.is_time_trial()) else {
            return if self.spec.mode.rounds().is_some() {
                self.play_next_round(self.level.clone())
            } else {
                self.finish()
            };
        };
        let next = (index + 1) % self.spec.count();
        if self.spec.mode.rounds().is_some() {
            self.play_next_round(self.spec.level_at(next))
        } else if next == 0 {
            self.finish()
        } else {
            self.start_level(self.spec.level_at(next))
        }
    }

    fn play_next_round(&mut self, level: Arc<Level>) -> Phase {
        // A round that is cut off by the time limit would give nobody its points.
        let is_short_of_time = self.time_left().is_some_and(|left| left < self.level_time);
        if Some(self.levels_started) >= self.spec.mode.rounds() || is_short_of_time {
            Phase::Over(self.outcome_by_places())
        } else {
            self.start_level(level)
        }
    }

    fn finish(&self) -> Phase {
        if self.ending().is_some() { Phase::Ending(0) } else { Phase::Over(Outcome::Cleared) }
    }

    fn start_level(&mut self, level: Arc<Level>) -> Phase {
        let lives_gained = self.taken.last().map_or(0, |offer| offer.upgrade.lives);
        let mut all_stats = Vec::from_iter(self.seats().map(|seat| self.stats(seat)));
        for stats in &mut all_stats {
            // A partner who was out of lives comes back for the new level.
            stats.lives = stats.lives.max(1).saturating_add_signed(lives_gained).max(1);
        }
        self.previous_level_time = self.level_time;
        self.level_time = 0;
        self.level_start_stats = all_stats[0];
        self.rules = start_rules(&self.spec, &level, all_stats, self.upgrades());
        self.level = level;
        self.levels_started += 1;
        first_phase(&self.spec, self.levels_passed())
    }

    fn has_cleared_level(&self) -> bool {
        self.rules.outcome() == Some(Outcome::Cleared)
    }

    /// How many levels it has cleared.
    pub fn clears(&self) -> usize {
        self.levels_passed() + usize::from(self.has_cleared_level())
    }

    /// Whoever stands first wins, unless they share that place.
    fn outcome_by_places(&self) -> Outcome {
        Outcome::of_leaders(self.seats().filter(|&seat| self.place(seat) == 1))
    }

    /// How much more play its time limit allows, if it has one.
    pub fn time_left(&self) -> Option<Ticks> {
        Some(self.spec.time_limit?.saturating_sub(self.ticks_played))
    }

    /// The scene that follows its last level. Only a built-in campaign and an expedition have one.
    pub(super) fn ending(&self) -> Option<Ending> {
        let RunSpec { cartridge, mode, pack, level, .. } = &self.spec;
        let is_long = matches!(level, LevelChoice::Numbered(_) | LevelChoice::Expedition(_));
        cartridge.ending.filter(|_| is_long && mode.levels.is_none() && pack.is_none())
    }

    /// Why it is practice, if it is.
    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    /// Whether it counts for boards just now.
    pub fn is_ranked(&self) -> bool {
        self.spec.is_ranked() && self.practice.is_none()
    }

    /// How many more pauses just now would not make it practice. None after too many.
    pub fn pauses_left(&self) -> Option<usize> {
        self.pauses.left(self.ticks_played)
    }

    /// How often it has been ticked.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Whether it has got past the wait before its first level.
    pub fn has_begun(&self) -> bool {
        self.ticks_played > 0
    }

    /// Whether its latest tick cleared a level.
    pub fn has_just_cleared(&self) -> bool {
        self.phase == Phase::Cleared(CLEARED_TICKS)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// How long this level has been played for, leaving out the waits and any celebration.
    pub fn level_time(&self) -> Ticks {
        self.level_time
    }

    /// How long the level before this one took.
    pub fn previous_level_time(&self) -> Ticks {
        self.previous_level_time
    }

    /// The first seat's score and lives as this level began.
    pub fn level_start_stats(&self) -> Stats {
        self.level_start_stats
    }

    pub fn levels_passed(&self) -> usize {
        self.levels_started.saturating_sub(1)
    }

    /// It is 0 while an expedition waits for its first level.
    pub fn levels_started(&self) -> usize {
        self.levels_started
    }

    /// Sums up the state of the rules, in the same way on every platform.
    pub fn digest(&self) -> u64 {
        digest(|mut hasher| {
            (self.levels_passed(), self.phase).hash(&mut hasher);
            self.rules.hash(hasher);
        })
    }

    pub fn spec(&self) -> &RunSpec {
        &self.spec
    }

    /// How long the ready beat has lasted, while it does.
    pub fn ticks_of_ready_beat(&self) -> Option<Ticks> {
        let Phase::Ready(left) = self.phase else { return None };
        Some(ready_ticks(&self.spec, self.levels_passed()).saturating_sub(left))
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The numbered level that it is at, counted from 0.
    pub fn level_index(&self) -> Option<usize> {
        Some((self.spec.first_level()? + self.levels_passed()) % self.spec.count())
    }

    /// The number that players know its level by.
    pub fn level_number(&self) -> Option<usize> {
        let depth = self.spec.is_expedition().then(|| self.levels_passed());
        self.level_index().or(depth).map(|index| index + 1)
    }

    /// The numbered levels that it has cleared.
    pub fn cleared_levels(&self) -> Range<usize> {
        let Some(first) = self.spec.first_level() else { return 0..0 };
        first..first + self.clears()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.spec.rules_seats())
    }

    pub fn stats(&self, seat: Seat) -> Stats {
        self.rules.stats(seat)
    }

    /// What orders the seats, least first: the winner, and then as the rules place them or else by score.
    fn standing(&self, seat: Seat) -> impl Ord + use<> {
        let has_won = self.phase == Phase::Over(Outcome::Winner(seat));
        // A match of several rounds goes by score, however its last round ended.
        let place = self.rules.place(seat).filter(|_| self.spec.mode.rounds().is_none());
        // The score must not part those who have drawn: the rules' leaders, or else both of two.
        let has_drawn = self.phase == Phase::Over(Outcome::Draw)
            && place.map_or(self.seats().count() == 2, |place| place == 1);
        let score = if has_drawn { 0 } else { self.stats(seat).score };
        (!has_won, place.unwrap_or(usize::MAX), Reverse(score))
    }

    /// Where `seat` stands, counted from 1. Equal results share a place.
    pub fn place(&self, seat: Seat) -> usize {
        1 + self.seats().filter(|&other| self.standing(other) < self.standing(seat)).count()
    }

    /// Every seat, best first.
    pub fn placings(&self) -> Vec<Seat> {
        let mut seats = Vec::from_iter(self.seats());
        seats.sort_by_key(|&seat| self.standing(seat));
        seats
    }

    /// The game's line for `--debug`.
    pub fn inspect(&self) -> Option<String> {
        self.rules.inspect()
    }

    pub(super) fn rules(&self) -> &dyn AnyRules {
        &*self.rules
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn AnyRules {
        &mut *self.rules
    }
}

impl Playable for Run {
    fn start(spec: RunSpec) -> Self {
        Self::new(spec)
    }

    fn run(&self) -> &Run {
        self
    }

    fn play(&mut self, pads: &[Pad]) {
        self.tick(pads);
    }

    fn apply(&mut self, change: RunChange) {
        let practice = match change {
            RunChange::Pause => {
                self.pauses.add(self.ticks_played);
                self.pauses_left().is_none().then_some(Practice::Stepping)
            }
            RunChange::Assist(assist) => {
                self.spec.assist = assist;
                (assist != Assist::NONE).then_some(Practice::Assist)
            }
            RunChange::Preset(number) => {
                if let Some(rules) = self.rules.preset(number) {
                    self.rules = rules;
                }
                Some(Practice::Debug)
            }
            RunChange::BoardClosed => Some(Practice::Late),
            RunChange::Take(place) => {
                self.phase = self.take(place);
                None
            }
            RunChange::Finish => {
                if self.phase == Phase::Choosing && self.has_won_lap() {
                    // Even with no ending, the run is over only after a tick, which its room sees.
                    self.phase = Phase::Ending(0);
                }
                None
            }
        };
        if self.practice.is_none() && !self.is_over() {
            self.practice = practice;
        }
    }
}

/// How a level begins, after `levels_passed` others.
fn first_phase(spec: &RunSpec, levels_passed: usize) -> Phase {
    if spec.demo { Phase::Playing } else { Phase::Ready(ready_ticks(spec, levels_passed)) }
}

fn ready_ticks(spec: &RunSpec, levels_passed: usize) -> Ticks {
    if levels_passed == 0 && spec.time_limit.is_some() {
        UNFAMILIAR_READY_TICKS
    } else if levels_passed == 0 && !spec.is_retry {
        FIRST_READY_TICKS
    } else if spec.is_time_trial() {
        TRIAL_READY_TICKS
    } else {
        READY_TICKS
    }
}

fn start_rules(
    spec: &RunSpec,
    level: &Level,
    mut all_stats: Vec<Stats>,
    upgrades: Upgrades,
) -> Box<dyn AnyRules> {
    for stats in &mut all_stats {
        // Rivals with endless lives would never finish.
        stats.endless_lives = spec.assist.endless_lives && !spec.mode.is_versus();
    }
    let setup = Setup { seed: spec.seed, mode: spec.mode, stats: all_stats, upgrades };
    spec.cartridge.start(level, &setup).expect("a level is checked before it is run")
}
