//! One console's hold on a room. Dropping it leaves the room, also when the console panics.

use super::Role;
use super::member::HandleId;
use super::room::Room;
use super::{Name, Privacy, RoomCommand, RoomPlayer, Roster, SharedPictures, Snapshot};
use crate::machine::Cue;
use crate::replay::{ContinuedRun, Recording, Replay, UnverifiedSave};
use crate::run::RunSpec;
use crate::time::Time;
use std::sync::Arc;
use std::task::Waker;

/// Who asks for a place in a room, and when.
#[derive(Clone)]
pub struct JoinRequest {
    pub name: Name,
    /// What they are known by if they come back. A guest has none.
    pub key: Option<String>,
    pub privacy: Privacy,
    /// It is woken whenever anything changes in the room but its run.
    pub waker: Waker,
    pub now: Time,
    /// A random number. If they make a room, the ids of its runs follow from it.
    pub id_seed: u64,
}

pub struct RoomHandle {
    pub(super) room: Arc<Room>,
    id: HandleId,
    came_as_owner: bool,
    cues_heard: u64,
    /// As the room was last told.
    reach: Time,
}

/// The roster of a game whose people are all at the terminal that sends `request`.
fn roster_at_one_terminal(spec: &RunSpec, request: &JoinRequest) -> Roster {
    let people = if spec.demo { 0 } else { spec.people() };
    let mut roster = Roster::default();
    for number in 1..=people {
        let name = if number == 1 { request.name.clone() } else { Name::of_player_number(number) };
        let player = RoomPlayer::new(roster.new_member_id(), None, name, None, request.privacy);
        roster.queue.push(player);
    }
    roster
}

impl RoomHandle {
    /// Starts a run whose people are all at one terminal.
    pub fn start_own(spec: RunSpec, request: JoinRequest) -> Self {
        let roster = roster_at_one_terminal(&spec, &request);
        Self::as_owner(Room::new(spec, roster, request.id_seed, request.now), request)
    }

    /// Goes on with a solo run from the store.
    pub fn continue_own(
        ContinuedRun { run, recording, .. }: ContinuedRun,
        request: JoinRequest,
    ) -> Self {
        let roster = roster_at_one_terminal(run.spec(), &request);
        Self::as_owner(
            Room::continuing(run, Some(recording), roster, request.id_seed, request.now),
            request,
        )
    }

    /// Takes the room over from any earlier owner.
    pub(super) fn as_owner(room: Arc<Room>, request: JoinRequest) -> Self {
        Self::enter(room, true, request, |id, roster| roster.owner = Some(id))
    }

    pub(super) fn as_watcher(room: Arc<Room>, request: JoinRequest) -> Self {
        Self::enter(room, false, request, |_, _| {})
    }

    /// Takes a seat, or else watches and queues for one.
    pub(super) fn as_player(room: Arc<Room>, request: JoinRequest) -> Self {
        let JoinRequest { name, key, privacy, .. } = request.clone();
        Self::enter(room, false, request, |id, roster| {
            let player = RoomPlayer::new(roster.new_member_id(), Some(id), name, key, privacy);
            roster.queue.push(player);
        })
    }

    fn enter(
        room: Arc<Room>,
        as_owner: bool,
        request: JoinRequest,
        add_to_roster: impl FnOnce(HandleId, &mut Roster),
    ) -> Self {
        let id = room.enter(as_owner, request.waker, request.now, add_to_roster);
        Self { cues_heard: room.cue_count(), room, id, came_as_owner: as_owner, reach: Time::ZERO }
    }

    /// Its role in a snapshot of its room. One who queues is a watcher until a seat is free.
    pub fn role(&self, room: &Snapshot) -> Role {
        room.role_of(self.id)
    }

    /// Its player, if they have a seat or wait for one.
    pub fn member<'a>(&self, room: &'a Snapshot) -> Option<&'a RoomPlayer> {
        room.roster.member_of(self.id)
    }

    pub fn may_start(&self, room: &Snapshot) -> bool {
        room.may_start(self.id)
    }

    /// Whether the leader has removed its player.
    pub fn is_removed(&self, room: &Snapshot) -> bool {
        room.roster.removed.iter().any(|removed| removed.handle == Some(self.id))
    }

    /// How many are ahead of it in the queue, if it is in that.
    pub fn place_in_queue(&self, room: &Snapshot) -> Option<usize> {
        room.roster.queue.iter().position(|player| player.handle == Some(self.id))
    }

    pub fn send(&self, command: RoomCommand, now: Time) {
        self.room.apply(self.id, command, now);
    }

    /// Says how old the pictures of its inputs may be. Saying the same again costs nothing.
    pub fn set_reach(&mut self, reach: Time, now: Time) {
        if self.reach != reach {
            self.reach = reach;
            self.send(RoomCommand::SetReach(reach), now);
        }
    }

    pub fn advance(&self, now: Time) {
        self.room.advance(now);
    }

    pub fn snapshot(&self) -> Snapshot {
        self.room.snapshot()
    }

    pub fn shared_pictures(&self) -> &SharedPictures {
        &self.room.pictures
    }

    /// What is to be stored of the run, in order. A player who `is_leaving` may never come back.
    pub fn take_saves(&self, is_leaving: bool, unix_time: u64) -> Vec<UnverifiedSave> {
        self.room.take_saves(self.id, is_leaving, unix_time)
    }

    /// The run so far, if it is recorded.
    pub fn replay(&self, unix_time: u64) -> Option<Replay> {
        self.room.replay(unix_time)
    }

    /// Why the run is no longer being saved, if it is not.
    pub fn why_not_saving(&self) -> Option<&'static str> {
        self.room.with_recording(Recording::why_stopped)?
    }

    /// Adds the cues that it has not had to `cues`.
    pub fn take_cues(&mut self, cues: &mut Vec<Cue>) {
        self.cues_heard = self.room.cues_after(self.cues_heard, cues);
    }

    /// Whether the same player has taken the run over at another terminal, in this process or
    /// through the store.
    pub fn is_taken_over(&self, room: &Snapshot) -> bool {
        self.came_as_owner
            && (room.roster.owner != Some(self.id)
                || self.room.with_recording(Recording::is_taken_over) == Some(true))
    }
}

impl Drop for RoomHandle {
    fn drop(&mut self) {
        self.room.leave(self.id);
    }
}
