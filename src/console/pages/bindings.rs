//! Rebinding keys and joypad buttons.

use super::menu::Menu;
use crate::console::command::{Command, Item, Kind, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{dim, plain};
use crate::controls::{Bindings, PadButton, SLOTS};
use crate::machine::Button;
use crate::terminal::{Code, Key};
use ratatui::text::Line;

pub fn bindings() -> Menu {
    let card = |cx: &Context| Card {
        footer: "The arrows always move",
        ..Card::new("Controls", 48, cx.size)
    };
    Menu::new(Kind::Plain, card, items)
}

/// A direction's own name, or what the games do with a button. Empty if none uses it.
fn name(cx: &Context, button: Button) -> String {
    if button.opposite().is_some() {
        return format!("{button:?}");
    }
    let actions = cx.player.visit.catalogue.iter().flat_map(|game| game.actions);
    let mut names = Vec::from_iter(
        actions.filter(|it| it.buttons.iter().any(|each| each.0 == button)).map(|it| it.name),
    );
    names.dedup();
    let mut name = names.join(", ");
    name.get_mut(..1).map(str::make_ascii_uppercase);
    name
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let bindings = &cx.settings().bindings;
    let item = |button| {
        Item::new(name(cx, button), Command::open(Capture(button))).noting(format!(
            "{}, pad {:?}",
            bindings.key(button),
            bindings.pad(button)
        ))
    };
    let reset = Item::new("Reset all", Command::change(|it| it.bindings = Bindings::default()));
    let used = SLOTS.into_iter().map(item).filter(|item| !item.row.label.is_empty());
    used.chain([reset, Item::new("Back", Command::Close)]).collect()
}

/// Waits for the new key or joypad button.
struct Capture(Button);

fn rebind(cx: &Context, bind: impl FnOnce(&mut Bindings) -> bool) -> Command {
    let mut bindings = cx.settings().bindings.clone();
    Command::Close.then(match bind(&mut bindings) {
        true => Command::change(|it| it.bindings = bindings),
        false => Command::Notify("That one cannot be bound to this".into()),
    })
}

impl Page for Capture {
    fn kind(&self) -> Kind {
        Kind::Capture
    }

    fn card(&self, cx: &Context) -> Card {
        let lines = [dim("Press the new key or button for"), plain(name(cx, self.0))];
        let lines = lines.map(|span| Line::from(span).centered()).into();
        Card {
            lines,
            footer: "Esc or Start keeps the old one",
            ..Card::new("Controls", 36, cx.size)
        }
    }

    fn take_key(&mut self, key: Key, repeat: bool, cx: &Context) -> Option<Command> {
        let bound =
            || if repeat { Command::Redraw } else { rebind(cx, |it| it.bind_key(self.0, key)) };
        (key.code != Code::Esc).then(bound)
    }

    fn take_button(&mut self, button: PadButton, cx: &Context) -> Option<Command> {
        (button != PadButton::Start).then(|| rebind(cx, |it| it.bind_pad(self.0, button)))
    }
}
