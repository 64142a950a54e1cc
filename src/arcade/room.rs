//! A running game with its seats. Whichever viewer wakes first advances it, so it waits for
//! nobody, and a viewer only ever reads the newest state.

use super::{Course, Name, Plan, Scheduler};
use crate::Time;
use crate::controls::Holds;
use crate::machine::{
    Buttons, Carry, Cue, Cues, DebugKey, Fields, Frame, Level, Mode, Outcome, Pad, Running, Scheme,
    Seat, Sound, Status, View,
};
use arrayvec::ArrayVec;
use std::collections::VecDeque;
use std::sync::Arc;

/// The first ready beat is longer, because it shows the controls.
const FIRST_READY: Fields = 125;
const READY: Fields = 80;
const CLEARED: Fields = 60;
const CUES_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// For the second player.
    Waiting,
    Ready(Fields),
    Playing,
    Cleared(Fields),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    GameOver,
    /// The last level is cleared.
    Completed,
    Winner(Seat),
    Draw,
    Left(Seat),
}

struct Player {
    name: Name,
    present: bool,
    holds: Holds,
    /// The first directions pressed during the ready beat, which a steering game starts with.
    early: ArrayVec<Buttons, 4>,
    wants_rematch: bool,
    allows_watchers: bool,
}

pub struct Room {
    plan: Plan,
    level: Arc<Level>,
    game: Box<dyn Running>,
    stage: Stage,
    /// The pilots play, and start again when they have finished.
    demo: bool,
    players: [Option<Player>; 2],
    scheduler: Scheduler,
    paused: bool,
    revision: u64,
    fresh_cues: Cues,
    cues: VecDeque<Cue>,
    cue_count: u64,
    cleared: Vec<usize>,
    /// Names this game's row in the top ten, so that saving it twice keeps one row.
    pub ticket: i64,
    /// The name by which a second player joins it.
    pub label: Option<Name>,
    pub(super) watchers: usize,
    /// Changes when a returning player takes the seat over from an earlier visit.
    pub(super) claim: u32,
    /// Wakes the visit that has the claim.
    pub(super) waker: Option<std::task::Waker>,
}

impl Room {
    /// The level must have passed its check.
    pub fn new(plan: Plan, now: Time) -> Self {
        let level = plan.level();
        Self {
            game: boot(&plan, &level, None),
            plan,
            level,
            stage: Stage::Waiting,
            demo: false,
            players: [None, None],
            scheduler: Scheduler::starting(now),
            paused: false,
            revision: 0,
            fresh_cues: Cues::default(),
            cues: VecDeque::with_capacity(CUES_KEPT),
            cue_count: 0,
            cleared: Vec::new(),
            ticket: 0,
            label: None,
            watchers: 0,
            claim: 0,
            waker: None,
        }
    }

    pub fn demo(plan: Plan, now: Time) -> Self {
        Self { demo: true, stage: Stage::Playing, ..Self::new(plan, now) }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_demo(&self) -> bool {
        self.demo
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether time changes anything.
    pub fn is_running(&self) -> bool {
        !self.paused && !matches!(self.stage, Stage::Waiting | Stage::Over(_))
    }

    /// Changes whenever what a viewer shows may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn watchers(&self) -> usize {
        self.watchers
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.players[seat.index()].as_ref().map(|player| &player.name)
    }

    pub fn status(&self, seat: Seat) -> Status {
        self.game.status(seat)
    }

    pub fn draw(&self, view: &View, frame: &mut Frame) {
        self.game.draw(view, frame);
    }

    pub fn debug(&mut self, key: DebugKey) -> Option<String> {
        self.touch();
        self.game.debug(key)
    }

    /// The cues that a viewer has not had, of which it has had `heard`.
    pub fn cues_since(&self, heard: &mut u64) -> impl Iterator<Item = Cue> + use<'_> {
        let fresh = (self.cue_count - std::mem::replace(heard, self.cue_count)) as usize;
        self.cues.range(self.cues.len().saturating_sub(fresh)..).copied()
    }

    /// A built-in level that has been cleared since the last call.
    pub fn take_cleared(&mut self) -> Option<usize> {
        self.cleared.pop()
    }

    pub fn holds(&mut self, seat: Seat) -> Option<&mut Holds> {
        self.players[seat.index()].as_mut().map(|player| &mut player.holds)
    }

    pub fn allow_watchers(&mut self, seat: Seat, allowed: bool) {
        if let Some(player) = &mut self.players[seat.index()] {
            player.allows_watchers = allowed;
        }
    }

    pub fn is_watchable(&self) -> bool {
        self.players.iter().flatten().all(|player| player.allows_watchers)
    }

    pub fn is_empty(&self) -> bool {
        !self.players.iter().flatten().any(|player| player.present)
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.players[seat.index()].as_ref().is_some_and(|player| player.wants_rematch)
    }

    /// Takes the next free seat. The game starts when the last is taken.
    pub fn sit(&mut self, name: Name, now: Time) -> Option<Seat> {
        let seats = self.plan.mode.seats();
        let seat = *seats.iter().find(|seat| self.players[seat.index()].is_none())?;
        self.players[seat.index()] = Some(Player {
            name,
            present: true,
            holds: Holds::new(self.plan.cartridge.scheme),
            early: ArrayVec::new(),
            wants_rematch: false,
            allows_watchers: true,
        });
        if Some(&seat) == seats.last() {
            self.scheduler = Scheduler::starting(now);
            self.enter(Stage::Ready(FIRST_READY));
        }
        Some(seat)
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        if let Some(player) = &mut self.players[seat.index()] {
            player.present = false;
            if !matches!(self.stage, Stage::Over(_)) {
                self.enter(Stage::Over(Ending::Left(seat)));
            }
            self.touch();
        }
    }

    /// Whether a player has left, so that there can be no rematch.
    pub fn is_deserted(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.has_left(seat))
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.players[seat.index()].as_ref().is_some_and(|player| !player.present)
    }

    pub fn pause(&mut self, paused: bool, now: Time) {
        if self.paused != paused {
            self.advance(now);
            self.paused = paused;
            self.touch();
        }
    }

    /// Plays again once every seat has asked to.
    pub fn rematch(&mut self, seat: Seat, now: Time) {
        self.players[seat.index()].iter_mut().for_each(|player| player.wants_rematch = true);
        self.touch();
        if self.players.iter().flatten().all(|player| player.present && player.wants_rematch) {
            self.restart(None, now);
        }
    }

    /// Starts a new game on the level that it had reached, or on a checked `level` in its place.
    pub fn restart(&mut self, level: Option<Arc<Level>>, now: Time) {
        match level {
            Some(level) => self.plan.course = Course::Own(level),
            None => self.plan.seed = self.plan.seed.wrapping_add(1),
        }
        self.ticket = self.ticket.wrapping_add(1);
        self.scheduler = Scheduler::starting(now);
        for player in self.players.iter_mut().flatten() {
            player.wants_rematch = false;
            player.holds.release_all();
        }
        self.load(None);
    }

    /// Plays the fields that are due by `now`.
    pub fn advance(&mut self, now: Time) {
        for at in self.scheduler.due(now) {
            if self.is_running() {
                self.field(at);
            }
        }
    }

    pub(super) fn touch(&mut self) {
        self.revision += 1;
    }

    fn field(&mut self, at: Time) {
        let pads = Seat::BOTH.map(|seat| self.pad(seat, at));
        match self.stage {
            Stage::Ready(0) => self.enter(Stage::Playing),
            Stage::Ready(left) => self.stage = Stage::Ready(left - 1),
            Stage::Cleared(0) => self.next_level(at),
            Stage::Cleared(left) => self.stage = Stage::Cleared(left - 1),
            Stage::Playing => self.play(&pads, at),
            Stage::Waiting | Stage::Over(_) => {}
        }
    }

    fn pad(&mut self, seat: Seat, at: Time) -> Pad {
        let playing = self.stage == Stage::Playing;
        if self.demo && playing && self.plan.mode.seats().contains(&seat) {
            return self.game.pilot(seat);
        }
        let Some(player) = &mut self.players[seat.index()] else { return Pad::default() };
        let mut pad = player.holds.sample(at);
        match self.stage {
            _ if self.plan.cartridge.scheme != Scheme::Steering => {}
            Stage::Ready(_) if !pad.pressed.is_empty() => _ = player.early.try_push(pad.pressed),
            Stage::Playing if pad.pressed.is_empty() => {
                pad.pressed = player.early.pop_at(0).unwrap_or_default()
            }
            Stage::Playing => player.early.clear(),
            _ => {}
        }
        pad
    }

    fn play(&mut self, pads: &[Pad; 2], at: Time) {
        self.game.tick(pads, &mut self.fresh_cues);
        self.publish_cues();
        self.touch();
        match self.game.status(Seat::One).outcome {
            None => {}
            Some(Outcome::Cleared) => {
                self.cleared.extend(self.plan.index().filter(|_| !self.demo));
                self.enter(Stage::Cleared(CLEARED));
            }
            Some(Outcome::GameOver) => self.end(Ending::GameOver, at),
            Some(Outcome::Winner(seat)) => self.end(Ending::Winner(seat), at),
            Some(Outcome::Draw) => self.end(Ending::Draw, at),
        }
    }

    fn next_level(&mut self, at: Time) {
        let next = self.plan.index().map(|index| index + 1);
        let Some(next) = next.filter(|&next| next < self.plan.cartridge.levels.len()) else {
            return self.end(Ending::Completed, at);
        };
        self.plan.course = Course::BuiltIn(next);
        // A partner who was out of lives comes back for the new level.
        self.load(Some(Seat::BOTH.map(|seat| {
            let Status { score, lives, .. } = self.game.status(seat);
            Carry { score, lives: lives.max(1) }
        })));
    }

    fn end(&mut self, ending: Ending, at: Time) {
        if self.demo { self.restart(None, at) } else { self.enter(Stage::Over(ending)) }
    }

    fn load(&mut self, carry: Option<[Carry; 2]>) {
        self.level = self.plan.level();
        self.game = boot(&self.plan, &self.level, carry);
        self.enter(if self.demo { Stage::Playing } else { Stage::Ready(READY) });
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.touch();
        self.fresh_cues.play(match stage {
            Stage::Waiting | Stage::Ready(_) => Sound::Ready,
            Stage::Playing => Sound::Go,
            Stage::Cleared(_) | Stage::Over(Ending::Completed | Ending::Winner(_)) => Sound::Clear,
            Stage::Over(_) => Sound::GameOver,
        });
        self.publish_cues();
    }

    fn publish_cues(&mut self) {
        for cue in self.fresh_cues.drain() {
            if self.cues.len() == CUES_KEPT {
                self.cues.pop_front();
            }
            self.cues.push_back(cue);
            self.cue_count += 1;
        }
    }

    pub fn is_solo(&self) -> bool {
        self.plan.mode == Mode::Solo
    }
}

fn boot(plan: &Plan, level: &Level, carry: Option<[Carry; 2]>) -> Box<dyn Running> {
    plan.boot(level, carry).expect("a level is checked before it reaches a room")
}
