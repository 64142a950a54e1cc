//! The pause menu, the settings and the bindings.

use super::{Card, Item, Page};
use crate::arcade::Role;
use crate::console::Console;
use crate::console::actions::Action;
use crate::console::paint::theme::{dim, plain};
use crate::controls::Slot;
use crate::machine::{Control, Look};
use crate::sound::LOUDEST;
use clap::ValueEnum;
use ratatui::text::Line;

fn word(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn slot_name(slot: Slot) -> String {
    match slot {
        Slot::Jump => "Jump (Raybox: fire)".into(),
        Slot::Fire => "Fire (Raybox: use)".into(),
        other => format!("{other:?}"),
    }
}

pub fn capture_card(slot: Slot) -> Card {
    let lines = [dim("Press the new key or button for"), plain(slot_name(slot))];
    let lines = lines.map(|span| Line::from(span).centered()).into();
    Card { lines, footer: "Esc or Start keeps the old one", ..Card::new("Controls", 36) }
}

impl Console {
    fn cap_item(&self) -> Item {
        Item::option("Frame rate", format!("{} Hz", self.settings().cap.hertz()), Action::Cap)
    }

    fn watchers_item(&self) -> Option<Item> {
        let allowed = self.settings().allow_watchers;
        self.visit.lobby.as_ref().map(|_| Item::switch("Allow watchers", allowed, Action::Watchers))
    }

    pub(super) fn pause_card(&self) -> Card {
        let owner = self.session.place.role() == Role::Owner;
        let watching = self.session.place.role() == Role::Watcher;
        let playing = !watching && !self.session.place.room().is_demo();
        let has = |control| self.session.cartridge.has(control);
        let look = if self.style().look == Look::Blocks { "blocks" } else { "ascii" };
        let items = [
            Some(Item::new(if watching { "Back" } else { "Resume" }, Action::Close)),
            owner.then(|| Item::new("Restart", Action::Restart)),
            Some(self.cap_item()),
            Some(Item::option("View", look, Action::SwapView)),
            has(Control::Zoom).then(|| Item::switch("Zoom", self.session.zoom, Action::Zoom)),
            has(Control::Map).then(|| Item::switch("Map", self.session.map, Action::Map)),
            self.is_audible().then(|| Item::switch("Sound", !self.settings().mute, Action::Mute)),
            self.watchers_item().filter(|_| playing),
            Some(Item::new("Help", Action::Open(Page::Help))),
            Some(Item::new("Settings", Action::Open(Page::Settings))),
            Some(Item::new("Main menu", Action::Home)),
            Some(Item::new("Quit", Action::Quit)),
        ];
        let title = if owner {
            "Paused"
        } else if watching {
            "Watching"
        } else {
            "The game goes on"
        };
        Card { items: items.into_iter().flatten().collect(), ..Card::new(title, 26) }
    }

    pub(super) fn settings_card(&self) -> Card {
        let settings = self.settings();
        let volume = usize::from(settings.volume.min(LOUDEST));
        let bar = "█".repeat(volume) + &"░".repeat(usize::from(LOUDEST) - volume);
        let draft = self.own_name().as_str().chars().collect();
        let mut items = vec![
            self.cap_item(),
            Item::option("View", word(settings.view), Action::View),
            Item::option("Colours", word(settings.colors), Action::Colors),
            Item::switch("Sound", !settings.mute, Action::Mute),
            Item::option("Volume", bar, Action::Volume),
            Item::switch("Music", settings.music, Action::Music),
            Item::switch("Rumble", settings.rumble, Action::Rumble),
            Item::switch("Sticky keys", settings.sticky_keys, Action::StickyKeys),
            Item::switch("Reduce motion", settings.reduce_motion, Action::ReduceMotion),
        ];
        items.retain(|item| {
            self.is_audible()
                || !matches!(
                    item.action,
                    Action::Mute | Action::Volume | Action::Music | Action::Rumble
                )
        });
        items.extend(self.watchers_item());
        items.extend([
            Item::new("Controls", Action::Open(Page::Bindings)),
            Item::new("Name", Action::Open(Page::Name { draft })).noting(self.name().as_str()),
            Item::new("Back", Action::Close),
        ]);
        Card { items, ..Card::new("Settings", 36) }
    }

    pub(super) fn bindings_card(&self) -> Card {
        let bindings = &self.settings().bindings;
        let item = |slot| {
            Item::new(slot_name(slot), Action::Open(Page::Capture(slot))).noting(format!(
                "{}, pad {:?}",
                bindings.key(slot),
                bindings.pad(slot)
            ))
        };
        let mut items = Vec::from(Slot::ALL.map(item));
        items.extend([
            Item::new("Reset all", Action::ResetBindings),
            Item::new("Back", Action::Close),
        ]);
        Card { items, footer: "The arrows always move", ..Card::new("Controls", 48) }
    }
}
