//! The game on screen: how a visit comes by it, and what the player keeps from it.

use super::Start;
use super::player::Player;
use crate::arcade::{Listing, Member, Refusal, Role, RoomCommand, Snapshot, Visitor};
use crate::machine::{Rng, Seat};
use crate::records::Score;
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
    pub map: bool,
    /// When the game was seen to end.
    pub ended: Option<Time>,
    /// The ticket of the run whose progress was last saved, and how many levels it had cleared.
    saved: (i64, usize),
    /// How many of the run's lessons have been dealt with.
    lessons: usize,
}

fn visitor(player: &Player, now: Time) -> Visitor {
    Visitor { name: player.name(), waker: player.visit.waker.clone(), now }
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
        let own = |spec, ticket: u64| {
            Member::own(spec, player.name(), ticket as i64, visitor.waker.clone(), now)
        };
        let member = match destination {
            Destination::Start(Start::Menu) => {
                return Self::open(Destination::Preview(0), player, rng, now);
            }
            Destination::Preview(game) => {
                let spec =
                    RunSpec::new(player.visit.catalogue[game], 0, rng.next_seed()).into_demo();
                return Ok(Self { is_preview: true, ..Self::new(own(spec, 0), player, now) });
            }
            Destination::Start(Start::Play(spec)) if spec.demo => own(spec, 0),
            Destination::Start(Start::Play(spec)) => {
                let key = player.resume_key().filter(|_| spec.seats == 1).map(String::from);
                let member =
                    own(RunSpec { assist: player.settings().assist, ..spec }, rng.next_seed());
                lobby.announce(&member, key);
                member
            }
            Destination::Start(Start::Room(name, spec)) => lobby.enter(name, spec, visitor)?,
            Destination::Start(Start::Watch(name)) => lobby.watch(&name, visitor)?,
            Destination::OpenRoom(spec) => lobby.open(player.own_name(), spec, visitor)?,
            Destination::Listed(listing) => lobby.choose(&listing, visitor)?,
        };
        Ok(Self::new(member, player, now))
    }

    /// The paused game that this player left, if `start` would lead back to it.
    pub fn resume(start: &Start, player: &Player, now: Time) -> Option<Self> {
        // The same command finds the game again, and so does one that names no level.
        let wanted = |begun: &RunSpec| match start {
            Start::Menu => true,
            Start::Play(spec) if !spec.demo => {
                (spec.cartridge.id, spec.mode) == (begun.cartridge.id, begun.mode)
                    && [Some(0), begun.first_level()].contains(&spec.first_level())
            }
            _ => false,
        };
        let member = player.visit.lobby.as_ref()?.resume(
            player.resume_key()?,
            wanted,
            visitor(player, now),
        )?;
        Some(Self::new(member, player, now))
    }

    fn new(member: Member, player: &Player, now: Time) -> Self {
        member.send(RoomCommand::AllowWatchers(player.settings().allow_watchers), now);
        Self { member, is_preview: false, map: false, ended: None, saved: (0, 0), lessons: 0 }
    }

    /// Whether a person plays it alone at this terminal.
    pub fn is_own_solo(&self, room: &Snapshot) -> bool {
        let owned = self.member.role() == Role::Owner && !self.member.is_replaced(room);
        owned && room.roster.players.len() == 1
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
            spec.levels()[room.run.cleared()]
                .iter()
                .for_each(|it| player.save_cleared(spec.cartridge, it));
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
        let known = room
            .run
            .level_index()
            .is_some_and(|it| player.has_cleared(spec.cartridge, &spec.levels()[it]));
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
                board: room.run.spec().mode.name.into(),
            });
        }
    }
}
