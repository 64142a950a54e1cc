//! The game on screen: how a visit comes by it, and what the player keeps from it.

use super::logbook::Logbook;
use super::player::Player;
use super::race::Race;
use super::{Question, Start};
use crate::arcade::{Listing, Member, Refusal, Role, RoomCommand, Snapshot, Visitor};
use crate::machine::Rng;
use crate::records::{Board, ReplayId};
use crate::replay::Verified;
use crate::run::{Phase, Practice, RunSpec};
use crate::time::Time;
use std::sync::Arc;

/// A game to put on screen.
#[derive(Clone, Debug)]
pub enum Destination {
    /// What the command line asked for, or a menu in the same way.
    Start(Start),
    /// The demo behind the main menu, by its game's place in the catalogue.
    Preview(usize),
    /// A new room, under the player's name.
    OpenRoom(RunSpec),
    Listed(Listing),
    /// An unfinished run, from where it stopped.
    Resume(Arc<Verified>, ReplayId),
}

pub struct Session {
    pub member: Member,
    pub is_preview: bool,
    /// It plays the editor's level.
    pub is_test: bool,
    /// The room was last seen waiting for players.
    pub waiting: bool,
    /// How much of the room's news has been dealt with.
    news: u64,
    pub map: bool,
    /// When the game was seen to end.
    pub ended: Option<Time>,
    /// The one that its whole runs are for.
    pub board: Board,
    pub race: Race,
    logbook: Logbook,
    /// Why the run was last said to be practice, and how many pauses it had left.
    told: (Option<Practice>, Option<usize>),
    /// How many of the run's lessons have been dealt with.
    lessons: usize,
}

fn visitor(player: &Player, rng: &mut Rng, now: Time) -> Visitor {
    let (key, run_id) = (player.resume_key().map(String::from), ReplayId(rng.next_seed() as i64));
    Visitor { name: player.name(), key, waker: player.visit.waker.clone(), now, run_id }
}

/// What quick play starts if nobody is playing: the mode that takes the most.
fn for_anybody(player: &Player, seed: u64) -> RunSpec {
    let games = player.visit.catalogue.iter();
    let modes = games.flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
    let (game, mode) = modes.max_by_key(|(_, mode)| mode.seats.end()).expect("there is a game");
    RunSpec::new(game, 0, seed).in_mode(mode).with_players(*mode.seats.end(), 0)
}

impl Session {
    pub fn open(
        destination: Destination,
        player: &Player,
        rng: &mut Rng,
        now: Time,
    ) -> Result<Self, Refusal> {
        let (lobby, visitor) =
            (player.visit.lobby.clone().unwrap_or_default(), visitor(player, rng, now));
        let announced = |member: Member, people: usize| {
            lobby.announce(&member, visitor.key.clone().filter(|_| people == 1));
            member
        };
        let own = |spec| Member::own(spec, visitor.clone());
        let member = match destination {
            Destination::Start(
                Start::Menu | Start::Edit(_) | Start::Replay(_) | Start::Look(_),
            ) => {
                return Self::open(Destination::Preview(0), player, rng, now);
            }
            Destination::Preview(game) => {
                let spec =
                    RunSpec::new(player.visit.catalogue[game], 0, rng.next_seed()).into_demo();
                return Ok(Self { is_preview: true, ..Self::new(own(spec), player, now) });
            }
            Destination::Start(Start::Play(spec)) if spec.demo => own(spec),
            Destination::Start(Start::Play(spec)) => {
                let (people, assist) = (spec.people(), player.settings().assist);
                let practice = player.visit.debug.then_some(Practice::Debug).or(spec.practice);
                announced(own(RunSpec { assist, practice, ..spec }), people)
            }
            Destination::Resume(kept, run_id) => {
                let (spec, run) = kept.spec().zip(kept.run()).ok_or(Refusal::Gone)?;
                let member = Member::resume(
                    spec.clone(),
                    run.clone(),
                    kept.replay.tape.clone(),
                    Visitor { run_id, ..visitor.clone() },
                );
                member.send(RoomCommand::Assist(player.settings().assist), now);
                announced(member, 1)
            }
            Destination::Start(Start::Room { name, spec, exact }) => {
                lobby.enter(name, spec, exact, visitor)?
            }
            Destination::Start(Start::Quick(Some(spec))) => lobby.quick(spec, true, visitor),
            Destination::Start(Start::Quick(None)) => {
                lobby.quick(for_anybody(player, rng.next_seed()), false, visitor)
            }
            Destination::Start(Start::Watch(name)) => lobby.watch(&name, visitor)?,
            Destination::OpenRoom(spec) => lobby.open(player.own_name(), spec, visitor),
            Destination::Listed(listing) => lobby.choose(&listing, visitor)?,
        };
        Ok(Self::new(member, player, now))
    }

    /// The seat or the paused game that this player left, if `start` would lead back to it.
    pub fn resume(start: &Start, player: &Player, rng: &mut Rng, now: Time) -> Option<Self> {
        // The same command finds the game again, and so does one that names no level.
        let wanted = |begun: &RunSpec| match start {
            Start::Menu => true,
            Start::Play(spec) if !spec.demo => {
                (spec.board(), spec.seats) == (begun.board(), begun.seats)
                    && [Some(0), begun.first_level()].contains(&spec.first_level())
            }
            Start::Look(Question::Continue(game, _)) => begun.cartridge.id == *game,
            _ => false,
        };
        let (lobby, visitor) = (player.visit.lobby.as_ref()?, visitor(player, rng, now));
        let seat = matches!(start, Start::Menu).then(|| lobby.rejoin(visitor.clone())).flatten();
        let member = seat.or_else(|| lobby.resume(wanted, visitor))?;
        Some(Self::new(member, player, now))
    }

    fn new(member: Member, player: &Player, now: Time) -> Self {
        member.send(RoomCommand::AllowWatchers(player.is_watchable()), now);
        let (news, board) = (member.snapshot().roster.news.0, member.snapshot().run.spec().board());
        Self {
            logbook: Logbook::new(&member.snapshot()),
            member,
            is_preview: false,
            is_test: false,
            waiting: false,
            news,
            map: false,
            ended: None,
            board,
            race: Race::default(),
            told: (None, None),
            lessons: 0,
        }
    }

    pub fn role(&self) -> Role {
        self.member.role(&self.member.snapshot())
    }

    /// Whether one person plays it at this terminal, alone or with bots.
    pub fn is_own_solo(&self, room: &Snapshot) -> bool {
        let owned = self.member.role(room) == Role::Owner && !self.member.is_replaced(room);
        owned && room.seats_of(Role::Owner).count() == 1
    }

    /// What to say on going back to the menu or the editor, if it is time to.
    pub fn farewell(&self, room: &Snapshot) -> Option<&'static str> {
        match (self.member.role(room), room.run.phase()) {
            (Role::Watcher, _) if room.is_empty() => Some("The players have left"),
            (Role::Watcher, _) if !room.is_watchable() => {
                Some("That game is no longer open to watchers")
            }
            (_, Phase::Cleared(..10)) if self.is_test => Some("Cleared"),
            (_, Phase::Over(_)) if self.is_test => Some("Game over"),
            _ => self
                .member
                .is_replaced(room)
                .then_some("Your game has moved to your other terminal"),
        }
    }

    /// Who has come or gone since the last call. In a drop-in mode that is no news.
    pub fn take_news(&mut self, room: &Snapshot) -> Option<String> {
        let (count, text) = &room.roster.news;
        let is_new = std::mem::replace(&mut self.news, *count) != *count;
        (is_new && room.roster.name.is_some() && !room.run.spec().mode.drop_in)
            .then(|| text.clone())
    }

    /// Whether it is the player's own, and can earn them progress and results.
    fn counts(&self, room: &Snapshot, player: &Player) -> bool {
        self.is_own_solo(room) && room.run.spec().is_ranked() && !player.visit.debug
    }

    /// Whether the run is for its [board](Self::board).
    pub fn is_ranked(&self, room: &Snapshot, player: &Player) -> bool {
        self.counts(room, player) && room.run.is_ranked() && room.run.spec().is_whole()
    }

    /// Saves the run when that is due, and follows its ghost. Gives what the player must be told.
    pub fn follow(&mut self, room: &Snapshot, player: &mut Player, now: Time) -> Option<String> {
        if self.logbook.is_due(room) {
            self.save(player, room.is_over(), now);
        }
        if !self.is_own_solo(room) || !room.run.spec().is_ranked() {
            return None;
        }
        self.race
            .follow(&room.run, player.settings().ghost)
            .into_iter()
            .for_each(|it| player.ask(it));
        let now = (room.run.practice(), room.run.pauses_left());
        match (std::mem::replace(&mut self.told, now), now) {
            ((None, _), (Some(practice), _)) => Some(practice.to_string()),
            ((_, Some(1..)), (None, Some(0))) => {
                Some("One more pause so soon makes this run practice".into())
            }
            _ => None,
        }
    }

    /// Saves the levels that have been cleared, and the run so far.
    pub fn save(&mut self, player: &mut Player, leaving: bool, now: Time) {
        let room = self.member.snapshot();
        if self.is_test || room.run.spec().demo {
            return;
        }
        for level in room.run.cleared().filter(|_| self.counts(&room, player)).collect::<Vec<_>>() {
            if !player.has_cleared(room.run.spec(), level) {
                player.save_cleared(room.run.spec(), level);
            }
        }
        self.logbook.save(&self.member, player, leaving, now);
        if leaving {
            player.ask(Question::Standings(self.board.clone()));
            player.ask(Question::Own);
        }
    }

    /// The next thing to explain. Nothing is explained twice in a visit, or on a level once cleared.
    pub fn next_lesson(&mut self, room: &Snapshot, player: &mut Player) -> Option<&'static str> {
        let (spec, lessons) = (room.run.spec(), room.run.lessons());
        // A new run starts its list afresh.
        self.lessons = self.lessons.min(lessons.len());
        let lesson = *lessons.get(self.lessons)?;
        self.lessons += 1;
        let known = room.run.level_index().is_some_and(|it| player.has_cleared(spec, it));
        (!known && player.taught.insert(lesson)).then_some(lesson)
    }
}
