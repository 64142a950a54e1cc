//! A run with its players. It takes commands and gives snapshots. Whichever viewer wakes first
//! advances it, so it has no thread and waits for nobody.

use super::feed::Feed;
use super::roster::HOLD_FOR;
use super::scheduler::Scheduler;
use super::{Name, Person, Presence, Role, Roster, Snapshot};
use crate::controls::HoldInput;
use crate::machine::{Cue, Level, Outcome, Seat};
use crate::records::{Assist, ReplayId};
use crate::replay::Tape;
use crate::run::{Note, Phase, Run, RunSpec, digest};
use crate::time::{TICK, Time};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

const CUES_KEPT: usize = 64;
/// How long the next round waits for the last players to ask for it.
const BETWEEN_ROUNDS: Time = Time::from_secs(10);

/// A game with more seats is a world that never ends, and is not logged.
const MOST_LOGGED_SEATS: usize = 8;

/// What a member may ask. What its role does not allow is ignored.
#[derive(Clone, Debug)]
pub enum RoomCommand {
    Input(Seat, HoldInput),
    /// Lets go of every button, for when releases may have been missed.
    ReleaseAll,
    AllowWatchers(bool),
    Rename(Name),
    /// Starts without waiting for more players, with bots in their seats or without those seats.
    Start {
        bots: bool,
    },
    /// Plays again once everybody has asked to, or soon after most have.
    Rematch,
    /// Whether the player's link has stalled, so that a bot must play.
    Stall(bool),
    /// The player is going by choice.
    Leave,
    Pause(bool),
    /// Starts again from the level that it has reached, or on a checked level in its place.
    Restart(Option<Arc<Level>>),
    Assist(Assist),
    /// A function key of `--debug`.
    Preset(u8),
}

/// A run's tape, or its latest part.
pub struct Log {
    /// As it was before the run began.
    pub spec: RunSpec,
    pub from: usize,
    pub tape: Vec<u8>,
    /// As it is at the tape's end.
    pub room: Snapshot,
}

fn log_of(spec: RunSpec, run: &Run, tape: Vec<u8>) -> Option<(RunSpec, Tape)> {
    (!spec.demo && spec.places() <= MOST_LOGGED_SEATS).then(|| (spec, Tape::new(run, tape)))
}

pub struct Room(Mutex<State>);

struct State {
    shown: Snapshot,
    feed: Feed,
    /// How the run began, and its log since.
    log: Option<(RunSpec, Tape)>,
    scheduler: Scheduler,
    /// The latest time that it has been told.
    now: Time,
    /// The roster's deadline.
    deadline: Option<Time>,
    cues: CueLog,
    /// Every member by its number, with whether it came as the owner.
    members: Vec<(u64, bool, Waker)>,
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
        Self::resuming(spec.clone(), Run::new(spec), Vec::new(), roster, now)
    }

    /// Goes on with a `run` that began as `spec`, and has been logged in `tape`.
    pub fn resuming(
        spec: RunSpec,
        run: Run,
        tape: Vec<u8>,
        roster: Roster,
        now: Time,
    ) -> Arc<Self> {
        let seats = vec![None; if spec.demo { 0 } else { spec.places() }];
        let log = log_of(spec, &run, tape);
        let (run, roster) = (Arc::new(run), Arc::new(Roster { seats, ..roster }));
        Arc::new(Self(Mutex::new(State {
            shown: Snapshot { run, roster, revision: 0 },
            feed: Feed::default(),
            log,
            scheduler: Scheduler::starting(now),
            now,
            deadline: None,
            cues: CueLog { latest: VecDeque::with_capacity(CUES_KEPT), count: 0 },
            members: Vec::new(),
            last_member: 0,
        })))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.0.lock().shown.clone()
    }

    /// The run's log, if it has one. Of the tape of the run `known`, only what follows `from` is given.
    pub fn log(&self, known: ReplayId, from: usize) -> Option<Log> {
        let State { shown, log, .. } = &mut *self.0.lock();
        let ((spec, tape), from) =
            (log.as_mut()?, if shown.roster.run_id == known { from } else { 0 });
        Some(Log {
            spec: spec.clone(),
            tape: tape.seal(&shown.run)?[from..].into(),
            from,
            room: shown.clone(),
        })
    }

    /// Plays the ticks that are due by `now`.
    pub fn advance(&self, now: Time) {
        self.0.lock().advance(now);
    }

    /// Gives up the seats that have been kept long enough, but plays nothing.
    pub fn expire(&self, now: Time) {
        self.0.lock().expire(now);
    }

    /// Gives the new member's number, and how many cues it has missed.
    pub fn enter(
        &self,
        owns: bool,
        waker: Waker,
        now: Time,
        arrive: impl FnOnce(u64, &mut Roster),
    ) -> (u64, u64) {
        let state = &mut *self.0.lock();
        state.expire(now);
        if state.members.is_empty() || state.shown.is_waiting() {
            state.scheduler = Scheduler::starting(now);
        }
        state.last_member += 1;
        let id = state.last_member;
        state.members.push((id, owns, waker));
        state.change(|roster| arrive(id, roster));
        (id, state.cues.count)
    }

    pub fn leave(&self, id: u64) {
        let state = &mut *self.0.lock();
        state.members.retain(|member| member.0 != id);
        state.depart(id, Presence::Dropped);
    }

    /// Adds the cues after the first `heard` to `cues`, and counts them as heard.
    pub fn hear(&self, heard: &mut u64, cues: &mut Vec<Cue>) {
        let CueLog { latest, count } = &self.0.lock().cues;
        let fresh = (count - std::mem::replace(heard, *count)) as usize;
        cues.extend(latest.range(latest.len().saturating_sub(fresh)..));
    }

    pub fn obey(&self, id: u64, command: RoomCommand, now: Time) {
        let state = &mut *self.0.lock();
        state.advance(now);
        let (role, owns) = (state.role(id), state.shown.roster.owner == id);
        let mut seats = state.shown.seats_of(role);
        match command {
            RoomCommand::Input(seat, input) if seats.any(|own| own == seat) => {
                state.feed.input(seat, input, now)
            }
            RoomCommand::ReleaseAll => {
                seats.for_each(|seat| state.feed.input(seat, HoldInput::ReleaseAll, now))
            }
            RoomCommand::AllowWatchers(allowed) => {
                state.change_own(id, |it| it.allows_watchers = allowed)
            }
            RoomCommand::Rename(name) => state.change(|roster| {
                let own = seats
                    .next()
                    .and_then(|seat| roster.seats[seat.index()].as_mut()?.person.as_mut());
                let own = own.or(roster.queue.iter_mut().find(|it| it.member == id));
                own.into_iter().for_each(|person| person.name = name.clone());
            }),
            RoomCommand::Start { bots } if state.shown.may_start(role) => state.start_early(bots),
            RoomCommand::Rematch if state.shown.is_over() && role != Role::Watcher => {
                state.change_own(id, |it| it.wants_rematch = true)
            }
            RoomCommand::Stall(stalled) if matches!(role, Role::Seated(_)) => {
                let presence = if stalled { Presence::Stalled } else { Presence::Here };
                state.change_own(id, |it| it.presence = presence)
            }
            RoomCommand::Leave => state.depart(id, Presence::Left),
            RoomCommand::Pause(paused) if owns && paused != state.shown.roster.paused => {
                if paused && state.shown.run.has_begun() && !state.shown.is_over() {
                    state.note(Note::Pause);
                }
                state.change(|roster| roster.paused = paused)
            }
            RoomCommand::Assist(assist) if owns && !state.shown.run.spec().demo => {
                state.note(Note::Assist(assist))
            }
            RoomCommand::Restart(level) if owns => state.restart(level),
            RoomCommand::Preset(number) if owns => {
                state.note(Note::Preset(number));
                state.feed.reset(now);
            }
            _ => {}
        }
    }
}

/// The run, to change. It is copied only if a viewer is still drawing it.
fn run_mut(shown: &mut Snapshot) -> &mut Run {
    shown.revision += 1;
    Arc::make_mut(&mut shown.run)
}

impl State {
    fn role(&self, id: u64) -> Role {
        let shared = || self.shown.roster.seat_of(id).map_or(Role::Watcher, Role::Seated);
        if self.shown.roster.owner == id { Role::Owner } else { shared() }
    }

    fn note(&mut self, note: Note) {
        run_mut(&mut self.shown).note(note);
        self.log.iter_mut().for_each(|(_, tape)| tape.note(note));
    }

    fn begin(&mut self, run: Run) {
        self.log = log_of(run.spec().clone(), &run, Vec::new());
        self.shown.run = Arc::new(run);
    }

    /// Changes the roster, and sees to all that follows from that.
    fn change(&mut self, edit: impl FnOnce(&mut Roster)) {
        let is_over = self.shown.is_over();
        let (spec, roster) = (self.shown.run.spec(), Arc::make_mut(&mut self.shown.roster));
        edit(roster);
        roster.settle(spec, self.now);
        let linked = roster.people().filter(|(_, it)| it.is_linked() && it.member != 0).count();
        roster.watchers = self.members.iter().filter(|(_, owns, _)| !owns).count() - linked;
        let here = roster.people().map(|it| it.1).filter(|it| it.is_here());
        let (count, keen) = (here.clone().count(), here.filter(|it| it.wants_rematch).count());
        if is_over && roster.name.is_some() && (spec.mode.drop_in || 2 * keen > count) {
            roster.next_round.get_or_insert(self.now + BETWEEN_ROUNDS);
        }
        self.feed.follow(roster, spec);
        self.deadline = roster.deadline();
        self.shown.revision += 1;
        // Members that are not running have no timer.
        self.members.iter().for_each(|(.., waker)| waker.wake_by_ref());
        if keen > 0 && keen == count {
            self.restart(None);
        }
    }

    /// Changes the people whom the member `id` stands for.
    fn change_own(&mut self, id: u64, edit: impl Fn(&mut Person)) {
        self.change(|roster| {
            let owns = roster.owner == id;
            roster.queue.iter_mut().filter(|it| it.member == id).for_each(&edit);
            roster
                .people_mut()
                .filter(|it| owns || it.member == id && it.is_linked())
                .for_each(edit);
        });
    }

    fn depart(&mut self, id: u64, how: fn(Time) -> Presence) {
        let presence = how(self.now + HOLD_FOR);
        self.change(|roster| {
            let (owns, mut gone) = (roster.owner == id, None);
            roster.queue.retain(|it| it.member != id);
            for person in
                roster.people_mut().filter(|it| it.is_linked() && (owns || it.member == id))
            {
                (person.presence, person.wants_rematch) = (presence, false);
                gone = Some(person.name.clone());
            }
            if let Some(name) = gone.filter(|_| roster.started) {
                roster.tell(format!("{name} has left, so a bot plays on"));
            }
        });
    }

    fn start_early(&mut self, bots: bool) {
        let people = Vec::from_iter(self.shown.roster.people().map(|(_, it)| it.clone()));
        let spec = self.shown.run.spec().clone();
        if bots {
            return self.change(|roster| roster.started = true);
        }
        let spec = spec.clone().with_players(people.len(), spec.bots);
        let seats = vec![None; spec.places()];
        self.begin(Run::new(spec));
        self.change(|roster| (roster.seats, roster.queue) = (seats, people));
    }

    fn expire(&mut self, now: Time) {
        self.now = self.now.max(now);
        match self.shown.roster.next_round {
            _ if self.deadline.is_none_or(|deadline| now < deadline) => {}
            Some(start) if start <= now => self.restart(None),
            _ => self.change(|_| {}),
        }
    }

    fn advance(&mut self, now: Time) {
        self.expire(now);
        for at in self.scheduler.due(now) {
            if !self.shown.is_running() {
                return;
            }
            // Slower play leaves some ticks out, evenly.
            let (tick, speed) =
                (at.as_millis() / TICK.as_millis(), self.shown.run.spec().assist.speed);
            let speed = u128::from(speed.max(Assist::SPEEDS[0]));
            if tick * speed % 100 >= speed && self.shown.run.phase() == Phase::Playing {
                continue;
            }
            let pads = self.feed.pads(&self.shown.run, at);
            let run = run_mut(&mut self.shown);
            run.tick(pads);
            self.log.iter_mut().for_each(|(_, tape)| tape.tick(pads, run));
            run.take_cues().for_each(|cue| self.cues.push(cue));
            match run.phase() {
                Phase::Over(_) if run.spec().demo => {
                    self.feed.reset(at);
                    *run = run.retry(None);
                }
                Phase::Over(outcome) => self.tally(outcome),
                _ => {}
            }
        }
    }

    fn restart(&mut self, level: Option<Arc<Level>>) {
        self.begin(self.shown.run.retry(level));
        self.scheduler = Scheduler::starting(self.now);
        self.feed.reset(self.now);
        self.change(|roster| {
            roster.run_id = ReplayId(digest(|it| it.write_i64(roster.run_id.0)) as i64);
            roster.next_round = None;
            roster.people_mut().for_each(|person| person.wants_rematch = false);
        });
    }

    fn tally(&mut self, outcome: Outcome) {
        let ranking = self.shown.ranking().into_iter();
        let mut result = Vec::from_iter(ranking.map(|(seat, it, score)| (seat, it.clone(), score)));
        self.change(|roster| {
            for (seat, winner, _) in result.iter_mut().filter(|it| outcome == Outcome::Winner(it.0))
            {
                winner.wins += 1;
                roster.seats[seat.index()] = Some(winner.clone());
            }
            result.sort_by_key(|it| outcome != Outcome::Winner(it.0));
            (roster.rounds, roster.result) = (roster.rounds + 1, result);
        });
    }
}
