//! Rebinding keys and joypad buttons.

use super::menu::Menu;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{dim, plain};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, PageKind, navigate_items};
use crate::controls::{Bindings, JoypadButton, SLOTS};
use crate::machine::{Action, Button};
use crate::terminal::{Code, Key};
use crate::text;
use ratatui::text::Line;

pub fn bindings() -> Menu {
    Menu::new(
        |cx| Card {
            footer: cx.key_or_button("The arrows always move", "").into(),
            ..Card::new("Controls", Card::MEDIUM, cx.size)
        },
        items,
    )
}

/// A direction's own name, or what the games do with a button. Empty if none uses it.
fn name_of(button: Button, cx: &Context) -> String {
    if button.opposite().is_some() {
        return format!("{button:?}");
    }
    let actions = cx.player.config.catalogue.iter().flat_map(|game| game.actions);
    let uses_button = |action: &&Action| action.buttons.iter().any(|&(own, _)| own == button);
    let mut names = Vec::from_iter(actions.filter(uses_button).map(|action| action.name));
    names.dedup();
    text::capitalized(&names.join(", "))
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let bindings = &cx.settings().bindings;
    let mut items = Vec::new();
    for button in SLOTS {
        let name = name_of(button, cx);
        if !name.is_empty() {
            let bound = format!("{}, pad {}", bindings.key(button), bindings.pad(button));
            items.push(Item::new(name, Command::open(Capture { button })).with_note(bound));
        }
    }
    items.push(Item::new(
        "Reset all",
        Command::change_settings(|settings| settings.bindings = Bindings::default()),
    ));
    items.push(Item::back());
    items
}

/// Waits for the new key or joypad button.
struct Capture {
    button: Button,
}

/// `bind` gives false if it refuses.
fn rebind(cx: &Context, bind: impl FnOnce(&mut Bindings) -> bool) -> Command {
    let mut bindings = cx.settings().bindings.clone();
    Command::Close.then(if bind(&mut bindings) {
        Command::change_settings(|settings| settings.bindings = bindings)
    } else {
        Command::notify("That one cannot be bound to this")
    })
}

impl InputHandler for Capture {
    fn navigate(&mut self, nav: Nav, _: &Context) -> Command {
        navigate_items(Vec::new(), &mut 0, nav)
    }

    fn take_key(&mut self, key: Key, is_repeat: bool, cx: &Context) -> Option<Command> {
        if key.code == Code::Esc {
            None
        } else if is_repeat {
            Some(Command::Redraw)
        } else {
            Some(rebind(cx, |bindings| bindings.bind_key(self.button, key)))
        }
    }

    fn take_button(&mut self, pressed: JoypadButton, cx: &Context) -> Option<Command> {
        (pressed != JoypadButton::Start)
            .then(|| rebind(cx, |bindings| bindings.bind_pad(self.button, pressed)))
    }
}

impl Page for Capture {
    fn kind(&self) -> PageKind {
        PageKind::Capture
    }

    fn card(&self, cx: &Context) -> Card {
        let lines = [dim("Press the new key or button for"), plain(name_of(self.button, cx))];
        Card {
            lines: lines.map(|span| Line::from(span).centered()).into(),
            footer: format!("{} keeps the old one", cx.key_or_button("Esc", "Start")),
            ..Card::new("Controls", Card::NARROW, cx.size)
        }
    }
}
