//! The run itself. It reads no clock, and cannot tell where its pads come from.

use super::practice::Pauses;
use super::{LevelChoice, Practice, RunSpec, digest};
use crate::machine::{
    AnyGame, Button, Cue, Cues, Ending, Frame, Level, Meters, Music, Outcome, Pad, Pose, Seat,
    Setup, Sound, Stats, Ticks, View,
};
use crate::records::Assist;
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

/// The first ready beat is longer, because it shows the controls.
const FIRST_READY: Ticks = 125;
const READY: Ticks = 80;
const CLEARED: Ticks = 60;
/// An ending can be skipped once it is this old.
const LEAST_ENDING: Ticks = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The beat before a level, with this much left.
    Ready(Ticks),
    Playing,
    /// The beat after one.
    Cleared(Ticks),
    /// The scene after the last level, this long after it began.
    Ending(Ticks),
    /// `Outcome::Cleared` here means that the last level is.
    Over(Outcome),
}

/// What can happen to a run between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Pause,
    /// Endless lives begin or end with the next level.
    Assist(Assist),
    /// Loads the game's state for a function key of `--debug`, if it has one.
    Preset(u8),
}

#[derive(Clone)]
pub struct Run {
    spec: RunSpec,
    /// The levels that are behind it.
    passed: usize,
    level: Arc<Level>,
    game: Box<dyn AnyGame>,
    phase: Phase,
    cues: Cues,
    /// Its ticks so far: all of them, those of play, and those of play on this level.
    clock: Ticks,
    played: Ticks,
    level_time: Ticks,
    /// The first seat's, as this level began.
    level_stats: Stats,
    pauses: Pauses,
    practice: Option<Practice>,
}

impl Run {
    /// A new run from the level that this one has reached, or on a checked `level` in its place.
    pub fn retry(&self, level: Option<Arc<Level>>) -> Self {
        let mut spec = self.spec.clone();
        if spec.day.is_none() {
            spec.seed = spec.seed.wrapping_add(level.is_none().into());
            spec.stats = Stats::START;
        }
        // Rivals who have a list of their own move on through it.
        let moves_on = spec.mode.rounds.is_some() || spec.mode.drop_in;
        let step = usize::from(moves_on && matches!(self.phase, Phase::Over(_)));
        let reached =
            self.level_index().map(|it| LevelChoice::Numbered((it + step) % spec.count()));
        spec.level = level.map(LevelChoice::Custom).or(reached).unwrap_or(spec.level);
        Self::new(RunSpec { is_retry: true, ..spec })
    }

    pub fn new(spec: RunSpec) -> Self {
        let (level, game) = load(&spec, 0, vec![spec.stats; spec.places()]);
        let mut run = Self {
            clock: 0,
            played: 0,
            level_time: 0,
            level_stats: spec.stats,
            pauses: Pauses::default(),
            practice: spec.practice.or((spec.assist != Assist::NONE).then_some(Practice::Assist)),
            spec,
            passed: 0,
            level,
            game,
            phase: Phase::Playing,
            cues: Cues::default(),
        };
        if !run.spec.demo {
            run.enter(Phase::Ready(if run.spec.is_retry { READY } else { FIRST_READY }));
        }
        run
    }

    /// Advances one tick, with one pad for each seat. Seats that have none are vacant.
    pub fn tick(&mut self, pads: &[Pad]) {
        if pads.len() < self.spec.places() {
            let mut all = [Pad { vacant: true, ..Pad::default() }; Seat::MOST];
            all[..pads.len()].copy_from_slice(pads);
            return self.tick(&all[..self.spec.places()]);
        }
        self.clock += 1;
        match self.phase {
            Phase::Ready(left) => {
                self.game.wait(pads, left);
                if left == 0 {
                    self.enter(Phase::Playing)
                } else {
                    self.phase = Phase::Ready(left - 1)
                }
            }
            Phase::Playing => {
                self.played += 1;
                if self.game.is_clock_running() {
                    self.level_time += 1;
                }
                self.game.tick(pads, &mut self.cues);
                match self.game.outcome() {
                    Some(Outcome::Cleared) => self.enter(Phase::Cleared(CLEARED)),
                    Some(outcome) => self.enter(Phase::Over(outcome)),
                    None => {}
                }
            }
            Phase::Cleared(0) => self.next_level(),
            Phase::Cleared(left) => self.phase = Phase::Cleared(left - 1),
            Phase::Ending(age) => {
                let skipped =
                    age >= LEAST_ENDING && pads.iter().any(|pad| pad.pressed.has(Button::A));
                let goes_on =
                    !skipped && self.ending().is_some_and(|ending| age + 1 < ending.length);
                self.phase =
                    if goes_on { Phase::Ending(age + 1) } else { Phase::Over(Outcome::Cleared) };
            }
            Phase::Over(_) => {}
        }
    }

    /// The scene that it ends with, if it is cleared.
    fn ending(&self) -> Option<Ending> {
        let RunSpec { cartridge, mode, pack, .. } = &self.spec;
        let is_campaign = mode.levels.is_none() && pack.is_none() && self.level_index().is_some();
        cartridge.ending.filter(|_| is_campaign)
    }

    /// The ending and how far it has got, if that is what there is to see.
    pub fn shown_ending(&self) -> Option<(Ending, Ticks)> {
        match self.phase {
            Phase::Ending(age) => Some((self.ending()?, age)),
            Phase::Over(Outcome::Cleared) => {
                self.ending().map(|ending| (ending, ending.length - 1))
            }
            _ => None,
        }
    }

    pub fn note(&mut self, note: Note) {
        let practice = match note {
            Note::Pause => {
                self.pauses.add(self.played);
                self.pauses_left().is_none().then_some(Practice::Stepping)
            }
            Note::Assist(assist) => {
                self.spec.assist = assist;
                (assist != Assist::NONE).then_some(Practice::Assist)
            }
            Note::Preset(number) => {
                self.game.preset(number).into_iter().for_each(|game| self.game = game);
                Some(Practice::Debug)
            }
        };
        self.practice =
            self.practice.or(practice.filter(|_| !matches!(self.phase, Phase::Over(_))));
    }

    /// Why it has come to be practice, if it has.
    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    /// Whether it counts for boards just now.
    pub fn is_ranked(&self) -> bool {
        self.spec.is_ranked() && self.practice.is_none()
    }

    /// How many more pauses would pass for ordinary ones just now.
    pub fn pauses_left(&self) -> Option<usize> {
        self.pauses.left(self.played)
    }

    /// How often it has been ticked.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Whether it has got past its first ready beat.
    pub fn has_begun(&self) -> bool {
        self.played > 0
    }

    /// How long this level has been played for.
    pub fn level_time(&self) -> Ticks {
        self.level_time
    }

    /// The first seat's stats as this level began.
    pub fn level_stats(&self) -> Stats {
        self.level_stats
    }

    /// How many levels are behind it.
    pub fn passed(&self) -> usize {
        self.passed
    }

    pub fn pose(&self) -> Option<Pose> {
        self.game.pose(Seat::FIRST)
    }

    /// All that has been explained, in order.
    pub fn lessons(&self) -> &[&'static str] {
        self.cues.lessons()
    }

    fn next_level(&mut self) {
        let is_last = self.level_index().is_none_or(|index| index + 1 == self.spec.count());
        match self.spec.mode.rounds {
            Some(rounds) if self.passed + 1 >= rounds => {
                return self.enter(Phase::Over(self.best()));
            }
            None if is_last && self.ending().is_some() => return self.enter(Phase::Ending(0)),
            None if is_last => return self.enter(Phase::Over(Outcome::Cleared)),
            _ => {}
        }
        // A partner who was out of lives comes back for the new level.
        let stats = self.seats().map(|seat| self.stats(seat));
        let stats = stats.map(|stats| Stats { lives: stats.lives.max(1), ..stats }).collect();
        (self.passed, self.level_time, self.level_stats) =
            (self.passed + 1, 0, self.stats(Seat::FIRST));
        (self.level, self.game) = load(&self.spec, self.passed, stats);
        self.enter(if self.spec.demo { Phase::Playing } else { Phase::Ready(READY) });
    }

    /// Who has the best score, unless it is shared.
    fn best(&self) -> Outcome {
        let most = self.seats().map(|seat| self.stats(seat).score).max();
        let mut best = self.seats().filter(|&seat| Some(self.stats(seat).score) == most);
        best.next().filter(|_| best.next().is_none()).map_or(Outcome::Draw, Outcome::Winner)
    }

    /// The round that it is in and how many there are, in a mode that has rounds.
    pub fn round(&self) -> Option<(usize, usize)> {
        Some((self.passed + 1, self.spec.mode.rounds?))
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.cues.play(match phase {
            Phase::Ready(_) => Sound::Ready,
            Phase::Playing => Sound::Go,
            Phase::Cleared(_)
            | Phase::Ending(_)
            | Phase::Over(Outcome::Cleared | Outcome::Winner(_)) => Sound::Clear,
            Phase::Over(_) => Sound::GameOver,
        });
    }

    /// Sums up the state of the rules. It is the same on every platform, and the show is no part of it.
    pub fn digest(&self) -> u64 {
        digest(|mut hasher| {
            (self.passed, self.phase).hash(&mut hasher);
            self.game.hash(hasher);
        })
    }

    /// The sounds since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain()
    }

    pub fn spec(&self) -> &RunSpec {
        &self.spec
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The numbered level that it is at, counted from 0.
    pub fn level_index(&self) -> Option<usize> {
        Some((self.spec.first_level()? + self.passed) % self.spec.count())
    }

    /// The numbered levels that it has cleared.
    pub fn cleared(&self) -> Range<usize> {
        let this_too = self.game.outcome() == Some(Outcome::Cleared);
        self.spec
            .first_level()
            .map_or(0..0, |first| first..first + self.passed + usize::from(this_too))
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.spec.places())
    }

    pub fn stats(&self, seat: Seat) -> Stats {
        self.game.stats(seat)
    }

    pub fn meters(&self, seat: Seat) -> Meters {
        self.game.meters(seat)
    }

    /// What wins the level in play.
    pub fn goal(&self) -> String {
        let general_goal = self.spec.mode.contest.unwrap_or(self.spec.cartridge.goal);
        self.game.goal().unwrap_or_else(|| general_goal.into())
    }

    pub fn music(&self) -> Option<Music> {
        match self.phase {
            Phase::Playing => Some(self.game.music()),
            Phase::Ending(_) => {
                self.ending().map(|ending| Music { tune: ending.tune, hurry: false })
            }
            _ => None,
        }
    }

    pub fn inspect(&self) -> Option<String> {
        self.game.inspect()
    }

    pub fn draw(&self, view: &View, frame: &mut Frame) {
        match self.shown_ending() {
            Some((ending, age)) => (ending.draw)(age, view, frame),
            None => self.game.draw(view, frame),
        }
    }

    pub(super) fn game(&self) -> &dyn AnyGame {
        &*self.game
    }
}

fn load(spec: &RunSpec, passed: usize, mut stats: Vec<Stats>) -> (Arc<Level>, Box<dyn AnyGame>) {
    // Rivals with endless lives would never finish.
    stats
        .iter_mut()
        .for_each(|it| it.endless_lives = spec.assist.endless_lives && !spec.mode.is_versus());
    let level = match &spec.level {
        LevelChoice::Numbered(first) => spec.level_at((first + passed) % spec.count()),
        LevelChoice::Custom(level) => level.clone(),
    };
    let game = spec.cartridge.start(&level, &Setup { seed: spec.seed, mode: spec.mode, stats });
    (level, game.expect("a level is checked before it is run"))
}
