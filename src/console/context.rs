//! All that a page, the HUD or a key's meaning may depend on. It is read-only.

use super::link::Link;
use super::player::Player;
use super::session::Session;
use super::throughput::coarsen;
use crate::arcade::{Role, Roster, Snapshot};
use crate::machine::{Cartridge, Pose, Seat, Size, View};
use crate::records::{Score, Settings, Standings};
use crate::run::Run;
use crate::terminal::{Abilities, Style};
use crate::time::Time;
use arrayvec::ArrayVec;
use std::sync::Arc;

/// The most who can play at one terminal.
pub const MOST_VIEWS: usize = 4;

/// What the player has to play and listen with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Devices {
    pub joypads: usize,
    /// A joypad has played in this game, so its player needs no side of the keyboard.
    pub joypad_used: bool,
    /// Whether sound and rumble can reach the player.
    pub audible: bool,
}

pub struct Context<'a> {
    pub now: Time,
    pub player: &'a Player,
    pub room: Snapshot,
    pub role: Role,
    /// How many are ahead in the queue for a seat, for one who is in it.
    pub queued: Option<usize>,
    /// The game is the editor's level.
    pub is_test: bool,
    pub is_replay: bool,
    /// Those of the board that the game is played for.
    pub standings: Option<&'a Standings>,
    ghost: Option<Pose>,
    /// How many ticks the player is behind the ghost.
    pub lag: Option<i32>,
    pub map: bool,
    /// When the game was seen to end.
    pub ended: Option<Time>,
    /// In cells.
    pub size: Size,
    pub abilities: Abilities,
    pub throttled: Option<u32>,
    /// The frames a second that an overloaded server allows.
    pub rationed: Option<u32>,
    frugality: u8,
    pub devices: Devices,
}

impl<'a> Context<'a> {
    pub fn new(
        player: &'a Player,
        session: &Session,
        link: &Link,
        devices: Devices,
        now: Time,
    ) -> Self {
        let room = session.member.snapshot();
        Self {
            now,
            player,
            role: session.member.role(&room),
            queued: session.member.place_in_queue(&room),
            is_replay: false,
            standings: player.standings(&session.board),
            ghost: session.race.ghost(&room.run),
            lag: session.race.lag(),
            room,
            is_test: session.is_test,
            map: session.map,
            ended: session.ended,
            size: link.size,
            abilities: link.abilities(),
            throttled: link.throughput.throttled,
            rationed: link.rationed(player.settings().cap),
            frugality: link.throughput.frugality.max(link.ration.frugality),
            devices,
        }
    }

    /// That of somebody who watches a replay of `run`, on a plain terminal of `size`.
    pub fn of_replay(player: &'a Player, run: &Run, roster: &Arc<Roster>, size: Size) -> Self {
        Self {
            now: Time::ZERO,
            player,
            room: Snapshot { run: run.clone().into(), roster: roster.clone(), revision: 0 },
            role: Role::Watcher,
            queued: None,
            is_test: false,
            is_replay: true,
            standings: None,
            ghost: None,
            lag: None,
            map: false,
            ended: None,
            size,
            abilities: Abilities::default(),
            throttled: None,
            rationed: None,
            frugality: 0,
            devices: Devices::default(),
        }
    }

    /// The same on this terminal.
    pub fn replaying(&self, run: &Run, roster: &Arc<Roster>) -> Self {
        let Self { map, abilities, throttled, rationed, frugality, .. } = *self;
        Self {
            map,
            abilities,
            throttled,
            rationed,
            frugality,
            ..Self::of_replay(self.player, run, roster, self.size)
        }
    }

    pub fn today(&self) -> u32 {
        self.player.today(self.now)
    }

    pub fn settings(&self) -> &'a Settings {
        self.player.settings()
    }

    pub fn style(&self) -> Style {
        self.settings().style(self.abilities)
    }

    /// The game on screen.
    pub fn cartridge(&self) -> &'static Cartridge {
        self.room.run.spec().cartridge
    }

    /// The best result on the board of the game on screen.
    pub fn leader(&self) -> Option<&'a Score> {
        self.standings?.rows.first()
    }

    /// The place in the catalogue of the game on screen.
    pub fn game(&self) -> usize {
        self.player.visit.catalogue.iter().position(|it| it.id == self.cartridge().id).unwrap_or(0)
    }

    /// The seats that this terminal's keys and joypads drive.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.room.seats_of(self.role)
    }

    /// The seats whose views are shown: this terminal's, or for a watcher those of the people.
    pub fn followed(&self) -> ArrayVec<Seat, MOST_VIEWS> {
        let spec = self.room.run.spec();
        let people = self.room.roster.people().map(|it| it.0).take(if spec.mode.drop_in {
            1
        } else {
            MOST_VIEWS
        });
        let mut seats = match self.role {
            Role::Watcher => ArrayVec::from_iter(people),
            _ => self.seats().take(MOST_VIEWS).collect(),
        };
        seats.extend(seats.is_empty().then_some(Seat::FIRST));
        seats
    }

    /// Whether two players have a side of the keyboard each.
    pub fn shares_keyboard(&self) -> bool {
        let (seats, Devices { joypads, joypad_used, .. }) = (self.seats().count(), self.devices);
        seats > 1 && !(joypad_used && joypads == seats - 1)
    }

    /// One player's key silences the other's repeats, so on one keyboard they show nothing.
    pub fn has_sticky_keys(&self) -> bool {
        self.settings().sticky_keys || self.shares_keyboard() && !self.abilities.releases
    }

    /// The first seat's view of a picture that fills `cells`.
    pub fn view(&self, cells: Size) -> View {
        let Style { look, colors, .. } = self.style();
        coarsen(View {
            look,
            colors,
            map: self.map,
            calm: self.settings().reduce_motion,
            large_pixels: self.settings().large_pixels,
            frugality: self.frugality,
            ghost: self.ghost,
            options: self.player.visit.options,
            ..View::new(Size::new(cells.w * look.cell().w, cells.h * look.cell().h))
        })
    }
}
