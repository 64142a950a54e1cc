//! A run with its players. It takes commands and gives snapshots. Whichever viewer wakes first
//! advances it, so it has no thread and waits for nobody.

use super::scheduler::Scheduler;
use super::snapshot::{Occupant, Roster};
use super::{Name, Role, Snapshot};
use crate::controls::{HoldInput, Holds};
use crate::machine::{Cue, Level, Pad, Seat, Sound};
use crate::records::Assist;
use crate::run::{Phase, Run, RunSpec, Source};
use crate::time::{FIELD, Time};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

const CUES_KEPT: usize = 64;

/// What a member may ask. What its role does not allow is ignored.
#[derive(Clone, Debug)]
pub enum RoomCommand {
    Input(Seat, HoldInput),
    /// Lets go of every button, for when releases may have been missed.
    ReleaseAll,
    AllowWatchers(bool),
    /// Plays again once every seat has asked to.
    Rematch,
    Pause(bool),
    /// Starts again from the level that it has reached, or on a checked level in its place.
    Restart(Option<Arc<Level>>),
    Assist(Assist),
    /// A function key of `--debug`.
    Preset(u8),
}

pub struct Room(Mutex<State>);

struct State {
    shown: Snapshot,
    /// One of each for every seat that is taken.
    sources: Vec<Source>,
    pads: Vec<Pad>,
    scheduler: Scheduler,
    cues: CueLog,
    /// Every member by its number, to be woken when another changes something.
    members: Vec<(u64, Waker)>,
    last_member: u64,
}

struct CueLog {
    latest: VecDeque<Cue>,
    count: u64,
}

impl CueLog {
    fn push(&mut self, cue: Cue) {
        if self.latest.len() == CUES_KEPT {
            self.latest.pop_front();
        }
        self.latest.push_back(cue);
        self.count += 1;
    }
}

impl Room {
    pub fn new(spec: RunSpec, roster: Roster, now: Time) -> Arc<Self> {
        let sources = (0..spec.seats).filter(|_| spec.demo).map(|_| Source::pilot()).collect();
        Arc::new(Self(Mutex::new(State {
            shown: Snapshot {
                run: Arc::new(Run::new(spec)),
                roster: Arc::new(roster),
                revision: 0,
            },
            sources,
            pads: Vec::new(),
            scheduler: Scheduler::starting(now),
            cues: CueLog { latest: VecDeque::with_capacity(CUES_KEPT), count: 0 },
            members: Vec::new(),
            last_member: 0,
        })))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.0.lock().shown.clone()
    }

    /// Plays the fields that are due by `now`.
    pub fn advance(&self, now: Time) {
        self.0.lock().advance(now);
    }

    /// Takes the next free seat. The run starts when the last is taken.
    pub fn sit(&self, name: Name, now: Time) -> Option<Seat> {
        let state = &mut *self.0.lock();
        let seat = state.shown.is_waiting().then_some(Seat::new(state.sources.len()))?;
        state
            .sources
            .push(Source::Player(Holds::new(state.shown.run.spec().cartridge.actions).into()));
        state.scheduler = Scheduler::starting(now);
        let player = Occupant { name, present: true, wants_rematch: false, allows_watchers: true };
        state.roster().players.push(player);
        Some(seat)
    }

    /// Gives the new member's number, and how many cues it has missed.
    pub fn enter(&self, role: Role, waker: Waker) -> (u64, u64) {
        let state = &mut *self.0.lock();
        state.last_member += 1;
        let (id, roster) = (state.last_member, state.roster());
        roster.watchers += usize::from(role == Role::Watcher);
        if role == Role::Owner {
            roster.owner = id;
        }
        state.members.push((id, waker));
        (id, state.cues.count)
    }

    pub fn leave(&self, id: u64, role: Role) {
        let state = &mut *self.0.lock();
        state.members.retain(|(each, _)| *each != id);
        if role == Role::Owner && state.shown.roster.owner != id {
            return;
        }
        state.roster().watchers -= usize::from(role == Role::Watcher);
        for seat in state.shown.seats_of(role) {
            state.roster().players[seat.index()].present = false;
            if !state.shown.is_over() {
                state.roster().quitter = Some(seat);
                state.cues.push(Cue { sound: Sound::GameOver, pitch: 0, seat: None });
            }
        }
    }

    /// Adds the cues after the first `heard` to `cues`, and counts them as heard.
    pub fn hear(&self, heard: &mut u64, cues: &mut Vec<Cue>) {
        let CueLog { latest, count } = &self.0.lock().cues;
        let fresh = (count - std::mem::replace(heard, *count)) as usize;
        cues.extend(latest.range(latest.len().saturating_sub(fresh)..));
    }

    pub fn obey(&self, id: u64, role: Role, command: RoomCommand, now: Time) {
        let state = &mut *self.0.lock();
        let (mut seats, owns) = (state.shown.seats_of(role), state.shown.roster.owner == id);
        state.advance(now);
        match command {
            _ if role == Role::Owner && !owns => {}
            RoomCommand::Input(seat, input) if seats.any(|own| own == seat) => {
                state.input(seat, input, now)
            }
            RoomCommand::ReleaseAll => {
                seats.for_each(|seat| state.input(seat, HoldInput::ReleaseAll, now))
            }
            RoomCommand::AllowWatchers(allowed) => {
                seats.for_each(|seat| {
                    state.roster().players[seat.index()].allows_watchers = allowed
                });
            }
            RoomCommand::Rematch => {
                seats.for_each(|seat| state.roster().players[seat.index()].wants_rematch = true);
                if state.shown.roster.players.iter().all(|it| it.present && it.wants_rematch) {
                    state.restart(None, now);
                }
            }
            RoomCommand::Pause(paused) if owns && paused != state.shown.roster.paused => {
                state.roster().paused = paused;
            }
            RoomCommand::Assist(assist) if owns && !state.shown.run.spec().demo => {
                state.run().set_assist(assist)
            }
            RoomCommand::Restart(level) if owns => state.restart(level, now),
            RoomCommand::Preset(number) if owns => {
                state.run().load_preset(number);
                state.reset_sources(now);
            }
            _ => {}
        }
    }
}

impl State {
    /// The roster, to change. Members that are not running have no timer, so all are woken.
    fn roster(&mut self) -> &mut Roster {
        self.members.iter().for_each(|(_, waker)| waker.wake_by_ref());
        self.shown.revision += 1;
        Arc::make_mut(&mut self.shown.roster)
    }

    /// The run, to change. It is copied only if a viewer is still drawing it.
    fn run(&mut self) -> &mut Run {
        self.shown.revision += 1;
        Arc::make_mut(&mut self.shown.run)
    }

    fn input(&mut self, seat: Seat, input: HoldInput, now: Time) {
        if let Source::Player(holds) = &mut self.sources[seat.index()] {
            holds.apply(input, now);
        }
    }

    fn advance(&mut self, now: Time) {
        for at in self.scheduler.due(now) {
            if !self.shown.is_running() {
                return;
            }
            // Slower play leaves some fields out, evenly.
            let (field, speed) =
                (at.as_millis() / FIELD.as_millis(), self.shown.run.spec().assist.speed);
            let speed = u128::from(speed.max(Assist::SPEEDS[0]));
            if field * speed % 100 >= speed && self.shown.run.phase() == Phase::Playing {
                continue;
            }
            let (mut pads, sources) = (std::mem::take(&mut self.pads), self.sources.iter_mut());
            pads.clear();
            pads.extend(
                sources
                    .zip(self.shown.run.seats())
                    .map(|(it, seat)| it.pad(&self.shown.run, seat, at)),
            );
            self.run().tick(&pads);
            self.pads = pads;
            if self.shown.run.spec().demo && self.shown.is_over() {
                self.reset_sources(at);
                self.shown.run = Arc::new(self.shown.run.retry(None));
            }
            Arc::make_mut(&mut self.shown.run).take_cues().for_each(|cue| self.cues.push(cue));
        }
    }

    fn reset_sources(&mut self, now: Time) {
        for source in &mut self.sources {
            match source {
                Source::Player(holds) => holds.apply(HoldInput::ReleaseAll, now),
                Source::Pilot(pilot) => *pilot = None,
            }
        }
    }

    fn restart(&mut self, level: Option<Arc<Level>>, now: Time) {
        self.shown.run = Arc::new(self.shown.run.retry(level));
        self.scheduler = Scheduler::starting(now);
        self.reset_sources(now);
        let roster = self.roster();
        roster.ticket = roster.ticket.wrapping_add(1);
        roster.players.iter_mut().for_each(|player| player.wants_rematch = false);
    }
}
