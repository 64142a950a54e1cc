//! The game on screen: how a visit comes by it, and what the player keeps from it.

use super::Start;
use super::player::Player;
use crate::arcade::{Listing, Member, Refusal, Role, RoomCommand, Snapshot, Visitor};
use crate::machine::{Rng, Seat};
use crate::records::Score;
use crate::run::Phase;
use crate::run::RunSpec;
use crate::time::Time;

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
    /// The ticket of the run whose progress was last saved, and how many levels it had cleared.
    saved: (i64, usize),
    /// How many of the run's lessons have been dealt with.
    lessons: usize,
}

fn visitor(player: &Player, now: Time) -> Visitor {
    let key = player.resume_key().map(String::from);
    Visitor { name: player.name(), key, waker: player.visit.waker.clone(), now }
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
            (player.visit.lobby.clone().unwrap_or_default(), visitor(player, now));
        let own = |spec, ticket: u64| Member::own(spec, ticket as i64, visitor.clone());
        let member = match destination {
            Destination::Start(Start::Menu | Start::Edit(_)) => {
                return Self::open(Destination::Preview(0), player, rng, now);
            }
            Destination::Preview(game) => {
                let spec =
                    RunSpec::new(player.visit.catalogue[game], 0, rng.next_seed()).into_demo();
                return Ok(Self { is_preview: true, ..Self::new(own(spec, 0), player, now) });
            }
            Destination::Start(Start::Play(spec)) if spec.demo => own(spec, 0),
            Destination::Start(Start::Play(spec)) => {
                let key = visitor.key.clone().filter(|_| spec.people() == 1);
                let member =
                    own(RunSpec { assist: player.settings().assist, ..spec }, rng.next_seed());
                lobby.announce(&member, key);
                member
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
    pub fn resume(start: &Start, player: &Player, now: Time) -> Option<Self> {
        // The same command finds the game again, and so does one that names no level.
        let wanted = |begun: &RunSpec| match start {
            Start::Menu => true,
            Start::Play(spec) if !spec.demo => {
                (spec.cartridge.id, spec.board(), spec.seats)
                    == (begun.cartridge.id, begun.board(), begun.seats)
                    && [Some(0), begun.first_level()].contains(&spec.first_level())
            }
            _ => false,
        };
        let (lobby, visitor) = (player.visit.lobby.as_ref()?, visitor(player, now));
        let seat = matches!(start, Start::Menu).then(|| lobby.rejoin(visitor.clone())).flatten();
        let member = seat.or_else(|| lobby.resume(wanted, visitor))?;
        Some(Self::new(member, player, now))
    }

    fn new(member: Member, player: &Player, now: Time) -> Self {
        member.send(RoomCommand::AllowWatchers(player.settings().allow_watchers), now);
        let news = member.snapshot().roster.news.0;
        Self {
            member,
            is_preview: false,
            is_test: false,
            waiting: false,
            news,
            map: false,
            ended: None,
            saved: (0, 0),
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

    pub fn is_ranked(&self, room: &Snapshot, player: &Player) -> bool {
        self.keeps_progress(room, player) && !room.run.is_assisted()
    }

    fn keeps_progress(&self, room: &Snapshot, player: &Player) -> bool {
        self.is_own_solo(room) && room.run.spec().is_ranked() && !player.visit.debug
    }

    /// Saves each level as it is cleared, and the score with it.
    pub fn save_progress(&mut self, room: &Snapshot, player: &mut Player) {
        let (spec, latest) = (room.run.spec(), (room.roster.ticket, room.run.cleared().len()));
        if std::mem::replace(&mut self.saved, latest) != latest && self.keeps_progress(room, player)
        {
            room.run.cleared().for_each(|level| player.save_cleared(spec, level));
            self.save_score(player);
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

    /// Saves the score so far. Saving it again later replaces it.
    pub fn save_score(&self, player: &mut Player) {
        let room = self.member.snapshot();
        let score = room.run.stats(Seat::FIRST).score;
        if score > 0 && self.is_ranked(&room, player) {
            player.save_score(Score {
                ticket: room.roster.ticket,
                game: room.run.spec().cartridge.id.into(),
                score,
                level: room.run.level_index().map_or(0, |index| index as u32 + 1),
                initials: player.initials().iter().collect(),
                name: player.name().to_string(),
                date: String::new(),
                board: room.run.spec().board(),
            });
        }
    }
}
