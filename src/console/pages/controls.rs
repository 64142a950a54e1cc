//! Cards that tell how to play: the help card, and those shown around a level.

use super::Card;
use crate::arcade::{Role, Stage};
use crate::console::Console;
use crate::console::paint::theme::{KEY, dim, tinted};
use crate::controls::{SHARED_KEYS, Slot};
use crate::machine::{Button, Control, Scheme, Seat};
use ratatui::text::{Line, Span};

const CONSOLE_KEYS: [(&str, &str); 7] = [
    ("P", "pause"),
    ("- +", "frame rate"),
    ("V", "view"),
    ("M", "mute"),
    ("?", "help"),
    ("Ctrl-L", "redraw"),
    ("Ctrl-C", "quit"),
];

/// Lays keys and their meanings out in centred lines.
fn flow<'a>(
    entries: impl IntoIterator<Item = (Span<'static>, &'a str)>,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (keys, meaning) in entries {
        let entry = [keys, dim(format!(" {meaning}"))];
        let needed = 3 + entry.iter().map(Span::width).sum::<usize>();
        match lines.last_mut().filter(|line| line.width() + needed <= usize::from(width)) {
            Some(line) => line.extend([dim("   ")].into_iter().chain(entry)),
            None => lines.push(Line::from(Vec::from(entry)).centered()),
        }
    }
    lines
}

/// The action that a control names, if it is one.
fn button(control: Control) -> Option<Button> {
    match control {
        Control::Jump => Some(Button::Jump),
        Control::Fire => Some(Button::Fire),
        Control::Use => Some(Button::Use),
        Control::Run => Some(Button::Run),
        _ => None,
    }
}

impl Console {
    /// The keys of a control, for a player alone at the keyboard or for one `side` of it.
    fn keys_of(&self, control: Control, side: Option<Seat>) -> Option<String> {
        let bindings = &self.settings().bindings;
        let slot = button(control).map(|button| Slot::of(button, self.session.cartridge.scheme));
        let keys = match (control, side, slot) {
            (_, None, Some(slot)) => {
                let pad = (self.joypads.ids().len() > 0).then(|| bindings.pad(slot));
                return Some(format!(
                    "{}{}",
                    bindings.key(slot),
                    pad.map(|pad| format!("/{pad:?}")).unwrap_or_default()
                ));
            }
            (_, Some(seat), Some(slot)) => {
                return Some(SHARED_KEYS[seat.index()][slot as usize..][..1].to_uppercase());
            }
            (Control::Strafe, None, _) => {
                return Some(format!("{} {}", bindings.key(Slot::Left), bindings.key(Slot::Right)));
            }
            (Control::AllDirections, Some(Seat::One), _) => "WASD",
            (Control::LeftRight, Some(Seat::One), _) => "A D",
            (Control::UpDown, Some(Seat::One), _) => "W S",
            (Control::AllDirections, ..) => "← ↑ ↓ →",
            (Control::LeftRight, ..) => "← →",
            (Control::UpDown, ..) => "↑ ↓",
            (Control::Zoom, None, _) => "Z",
            (Control::Map, None, _) => "Tab",
            _ => return None,
        };
        (side.is_some() || self.is_free(keys)).then(|| keys.into())
    }

    pub(super) fn control_lines(&self, width: u16) -> Vec<Line<'static>> {
        let width = self.fitted(width);
        let sides =
            if self.shares_keyboard() { &[Some(Seat::One), Some(Seat::Two)][..] } else { &[None] };
        let side_lines = |&side: &Option<Seat>| {
            let color = side.map_or(KEY, Seat::color);
            let controls = self.session.cartridge.controls.iter();
            flow(
                controls.filter_map(|&(control, meaning)| {
                    Some((tinted(self.keys_of(control, side)?, color), meaning))
                }),
                width,
            )
        };
        sides.iter().flat_map(side_lines).collect()
    }

    /// How holding a key works on this terminal.
    fn scheme_text(&self) -> &'static str {
        let (releases, sticky) = (self.wire.abilities().releases, self.has_sticky_keys());
        match self.session.cartridge.scheme {
            Scheme::Steering => "Tap to turn. Two quick turns both happen.",
            Scheme::Platform if sticky => {
                "Sticky keys: a direction runs on until you press Down or another direction."
            }
            Scheme::FirstPerson if sticky => {
                "Sticky keys: you walk on until you press Down. Tap to turn a little, or hold to \
                 keep turning."
            }
            _ if releases => {
                "This terminal reports key releases, so you move for as long as you hold a key."
            }
            Scheme::Platform => {
                "This terminal reports no key releases. If you press another key while running, \
                 you run on until Down or a turn."
            }
            Scheme::FirstPerson => {
                "This terminal reports no key releases. You walk on through turns until Down. Tap \
                 to turn a little, or hold."
            }
        }
    }

    /// Whether a key of the console's, by its name, has not been bound to something in the game.
    fn is_free(&self, key: &str) -> bool {
        Slot::ALL.iter().all(|&slot| self.settings().bindings.key(slot).to_string() != key)
    }

    pub(super) fn help_card(&self) -> Card {
        let cartridge = self.session.cartridge;
        let card = Card::new(format!("How to play {}", cartridge.title), 62);
        let goal = self.session.place.room().plan().contest().unwrap_or(cartridge.goal);
        let keys = CONSOLE_KEYS
            .into_iter()
            .filter(|&(key, _)| self.is_free(key) && (key != "M" || self.is_audible()));
        let parts = [
            self.prose(goal, card.width),
            self.control_lines(card.width),
            self.prose(self.scheme_text(), card.width),
            flow(keys.map(|(key, meaning)| (tinted(key, KEY), meaning)), self.fitted(card.width)),
        ];
        let lines =
            if self.visit.size.h < 18 { parts.concat() } else { parts.join(&Line::default()) };
        Card { lines, footer: "Esc goes back", ..card }
    }

    /// What lies over the picture when no page does.
    pub(in crate::console) fn stage_card(&self) -> Option<Card> {
        let watching = self.session.place.role() == Role::Watcher;
        let room = self.session.place.room();
        let say = |text: &str| self.prose(text, 62);
        let mut card = match room.stage() {
            _ if watching && room.is_paused() => {
                return Some(Card {
                    lines: say("The player has paused."),
                    ..Card::new("Paused", 26)
                });
            }
            Stage::Playing | Stage::Over(_) => return None,
            Stage::Cleared(_) => {
                return Some(Card { banner: "Clear", ..Card::new("Level clear", 24) });
            }
            Stage::Waiting => {
                let name = room.label.as_ref().map(|name| name.as_str()).unwrap_or_default();
                let command = format!("or with: play {} --room {name}", self.session.cartridge.id);
                let lines = [say("A friend can join from the lobby,"), say(&command)].concat();
                Card {
                    lines,
                    footer: "Waiting for a second player",
                    ..Card::new(room.plan().title(), 62)
                }
            }
            Stage::Ready(_) => {
                let number = room.plan().index().map(|index| format!("Level {}: ", index + 1));
                let title = number.unwrap_or_default() + room.level().name();
                let lines = say(room.plan().contest().unwrap_or(room.level().hint()));
                Card { lines, footer: "Ready", ..Card::new(title, 62) }
            }
        };
        drop(room);
        if !watching {
            card.lines.extend(self.control_lines(card.width));
        }
        Some(card)
    }
}
