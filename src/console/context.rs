//! All that a page, the HUD or a key's meaning may depend on. It is read-only.

use super::link::Slowdown;
use super::player::Player;
use super::throughput::coarsen;
use crate::arcade::{MemberId, Role, RoomPlayer, Snapshot};
use crate::controls::JoypadButton;
use crate::machine::{Cartridge, Seat, Size, View};
use crate::records::{Score, Settings, Standings};
use crate::terminal::{Abilities, Style};
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Joypad,
}

/// What the player has to play and listen with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Devices {
    pub joypads: usize,
    /// A joypad has played in this game, so its player needs no side of the keyboard.
    pub has_joypad_played: bool,
    /// Hints name its keys or buttons.
    pub last_used: Option<Device>,
    /// Whether sound and rumble can reach the player.
    pub audible: bool,
}

/// The game on screen.
pub struct GameContext {
    pub room: Snapshot,
    pub role: Role,
    /// The player, if they have a seat in a shared room or wait for one.
    pub member: Option<MemberId>,
    /// They may start a room that is waiting.
    pub may_start: bool,
    /// It plays the editor's level.
    pub is_level_test: bool,
}

impl GameContext {
    pub fn own_member(&self) -> Option<&RoomPlayer> {
        self.room.roster.members().find(|member| Some(member.id) == self.member)
    }

    /// Whether the player chooses what a shared room plays.
    pub fn is_leader(&self) -> bool {
        self.room.roster.leader().is_some_and(|leader| Some(leader.id) == self.member)
    }

    /// The seats that this terminal's keys and joypads drive.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.room.seats_of(self.role)
    }
}

pub struct Context<'a> {
    pub now: Time,
    pub player: &'a Player,
    /// The game that the screen is about: in the main menu, that of the preview.
    pub cartridge: &'static Cartridge,
    /// Only the game screen has one.
    pub game: Option<GameContext>,
    /// Those of the board that the game or the preview is played for.
    pub standings: Option<&'a Standings>,
    pub shows_map: bool,
    /// In cells.
    pub size: Size,
    pub abilities: Abilities,
    pub slowdown: Option<Slowdown>,
    pub frugality: u8,
    /// The link and the server have room for 24-bit colour.
    pub affords_true_color: bool,
    pub devices: Devices,
}

impl<'a> Context<'a> {
    /// For a plain terminal of `size`, with no game.
    pub fn plain(player: &'a Player, cartridge: &'static Cartridge, size: Size) -> Self {
        Self {
            now: Time::ZERO,
            player,
            cartridge,
            game: None,
            standings: None,
            shows_map: false,
            size,
            abilities: Abilities::default(),
            slowdown: None,
            frugality: 0,
            affords_true_color: true,
            devices: Devices::default(),
        }
    }

    pub fn today(&self) -> u32 {
        self.player.today(self.now)
    }

    pub fn settings(&self) -> &'a Settings {
        self.player.settings()
    }

    pub fn style(&self) -> Style {
        let style = self.settings().style(self.abilities);
        Style { true_color: style.true_color && self.affords_true_color, ..style }
    }

    /// The best row of [`Self::standings`].
    pub fn leader(&self) -> Option<&'a Score> {
        self.standings?.rows.first()
    }

    /// The seats that this terminal's keys and joypads drive. Outside a game there are none.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.game.as_ref().map(GameContext::seats).into_iter().flatten()
    }

    /// Whether two players have a side of the keyboard each.
    pub fn shares_keyboard(&self) -> bool {
        let seats = self.seats().count();
        let others_have_joypads =
            self.devices.has_joypad_played && self.devices.joypads + 1 == seats;
        seats > 1 && !others_have_joypads
    }

    /// One player's key silences the other's repeats, so on one keyboard they show nothing.
    pub fn has_sticky_keys(&self) -> bool {
        self.settings().sticky_keys || self.shares_keyboard() && !self.abilities.releases
    }

    pub fn uses_joypad(&self) -> bool {
        self.devices.last_used == Some(Device::Joypad)
    }

    /// Whether a joypad's Select shows the map. A time trial needs it to restart.
    pub fn has_map_button(&self) -> bool {
        let bound =
            self.settings().bindings.pad_button(JoypadButton::Select, self.cartridge.actions);
        self.cartridge.map.is_some() && bound.is_none() && !self.is_in_time_trial()
    }

    pub fn is_in_time_trial(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.room.run.spec().is_time_trial())
    }

    /// What a hint calls something that has both a `key` and a joypad's `button`.
    pub fn key_or_button(&self, key: &'static str, button: &'static str) -> &'static str {
        if self.uses_joypad() { button } else { key }
    }

    pub fn confirm_key(&self) -> &'static str {
        self.key_or_button("Enter", "South")
    }

    pub fn back_key(&self) -> &'static str {
        self.key_or_button("Esc", "East")
    }

    /// The first seat's view of a picture that fills `cells`.
    pub fn view(&self, cells: Size) -> View {
        let Style { look, colors, true_color, .. } = self.style();
        coarsen(View {
            look,
            colors,
            true_color,
            map: self.shows_map,
            calm: self.settings().reduce_motion,
            large_pixels: self.settings().large_pixels,
            frugality: self.frugality,
            options: self.player.config.options,
            ..View::new(Size::new(cells.w * look.cell().w, cells.h * look.cell().h))
        })
    }
}
