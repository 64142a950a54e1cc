//! A run with its players and its recording. It takes commands and gives snapshots. Whichever
//! console wakes first advances it, so it has no thread and waits for nobody.

mod party;

use super::member::HandleId;
use super::roster::HOLD_FOR;
use super::scheduler::Scheduler;
use super::seat_inputs::SeatInputs;
use super::timeline::Timeline;
use super::{
    Access, Name, PartyCommand, Placing, Presence, Privacy, Reservation, Role, RoomPlayer, Roster,
    SharedPictures, Snapshot,
};
use crate::controls::PlayerInput;
use crate::machine::{Cue, Level, Rng, Seat};
use crate::records::{Assist, ReplayId, bot_name};
use crate::replay::{Recording, Replay, Summary, UnverifiedSave};
use crate::run::{Phase, Playable, Run, RunChange, RunSpec, ShownRun};
use crate::time::{TICK, Time};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Waker;

const CUES_KEPT: usize = 64;

/// What a console may ask of its room. What its role does not allow is ignored.
#[derive(Clone, Debug)]
pub enum RoomCommand {
    Input(Seat, PlayerInput),
    /// An input that was made on a picture which is now this old.
    LateInput {
        seat: Seat,
        input: PlayerInput,
        age: Time,
    },
    /// Says how old the pictures of this console's inputs may be, so that their ticks stay open.
    SetReach(Time),
    /// Lets go of every button, for when releases may have been missed.
    ReleaseAll,
    SetPrivacy(Privacy),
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
    /// The board of the day's challenge or the event that it plays takes no more scores.
    CloseBoard,
    /// Takes one of the offers that follow an expedition's level. The first partner to choose decides.
    Take {
        place: u8,
        levels_passed: usize,
    },
    /// Ends an expedition as its winner.
    Finish,
    Party(PartyCommand),
}

pub struct Room {
    state: Mutex<State>,
    pub pictures: SharedPictures,
}

struct State {
    snapshot: Snapshot,
    inputs: SeatInputs,
    /// Only while a far player's keys may still change the run in the snapshot.
    timeline: Option<Timeline>,
    /// A demo has none, nor has a world that never ends.
    recording: Option<Recording>,
    /// The last save of a run that has since become practice, until the next save takes it along.
    last_ranked_save: Option<UnverifiedSave>,
    /// A shared room's last match, until some console takes it to the store.
    finished_match: Option<UnverifiedSave>,
    /// Gives each run its id.
    ids: Rng,
    scheduler: Scheduler,
    /// The latest time that it has been told.
    now: Time,
    /// As [`Roster::deadline`] gave it after the last change.
    deadline: Option<Time>,
    cues: RecentCues,
    handles: Vec<OpenHandle>,
    last_handle_id: HandleId,
}

/// A console that is in the room.
struct OpenHandle {
    id: HandleId,
    came_as_owner: bool,
    waker: Waker,
    /// As [`RoomCommand::SetReach`] last gave it.
    reach: Time,
}

struct RecentCues {
    kept: VecDeque<Cue>,
    /// How many there have ever been.
    count: u64,
}

impl RecentCues {
    fn add(&mut self, cues: impl Iterator<Item = Cue>) {
        for cue in cues {
            if self.kept.len() == CUES_KEPT {
                self.kept.pop_front();
            }
            self.kept.push_back(cue);
            self.count += 1;
        }
    }
}

fn next_id(ids: &mut Rng) -> ReplayId {
    ReplayId(ids.next_seed() as i64)
}

fn start_recording(run: &Run, ids: &mut Rng, roster: &Roster) -> Option<Recording> {
    let recording = Recording::start(run, next_id(ids))?;
    Some(match roster.name {
        Some(_) => recording.in_room(roster.access == Access::QuickPlay),
        None => recording,
    })
}

impl Room {
    pub fn new(spec: RunSpec, roster: Roster, id_seed: u64, now: Time) -> Arc<Self> {
        let run = ShownRun::new(spec);
        let mut ids = Rng::new(id_seed);
        let recording = start_recording(&run, &mut ids, &roster);
        Self::continuing(run, recording, roster, ids.next_seed(), now)
    }

    /// Goes on with a `run` that may be under way.
    pub fn continuing(
        run: ShownRun,
        recording: Option<Recording>,
        roster: Roster,
        id_seed: u64,
        now: Time,
    ) -> Arc<Self> {
        let seat_count = if run.spec().demo { 0 } else { run.spec().rules_seats() };
        let snapshot = Snapshot {
            run: Arc::new(run),
            run_id: recording.as_ref().map(Recording::id),
            roster: Arc::new(Roster { seats: vec![None; seat_count], ..roster }),
            revision: 0,
        };
        let state = Mutex::new(State {
            snapshot,
            inputs: SeatInputs::default(),
            timeline: None,
            recording,
            last_ranked_save: None,
            finished_match: None,
            ids: Rng::new(id_seed),
            scheduler: Scheduler::starting(now),
            now,
            deadline: None,
            cues: RecentCues { kept: VecDeque::with_capacity(CUES_KEPT), count: 0 },
            handles: Vec::new(),
            last_handle_id: 0,
        });
        Arc::new(Self { state, pictures: SharedPictures::default() })
    }

    pub fn snapshot(&self) -> Snapshot {
        self.state.lock().snapshot.clone()
    }

    /// What is to be stored of the run, in order. A watcher gets only the record of a match.
    pub fn take_saves(
        &self,
        handle: HandleId,
        is_leaving: bool,
        unix_time: u64,
    ) -> Vec<UnverifiedSave> {
        let state = &mut *self.state.lock();
        let role = state.snapshot.role_of(handle);
        if is_leaving && role == Role::Owner {
            state.settle();
        }
        let run = confirmed_run(&state.timeline, &state.snapshot);
        let mut saves = Vec::from_iter(state.finished_match.take());
        // The seats of a continued run have no names until its players have come.
        if role != Role::Watcher && run.has_begun() && !state.snapshot.is_waiting() {
            saves.extend(state.last_ranked_save.take());
            if let Some(recording) = &mut state.recording {
                saves.extend(recording.save(run, summary_of(run, &state.snapshot), is_leaving));
            }
        }
        for unverified in &mut saves {
            unverified.save.summary.at = unix_time;
            if let Some(record) = &mut unverified.save.match_record {
                record.at = unix_time;
            }
        }
        saves
    }

    /// The run so far, if it is recorded.
    pub fn replay(&self, unix_time: u64) -> Option<Replay> {
        let State { snapshot, timeline, recording, .. } = &mut *self.state.lock();
        let run = confirmed_run(timeline, snapshot);
        let mut summary = Summary { at: unix_time, ..summary_of(run, snapshot) };
        if snapshot.roster.name.is_some() {
            for (seat, score) in run.seats().zip(&mut summary.seats) {
                score.name = snapshot.name_in_run(seat).map(Name::to_string).unwrap_or_default();
            }
        }
        recording.as_mut()?.replay(run, summary)
    }

    /// Reads the run's recording, if it has one.
    pub fn with_recording<T>(&self, read: impl FnOnce(&Recording) -> T) -> Option<T> {
        self.state.lock().recording.as_ref().map(read)
    }

    /// Plays the ticks that are due by `now`.
    pub fn advance(&self, now: Time) {
        self.state.lock().advance(now);
    }

    /// Gives up the seats that have been kept long enough, but plays nothing.
    pub fn expire(&self, now: Time) {
        self.state.lock().expire(now);
    }

    /// Opens a handle, which `add_to_roster` is given the id of.
    pub fn enter(
        &self,
        as_owner: bool,
        waker: Waker,
        now: Time,
        add_to_roster: impl FnOnce(HandleId, &mut Roster),
    ) -> HandleId {
        let state = &mut *self.state.lock();
        state.expire(now);
        if state.handles.is_empty() || state.snapshot.is_waiting() {
            state.scheduler = Scheduler::starting(now);
        }
        state.last_handle_id += 1;
        let id = state.last_handle_id;
        state.handles.push(OpenHandle { id, came_as_owner: as_owner, waker, reach: Time::ZERO });
        state.change_roster(|roster| add_to_roster(id, roster));
        id
    }

    pub fn leave(&self, handle: HandleId) {
        // If it is the last watcher, no later picture would replace these.
        self.pictures.clear();
        let state = &mut *self.state.lock();
        state.handles.retain(|open| open.id != handle);
        state.mark_gone(handle, Presence::Dropped { kept_until: state.now + HOLD_FOR });
    }

    /// Renames the player who has `key`, even if they have gone and a bot keeps their seat.
    pub fn rename_player(&self, key: &str, old_name: &str, name: &Name) {
        self.change_roster_that_has(key, |roster| {
            for player in roster.people_mut().filter(|player| player.key.as_deref() == Some(key)) {
                player.name = name.clone();
            }
        });
        self.replace_name(old_name, name);
    }

    pub fn erase_player(&self, key: &str, name: &str) {
        self.change_roster_that_has(key, |roster| roster.erase(key));
        self.replace_name(name, &Name::erased());
    }

    /// A continued run knows an absent partner only by name, and so does the last match's result.
    fn replace_name(&self, old: &str, new: &Name) {
        let state = &mut *self.state.lock();
        let Roster { reservations, last_result, .. } = &*state.snapshot.roster;
        let reserved = reservations.iter().position(|reservation| reservation.is_for(None, old));
        let is_theirs = |placing: &Placing| [old, &bot_name(old)].contains(&placing.name.as_str());
        let placed = last_result.iter().position(is_theirs);
        if let Some(seat) = reserved {
            let renamed = Reservation::Name(new.to_string());
            state.change_roster(|roster| roster.reservations[seat] = renamed);
        }
        if let Some(index) = placed {
            state.change_roster(|roster| {
                if let Some(placing) = roster.last_result.get_mut(index) {
                    placing.name = new.clone();
                }
            });
        }
    }

    /// A change wakes all the room's consoles, so a room that does not know `key` is left alone.
    fn change_roster_that_has(&self, key: &str, edit: impl FnOnce(&mut Roster)) {
        let state = &mut *self.state.lock();
        let roster = Arc::make_mut(&mut state.snapshot.roster);
        if roster.people_mut().any(|player| player.key.as_deref() == Some(key)) {
            state.change_roster(edit);
        }
    }

    /// Changes the roster for the server itself, which needs no handle.
    pub fn change_roster(&self, edit: impl FnOnce(&mut Roster)) {
        self.state.lock().change_roster(edit);
    }

    pub fn cue_count(&self) -> u64 {
        self.state.lock().cues.count
    }

    /// Adds the cues after the first `heard` to `cues`, and gives how many there have been.
    pub fn cues_after(&self, heard: u64, cues: &mut Vec<Cue>) -> u64 {
        let RecentCues { kept, count } = &self.state.lock().cues;
        let unheard = (count - heard) as usize;
        cues.extend(kept.range(kept.len().saturating_sub(unheard)..));
        *count
    }

    pub fn apply(&self, handle: HandleId, command: RoomCommand, now: Time) {
        let state = &mut *self.state.lock();
        state.advance(now);
        state.apply(handle, command, now);
    }
}

/// The run as far as its ticks are final. Nothing else may be saved.
fn confirmed_run<'a>(timeline: &'a Option<Timeline>, snapshot: &'a Snapshot) -> &'a ShownRun {
    timeline.as_ref().map_or(&snapshot.run, Timeline::confirmed)
}

/// Its `at` is 0: the caller sets the date.
fn summary_of(run: &Run, snapshot: &Snapshot) -> Summary {
    let name_of = |seat| match snapshot.taken_seat(seat) {
        // A solo run's rows are its player's, even if it is saved after their link has dropped.
        Some(taken) if snapshot.run.spec().rules_seats() == 1 => taken.own_name().to_string(),
        Some(taken) => taken.name.to_string(),
        None => String::new(),
    };
    Summary::of(run, name_of, 0)
}

/// The run, to change. It is copied only if a console is still drawing it.
fn run_mut(snapshot: &mut Snapshot) -> &mut ShownRun {
    snapshot.revision += 1;
    Arc::make_mut(&mut snapshot.run)
}

impl State {
    fn apply(&mut self, handle: HandleId, command: RoomCommand, now: Time) {
        let role = self.snapshot.role_of(handle);
        let is_owner = role == Role::Owner;
        let may_choose = role != Role::Watcher && self.snapshot.run.is_waiting_for_choice();
        let mut own_seats = self.snapshot.seats_of(role);
        match command {
            RoomCommand::Input(seat, input) if own_seats.any(|own| own == seat) => {
                self.inputs.apply(seat, input, Time::ZERO, now);
            }
            RoomCommand::LateInput { seat, input, age } if own_seats.any(|own| own == seat) => {
                self.inputs.apply(seat, input, age, now);
            }
            RoomCommand::SetReach(reach) => {
                if let Some(open) = self.handles.iter_mut().find(|open| open.id == handle) {
                    open.reach = reach;
                }
                for seat in own_seats {
                    self.inputs.set_reach(seat, reach);
                }
            }
            RoomCommand::ReleaseAll => {
                for seat in own_seats {
                    self.inputs.apply(seat, PlayerInput::ReleaseAll, Time::ZERO, now);
                }
            }
            RoomCommand::SetPrivacy(privacy) => {
                self.change_players_of(handle, |player| player.privacy = privacy);
            }
            RoomCommand::Rename(name) => {
                self.change_roster(|roster| roster.rename(handle, own_seats.next(), name));
            }
            RoomCommand::Start { bots } if self.snapshot.may_start(handle) => {
                self.start_early(bots)
            }
            RoomCommand::Party(command) => self.apply_to_party(handle, command),
            RoomCommand::Rematch if self.snapshot.run.is_over() => {
                self.change_players_of(handle, |player| player.wants_rematch = true);
            }
            RoomCommand::Stall(is_stalled) if self.snapshot.roster.member_of(handle).is_some() => {
                let presence = if is_stalled { Presence::Stalled } else { Presence::Here };
                self.change_players_of(handle, |player| player.presence = presence);
            }
            RoomCommand::Leave => {
                self.mark_gone(handle, Presence::Left { kept_until: self.now + HOLD_FOR });
            }
            RoomCommand::Pause(paused) if is_owner && paused != self.snapshot.roster.paused => {
                self.settle();
                if paused && self.snapshot.run.has_begun() && !self.snapshot.run.is_over() {
                    self.change_run(RunChange::Pause);
                }
                self.change_roster(|roster| roster.paused = paused);
            }
            RoomCommand::Assist(assist) if is_owner && !self.snapshot.run.spec().demo => {
                self.change_run(RunChange::Assist(assist));
            }
            RoomCommand::Restart(level) if is_owner && self.snapshot.roster.cup.is_none() => {
                self.restart(level)
            }
            RoomCommand::Preset(number) if is_owner => {
                self.change_run(RunChange::Preset(number));
                self.inputs.reset(now);
            }
            RoomCommand::CloseBoard if is_owner => self.change_run(RunChange::BoardClosed),
            RoomCommand::Take { place, levels_passed }
                if may_choose && levels_passed == self.snapshot.run.levels_passed() =>
            {
                self.choose(RunChange::Take(place));
            }
            RoomCommand::Finish if may_choose => self.choose(RunChange::Finish),
            _ => {}
        }
    }

    fn choose(&mut self, choice: RunChange) {
        self.change_run(choice);
        self.inputs.reset(self.now);
        // The other consoles have had no timer while the run waited.
        self.change_roster(|_| {});
    }

    fn change_run(&mut self, change: RunChange) {
        self.settle();
        if let Some(recording) = &mut self.recording {
            if ends_ranking(&self.snapshot.run, change) {
                let run = &self.snapshot.run;
                self.last_ranked_save = recording.save(run, summary_of(run, &self.snapshot), true);
                recording.continue_unranked(next_id(&mut self.ids));
                self.snapshot.run_id = Some(recording.id());
            }
            recording.add_change(change);
        }
        run_mut(&mut self.snapshot).apply(change);
    }

    fn begin_run(&mut self, spec: RunSpec) {
        let run = ShownRun::new(spec);
        self.recording = start_recording(&run, &mut self.ids, &self.snapshot.roster);
        self.snapshot.run_id = self.recording.as_ref().map(Recording::id);
        self.snapshot.run = Arc::new(run);
        self.timeline = None;
    }

    /// Changes the roster, and sees to all that follows from that.
    fn change_roster(&mut self, edit: impl FnOnce(&mut Roster)) {
        let Snapshot { run, roster, revision, .. } = &mut self.snapshot;
        let roster = Arc::make_mut(roster);
        edit(roster);
        roster.assign_seats(run.spec(), self.now);
        if roster.has_decided_pairing(run) {
            roster.show_own_names();
        }
        let non_owners = self.handles.iter().filter(|open| !open.came_as_owner).count();
        let seated =
            roster.players().filter(|(_, player)| player.is_linked() && player.handle.is_some());
        roster.watchers = non_owners - seated.count();

        let have_all_asked = roster.schedule_next_match(run, self.now);
        self.inputs.follow(roster, run.spec());
        self.deadline = roster.deadline();
        *revision += 1;
        for open in &self.handles {
            for seat in self.snapshot.seats_of(self.snapshot.role_of(open.id)) {
                self.inputs.set_reach(seat, open.reach);
            }
            // A console whose game is not running has no timer to wake it.
            open.waker.wake_by_ref();
        }
        if have_all_asked {
            self.restart(None);
        }
    }

    /// Changes the players whom `handle` stands for. An owner stands for them all.
    fn change_players_of(&mut self, handle: HandleId, edit: impl Fn(&mut RoomPlayer)) {
        self.change_roster(|roster| {
            let is_owner = roster.owner == Some(handle);
            for player in roster.queue.iter_mut().filter(|player| player.handle == Some(handle)) {
                edit(player);
            }
            for player in roster.players_mut() {
                if is_owner || player.handle == Some(handle) && player.is_linked() {
                    edit(player);
                }
            }
        });
    }

    fn mark_gone(&mut self, handle: HandleId, presence: Presence) {
        let run = self.snapshot.run.clone();
        self.change_roster(|roster| {
            // After a knockout's match, the winner is taken away to their next one.
            if let Some(name) = roster.mark_gone(handle, presence)
                && roster.started
                && !roster.has_decided_pairing(&run)
            {
                let effect = if run.is_over() { "" } else { ", so a bot plays on" };
                roster.announce_change(format!("{name} has left{effect}"), run.spec());
            }
        });
    }

    fn start_early(&mut self, with_bots: bool) {
        if self.snapshot.roster.cup.is_some() {
            self.play_next_cup_match();
        } else if with_bots {
            self.change_roster(|roster| roster.started = true);
        } else if !self.snapshot.run.has_begun() {
            let spec = self.snapshot.run.spec();
            let spec = spec.clone().with_players(self.snapshot.roster.players().count(), spec.bots);
            self.switch_to(spec, Roster::reseat);
        }
    }

    fn expire(&mut self, now: Time) {
        self.now = self.now.max(now);
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return;
        }
        if self.snapshot.roster.next_match_at.is_some_and(|start| start <= now) {
            self.restart(None);
        } else {
            self.change_roster(|_| {});
        }
    }

    fn advance(&mut self, now: Time) {
        self.expire(now);
        for tick_time in self.scheduler.due(now) {
            if !self.snapshot.is_running() || self.snapshot.run.needs_level() {
                return;
            }
            if !is_left_out(&self.snapshot.run, tick_time) {
                self.tick(tick_time);
            }
        }
    }

    fn tick(&mut self, now: Time) {
        let reach = self.inputs.longest_reach();
        if self.timeline.is_none() && !reach.is_zero() && self.snapshot.run.is_undecided() {
            self.timeline = Some(Timeline::starting_at(&self.snapshot.run));
        }
        let Some(timeline) = &mut self.timeline else { return self.tick_for_good(now) };
        self.inputs.open_tick(timeline, &self.snapshot.run, now);
        timeline.confirm_until(now.saturating_sub(reach), &mut self.recording);
        if timeline.is_settled() {
            return self.settle();
        }
        timeline
            .preview(&mut self.snapshot.run, |time| self.inputs.awaited(now.saturating_sub(time)));
        self.cues.add(timeline.take_cues());
        self.snapshot.revision += 1;
    }

    /// Leaves no tick open, so that the run in the snapshot is the one that is recorded.
    fn settle(&mut self) {
        let Some(mut timeline) = self.timeline.take() else { return };
        timeline.settle(&mut self.recording);
        self.cues.add(timeline.take_cues());
        self.snapshot.run = Arc::new(timeline.into_run(&self.snapshot.run));
        self.snapshot.revision += 1;
        if self.snapshot.run.is_over() {
            self.finish_match();
        }
    }

    /// Plays a tick that no key can change afterwards.
    fn tick_for_good(&mut self, now: Time) {
        let pads = self.inputs.pads(&self.snapshot.run, now);
        let run = run_mut(&mut self.snapshot);
        run.tick(pads);
        if let Some(recording) = &mut self.recording {
            recording.add_tick(pads, run);
        }
        self.cues.add(run.take_cues());
        if run.is_over() {
            if run.spec().demo {
                *run = ShownRun::new(run.retry_spec(None));
                self.inputs.reset(now);
            } else {
                self.finish_match();
            }
        }
    }

    fn restart(&mut self, level: Option<Arc<Level>>) {
        if self.snapshot.roster.cup.is_some() {
            return self.play_next_cup_match();
        }
        let mut spec = self.snapshot.run.retry_spec(level);
        // A replay shows its seed, and nobody may rehearse a ranked expedition from that.
        if spec.is_expedition() && spec.day.is_none() && spec.practice.is_none() {
            spec.seed = self.ids.next_seed();
        }
        self.begin_run(spec);
        self.scheduler = Scheduler::starting(self.now);
        self.inputs.reset(self.now);
        self.change_roster(|roster| {
            roster.rotate_losers_out();
            roster.begin_match();
        });
    }
}

/// Whether `change` would make practice of a run that may have earned rows.
fn ends_ranking(run: &Run, change: RunChange) -> bool {
    if !run.is_ranked() || !run.has_begun() {
        return false;
    }
    let mut changed = run.clone();
    changed.apply(change);
    !changed.is_ranked()
}

/// Whether the assist for slower play leaves out the tick that is due at `tick_time`. It spreads
/// those evenly.
fn is_left_out(run: &Run, tick_time: Time) -> bool {
    let tick = tick_time.as_millis() / TICK.as_millis();
    let percent = u128::from(run.spec().assist.speed.max(Assist::SPEEDS[0]));
    run.phase() == Phase::Playing && tick * percent % 100 >= percent
}
