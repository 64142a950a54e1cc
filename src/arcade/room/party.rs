//! How a room obeys its members and its leader, and goes from one game to another.

use super::{State, summary_of};
use crate::arcade::member::HandleId;
use crate::arcade::scheduler::Scheduler;
use crate::arcade::seat_inputs::SeatInputs;
use crate::arcade::{Access, PartyCommand, Role, Roster};
use crate::machine::Rng;
use crate::records::MatchRecord;
use crate::run::RunSpec;
use crate::time::Time;
use std::sync::Arc;

/// How long the next match waits for a leader who is choosing it.
const CHOOSING_TIME: Time = Time::from_secs(45);

impl State {
    pub(super) fn apply_to_party(&mut self, handle: HandleId, command: PartyCommand) {
        let now = self.now;
        let roster = &self.snapshot.roster;
        let is_leader = roster.leader().is_some_and(|leader| leader.handle == Some(handle));
        let may_choose =
            (is_leader || self.snapshot.role_of(handle) == Role::Owner) && !roster.is_draining;
        match command {
            PartyCommand::Say(phrase) if roster.member_of(handle).is_some() => {
                self.change_roster(|roster| roster.say(handle, phrase, now));
            }
            PartyCommand::BeginChoosing if is_leader && self.snapshot.run.is_over() => {
                self.change_roster(|roster| roster.held_until = Some(now + CHOOSING_TIME));
            }
            PartyCommand::ChangeGame(spec) if may_choose && is_leader => {
                let spec = RunSpec { seed: self.ids.next_seed(), ..*spec };
                self.switch_to(spec, |roster, spec| {
                    roster.cup = None;
                    roster.reseat(spec);
                });
            }
            PartyCommand::PlayCup(cup) if may_choose => {
                Arc::make_mut(&mut self.snapshot.roster).cup = Some(*cup);
                if self.snapshot.is_waiting() && is_leader {
                    self.change_roster(|_| {});
                } else {
                    self.play_next_cup_match();
                }
            }
            PartyCommand::SetPrivate(is_private) if is_leader => {
                let access = if is_private { Access::Private } else { Access::Open };
                self.change_roster(|roster| {
                    roster.access = access;
                    roster.renew_code();
                });
            }
            PartyCommand::Remove(member)
                if is_leader && roster.member_of(handle).is_some_and(|own| own.id != member) =>
            {
                self.change_roster(|roster| roster.remove(member));
            }
            _ => {}
        }
    }

    pub(super) fn play_next_cup_match(&mut self) {
        let now = self.now;
        let mut rng = Rng::new(self.ids.next_seed());
        let roster = Arc::make_mut(&mut self.snapshot.roster);
        let members = Vec::from_iter(roster.members().filter(|member| member.is_linked()).cloned());
        let Some(cup) = &mut roster.cup else { return };
        let spec = RunSpec {
            assist: self.snapshot.run.spec().assist,
            ..cup.next_match(&members, &mut rng)
        };
        self.switch_to(spec, |roster, spec| {
            roster.started = true;
            roster.seat_heat(spec, now);
        });
    }

    /// Starts a run of another kind, for which `seat_members` fills the seats.
    pub(super) fn switch_to(
        &mut self,
        spec: RunSpec,
        seat_members: impl FnOnce(&mut Roster, &RunSpec),
    ) {
        self.begin_run(spec.clone());
        self.scheduler = Scheduler::starting(self.now);
        self.inputs = SeatInputs::default();
        self.change_roster(|roster| {
            seat_members(roster, &spec);
            roster.begin_match();
        });
    }

    /// Call once, when the run has ended.
    pub(super) fn finish_match(&mut self) {
        let run = self.snapshot.run.clone();
        self.change_roster(|roster| roster.finish_match(&run));
        if self.snapshot.roster.name.is_some()
            && let Some(recording) = &mut self.recording
            && let Some(mut unverified) =
                recording.save(&run, summary_of(&run, &self.snapshot), true)
        {
            let record = self.snapshot.roster.match_record(&run);
            unverified.save.match_record =
                Some(MatchRecord { replay: Some(recording.id()), ..record });
            self.finished_match = Some(unverified);
        }
    }
}
